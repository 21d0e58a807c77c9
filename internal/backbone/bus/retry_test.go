package bus_test

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func TestG5RetriesComeAtOnceThenAfterOneAndTwoSeconds(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, plain, failOn(1))
		w.run()
		id := w.publish(1, "")
		for i, delay := range []time.Duration{time.Second, 2 * time.Second} {
			w.untilCount(2+i, "bus_attempts WHERE event_id = ?", id)
			w.advanceAlmost(delay)
			w.clock.Advance(time.Microsecond)
		}

		w.drain()
		assert.Equal(t, []string{"FAILED: broken", "FAILED: broken", "FAILED: broken", "DEAD_LETTER: broken"}, w.history(id))
		assert.Equal(t, []time.Time{epoch, epoch, epoch.Add(time.Second), epoch.Add(3 * time.Second)},
			values[time.Time](w.process, "SELECT ended_at FROM bus_attempts WHERE event_id = ? ORDER BY attempt", id))
		assert.NotContains(t, w.effects("reader"), 1)
	})
}

func TestG5NeverSkipsTheRetries(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		subscribe(w.process, plain, func(ctx context.Context, e note) error {
			if err := bus.Permanent(failOn(1)(ctx, e)); err != nil {
				return fmt.Errorf("wrapped: %w", err)
			}
			return nil
		})
		w.run()
		hopeless, fine, unreadable := w.publish(1, ""), w.publish(2, ""), bus.NewEventID()
		w.write(func(ctx context.Context, tx *db.Tx) error {
			return bus.Topic[map[string]string](notes).Publish(ctx, w.Bus, tx, map[string]string{"n": "text"}, bus.Meta{ID: unreadable})
		})

		w.drain()
		assert.Equal(t, []string{"DEAD_LETTER: wrapped: broken"}, w.history(hopeless))
		assert.Equal(t, []string{"SUCCESS"}, w.history(fine))
		require.Len(t, w.history(unreadable), 1)
		assert.Contains(t, w.history(unreadable)[0], "DEAD_LETTER: unreadable event")
	})
}

func TestG5NotBeforeWaitsAndUsesNoTry(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		answers := []error{bus.Snooze(time.Time{}, nil), bus.Snooze(epoch.Add(time.Hour), errBroken), errBroken, nil}
		var runs atomic.Int32
		subscribe(w.process, bus.Subscription{Name: "reader", RetryDelays: []time.Duration{0}}, func(_ context.Context, e note) error {
			if e.N == 0 {
				return nil
			}
			return answers[runs.Add(1)-1]
		})
		w.run()
		id := w.publish(1, "")
		w.untilCount(2, "bus_attempts")
		w.advanceAlmost(time.Hour)
		assert.Len(t, w.history(id), 2)

		w.clock.Advance(time.Microsecond)
		w.drain()
		assert.Equal(t, []string{"POSTPONED: not yet", "POSTPONED: broken", "FAILED: broken", "SUCCESS"}, w.history(id))
	})
}

func TestG5APanicIsAFailure(t *testing.T) {
	eachKind(t, func(t *testing.T, w *world, subscribe kind) {
		p := w.another(quiet)
		var runs atomic.Int32
		subscribe(p, plain, func(context.Context, note) error {
			if runs.Add(1) == 1 {
				panic("boom")
			}
			return nil
		})
		p.run()
		id := w.publish(1, "")

		w.drain()
		assert.Equal(t, []string{"FAILED: panic: boom", "SUCCESS"}, w.history(id))
		assert.Equal(t, []int{1}, w.effects("reader"))
	})
}

func TestG5AnyErrorTextCanBeStored(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p := w.another(quiet)
		handle(p, oneTry, func(context.Context, note) error { return errors.New("\x00\xff" + strings.Repeat("가", 100_000)) })
		p.run()
		w.publish(1, "")

		w.drain()
		stored := w.onlyLetter().LastError
		assert.Equal(t, "\uFFFD"+strings.Repeat("가", 665), stored)
	})
}

func TestG5APoisonMessageNeitherUndoesNorRepeatsItsNeighbours(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		taken := w.publish(0, "")
		for _, s := range []bus.Subscription{{Name: "loose"}, {Name: "ordered", Ordered: true}} {
			s.RetryDelays = []time.Duration{0}
			notes.Handle(w.Bus, s, func(ctx context.Context, tx *db.Tx, e note) error {
				err := effect(s.Name, e)(ctx, tx)
				switch e.N {
				case 3:
					return errBroken
				case 4:
					_ = tx.Exec(ctx, "INSERT INTO missing (n) VALUES (1)")
				case 7:
					// Only the commit finds that this id is taken.
					return echoes.Publish(ctx, w.Bus, tx, e, bus.Meta{ID: taken})
				}
				return err
			})
		}
		w.run()
		w.write(w.publishing(bus.Meta{Key: "k"}, upTo(9)...))

		w.drain()
		assert.ElementsMatch(t, []int{1, 2, 5, 6, 8, 9}, w.effects("loose"))
		assert.Equal(t, []int{1, 2, 5, 6, 8, 9}, w.effects("ordered"))
		assert.Equal(t, 2*6, w.count("bus_attempts WHERE outcome = 'SUCCESS' AND attempt = 1"))
		assert.Equal(t, 2*3, w.count("bus_dead_letters WHERE attempts = 2"))
	})
}

func TestG5AFailingWorkIsUndoneAndUsesATry(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		p := w.another(quiet)
		ends := []func() error{func() error { return errBroken }, func() error { panic("boom") }, func() error { return nil }}
		var runs atomic.Int32
		notes.HandleCall(p.Bus, bus.Subscription{Name: "reader", RetryDelays: []time.Duration{0, 0}},
			func(_ context.Context, _ *bus.Lease, e note) (db.Work, error) {
				end := ends[runs.Add(1)-1]
				return func(ctx context.Context, tx *db.Tx) error { return errors.Join(effect("reader", e)(ctx, tx), end()) }, nil
			})
		p.run()
		id := w.publish(1, "")

		w.drain()
		assert.Equal(t, []string{"FAILED: broken", "FAILED: panic: boom", "SUCCESS"}, w.history(id))
		assert.Equal(t, []int{1}, w.effects("reader"))
	})
}

func TestG5WorkThatComesWithAFailureCommitsWithIt(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		notes.HandleCall(w.Bus, oneTry, func(_ context.Context, _ *bus.Lease, e note) (db.Work, error) {
			return effect("reader", e), errBroken
		})
		w.run()
		id := w.publish(1, "")

		w.drain()
		assert.Equal(t, []string{"DEAD_LETTER: broken"}, w.history(id))
		assert.Equal(t, []int{1}, w.effects("reader"))
	})
}
