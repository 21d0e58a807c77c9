package bus_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// positiveNote reads the topic notes, and refuses some of them.
type positiveNote note

func (n positiveNote) Validate() error {
	if n.N < 1 {
		return errors.New("n must be positive")
	}
	return nil
}

func TestHandleLockedLocksABatchOfValidEventsFirst(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		var locked, unlocked []int
		bus.Topic[positiveNote](notes).HandleLocked(w.Bus, plain,
			func(_ context.Context, _ *db.Tx, batch []positiveNote) error {
				for _, n := range batch {
					locked = append(locked, n.N)
				}
				return nil
			},
			func(ctx context.Context, tx *db.Tx, n positiveNote) error {
				if len(locked) == 0 {
					unlocked = append(unlocked, n.N)
				}
				return tx.Exec(ctx, "INSERT INTO effects (subscription, n) VALUES (?, ?)", plain.Name, n.N)
			})
		w.register()
		w.write(w.publishing(bus.Meta{}, 1, -1, 2, 3))
		stop := w.run()
		w.drain()
		stop()

		assert.Equal(t, []int{1, 2, 3}, w.effects(plain.Name))
		assert.Equal(t, []string{"unreadable event: n must be positive"}, values[string](w.process, "SELECT last_error FROM bus_dead_letters WHERE attempts = 1"))
		if w.db.Dialect() == db.SQLite {
			assert.Empty(t, locked)
			return
		}
		assert.Empty(t, unlocked)
		assert.Subset(t, locked, []int{1, 2, 3})
		assert.NotContains(t, locked, -1)
	})
}

func TestStepMakesOneAttemptAtTheOldestMessage(t *testing.T) {
	w := newWorld(t, databases.NewURL(t, db.SQLite))
	var seen []int
	handle := func(n note) error {
		if seen = append(seen, n.N); n.N == 2 {
			return errBroken
		}
		return nil
	}
	later := []time.Duration{time.Hour}
	notes.Handle(w.Bus, bus.Subscription{Name: "batch", RetryDelays: later}, func(_ context.Context, _ *db.Tx, n note) error { return handle(n) })
	notes.HandleCall(w.Bus, bus.Subscription{Name: "call", RetryDelays: later, Concurrency: 8},
		func(_ context.Context, _ *bus.Lease, n note) (db.Work, error) { return nil, handle(n) })
	w.register()
	w.write(w.publishing(bus.Meta{}, 1, 2, 3))

	for _, name := range []string{"batch", "call"} {
		seen = nil
		for _, want := range [][]int{{1}, {1, 2}, {1, 2, 3}, {1, 2, 3}} {
			require.NoError(t, w.Step(t.Context(), name))
			assert.Equal(t, want, seen, name)
		}
		assert.Equal(t, []int{1}, values[int](w.process, "SELECT attempts FROM bus_deliveries WHERE subscription = ?", name), "the failure is stored")
	}
}
