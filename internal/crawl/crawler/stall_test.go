package crawler

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
)

// sweepFor moves the clock as a server would see it, with a sweep every so often.
func (w *world) sweepFor(duration time.Duration) {
	for range duration / (20 * time.Minute) {
		w.clock.Advance(20 * time.Minute)
		require.NoError(w.t, w.Sweep(w.t.Context()))
	}
}

func TestWaitingForOnesTurnIsNoStall(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		var runs []string
		for i := range 8 {
			runs = append(runs, w.openShop(fmt.Sprint("shop", i), 1).trigger().RunID)
		}
		// Each request takes twenty minutes, so that a run waits over two hours between its turns.
		w.site.OnRequest(func(mustitbox.Request) {
			w.clock.Advance(20 * time.Minute)
			assert.NoError(t, w.Sweep(context.Background()))
		})
		w.start()
		for _, id := range runs {
			assert.Equal(t, RunSuccess, w.finish(id).Status)
		}
		assert.Empty(t, w.alerts())
	}, oneWorker)
}

func TestDowntimeIsNoStall(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		meta := w.openShop("shop", 1).trigger()
		w.sweepFor(20 * time.Minute)
		w.clock.Advance(240 * time.Hour)
		w.sweepFor(time.Hour)
		w.start()
		assert.Equal(t, RunSuccess, w.finish(meta.RunID).Status)
		assert.Empty(t, w.alerts())
	})
}

func TestRunsThatNoWorkerTakesFailWithOneAlert(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.sweepFor(3 * time.Hour)
		first, second := w.openShop("first", 1), w.openShop("second", 1)
		first.trigger()
		second.trigger()
		w.sweepFor(100 * time.Minute)
		assert.Equal(t, 2, w.count("crawl_runs WHERE status = ?", RunRunning))
		w.sweepFor(40 * time.Minute)
		assert.Equal(t, 2, w.count("crawl_runs WHERE status = ?", RunFailed))
		assert.Len(t, w.alerts(), 1)

		w.start()
		assert.Equal(t, RunSuccess, first.crawl().Status)
		assert.Empty(t, w.alerts())
	})
}

func TestARunThatIsRefusedAtEveryTurnStallsWhileOthersGoOn(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		refused, other := w.openShop("refused", 1), w.openShop("other", 1)
		w.site.Inject(mustitbox.Fault{
			When: func(r mustitbox.Request) bool { return r.Login == "refused" }, Reply: mustitbox.Throttle(http.StatusTooManyRequests, "60"),
		})
		meta := refused.trigger()
		w.settle()
		for range 6 {
			// The other seller's run is due first, so it begins before the next refusal.
			w.stop()
			w.clock.Advance(20 * time.Minute)
			w.exec("UPDATE bus_deliveries SET due_at = ? WHERE subscription = ?", w.clock.Now().Add(time.Second), WorkerSubscription)
			w.start()
			require.Equal(t, RunSuccess, other.crawl().Status)
			require.Equal(t, RunRunning, w.run(meta.RunID).Status)
			w.pass(time.Second)
			require.NoError(t, w.Sweep(t.Context()))
		}
		assert.Equal(t, RunFailed, w.run(meta.RunID).Status)
		assert.Contains(t, w.alerts(), refused.cause(causeStalled))
	})
}
