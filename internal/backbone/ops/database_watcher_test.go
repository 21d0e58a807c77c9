package ops_test

import (
	"context"
	"log/slog"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/ops"
)

func TestAReadThatMakesTheLogGrowAlertsUntilItEnds(t *testing.T) {
	t.Parallel()
	url, clock := dbtest.NewURL(t, db.SQLite), dbtest.NewClock(time.Date(2026, 3, 10, 3, 0, 0, 0, time.UTC))
	d := dbtest.Open(t, url, db.Options{Now: clock.Now}, alert.Schema())
	watcher := ops.NewDatabaseWatcher(d, slog.New(slog.DiscardHandler))
	alertsAfter := func(wait time.Duration) []string {
		clock.Advance(wait)
		require.NoError(t, watcher.Step(t.Context()))
		open, err := db.Values[string](t.Context(), d, "SELECT summary FROM alerts WHERE open_cause = ?", ops.CauseLogHeld)
		require.NoError(t, err)
		return open
	}

	require.NoError(t, dbtest.Open(t, url, db.Options{}).Snapshot(t.Context(), func(ctx context.Context, read *db.Tx) error {
		_, err := db.Value[int](ctx, read, "SELECT COUNT(*) FROM alerts")
		assert.Empty(t, alertsAfter(0))
		assert.Empty(t, alertsAfter(time.Hour), "a read does no harm while little is written")

		dbtest.Exec(t, d, "CREATE TABLE written AS SELECT zeroblob(34 << 20) AS filling")
		assert.Empty(t, alertsAfter(time.Hour), "it may be a backup that is about to end")
		if open := alertsAfter(time.Minute); assert.Len(t, open, 1) {
			assert.Contains(t, open[0], "grown to 34 MiB")
		}
		return err
	}))
	assert.Empty(t, alertsAfter(0))
}

func TestALogThatIsBeingMovedIsNotTakenForHeld(t *testing.T) {
	t.Parallel()
	d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{}, alert.Schema())
	require.NoError(t, d.Snapshot(t.Context(), func(ctx context.Context, read *db.Tx) error {
		_, err := db.Value[int](ctx, read, "SELECT COUNT(*) FROM alerts")
		dbtest.Exec(t, d, "CREATE TABLE written AS SELECT zeroblob(34 << 20) AS filling")
		return err
	}))

	var looking sync.WaitGroup
	for range 4 {
		looking.Go(func() {
			log, err := d.InspectLog(t.Context())
			assert.NoError(t, err)
			assert.False(t, log.Held(), "%+v", log)
		})
	}
	looking.Wait()
}
