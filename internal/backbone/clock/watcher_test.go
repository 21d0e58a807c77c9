package clock_test

import (
	"context"
	"log/slog"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func TestAWatcherBacksOffFromAMachineThatStaysAheadButNotFromItsOwnClock(t *testing.T) {
	t.Parallel()
	now := dbtest.NewClock(time.Date(2026, 3, 10, 3, 0, 0, 0, time.UTC))
	d := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{Now: now.Now}, alert.Schema())
	var looks int
	var ahead int64
	watcher := clock.NewWatcher(d, slog.New(slog.DiscardHandler), []clock.Repair{{Of: "schedules", Run: func(context.Context, *db.DB) (int64, error) {
		looks++
		return ahead, nil
	}}})
	looksIn := func(steps int, each time.Duration) int {
		looks = 0
		for range steps {
			now.Advance(each)
			require.NoError(t, watcher.Step(t.Context()))
		}
		return looks
	}

	assert.Equal(t, 10, looksIn(20, 30*time.Second))
	assert.Zero(t, dbtest.Count(t, d, "alerts"))
	ahead = 3
	assert.Equal(t, 6, looksIn(60, time.Minute), "after 1, 2, 4, 8, 16 and 32 minutes")
	assert.Equal(t, 1, looksIn(1, -time.Minute))
	assert.Equal(t, 1, dbtest.Count(t, d, "alerts WHERE occurrences = 7 AND summary LIKE '%schedules (3)%'"))
}
