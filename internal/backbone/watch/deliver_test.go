package watch_test

import (
	"encoding/json"
	"net/http"
	"strings"
	"testing"
	"time"

	standardwebhooks "github.com/standard-webhooks/standard-webhooks/libraries/go"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

func TestABurstOf5000IsAHandfulOfMessages(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack := newReceiver(t)
		id := w.create(draft{Name: "Drops", SlackURL: slack.url}).ID
		for i := range 200 { // over 100 minutes
			w.record(id, drops(i*25, i*25+25)...)
			w.pass(gathering)
			require.NotEmpty(t, slack.got())
			w.pass(2 * gathering)
		}
		assert.Empty(t, w.findings())
		w.pass(time.Hour)
		var total int64
		for _, count := range counts(w.sent(id), watch.Slack) {
			total += count
		}
		assert.EqualValues(t, 5000, total)
		assert.Len(t, slack.got(), 6)
		assert.Zero(t, w.get(id).Pending)

		w.record(id, drops(5000, 5001)...)
		w.pass(gathering)
		assert.Len(t, slack.got(), 7, "a quiet spell ends the waits")
	})
}

func TestMatchesThatComeTogetherAreOneMessage(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack, hook := newReceiver(t), newReceiver(t)
		created := w.create(draft{Name: "Drops", SlackURL: slack.url, WebhookURL: hook.url})
		w.record(created.ID, drops(0, 3000)...)
		w.pass(gathering / 2)
		w.record(created.ID, drops(2000, 5000)...)
		assert.EqualValues(t, 5000, w.get(created.ID).Pending)
		w.pass(gathering / 2)
		w.pass(day)

		require.Len(t, slack.got(), 1)
		text := w.sent(created.ID)[0].Text
		assert.True(t, strings.HasPrefix(text,
			"Drops: 5,000 matches\n• Coat 4999\n  100 → 90\n  https://shop.example/4999\n• Coat 4998"), text)
		assert.True(t, strings.HasSuffix(text, "/4990\nand 4,990 more"), text)

		require.Len(t, hook.got(), 1)
		got := hook.got()[0]
		verifier, err := standardwebhooks.NewWebhook(created.Secret)
		require.NoError(t, err)
		require.NoError(t, verifier.VerifyIgnoringTimestamp([]byte(got.body), got.header))
		var body struct {
			Type string
			Data struct {
				Count   int
				Matches []struct{ Data struct{ N int } }
			}
		}
		require.NoError(t, json.Unmarshal([]byte(got.body), &body))
		assert.Equal(t, "watch.matched", body.Type)
		assert.Equal(t, 5000, body.Data.Count)
		require.Len(t, body.Data.Matches, 100)
		assert.Equal(t, 4999, body.Data.Matches[0].Data.N)
	})
}

func TestAnOutageLosesNothingAndEndsInTwoMessages(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack, hook := newReceiver(t), newReceiver(t)
		id := w.create(draft{Name: "Drops", SlackURL: slack.url, WebhookURL: hook.url}).ID
		slack.refuses(http.StatusServiceUnavailable, "")
		for i := range 30 { // longer than the retention
			w.record(id, drops(i, i+1)...)
			w.pass(gathering)
			require.Len(t, hook.got(), i+1)
			w.pass(day)
			require.NoError(t, w.service.Prune(t.Context()))
		}
		down := w.get(id)
		assert.EqualValues(t, 30, down.Pending)
		assert.Equal(t, new("slack: the answer was HTTP 503 Service Unavailable"), down.LastError)
		assert.Equal(t, 1, w.count("alerts WHERE resolved_at IS NULL"))
		assert.Zero(t, w.count("bus_attempts WHERE message LIKE ?", "%"+urlSecret+"%"))
		assert.Empty(t, w.findings())

		slack.answers(nil)
		w.pass(10 * time.Minute)
		w.pass(30 * time.Second)
		assert.Equal(t, []int64{1, 29}, counts(w.sent(id), watch.Slack))
		assert.Nil(t, w.get(id).LastError)
		assert.Zero(t, w.count("alerts WHERE resolved_at IS NULL"))

		w.pass(retention + time.Second)
		require.NoError(t, w.service.Prune(t.Context()))
		assert.Zero(t, w.count("watch_matches")+w.count("watch_messages"))
	})
}

