package bus_test

import (
	"context"
	"errors"
	"slices"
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

func TestG5ABatchsFailureCountsOnlyAgainstTheEventThatFailsAlone(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		largest := 0
		bus.Topic[positiveNote](notes).HandleBatch(w.Bus, oneTry,
			func(_ context.Context, tx *db.Tx, batch bus.Batch[positiveNote]) error {
				largest = max(largest, len(batch.Events))
				for i, n := range batch.Events {
					tx.QueueRows("effects (subscription, n)", []any{oneTry.Name, n.N})
					if err := echoes.Publish(batch.Context(i), w.Bus, tx, note(n), bus.Meta{}); err != nil {
						return err
					}
				}
				if slices.Contains(batch.Events, positiveNote{N: 5}) {
					return errBroken
				}
				return nil
			})
		w.register()
		w.write(w.publishing(bus.Meta{}, 1, 2, 3, -1, 4, 5, 6, 7))
		stop := w.run()
		w.drain()
		stop()

		assert.Equal(t, []int{1, 2, 3, 4, 6, 7}, w.effects(oneTry.Name))
		assert.GreaterOrEqual(t, largest, 3)
		assert.Equal(t, []string{"unreadable event: n must be positive", "broken"},
			values[string](w.process, "SELECT last_error FROM bus_dead_letters WHERE attempts = 1 ORDER BY id"))
		assert.Equal(t, 8, w.count("bus_attempts"))
		assert.Len(t, values[string](w.process, "SELECT DISTINCT cause_id FROM bus_events WHERE topic = ?", echoes), 6)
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
