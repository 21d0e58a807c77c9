package crawler

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func (w *world) throttleOnce(status int, retryAfter string) {
	w.site.Inject(mustitbox.Fault{Times: 1, Reply: mustitbox.Throttle(status, retryAfter)})
}

func (w *world) pauseLeft() time.Duration {
	until, err := PausedUntil(w.t.Context(), w.db, sellers.MustItHost)
	require.NoError(w.t, err)
	return until.Sub(w.clock.Now())
}

func TestRetryAfterMakesEveryInstanceWaitAndUsesNoRetry(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s, other := w.openShop("shop", 1), w.openShop("other", 1)
		w.throttleOnce(http.StatusTooManyRequests, "120")
		meta := s.trigger()
		w.settle()
		asked := w.site.RequestCount()
		assert.Equal(t, TaskPublished, w.task(meta.ID).Status)

		// The second instance never saw the 429, and is alone when the other shop is triggered.
		w.stop()
		w.newInstance(noRetries).start()
		otherMeta := other.trigger()
		w.settle()
		w.start()
		w.pass(119 * time.Second)
		assert.Equal(t, asked, w.site.RequestCount())

		w.pass(time.Second)
		assert.Equal(t, RunSuccess, w.run(meta.RunID).Status)
		assert.Equal(t, RunSuccess, w.run(otherMeta.RunID).Status)
		task := w.task(meta.ID)
		assert.Zero(t, task.RetryCount)
		assert.Equal(t, []AttemptStatus{"THROTTLED", "SUCCESS"}, attemptStatuses(task))
	}, noRetries)
}

func TestRetryAfterIsObeyedForAnHourAtMost(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.emptiedShop("shop")
		for _, c := range []struct {
			status     int
			retryAfter string
			wait       time.Duration
		}{
			{http.StatusServiceUnavailable, w.clock.Now().Add(10 * time.Minute).Format(http.TimeFormat), 10 * time.Minute},
			{http.StatusServiceUnavailable, "30", 30 * time.Second},
			{http.StatusTooManyRequests, "86400", time.Hour},
			{http.StatusTooManyRequests, "99999999999999999999", time.Hour},
			{http.StatusTooManyRequests, "", 16 * w.options.RetryDelay}, // the fifth refusal in a row
			{http.StatusTooManyRequests, "0", 32 * w.options.RetryDelay},
		} {
			w.throttleOnce(c.status, c.retryAfter)
			meta := s.trigger()
			w.settle()
			assert.Equal(t, c.wait, w.pauseLeft(), "%+v", c)
			w.pass(c.wait)
			require.Equal(t, RunSuccess, w.run(meta.RunID).Status, "%+v", c)
		}
	}, noRetries)
}

func TestA503WithNoRetryAfterIsAnOrdinaryFailure(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		w.throttleOnce(http.StatusServiceUnavailable, "")
		meta := w.emptiedShop("shop").trigger()
		w.settle()
		assert.Negative(t, w.pauseLeft())
		assert.Equal(t, 1, w.task(meta.ID).RetryCount)
	})
}

func TestARefusedPaceReturnsSlowlyToJustBelowWhereItWasRefused(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		w.site.SetBudget(0)
		meta := s.trigger()
		w.settle()
		w.site.SetBudget(-1)
		w.finish(meta.RunID)

		// The clock stands still, so each of a run's two requests has its turn one interval after the last.
		intervalAfter := func(quiet time.Duration) float64 {
			w.clock.Advance(quiet)
			s.crawl()
			before := w.latestTurn()
			s.crawl()
			return w.latestTurn().Sub(before).Seconds() * 1000 / 2
		}
		assert.InDelta(t, 2.18, intervalAfter(0), 0.01)
		assert.InDelta(t, 2, intervalAfter(w.options.RecoverAfter), 0.01)
		assert.InDelta(t, 1.09, intervalAfter(12*time.Hour), 0.01)
		assert.InDelta(t, 1, intervalAfter(24*time.Hour), 0.01, "a refusal is not remembered for ever")
	}, rate(1000))
}

func TestPausesGrowWhileTheSiteRefusesWithNoRetryAfter(t *testing.T) {
	onSQLite(t, func(t *testing.T, w *world) {
		s := w.knownShop("shop", 1)
		w.site.SetBudget(0)
		meta := s.trigger()
		w.settle()
		var pauses []time.Duration
		for range 6 {
			pauses = append(pauses, w.pauseLeft()/time.Second)
			w.pass(w.pauseLeft())
		}
		assert.Equal(t, []time.Duration{5, 10, 20, 40, 60, 60}, pauses)

		w.site.SetBudget(-1)
		require.Equal(t, RunSuccess, w.finish(meta.RunID).Status)
		w.clock.Advance(time.Hour)
		w.site.SetBudget(0)
		s.trigger()
		w.settle()
		assert.Equal(t, 5*time.Second, w.pauseLeft(), "after a quiet spell they begin again")
	}, func(o *Options) { o.MaxPause = time.Minute })
}
