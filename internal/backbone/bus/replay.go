package bus

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// replayPatience bounds the wait for one batch, whose subscription may have no worker running.
const replayPatience = 5 * time.Minute

// ReplayDeadLetters gives waiting dead letters one more try, oldest first and a few at a time.
// A subscription's turn ends with the first batch in which none succeeds, so one that is still
// broken does not use up the replays of all its letters.
func (b *Bus) ReplayDeadLetters(ctx context.Context) error {
	subscriptions, err := db.Values[string](ctx, b.db, "SELECT DISTINCT subscription FROM bus_dead_letters")
	if err != nil {
		return err
	}
	var turns errgroup.Group
	for _, subscription := range subscriptions {
		turns.Go(func() error { return b.replaySubscription(ctx, subscription) })
	}
	return turns.Wait()
}

func (b *Bus) replaySubscription(ctx context.Context, subscription string) error {
	waiting := DeadLetterFilter{Subscription: subscription, Status: Waiting}.sql()
	for after := int64(0); ; {
		next := waiting.And("l.id > ?", after)
		batch, err := deadLetters.All(ctx, b.db, next.Where()+" ORDER BY l.id LIMIT ?", next.Args(b.options.ReplayBatch)...)
		if err != nil {
			return err
		}
		if succeeded, err := b.replayBatch(ctx, batch); err != nil || !succeeded {
			return err
		}
		after = batch[len(batch)-1].ID
	}
}

func (b *Bus) replayBatch(ctx context.Context, batch []DeadLetter) (anySucceeded bool, err error) {
	for _, letter := range batch {
		_, err := b.requeue(ctx, letter.ID, 1)
		if _, discarded := errors.AsType[*apperr.Error](err); err != nil && !discarded {
			return false, err
		}
	}
	patient, cancel := context.WithTimeout(ctx, replayPatience)
	defer cancel()
	for _, letter := range batch {
		last, err := b.Await(patient, letter.Subscription, letter.EventID)
		if patient.Err() != nil {
			return false, ctx.Err()
		}
		if err != nil && !errors.Is(err, db.ErrNotFound) { // not found: finished and pruned already
			return false, err
		}
		anySucceeded = anySucceeded || last.Outcome == Succeeded
	}
	return anySucceeded, nil
}
