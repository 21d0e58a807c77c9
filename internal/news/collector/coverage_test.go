package collector

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestAnArticleRegisteredAt2358AfterTheDaysLastSweepIsCollected(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.fireJobs(11*time.Hour + 50*time.Minute)
		w.pass(8 * time.Minute)
		w.publish(1)
		w.fireJobs(2 * time.Minute)
		w.assertRun(w.latestRun(), tally{Status: RunSuccess, New: 1, Unchanged: 1, Calls: 1})

		// The source may also show it only after the new day's first sweep.
		w.add(3, nextMidnight.Add(-2*time.Minute), "늦은 기사", "본문")
		w.fireJobs(10 * time.Minute)
		assert.Equal(t, Day("2026-01-12"), w.latestRun().StartDate)
		w.assertOnce(numbers(1, 3)...)
	})
}

func TestThreeDaysOfDowntimeLeaveNoGap(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collect()
		w.stop()
		for range 3 {
			w.publish(2)
			w.clock.Advance(oneDay)
		}
		w.newInstance().start()
		w.fireJobs(0)
		w.assertRun(w.latestRun(), tally{Status: RunSuccess, New: 6, Unchanged: 1, Calls: 1})
		assert.Equal(t, 2, w.site.RequestCount(), "one sweep covers all the days")
		w.assertOnce(numbers(1, 7)...)
		assert.Empty(t, w.openAlerts())
		assert.Equal(t, Day("2026-01-14"), w.collect().StartDate)
	})
}

func TestDaysOfFailureBeforeTheFirstSuccessLeaveNoGap(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.collectAgainst(newsbox.Code("32"))
		w.pass(5 * oneDay)
		assert.Equal(t, Day("2026-01-11"), w.collect().StartDate)
		w.assertOnce("1")
	})
}

func TestOnlyACompleteSweepThatCoveredTheMarkMovesIt(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(15)
		w.collect()
		assert.Equal(t, Day("2026-01-12"), w.mark())
		w.pass(4 * oneDay)

		assert.Equal(t, RunFailed, w.collectAgainst(newsbox.Code("01")).Status)
		assert.Equal(t, RunPartial, w.collectAgainst(newsbox.Body(`{"header":{"resultCode":"00"},"totalCount":2,"body":[{}]}`)).Status)
		assert.Equal(t, RunSuccess, w.backfill("2026-01-13").Status)
		assert.Equal(t, Day("2026-01-12"), w.mark())
		assert.Contains(t, w.openAlerts(), causeFailed)

		w.site.SetQuota(1)
		run := w.backfill("2026-01-12")
		w.site.SetQuota(-1)
		w.pass(oneDay)
		assert.Equal(t, RunSuccess, w.run(run.ID).Status)
		assert.Equal(t, Day("2026-01-16"), w.mark(), "the day on which it began, not that on which it ended")
		assert.Empty(t, w.openAlerts())
	})
}

func TestAnIncompleteBackfillAlertsUntilASweepCoversItsDays(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.failPage(1, 2, newsbox.Code("31"))
		w.backfill("2025-01-01")
		w.backfill("2025-06-01")
		w.collect()
		assert.Equal(t, RunSuccess, w.backfill("2025-06-01").Status)
		assert.Contains(t, w.openAlerts()[causeBackfillFailed], "2025-01-01")
		w.backfill("2025-01-01")
		assert.Empty(t, w.openAlerts())

		w.failPage(1, 1, newsbox.Code("31"))
		w.backfill("2026-01-12")
		assert.Contains(t, w.openAlerts(), causeBackfillFailed)
		w.collect()
		assert.Empty(t, w.openAlerts())
	})
}
