package collector

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/regions"
)

func (w *world) trace(id string) []bus.TracedEvent {
	w.t.Helper()
	page, err := w.bus.Trace(w.t.Context(), nil, id, db.Paging{Size: 100})
	require.NoError(w.t, err)
	return page.Content
}

func TestAnEventHasDebeziumsFormAndKey(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.add(3845, time.Date(2026, 1, 12, 9, 9, 54, 0, regions.Korea()), "<속보> 화재", "본문")
		w.collect()
		w.retitle(3845, "화재")
		w.pass(1500 * time.Millisecond)
		w.collect()

		const first = `{"article_id": "3845", "origin_id": "3845", "source_id": "yonhapnews",
			"written_at": "2026-01-12T00:09:54.000000Z", "modified_at": "2026-01-12T00:09:54.000000Z", "title": "<속보> 화재", "content": "본문",
			"source_url": null, "created_at": "2026-01-12T03:00:00.000000Z", "updated_at": "2026-01-12T03:00:00.000000Z"}`
		events := w.trace("3845")
		require.Len(t, events, 2)
		assert.JSONEq(t, `{"before": null, "after": `+first+`,
			"source": {"connector": "pabal", "name": "pabal", "table": "articles", "snapshot": "false", "ts_ms": 1768186800000},
			"transaction": null, "op": "c", "ts_ms": 1768186800000}`, string(events[0].Payload))
		assert.JSONEq(t, `{"before": `+first+`, "after": {"article_id": "3845", "origin_id": "3845", "source_id": "yonhapnews",
			"written_at": "2026-01-12T00:09:54.000000Z", "modified_at": "2026-01-12T03:00:01.500000Z", "title": "화재", "content": "본문",
			"source_url": null, "created_at": "2026-01-12T03:00:00.000000Z", "updated_at": "2026-01-12T03:00:01.500000Z"},
			"source": {"connector": "pabal", "name": "pabal", "table": "articles", "snapshot": "false", "ts_ms": 1768186801500},
			"transaction": null, "op": "u", "ts_ms": 1768186801500}`, string(events[1].Payload))
		for _, event := range events {
			assert.Equal(t, []string{"article-events", `{"article_id":"3845"}`}, []string{event.Topic, event.Key})
		}
	})
}

func TestAnEventThatNobodyIsOwedHoldsNoCopyOfTheTextAndIsShownWhole(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		const content = "본문 \"<b>\"\n둘째 줄"
		w.add(1, noon.Add(-time.Hour), "화재", content)
		w.collect()
		w.exec("DELETE FROM bus_subscriptions WHERE name = 'listener'")
		w.add(2, noon.Add(-time.Hour), "화재", content)
		run := w.collect()
		assert.Zero(t, w.count("bus_events WHERE subject = '2' AND payload LIKE '%본문%'"))

		owed := w.trace("1")[0]
		want := strings.ReplaceAll(string(owed.Payload), `_id":"1"`, `_id":"2"`)
		for _, title := range []string{"고친 제목", "또 고친 제목"} {
			unowed := w.trace("2")[0]
			assert.Equal(t, want, string(unowed.Payload))
			assert.Equal(t, []string{owed.Topic, `{"article_id":"2"}`}, []string{unowed.Topic, unowed.Key})
			assert.Contains(t, w.trace(run.ID), unowed)
			assert.Equal(t, &w.trace(run.ID)[0].EventID, unowed.CauseID)
			w.retitle(2, title)
			w.pass(time.Second)
			w.collect()
		}
		latest, err := w.bus.LatestEvents(t.Context(), nil, owed.Topic, "", 100, db.Paging{Size: 10})
		require.NoError(t, err)
		require.Len(t, latest.Content, 4)
		assert.Equal(t, want, string(latest.Content[2].Payload))

		require.NoError(t, w.bus.Register(t.Context()))
		w.add(3, noon.Add(-time.Hour), "화재", content)
		w.collect()
		heard := mapped(w.heard(), func(e ArticleEvent) string { return e.After.ID + e.After.Content })
		assert.ElementsMatch(t, []string{"1" + content, "3" + content}, heard, "a new subscriber gets what follows")
	})
}

func TestEventsGoToTheConfiguredTopic(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collect()
		assert.Equal(t, []string{"cdc.public.articles"}, mapped(w.trace("1"), func(e bus.TracedEvent) string { return e.Topic }))
		w.assertOnce("1")
	}, func(o *Options) { o.Topic = "cdc.public.articles" })
}

func TestWithoutPublishArticlesAreStoredAndNotAnnounced(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(2)
		w.collect()
		w.retitle(1, "고친 제목")
		w.assertRun(w.collect(), tally{Status: RunSuccess, Updated: 1, Unchanged: 1, Calls: 1})
		assert.Zero(t, w.count("bus_events WHERE topic = 'article-events'"))
	}, func(o *Options) { o.Publish = false })
}

func TestARunsTraceHoldsItsOwnArticlesEvents(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(2)
		first := w.collect()
		w.retitle(2, "고친 제목")
		second := w.collect()

		subjects := func(id string) []string {
			announced := slices.DeleteFunc(w.trace(id), func(e bus.TracedEvent) bool { return e.Topic == "news.tags.requested" })
			return mapped(announced, func(e bus.TracedEvent) string { return *e.Subject })
		}
		assert.ElementsMatch(t, []string{first.ID, "1", "2"}, subjects(first.ID))
		assert.ElementsMatch(t, []string{second.ID, "2"}, subjects(second.ID))
		assert.Equal(t, []string{"2", "2"}, subjects("2"))
		assert.Equal(t, &w.trace(first.ID)[0].EventID, w.trace("1")[0].CauseID)
	})
}

func TestTheArticlesTableHoldsNoBookkeeping(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		assert.Equal(t, []string{
			"article_id", "origin_id", "source_id", "written_at", "modified_at", "title", "content", "source_url", "created_at", "updated_at",
		}, w.columnsOf("articles"))
	})
}

func TestOnPostgreSQLTheReplicaIdentityIsFull(t *testing.T) {
	databases.EachOf(t, []db.Dialect{db.Postgres}, func(t *testing.T, url string) {
		assert.Equal(t, 1, newWorld(t, url).count("pg_class WHERE oid = to_regclass('articles') AND relreplident = 'f'"))
	})
}
