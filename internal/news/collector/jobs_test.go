package collector

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
)

func TestAnHourWithoutASuccessAlertsUntilTheNext(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.fireJobs(10 * time.Minute)
		w.site.Inject(newsbox.Fault{Reply: newsbox.Code("01")})
		w.fireJobs(50 * time.Minute)
		assert.NotContains(t, w.openAlerts(), causeStale)
		w.fireJobs(10 * time.Minute)
		assert.Contains(t, w.openAlerts()[causeStale], "for 1h, so "+w.set.plural+" from 2026-01-12 on may be missing")

		w.site.ClearFaults()
		w.fireJobs(10 * time.Minute)
		assert.Empty(t, w.openAlerts())
		assert.Equal(t, 1, w.count("alerts WHERE cause = ?", w.set.cause(causeStale)))
	}, noRetries)
}

func TestACollectorThatHasNeverSucceededGoesStaleToo(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.site.Inject(newsbox.Fault{Reply: newsbox.Code("30")})
		w.fireJobs(10 * time.Minute)
		assert.NotContains(t, w.openAlerts(), causeStale)
		w.fireJobs(time.Hour)
		assert.Contains(t, w.openAlerts(), causeStale)
	})
}

func TestPruningRemovesOnlyRunsThatEndedLongAgo(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(1)
		w.add(2, noon, "", "본문")
		w.collect()
		w.pass(2 * oneDay)
		recent := w.collect()
		w.site.SetQuota(0)
		unfinished := w.collect()
		w.exec("UPDATE news_runs SET created_at = ? WHERE id = ?", noon, unfinished.ID)

		w.fireJobs(6 * oneDay)
		assert.ElementsMatch(t, []string{recent.ID, unfinished.ID}, column[string](w, "SELECT id FROM news_runs"))
		assert.Equal(t, Day("2026-01-14"), w.mark())
		assert.Len(t, w.rejected(), 1)
		w.assertOnce("1")
	})
}

func TestALongSweepLeavesItsSightingsToPruning(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(maxPagesDeletedAtOnce + 1)
		long := w.collect()
		assert.Equal(t, RunSuccess, long.Status)
		assert.Equal(t, maxPagesDeletedAtOnce+1, w.count("news_sightings"))

		w.site.SetQuota(3) // two pages, since a short first one is asked for again
		unfinished := w.collect()
		w.fireJobs(oneDay)
		assert.Equal(t, []string{unfinished.ID, unfinished.ID}, column[string](w, "SELECT run_id FROM news_sightings"))
	}, pageSize(1), oneAtATime)
}
