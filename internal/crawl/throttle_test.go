package crawl

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/sandbox/mustitbox"
)

func (w *world) throttleOnce(status int, retryAfter string) {
	w.site.Inject(mustitbox.Fault{Times: 1, Reply: mustitbox.Throttle(status, retryAfter)})
}

func (w *world) pauseLeft() time.Duration {
	until, err := w.PausedUntil(w.t.Context())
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
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		for _, c := range []struct {
			status     int
			retryAfter string
			wait       time.Duration
		}{
			{http.StatusServiceUnavailable, w.clock.Now().Add(10 * time.Minute).Format(http.TimeFormat), 10 * time.Minute},
			{http.StatusServiceUnavailable, "30", 30 * time.Second},
			{http.StatusTooManyRequests, "86400", time.Hour},
			{http.StatusTooManyRequests, "99999999999999999999", time.Hour},
			{http.StatusTooManyRequests, "", w.options.RetryDelay},
			{http.StatusTooManyRequests, "0", w.options.RetryDelay},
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
		meta := w.openShop("shop", 0).trigger()
		w.settle()
		assert.Negative(t, w.pauseLeft())
		assert.Equal(t, 1, w.task(meta.ID).RetryCount)
	})
}

func TestRetryAfterHalvesALimitedPaceWhichThenRecovers(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 0)
		w.throttleOnce(http.StatusTooManyRequests, "10")
		w.finish(s.trigger().RunID)

		// The clock stands still, so each further request's turn is one interval after the last.
		interval := func() time.Duration {
			s.crawl()
			before := w.latestTurn()
			s.crawl()
			return w.latestTurn().Sub(before)
		}
		assert.Equal(t, 2*time.Millisecond, interval())
		w.clock.Advance(w.options.RecoverAfter)
		assert.Equal(t, time.Millisecond, interval())
	}, rate(1000))
}