func TestRetryAfterHoldsUntilTheAddressChanges(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack, other := newReceiver(t), newReceiver(t)
		id := w.create(draft{Name: "Drops", SlackURL: slack.url}).ID
		slack.refuses(http.StatusTooManyRequests, "3600")
		w.record(id, drops(0, 1)...)
		w.pass(gathering)
		w.pass(30 * time.Minute)
		w.record(id, drops(1, 2)...)
		w.pass(29 * time.Minute)
		w.edit(id, change{Name: new("Renamed")})
		w.pass(0)
		assert.Len(t, slack.got(), 1)
		w.pass(time.Minute)
		assert.Len(t, slack.got(), 2)

		w.edit(id, change{SlackURL: &other.url})
		w.pass(0)
		assert.Len(t, other.got(), 1)
		w.pass(day)
		assert.Equal(t, []int64{1, 1}, counts(w.sent(id), watch.Slack))
		assert.Len(t, slack.got(), 2)
	})
}

func TestAResendAfterACrashIsTheSameMessage(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		hook := newReceiver(t)
		id := w.create(draft{Name: "Drops", WebhookURL: hook.url}).ID
		// The receiver accepts it, but its sender has lost the lease and can store nothing more, as if it had died.
		hook.answers(func(http.ResponseWriter, *http.Request) {
			dbtest.Exec(t, w.db, "UPDATE bus_deliveries SET lease_token = 'dead' WHERE lease_token IS NOT NULL")
		})
		w.record(id, drops(0, 2)...)
		w.pass(gathering)
		assert.Empty(t, w.sent(id))

		hook.answers(nil)
		w.edit(id, change{Name: new("Renamed")})
		w.record(id, drops(2, 5)...)
		w.pass(gathering)
		w.pass(lease)
		w.pass(time.Minute)
		got := hook.got()
		require.Len(t, got, 3)
		assert.Equal(t, got[0].body, got[1].body)
		assert.Equal(t, got[0].header.Get("webhook-id"), got[1].header.Get("webhook-id"))
		assert.NotEqual(t, got[1].header.Get("webhook-id"), got[2].header.Get("webhook-id"))
		assert.Equal(t, []int64{2, 3}, counts(w.sent(id), watch.Webhook))
		assert.Empty(t, w.findings())
	})
}

func TestAReceiverThatHangsHoldsUpNoOther(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		hung, slack, hook := newReceiver(t), newReceiver(t), newReceiver(t)
		hung.answers(func(_ http.ResponseWriter, r *http.Request) { <-r.Context().Done() })
		first := w.create(draft{Name: "First", SlackURL: hung.url, WebhookURL: hook.url}).ID
		second := w.create(draft{Name: "Second", SlackURL: slack.url}).ID
		w.record(first, drops(0, 1)...)
		w.record(second, drops(0, 1)...)
		w.clock.Advance(gathering)
		stop := bustest.Run(t, w.bus)
		dbtest.Until(t, "the others are told", func() bool {
			return len(hung.got()) == 1 && len(w.sent(first)) == 1 && len(w.sent(second)) == 1
		})
		stop()
		assert.Nil(t, w.get(first).LastError, "a shutdown is not the receiver's failure")
	})
}

func TestOutsideTextStaysTextInSlack(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		slack := newReceiver(t)
		id := w.create(draft{Name: "<!here>", SlackURL: slack.url, Language: lang.Korean}).ID
		w.record(id,
			watch.Match{Key: "a", Rank: 3, Title: "A&B> <!channel>", Detail: "*sale* AB_12",
				URL: "https://s.example/?a=1&b=|>"},
			watch.Match{Key: "b", Rank: 2, Title: "two\nlines\x00", URL: "javascript:alert(1)", Data: []byte("{")},
			watch.Match{Key: "c", Rank: 1, Title: strings.Repeat("가", 500), URL: "https://bank.example@s.example/"})
		w.pass(gathering)
		var got map[string]any
		require.NoError(t, json.Unmarshal([]byte(slack.got()[0].body), &got))
		assert.Equal(t, map[string]any{
			"parse": "none", "link_names": false, "unfurl_links": false, "unfurl_media": false,
			"text": "&lt;!here&gt;: 새 소식 3건\n" +
				"• <https://s.example/?a=1&amp;b=%7C%3E|A&amp;B&gt; &lt;!channel&gt;> — ∗sale* AB_12\n" +
				"• two lines\n• " + strings.Repeat("가", 99) + "…",
		}, got)
	})
}
