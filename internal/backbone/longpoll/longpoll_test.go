package longpoll_test

import (
	"context"
	"sync"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/longpoll"
)

func TestAWaitEndsInTime(t *testing.T) {
	for name, c := range map[string]struct{ patience, deadline, doneAfter, took time.Duration }{
		"no patience looks once":      {0, time.Hour, time.Hour, 0},
		"a poll finds the change":     {time.Minute, time.Hour, 1500 * time.Millisecond, 2 * time.Second},
		"patience runs out":           {2500 * time.Millisecond, time.Hour, time.Hour, 2500 * time.Millisecond},
		"ahead of the caller's limit": {time.Minute, 10 * time.Second, time.Hour, 9 * time.Second},
	} {
		t.Run(name, func(t *testing.T) {
			synctest.Test(t, func(t *testing.T) {
				ctx, cancel := context.WithTimeout(t.Context(), c.deadline)
				defer cancel()
				start := time.Now()
				require.NoError(t, longpoll.New(time.Second).Until(ctx, "row", c.patience, func() (bool, error) { return time.Since(start) >= c.doneAfter, nil }))
				assert.Equal(t, c.took, time.Since(start))
			})
		})
	}
}

func TestACommitWakesAWaiterAtOnce(t *testing.T) {
	d, rows, looks := dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{}), longpoll.New(time.Hour), 0
	ctx, cancel := context.WithCancel(t.Context())
	defer time.AfterFunc(time.Minute, cancel).Stop()
	require.NoError(t, rows.Until(ctx, "row", time.Hour, func() (bool, error) {
		looks++
		return looks == 3, d.Write(ctx, func(_ context.Context, tx *db.Tx) error {
			rows.Changed(tx, "row")
			return nil
		})
	}))
	assert.Equal(t, 3, looks)

	cancel()
	assert.ErrorIs(t, rows.Until(ctx, "row", time.Hour, func() (bool, error) { return false, nil }), context.Canceled)
}

func TestACrowdOfWaitersIsBoundedAndLooksLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const places = 2048
		rows, start := longpoll.New(100*time.Millisecond), time.Now()
		var looks, atOnce atomic.Int64
		var crowd sync.WaitGroup
		for range places + 10 {
			crowd.Go(func() {
				assert.NoError(t, rows.Until(t.Context(), "row", time.Minute, func() (bool, error) { looks.Add(1); return false, nil }))
				if time.Since(start) == 0 {
					atOnce.Add(1)
				}
			})
		}
		crowd.Wait()
		assert.EqualValues(t, 10, atOnce.Load())
		assert.LessOrEqual(t, looks.Load(), int64(60*500+3*places), "besides each one's first looks and its last")
	})
}

func TestALongWaitLooksLessAndLessOften(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var looks []int64
		start := time.Now()
		require.NoError(t, longpoll.New(100*time.Millisecond).Until(t.Context(), "row", 3*time.Second, func() (bool, error) {
			looks = append(looks, time.Since(start).Milliseconds())
			return false, nil
		}))
		assert.Equal(t, []int64{0, 100, 200, 400, 800, 1600, 2600, 3000}, looks)
	})
}

func TestPollsQuickenWhileAnotherProcessMakesTheChanges(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		rows := longpoll.New(80 * time.Millisecond)
		noticedAfter := func() time.Duration {
			start := time.Now()
			require.NoError(t, rows.Until(t.Context(), "row", time.Minute, func() (bool, error) {
				return time.Since(start) >= 15*time.Millisecond, nil
			}))
			return time.Since(start)
		}
		assert.Equal(t, 80*time.Millisecond, noticedAfter())
		assert.Equal(t, 20*time.Millisecond, noticedAfter())
		time.Sleep(time.Minute) // on the test's own clock
		assert.Equal(t, 80*time.Millisecond, noticedAfter())
	})
}
