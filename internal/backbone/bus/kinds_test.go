package bus_test

import (
	"context"
	"slices"
	"testing"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

// step is the part of a handler that a test varies.
type step func(ctx context.Context, e note) error

func succeed(context.Context, note) error { return nil }

func fail(context.Context, note) error { return errBroken }

func failOn(numbers ...int) step {
	return func(_ context.Context, e note) error {
		if slices.Contains(numbers, e.N) {
			return errBroken
		}
		return nil
	}
}

// kind subscribes a handler of notes that stores an effect if its step succeeds.
type kind func(p *process, s bus.Subscription, do step)

func effect(subscription string, e note) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		return tx.Exec(ctx, "INSERT INTO effects (subscription, n) VALUES (?, ?)", subscription, e.N)
	}
}

// handle stores the effect first, so that a failure has something to undo.
func handle(p *process, s bus.Subscription, do step) {
	notes.Handle(p.Bus, s, func(ctx context.Context, tx *db.Tx, e note) error {
		if err := effect(s.Name, e)(ctx, tx); err != nil {
			return err
		}
		return do(ctx, e)
	})
}

func handleCall(p *process, s bus.Subscription, do step) {
	notes.HandleCall(p.Bus, s, func(ctx context.Context, _ *bus.Lease, e note) (db.Work, error) {
		if err := do(ctx, e); err != nil {
			return nil, err
		}
		return effect(s.Name, e), nil
	})
}

// eachKind runs test for both kinds of handler, on every database.
func eachKind(t *testing.T, test func(t *testing.T, w *world, subscribe kind)) {
	t.Helper()
	runKinds(t, dbtest.Dialects(), test)
}

// eachKindThatMayWait leaves out Handle on SQLite, where a handler that waits holds the one writer.
func eachKindThatMayWait(t *testing.T, test func(t *testing.T, w *world, subscribe kind)) {
	t.Helper()
	runKinds(t, dbtest.Servers(), test)
}

func runKinds(t *testing.T, handleOn []db.Dialect, test func(t *testing.T, w *world, subscribe kind)) {
	t.Helper()
	t.Parallel()
	t.Run("Handle", func(t *testing.T) {
		eachWorldOf(t, handleOn, func(t *testing.T, w *world) { test(t, w, handle) })
	})
	t.Run("HandleCall", func(t *testing.T) {
		eachWorld(t, func(t *testing.T, w *world) { test(t, w, handleCall) })
	})
}
