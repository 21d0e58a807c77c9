package collector

import (
	"context"
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"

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

// addSightings makes a run as long as if it had seen that many more rows.
func (w *world) addSightings(runID string, count int) {
	rows := make([][]any, count)
	for i := range rows {
		rows[i] = []any{runID, fmt.Sprint("row ", i), 1}
	}
	require.NoError(w.t, w.db.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return tx.InsertRows(ctx, "news_sightings (run_id, row_key, pass)", rows)
	}))
}

func TestALongSweepDeletesItsSightings(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		w.publish(2)
		long := w.request("")
		w.addSightings(long.ID, deletedAtOnce+1)
		w.start()
		w.settle()
		assert.Equal(t, RunSuccess, w.run(long.ID).Status)
		assert.Zero(t, w.count("news_sightings"))
	})
}

func TestPruningDeletesOnlyTheSightingsOfEndedSweeps(t *testing.T) {
	both(t, func(t *testing.T, w *world) {
		w.publish(3)
		w.addSightings(w.collect().ID, 5)

		w.site.SetQuota(2)
		unfinished := w.collect()
		w.fireJobs(oneDay)
		assert.Equal(t, []string{unfinished.ID, unfinished.ID}, column[string](w, "SELECT run_id FROM news_sightings"))
	}, pageSize(1), oneAtATime)
}
