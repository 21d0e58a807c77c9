package collector

import (
	"net/http"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestTwoSweepsAtOnceFromTwoInstances(t *testing.T) {
	bothIdle(t, func(t *testing.T, w *world) {
		w.publish(35)
		other := w.newInstance()
		var requests sync.WaitGroup
		for _, in := range []*instance{w.instance, other} {
			for _, from := range []Day{"", "2026-01-10"} {
				requests.Go(func() {
					_, err := in.Collect(t.Context(), from)
					assert.NoError(t, err)
				})
			}
		}
		requests.Wait()
		w.start()
		other.start()
		w.settle()

		assert.ElementsMatch(t, []int{35, 0}, column[int](w, "SELECT added FROM news_runs WHERE status = ?", RunSuccess))
		assert.Equal(t, 8, w.site.RequestCount(), "equal requests share a run")
		w.assertOnce(numbers(1, 35)...)
	})
}

func TestAStoppedSweeperResumesWithoutFetchingStoredPagesAgain(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(50)
		reached := make(chan struct{})
		w.failPage(3, 1, signalling(reached, newsbox.Hang()))
		run := w.request("")
		<-reached
		w.stop()
		assert.Equal(t, RunRunning, w.run(run.ID).Status)

		w.newInstance(oneAtATime, pageSize(7)).start() // the pass keeps the size that it began with
		w.settle()
		assert.Equal(t, RunSuccess, w.run(run.ID).Status)
		assert.Equal(t, 50, w.run(run.ID).New)
		assert.Equal(t, []int{1, 2, 3, 3, 4, 5}, w.pagesAsked())
		w.assertOnce(numbers(1, 50)...)
	}, oneAtATime)
}

func TestASweeperThatLostItsLeaseStoresNothingMore(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(25)
		reached, release := make(chan struct{}), make(chan struct{})
		w.failPage(2, 1, signalling(reached, func(rw http.ResponseWriter, r *http.Request) {
			select {
			case <-release:
				w.site.ServeHTTP(rw, r)
			case <-r.Context().Done():
			}
		}))
		run := w.request("")
		<-reached
		other := w.newInstance()
		other.start()
		w.exec("UPDATE bus_deliveries SET lease_until = ? WHERE subscription = ?", noon.Add(-time.Second), w.set.subscription)
		dbtest.Until(t, "the other instance has finished the run", func() bool { return w.run(run.ID).Status == RunSuccess })
		other.stop()
		// It may have stopped in the midst of a claim, and the test's clock lets no lease run out.
		w.exec("UPDATE bus_deliveries SET lease_until = ? WHERE lease_until > ?", noon.Add(-time.Second), noon)

		w.retitle(15, "늦게 온 제목")
		close(release)
		// The first instance has one sweeper, which takes the next run only when it is done with the last.
		w.site.Inject(newsbox.Fault{When: func(r newsbox.Request) bool { return r.From == "20260112" }, Reply: emptyResult("null")})
		w.backfill("2026-01-12")
		assert.Empty(t, w.article("15").Revisions)
		w.assertOnce(numbers(1, 25)...)
	}, oneAtATime)
}

func TestAStrandedRunIsQueuedAgainByTheNextSweep(t *testing.T) {
	bothIdle(t, func(t *testing.T, w *world) {
		w.damaged = true
		w.publish(3)
		run := w.request("2026-01-01")
		require.NoError(t, w.CheckQueued(t.Context(), run.ID))

		// Every try fails on this, until the message is a dead letter.
		w.exec("UPDATE news_runs SET reading = 'unreadable'")
		w.start()
		for range 3 {
			w.pass(2 * time.Second)
		}
		w.settle()
		require.Equal(t, 1, w.count("bus_attempts WHERE outcome = ?", bus.Dead))
		w.exec("UPDATE news_runs SET reading = '{}'")
		require.ErrorContains(t, w.CheckQueued(t.Context(), run.ID), "dead letter")
		assert.Equal(t, []string{"news.unfinished-run-is-queued: news_runs " + run.ID}, w.findings())

		w.fireJobs(10 * time.Minute)
		w.assertRun(w.run(run.ID), tally{Status: RunSuccess, New: 3, Calls: 1})
		require.NoError(t, w.bus.ReplayDeadLetters(t.Context()))
		w.settle()
		assert.Zero(t, w.count("bus_dead_letters"))
		assert.Equal(t, 2, w.site.RequestCount(), "the old message finds its run over")
		w.assertOnce(numbers(1, 3)...)
		assert.Empty(t, w.findings())
	})
}

func signalling(reached chan<- struct{}, reply http.HandlerFunc) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		close(reached)
		reply(w, r)
	}
}
