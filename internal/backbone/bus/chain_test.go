package bus_test

import (
	"context"
	"errors"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

var chained = bus.Subscription{Name: "chained", Chained: true, RetryDelays: []time.Duration{}}

// echoNotes subscribes a handler that echoes each note, and returns where it keeps each note's last transaction.
func echoNotes(p *process) map[int]*db.Tx {
	transactions := map[int]*db.Tx{}
	notes.Handle(p.Bus, plain, func(ctx context.Context, tx *db.Tx, e note) error {
		transactions[e.N] = tx
		return errors.Join(effect(plain.Name, e)(ctx, tx), echoes.Publish(ctx, p.Bus, tx, e, bus.Meta{}))
	})
	return transactions
}

func TestAChainedStepCommitsWithItsCauseAndLeavesTheSameRecords(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		first, second := echoNotes(w.process), map[int]*db.Tx{}
		echoes.Handle(w.Bus, chained, func(ctx context.Context, tx *db.Tx, e note) error {
			second[e.N] = tx
			return effect(chained.Name, e)(ctx, tx)
		})
		echoes.Handle(w.Bus, bus.Subscription{Name: "other"}, func(ctx context.Context, tx *db.Tx, e note) error {
			return effect("other", e)(ctx, tx)
		})
		w.register()
		w.write(w.publishing(bus.Meta{}, 1, 2, 3))
		stop := w.run()
		w.drain()
		stop()

		assert.Same(t, first[1], second[1])
		for _, name := range []string{plain.Name, chained.Name, "other"} {
			assert.Equal(t, upTo(3), w.effects(name), name)
			assert.Equal(t, 3, w.count("bus_attempts WHERE subscription = ? AND attempt = 1 AND outcome = ?", name, bus.Succeeded))
		}
	})
}

func TestG5AChainedStepsFailureIsItsOwn(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		echoNotes(w.process)
		echoes.Handle(w.Bus, chained, func(ctx context.Context, tx *db.Tx, e note) error {
			if err := effect(chained.Name, e)(ctx, tx); err != nil || e.N != 2 {
				return err
			}
			return errBroken
		})
		w.register()
		w.write(w.publishing(bus.Meta{}, 1, 2, 3))
		w.run()
		w.drain()

		assert.Equal(t, upTo(3), w.effects(plain.Name))
		assert.Equal(t, []int{1, 3}, w.effects(chained.Name))
		assert.Equal(t, []string{chained.Name}, values[string](w.process, "SELECT subscription FROM bus_attempts WHERE outcome <> ?", bus.Succeeded))
	})
}

func TestAChainedStepThatAnotherProcessRunsGetsADelivery(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		other := w.another()
		echoNotes(w.process)
		echoes.Handle(other.Bus, chained, func(ctx context.Context, tx *db.Tx, e note) error { return effect(chained.Name, e)(ctx, tx) })
		other.register()
		w.run()
		w.await(w.publish(1, ""))
		assert.Empty(t, w.effects(chained.Name))

		other.run()
		w.drain()
		assert.Equal(t, []int{1}, w.effects(chained.Name))
	})
}
