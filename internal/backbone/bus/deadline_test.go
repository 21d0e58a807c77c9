package bus_test

import (
	"context"
	"errors"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var hurried = bus.Subscription{Name: "reader", RetryDelays: oneTry.RetryDelays, Timeout: 20 * time.Millisecond}

func assertDeadlineEndsIt(t *testing.T, w *world) {
	t.Helper()
	w.run()
	id := w.publish(1, "")
	w.drain()
	assert.Equal(t, []string{"DEAD_LETTER: the handler passed its deadline of 20ms"}, w.history(id))
	assert.Empty(t, w.effects("reader"))
}

func TestG5PassingTheDeadlineIsAFailureThoughTheHandlerReportsNone(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, hurried, func(ctx context.Context, _ note) error {
			<-ctx.Done()
			return nil
		})
		assertDeadlineEndsIt(t, w)
	})
}

func TestG5ACallThatIgnoresItsDeadlineIsLeftBehind(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		handleCall(w.process, hurried, func(context.Context, note) error {
			<-t.Context().Done()
			return nil
		})
		assertDeadlineEndsIt(t, w)
	})
}

// slowStatements runs until one of them fails. SQLite notices a deadline only between two.
func slowStatements(ctx context.Context, tx *db.Tx) error {
	statement := map[db.Dialect]string{
		db.SQLite:   "WITH RECURSIVE up (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < 10000) SELECT MAX(n) FROM up",
		db.Postgres: "SELECT pg_sleep(0.3)",
		db.MySQL:    "DO SLEEP(0.3)",
	}[tx.Dialect()]
	for {
		if err := tx.Exec(ctx, statement); err != nil {
			return err
		}
	}
}

func TestG5ASlowStatementPassesTheDeadlineAndIsNoOutage(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		notes.Handle(w.Bus, hurried, func(ctx context.Context, tx *db.Tx, e note) error {
			return errors.Join(effect("reader", e)(ctx, tx), slowStatements(ctx, tx))
		})
		assertDeadlineEndsIt(t, w)
	})
}

func TestG5ASlowWorkPassesTheDeadline(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		notes.HandleCall(w.Bus, hurried, func(_ context.Context, _ *bus.Lease, e note) (db.Work, error) {
			return func(ctx context.Context, tx *db.Tx) error {
				return errors.Join(effect("reader", e)(ctx, tx), slowStatements(ctx, tx))
			}, nil
		})
		assertDeadlineEndsIt(t, w)
	})
}

// MySQL goes on with a statement whose client has left, and keeps the message locked meanwhile.
func TestG5AFailureIsCountedThoughItsMessageStaysLockedForAWhile(t *testing.T) {
	eachWorldOf(t, []db.Dialect{db.MySQL}, func(t *testing.T, w *world) {
		w.write(effect("contested", note{}))
		const lock = "UPDATE effects SET n = 1 WHERE id = 1"
		holder, held := newGate(t), make(chan error, 1)
		go func() {
			held <- w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				return errors.Join(tx.Exec(ctx, lock), holder.hold(ctx, note{}))
			})
		}()
		holder.untilReached()

		var runs atomic.Int32
		s := bus.Subscription{Name: "reader", RetryDelays: oneTry.RetryDelays, Timeout: 200 * time.Millisecond}
		notes.Handle(w.Bus, s, func(ctx context.Context, tx *db.Tx, e note) error {
			if e.N == 0 {
				return nil
			}
			runs.Add(1)
			return tx.Exec(ctx, lock)
		})
		w.run()
		var ids db.List[string]
		for _, n := range upTo(2) {
			ids = append(ids, w.publish(n, ""))
			dbtest.Until(t, "it has run", func() bool { return int(runs.Load()) == n })
		}
		w.await(w.publish(0, ""))
		holder.open()
		require.NoError(t, <-held)

		w.drain()
		assert.EqualValues(t, 2, runs.Load())
		assert.Equal(t, 2, w.count("bus_dead_letters WHERE event_id IN (?)", ids))
	})
}
