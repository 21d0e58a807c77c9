package bus_test

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const refusedInsert = "INSERT INTO effects (subscription, n) VALUES (?, NULL)"

// deliverTogether handles notes 1 to count, all due from the start, of which one does something more.
func deliverTogether(w *world, s bus.Subscription, count, odd int, more db.Work) (oddHistory []string) {
	notes.Handle(w.Bus, s, func(ctx context.Context, tx *db.Tx, e note) error {
		if err := effect("reader", e)(ctx, tx); err != nil || e.N != odd {
			return err
		}
		return more(ctx, tx)
	})
	w.register()
	var id string
	w.write(func(ctx context.Context, tx *db.Tx) (err error) {
		for _, n := range upTo(count) {
			meta := bus.Meta{}
			if n == odd {
				id = bus.NewEventID()
				meta.ID = id
			}
			err = errors.Join(err, w.publishing(meta, n)(ctx, tx))
		}
		return err
	})
	w.run()
	w.drain()
	return w.history(id)
}

func TestG5AFailedStatementCountsAgainstItsOwnMessageInItsHandlersWords(t *testing.T) {
	// The failure comes to light under a later handler, or only at the end of the batch.
	for _, odd := range []int{3, 99} {
		t.Run(fmt.Sprint(odd), func(t *testing.T) {
			eachWorld(t, func(t *testing.T, w *world) {
				history := deliverTogether(w, oneTry, 100, odd, func(ctx context.Context, tx *db.Tx) error {
					if tx.Exec(ctx, refusedInsert, "reader") != nil {
						return errBroken
					}
					return nil
				})
				assert.Equal(t, []string{"DEAD_LETTER: broken"}, history)
				assert.Equal(t, slices.Delete(upTo(100), odd-1, odd), w.effects("reader"))
				assert.Equal(t, 100, w.count("bus_attempts"))
			})
		})
	}
}

func TestAHandlerInABatchLearnsOfAFailureInsideTry(t *testing.T) {
	eachWorld(t, func(t *testing.T, w *world) {
		history := deliverTogether(w, oneTry, 3, 2, func(ctx context.Context, tx *db.Tx) error {
			err := tx.Try(ctx, func(ctx context.Context, tx *db.Tx) error {
				if tx.Exec(ctx, refusedInsert, "reader") != nil {
					return errBroken
				}
				return nil
			})
			assert.ErrorIs(t, err, errBroken)
			return nil
		})
		assert.Equal(t, []string{"SUCCESS"}, history)
		assert.Equal(t, upTo(3), w.effects("reader"))
	})
}

func TestG5AQueuedStatementThatHangsPassesOnlyItsOwnDeadline(t *testing.T) {
	eachWorldOf(t, []db.Dialect{db.Postgres}, func(t *testing.T, w *world) {
		held, holder := make(chan error, 1), newGate(t)
		const lock = "SELECT pg_advisory_xact_lock(?)"
		go func() {
			held <- w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				return errors.Join(tx.Exec(ctx, lock, 1), holder.hold(ctx, note{}))
			})
		}()
		holder.untilReached()

		s := bus.Subscription{Name: "reader", RetryDelays: oneTry.RetryDelays, Timeout: 2 * time.Second}
		history := deliverTogether(w, s, 3, 2, func(ctx context.Context, tx *db.Tx) error { return tx.Exec(ctx, lock, 1) })
		holder.open()
		assert.NoError(t, <-held)
		assert.Equal(t, []string{"DEAD_LETTER: the handler passed its deadline of 2s"}, history)
		assert.Equal(t, []int{1, 3}, w.effects("reader"))
	})
}
