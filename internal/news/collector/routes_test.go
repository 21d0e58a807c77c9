package collector

import (
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (in *instance) get(path string) webtest.Answer { return in.client.Do("GET "+prefix+path, "") }

func (in *instance) postBackfill(startDate string, headers ...string) webtest.Answer {
	return in.client.Do("POST "+prefix+"/backfill", `{"startDate": "`+startDate+`"}`, headers...)
}

func (w *world) assertInvalid(answer webtest.Answer, field string) {
	w.t.Helper()
	problem := answer.Refused(http.StatusBadRequest, apperr.ValidationFailed)
	assert.Equal(w.t, []string{field}, mapped(problem.Fields, func(f apperr.Field) string { return f.Name }))
}

func TestABackfillAnswers202WithTheLocationOfItsRun(t *testing.T) {
	bothIdle(t, func(t *testing.T, w *world) {
		start := Day("2026-01-05").start()
		w.add(1, start.Add(-time.Second), "그 전날", "본문")
		w.add(2, start, "첫날", "본문")
		w.add(3, noon, "오늘", "본문")
		answer := w.postBackfill("2026-01-05")
		queued := webtest.Decode[Run](answer, http.StatusAccepted)
		assert.Equal(t, "/api/collector/runs/"+queued.ID, answer.Header().Get("Location"))
		assert.Equal(t, queued, w.run(queued.ID))
		assert.Equal(t, RunRunning, queued.Status)

		w.start()
		w.settle()
		assert.JSONEq(t, `{"runId": "`+queued.ID+`", "dataSet": "`+string(w.set.name)+`",
			"kind": "BACKFILL", "startDate": "2026-01-05", "status": "SUCCESS", "message": null,
			"new": 2, "updated": 0, "unchanged": 0, "rejected": 0, "failedPages": [], "calls": 1, "totalCount": 2, "seen": 2,
			"pausedUntil": null, "createdAt": "2026-01-12T03:00:00Z", "finishedAt": "2026-01-12T03:00:00Z"}`, w.get("/runs/"+queued.ID).Body.String())
		w.assertOnce("2", "3")
	})
}

func TestABackfillRefusesFutureAndUnreadableDates(t *testing.T) {
	bothIdle(t, func(t *testing.T, w *world) {
		for _, date := range []string{"2026-01-13", "2026-01-12T15:00:00Z", "9999-12-31T23:00:00Z", "0000-01-01", "2026-02-30", "01/02/2026", "soon", " ", ""} {
			w.assertInvalid(w.postBackfill(date), "startDate")
		}
		w.client.Do("POST "+prefix+"/backfill", "{}").Refused(http.StatusBadRequest, apperr.ValidationFailed)
		assert.Zero(t, w.count("news_runs"))

		w.clock.Advance(nextMidnight.Sub(noon))
		assert.Equal(t, http.StatusAccepted, w.postBackfill("2026-01-13").Code, "today in Korea, though not yet in UTC")
	})
}

func TestARepeatedBackfillGetsTheSameRun(t *testing.T) {
	bothIdle(t, func(t *testing.T, w *world) {
		post := func(date string, headers ...string) string {
			answer := w.postBackfill(date, headers...)
			require.Equal(t, http.StatusAccepted, answer.Code)
			return answer.Header().Get("Location")
		}
		first := post("2026-01-10", "Idempotency-Key", "k")
		assert.Equal(t, first, post("20260110"), "it joins the unfinished run")
		w.start()
		w.settle()
		assert.Equal(t, first, post("2026-01-10", "Idempotency-Key", "k"))
		w.postBackfill("2026-01-09", "Idempotency-Key", "k").Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")
		assert.Equal(t, 1, w.count("news_runs"))
		assert.NotEqual(t, first, post("2026-01-10"))
	})
}

func TestACollectorThatIsOffRefusesSweepsAndServesWhatIsStored(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collect()
		off := w.newInstance(func(o *Options) { o.API.Key = "" })
		assert.Contains(t, off.postBackfill("2026-01-10").Refused(http.StatusServiceUnavailable, "COLLECTOR_OFF").Detail, "news.api_key")
		_, err := off.Collect(t.Context(), "")
		require.ErrorIs(t, err, ErrOff)
		for _, absent := range []string{SweeperSubscription, TextsSweeperSubscription, "job." + CollectJob} {
			assert.NotContains(t, off.bus.Subscriptions(), absent)
		}
		assert.Equal(t, http.StatusOK, off.get("/articles/1").Code)
	})
}

