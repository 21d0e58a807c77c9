package notify_test

import (
	"context"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAThousandFailuresAreOneMessageOneTriggerAndOneResolve(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		processes := []process{w.start(), w.start(), w.start()}
		allAfter := func(wait time.Duration) {
			w.clock.Advance(wait)
			var running sync.WaitGroup
			for _, p := range processes {
				running.Go(func() { p.after(0) })
			}
			running.Wait()
		}
		for range 10 {
			w.write(func(ctx context.Context, tx *db.Tx) error {
				for range 100 {
					_ = alert.Raise(ctx, tx, "disk", alert.High, "The disk is full.")
				}
				return tx.Err()
			})
			allAfter(time.Second)
		}
		allAfter(gather)
		allAfter(2 * remind)
		require.Len(t, w.slack.got(), 1)
		assert.Regexp(t, `^\[HIGH\] disk on test\nThe disk is full.\n1000 times since 2026-03-01 09:00:00 UTC \(alert \d+\)$`, w.slack.got()[0].Text)

		w.resolve("disk")
		allAfter(0)
		allAfter(time.Hour)
		assert.Equal(t, []string{"[HIGH] disk", "[RESOLVED, was HIGH] disk"}, w.slack.gist())
		require.Equal(t, []string{"trigger disk error", "resolve"}, w.pager.gist())
		trigger, resolve := w.pager.got()[0], w.pager.got()[1]
		assert.Equal(t, message{Key: secret, Action: "resolve", DedupKey: trigger.DedupKey}, resolve)
		assert.Equal(t, []string{secret, "The disk is full.", "test", "2026-03-01T09:00:00Z"},
			[]string{trigger.Key, trigger.Payload.Summary, trigger.Payload.Source, trigger.Payload.Timestamp})
	})
}

func TestALastingStormIsToldSoonAndRemindedRarely(t *testing.T) {
	w := onSQLite(t)
	p := w.start()
	for range 10 {
		w.raise("disk", alert.High)
		p.after(gather - time.Second)
	}
	assert.Equal(t, []string{"[HIGH] disk"}, w.slack.gist(), "though it was never quiet")
	p.after(remind - time.Minute)
	assert.Len(t, w.slack.got(), 1)
	p.after(time.Minute)
	p.after(remind)
	require.Equal(t, []string{"[HIGH] disk", "[STILL HIGH] disk"}, w.slack.gist())
	assert.Contains(t, w.slack.got()[1].Text, "10 times")
	assert.Len(t, w.pager.got(), 1)
}

func TestARiseIsToldEvenIfBriefAndOnlyWhatIsSevereEnoughPages(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		w.toPager.MinSeverity = alert.High
		p := w.start()
		w.raise("disk", alert.Warning)
		p.after(gather)
		assert.Empty(t, w.pager.got())
		w.raise("disk", alert.High)
		p.after(time.Second)
		w.raise("disk", alert.Critical)
		w.raise("disk", alert.Warning)
		p.after(time.Second)
		w.raise("disk", alert.Critical)
		w.raise("mild", alert.Warning)
		p.after(time.Second)
		w.resolve("mild")
		p.after(time.Second)

		assert.Equal(t, []string{"[WARNING] disk", "[NOW HIGH] disk", "[NOW CRITICAL] disk"}, w.slack.gist())
		require.Equal(t, []string{"trigger disk error", "trigger disk critical"}, w.pager.gist())
		assert.Equal(t, w.pager.got()[0].DedupKey, w.pager.got()[1].DedupKey)
	})
}

func TestACauseThatFlapsIsOneMessage(t *testing.T) {
	w := onSQLite(t)
	p := w.start()
	for _, severity := range []alert.Severity{alert.Warning, alert.Critical, alert.Warning} {
		w.raise("site", severity)
		w.resolve("site")
		p.after(time.Second)
	}
	w.raise("site", alert.Warning)
	p.after(gather)
	p.after(2 * remind)
	require.Equal(t, []string{"[CRITICAL] site"}, w.slack.gist())
	assert.Contains(t, w.slack.got()[0].Text, "4 times since 2026-03-01 09:00:00")
	assert.Equal(t, []string{"trigger site warning"}, w.pager.gist())
}

func TestSwitchingAChannelOnSendsOnlyWhatIsOpenWorstFirstAndOneASecond(t *testing.T) {
	w := onSQLite(t)
	w.raise("over", alert.Critical)
	w.resolve("over")
	w.raise("mild", alert.Warning)
	w.raise("grave", alert.Critical)
	w.clock.Advance(time.Hour)

	first, second := w.start(), w.start()
	first.after(0)
	second.after(time.Second - time.Millisecond)
	assert.Equal(t, []string{"[CRITICAL] grave"}, w.slack.gist())
	second.after(time.Millisecond)
	first.after(time.Hour)
	assert.Equal(t, []string{"[CRITICAL] grave", "[WARNING] mild"}, w.slack.gist())
	assert.Equal(t, []string{"trigger grave critical", "trigger mild warning"}, w.pager.gist())
}

func TestOutsideTextStaysTextWithinEachServicesLimits(t *testing.T) {
	var keys []string
	for summary, paged := range map[string]string{
		"<!channel> R&D\n[RESOLVED] *x*": "<!channel> R&D [RESOLVED] *x*",
		strings.Repeat("x", 2000):        strings.Repeat("x", 1024),
		" ":                              "a<b",
	} {
		w := onSQLite(t)
		w.write(func(ctx context.Context, tx *db.Tx) error {
			return alert.Raise(ctx, tx, "a<b", alert.High, "%s", summary)
		})
		w.start().after(gather)

		chat, page := w.slack.got()[0], w.pager.got()[0]
		assert.Equal(t, new(false), chat.Markdown)
		assert.Equal(t, []string{"[HIGH] a&lt;b"}, w.slack.gist())
		if strings.Contains(summary, "&") {
			assert.Contains(t, chat.Text, "\n&lt;!channel&gt; R&amp;D [RESOLVED] *x*\nOnce, at ")
		}
		assert.Equal(t, paged, page.Payload.Summary)
		assert.Regexp(t, `^.{16,255}$`, page.DedupKey)
		assert.NotContains(t, keys, page.DedupKey, "the first alerts of two installations")
		keys = append(keys, page.DedupKey)
	}
}

func TestPruningKeepsAnAlertUntilItsResolveIsSent(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url)
		p := w.start()
		w.raise("disk", alert.High)
		p.after(gather)
		w.pager.answer(refusing(http.StatusInternalServerError, ""))
		w.resolve("disk")
		p.after(30 * 24 * time.Hour)
		require.NoError(t, alert.Prune(t.Context(), w.db, w.clock.Now()))

		w.pager.answer(nil)
		w.start().after(time.Minute)
		require.NoError(t, alert.Prune(t.Context(), w.db, w.clock.Now()))
		p.after(time.Minute)
		assert.Equal(t, []string{"trigger disk error", "resolve", "resolve"}, w.pager.gist())
		assert.Len(t, w.slack.got(), 2)
		assert.Zero(t, dbtest.Count(t, w.db, "alerts")+dbtest.Count(t, w.db, "alert_notices"))
	})
}
