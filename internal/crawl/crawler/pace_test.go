package crawler

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func rate(perSecond float64) setting { return func(o *Options) { o.Rate = perSecond } }

// latestTurn returns the last turn that any instance has reserved.
func (w *world) latestTurn() time.Time {
	p, err := paces.One(w.t.Context(), w.db, "WHERE host = ?", sellers.MustItHost)
	require.NoError(w.t, err)
	return p.lastTurnAt
}

func TestPaceHalvesOnceForEachPauseAndSettlesBelowWhereItWasRefused(t *testing.T) {
	var p pace
	o := &Options{RetryDelay: 5 * time.Second, MaxPause: time.Hour, RecoverAfter: time.Minute}
	now := time.Date(2026, 1, 10, 0, 0, 0, 0, time.UTC)
	assertInterval := func(seconds float64, why string) {
		t.Helper()
		p.lastTurnAt = now
		assert.InDelta(t, seconds, p.nextTurn(now, time.Second, o.RecoverAfter).Sub(now).Seconds(), 0.01, why)
	}
	assert.Equal(t, now, p.nextTurn(now, time.Second, o.RecoverAfter), "the first request does not wait")
	assertInterval(1, "the set rate")

	p.throttle(now, 10*time.Second, true, o)
	p.throttle(now, 5*time.Second, true, o)
	assert.Equal(t, now.Add(10*time.Second), p.pausedUntil, "a shorter wait does not cut the pause")
	assertInterval(2.18, "refusals that were in flight together count once")

	for range 100 {
		now = p.pausedUntil
		p.throttle(now, 0, false, o)
	}
	assert.Equal(t, now.Add(o.MaxPause), p.pausedUntil)
	assertInterval(64, "the slowest pace")
	now = p.pausedUntil.Add(8 * time.Minute)
	assertInterval(32, "eight steps are one doubling")
	now = now.Add(time.Hour)
	assertInterval(1.09, "one long block tells of only the pace that ran into it")

	p.throttle(now, 0, true, o)
	now = p.pausedUntil.Add(time.Hour)
	assertInterval(1.19, "that pace was refused too")
}

func TestInstancesShareOneRateLimit(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		// The first instance's only worker is held, so the second must do the rest.
		await, release := w.hold(mustitbox.Detail)
		meta := w.openShop("shop", 4).trigger()
		await()
		w.newInstance(rate(1000)).start()
		w.awaitSucceeded(meta.RunID, 9)
		release()

		run := w.finish(meta.RunID)
		assert.Len(t, w.asked(mustitbox.Home), 2, "each instance is a guest of its own")
		assert.Equal(t, w.site.RequestCount(), run.Requests)
		assert.Equal(t, time.Duration(run.Requests-1)*time.Millisecond, w.latestTurn().Sub(w.clock.Now()), "every request had a turn of its own")
	}, rate(1000), oneWorker)
}

func TestAFarTurnIsAwaitedOnTheQueueAndAFasterRateCutsItShort(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		s := w.openShop("shop", 1)
		meta := s.trigger()
		w.settle()
		assert.Equal(t, 1, w.site.RequestCount())
		task := w.task(meta.ID)
		assert.Equal(t, TaskPublished, task.Status)
		assert.Zero(t, task.RetryCount)

		w.stop()
		w.newInstance(rate(1000)).start()
		w.pass(maxTurnWait)
		assert.Equal(t, RunSuccess, w.run(meta.RunID).Status)
	}, rate(0.00001))
}

func TestALargeRunDoesNotStarveASmallOne(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		large, small := w.openShop("large", 25), w.openShop("small", 1)
		await, release := w.hold(mustitbox.Detail)
		largeMeta := large.trigger()
		await()
		smallMeta := small.trigger()
		// The queue is in order of time, so time must pass.
		w.site.OnRequest(func(mustitbox.Request) { w.clock.Advance(time.Millisecond) })
		release()
		assert.Equal(t, RunSuccess, w.finish(largeMeta.RunID).Status)
		assert.Equal(t, RunSuccess, w.finish(smallMeta.RunID).Status)

		requests := w.site.Requests()
		last := slices.IndexFunc(requests, func(r mustitbox.Request) bool { return r.Kind == mustitbox.Options && r.ItemNo == small.itemNo(0) })
		require.Positive(t, last)
		assert.Less(t, last, len(requests)/2)
	}, oneWorker, func(o *Options) { o.Lanes = 2 })
}