func TestRunsAreListedNewestFirstAndByStatus(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		good, bad := w.collect(), w.collectAgainst(newsbox.Code("01"))
		for query, want := range map[string][]Run{"": {bad, good}, "status=SUCCESS": {good}, "status=PARTIAL": {}, "size=1&page=1": {good}} {
			assert.Equal(t, want, webtest.Get[db.Page[Run]](w.client, prefix+"/runs?"+query).Content, query)
		}
		w.assertInvalid(w.get("/runs?status=DONE"), "status")
	}, noRetries)
}

func TestAnArticleIsShownUnderItsFieldNames(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collect()
		shown := webtest.Get[map[string]any](w.client, prefix+"/articles/1")
		assert.ElementsMatch(t, []string{
			"articleId", "originId", "sourceId", "writtenAt", "modifiedAt", "title", "content", "sourceUrl", "createdAt", "updatedAt", "revisions",
			"regions", "kinds", "incidentId", "causes",
		}, slices.Collect(maps.Keys(shown)))
		assert.Nil(t, shown["sourceUrl"])
		assert.Equal(t, []any{}, shown["revisions"])

		for _, id := range []string{"2", "01", "1%20", "%ED%99%94", strings.Repeat("1", 300)} {
			w.get("/articles/"+id).Refused(http.StatusNotFound, "ARTICLE_NOT_FOUND")
			w.get("/runs/"+id).Refused(http.StatusNotFound, "COLLECTOR_RUN_NOT_FOUND")
		}
		for _, path := range []string{"/articles/1%00", "/articles/%FF", "/runs/%00", "/runs/%FF"} {
			assert.Contains(t, []int{http.StatusBadRequest, http.StatusNotFound}, w.get(path).Code, path)
		}
	})
}

func TestSearchRefusesWhatItCannotRead(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		for query, field := range map[string]string{
			"from=soon": "from", "to=2026-02-30": "to", "from=2026-01-11&to=2026-01-10": "to", "from=0000-01-01": "from",
			"to=9999-12-31T23:00:00Z": "to", "q=" + strings.Repeat("화", 201): "q", "size=101": "size",
		} {
			w.assertInvalid(w.get("/articles?"+query), field)
		}
		for _, query := range []string{"q=" + strings.Repeat("화", 200), "from=1900-01-01&to=9999-12-31", "q=화&page=2147483647&size=100"} {
			assert.Empty(t, w.search(query).Content, query)
		}
	})
}

func TestEveryRouteAdmitsOnlyItsScopes(t *testing.T) {
	eachIdle(t, func(_ *testing.T, w *world) {
		w.client.CheckAccess(prefix, map[string]token.Scope{
			"POST /backfill": token.Admin, "GET /runs": token.Read, "GET /runs/{runId}": token.Read, "GET /articles": token.Read,
			"GET /articles/{articleId}": token.Read, "GET /rejected": token.Read, "GET /feed.atom": token.Feed,
			"PATCH /articles/{articleId}/tags": token.Admin, "DELETE /articles/{articleId}/tags": token.Admin,
			"GET /texts": token.Read, "GET /texts/{textId}": token.Read, "GET /counts": token.Read,
			"GET /incidents": token.Read, "GET /incidents/{incidentId}": token.Read,
			"POST /watches": token.Admin, "GET /watches": token.Read, "GET /watches/{watchId}": token.Read,
			"PATCH /watches/{watchId}": token.Admin, "DELETE /watches/{watchId}": token.Admin,
			"POST /watches/{watchId}/test": token.Admin, "GET /watches/{watchId}/messages": token.Read,
		})
	})
}
