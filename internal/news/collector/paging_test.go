package collector

import (
	"fmt"
	"net/http"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestASweepStoresAndAnnouncesEveryArticleOnce(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(25)
		run := w.collect()
		w.assertRun(run, tally{Status: RunSuccess, New: 25, Calls: 3})
		assert.Equal(t, []int{25, 25}, []int{run.TotalCount, run.Seen})
		assert.Equal(t, &noon, run.FinishedAt)
		assert.Nil(t, run.Message)
		assert.Equal(t, newsbox.Request{From: "20260111", Page: 1, Size: 10}, w.site.Requests()[0])
		w.assertOnce(numbers(1, 25)...)
		assert.Empty(t, w.openAlerts())
	})
}

func TestPagesShuffledBetweenCallsEndCompleteOrSayThatTheyAreNot(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(30)
		w.site.SetShuffled(true)
		w.clock.Advance(oneDay)
		run := w.collect()
		require.Equal(t, RunPartial, run.Status, "the sandbox's orders are seeded, and its first hide a row")
		assert.Equal(t, fmt.Sprintf("incomplete: 2 passes saw %d distinct rows of the 30 that the source counts", run.New), messageOf(run))
		assert.LessOrEqual(t, run.Calls, 10)
		assert.Less(t, run.New, 30)
		w.assertOnce(w.storedIDs()...)

		w.stop()
		w.newInstance(oneAtATime, func(o *Options) { o.MaxPasses = 20 }).start()
		w.clock.Advance(oneDay)
		for range 10 {
			if run = w.collect(); run.Status == RunSuccess {
				break
			}
		}
		assert.Equal(t, RunSuccess, run.Status)
		assert.LessOrEqual(t, run.StartDate, Day("2026-01-12"), "the same days again, be it within the day's look back")
		w.assertOnce(numbers(1, 30)...)
	}, oneAtATime, func(o *Options) { o.MaxPasses = 2 })
}

func TestRowsThatMovedBetweenPagesOnceAreFoundByTheNextPass(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(25)
		var calls atomic.Int32
		w.site.OnRequest(func(newsbox.Request) { w.site.SetShuffled(calls.Add(1) == 2) })
		run := w.collect()
		assert.Equal(t, RunSuccess, run.Status)
		assert.Equal(t, []int{25, 0}, []int{run.New, run.Unchanged}, "a row met twice counts once")
		assert.Equal(t, []int{1, 2, 3, 1, 2, 3}, w.pagesAsked())
		w.assertOnce(numbers(1, 25)...)
	}, oneAtATime)
}

func TestAServerThatCapsPagesAt100IsReadToItsEnd(t *testing.T) {
	both(t, func(_ *testing.T, w *world) {
		w.publish(205)
		w.site.SetPageCap(100)
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 205, Calls: 3})
		w.assertOnce(numbers(1, 205)...)
	}, pageSize(1000))
}

func TestArticlesThatArriveDuringASweepAreReadByIt(t *testing.T) {
	both(t, func(_ *testing.T, w *world) {
		w.publish(20)
		w.site.OnRequest(func(r newsbox.Request) {
			if r.Page == 2 {
				w.publish(1)
			}
		})
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 21, Calls: 3})
		w.assertOnce(numbers(1, 21)...)
	})
}

func TestASourceThatAlwaysRepeatsOneRowCostsBoundedCalls(t *testing.T) {
	for name, c := range map[string]struct{ articles, calls int }{
		"one page": {5, 1}, "one full page": {9, 1}, "several pages": {24, 6}, "several full pages": {29, 8},
	} {
		t.Run(name, func(t *testing.T) {
			both(t, func(_ *testing.T, w *world) {
				w.publish(c.articles)
				w.site.Add(w.site.Articles()[0])
				w.assertRun(w.collect(), tally{Status: RunSuccess, New: c.articles, Calls: c.calls})
				w.assertRun(w.collect(), tally{Status: RunSuccess, Unchanged: c.articles, Calls: c.calls})
				w.assertOnce(numbers(1, c.articles)...)
			})
		})
	}
}

func TestAServerThatIgnoresThePageNumberIsNotTakenForOneThatRepeatsRows(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(30)
		w.site.Inject(newsbox.Fault{When: func(r newsbox.Request) bool { return r.Page > 1 }, Reply: func(rw http.ResponseWriter, r *http.Request) {
			query := r.URL.Query()
			query.Set("pageNo", "1")
			r.URL.RawQuery = query.Encode()
			w.site.ServeHTTP(rw, r)
		}})
		run := w.collect()
		w.assertRun(run, tally{Status: RunPartial, New: 10, Calls: 8})
		assert.Contains(t, messageOf(run), "10 distinct rows of the 30")
		w.assertOnce(numbers(1, 10)...)
	})
}

func TestAnEmptyResultInTheMiddleOfASweepIsAFailedCall(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(24)
		w.site.Add(w.site.Articles()[0]) // calls for a second pass
		w.site.Inject(newsbox.Fault{When: func(newsbox.Request) bool { return w.site.RequestCount() == 4 }, Reply: emptyResult("null")})
		w.assertRun(w.collect(), tally{Status: RunSuccess, New: 24, Calls: 7})
		assert.Equal(t, []int{1, 2, 3, 1, 1, 2, 3}, w.pagesAsked())
		w.assertOnce(numbers(1, 24)...)
	}, oneAtATime)
}
