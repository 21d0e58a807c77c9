package bus

import (
	"context"
	"errors"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// replayTimeout limits the wait for one batch, whose subscription may have no worker running.
const replayTimeout = 5 * time.Minute

// ReplayDeadLetters gives waiting dead letters one more attempt, oldest first and a few at a time.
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
	patient, cancel := context.WithTimeout(ctx, replayTimeout)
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

// RetryDeadLetter delivers a dead letter once more, to the subscription that failed and under
// the same event id. It uses up no automatic replay, and does nothing while a retry is under way.
func (b *Bus) RetryDeadLetter(ctx context.Context, id int64) (DeadLetter, error) {
	return b.requeue(ctx, id, 0)
}

// RetryDeadLettersOf retries all of a subscription's dead letters, oldest first and in batches.
func (b *Bus) RetryDeadLettersOf(ctx context.Context, subscription string) error {
	return b.WalkDeadLetters(ctx, DeadLetterFilter{Subscription: subscription}, func(letters []DeadLetter) error {
		return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			for _, letter := range letters {
				_, err := b.requeueIn(ctx, tx, letter.ID, 0)
				if err != nil && !apperr.Is(err, apperr.NotFound) { // not found: removed meanwhile
					return err
				}
			}
			return nil
		})
	})
}

func (b *Bus) requeue(ctx context.Context, id int64, replaysUsed int) (DeadLetter, error) {
	return db.Returning(ctx, b.db, func(ctx context.Context, tx *db.Tx) (DeadLetter, error) {
		return b.requeueIn(ctx, tx, id, replaysUsed)
	})
}

func (b *Bus) requeueIn(ctx context.Context, tx *db.Tx, id int64, replaysUsed int) (DeadLetter, error) {
	letter, err := findDeadLetter(ctx, tx, id, "FOR UPDATE OF l")
	if err != nil || letter.Status == Replaying {
		return letter, err
	}
	r := route{subscription: letter.Subscription}
	r.ordered, err = db.Value[bool](ctx, tx,
		"SELECT ordered FROM bus_subscriptions WHERE topic = ? AND name = ?", letter.Topic, r.subscription)
	if err != nil {
		return letter, err
	}
	replay := r.newDelivery(letter.EventID, letter.Key, tx.Now())
	replay.replayAfter = letter.AttemptCount
	b.outbox.Add(tx, outboxItem{delivery: replay})
	letter.Status, letter.Replays, letter.UpdatedAt = Replaying, letter.Replays+replaysUsed, tx.Now()
	return letter, tx.Exec(ctx, "UPDATE bus_dead_letters SET replaying = TRUE, replays = ?, updated_at = ? WHERE id = ?",
		letter.Replays, letter.UpdatedAt, id)
}
