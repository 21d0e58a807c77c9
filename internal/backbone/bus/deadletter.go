package bus

import (
	"context"
	"encoding/json"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// DeadLetterStatus says what happens to a dead letter next.
type DeadLetterStatus string

// The statuses of a dead letter. One that is replayed with success is removed.
const (
	// Waiting is replayed by the next run of the job.
	Waiting DeadLetterStatus = "DEAD"
	// Replaying is back on its subscription's queue.
	Replaying DeadLetterStatus = "RETRYING"
	// PermanentlyFailed has used up its replays and stays until someone acts.
	PermanentlyFailed DeadLetterStatus = "PERMANENT_FAILURE"
)

// DeadLetter is a message whose last try failed.
type DeadLetter struct {
	ID           int64            `json:"deadLetterId"`
	EventID      string           `json:"eventId"`
	Topic        string           `json:"topic"`
	Key          string           `json:"key"`
	Subscription string           `json:"subscription"`
	Status       DeadLetterStatus `json:"status" enum:"DEAD,RETRYING,PERMANENT_FAILURE"`
	AttemptCount int              `json:"attemptCount"`
	Replays      int              `json:"replays" doc:"Automatic replays so far."`
	LastError    string           `json:"lastError"`
	CreatedAt    time.Time        `json:"createdAt"`
	UpdatedAt    time.Time        `json:"updatedAt"`
}

// WholeDeadLetter adds the message and each error.
type WholeDeadLetter struct {
	DeadLetter
	Payload  json.RawMessage `json:"payload"`
	Attempts []Attempt       `json:"attempts" nullable:"false"`
}

const deadLetterStatus = "CASE WHEN l.replaying THEN 'RETRYING' WHEN l.permanent THEN 'PERMANENT_FAILURE' ELSE 'DEAD' END"

var deadLetters = db.Source[DeadLetter]{
	From: "bus_dead_letters l JOIN bus_events e ON e.event_id = l.event_id",
	Columns: "l.id, l.event_id, e.topic, e.event_key, l.subscription, " + deadLetterStatus +
		", l.attempts, l.replays, l.last_error, l.created_at, l.updated_at",
	Fields: func(l *DeadLetter) []any {
		return []any{
			&l.ID, &l.EventID, &l.Topic, &l.Key, &l.Subscription, &l.Status,
			&l.AttemptCount, &l.Replays, &l.LastError, &l.CreatedAt, &l.UpdatedAt,
		}
	},
}

// DeadLetterFilter selects dead letters; an empty field matches all.
type DeadLetterFilter struct {
	Subscription, Topic string
	Status              DeadLetterStatus
	// Words must each occur in the subscription, the topic, the key, the event's id or the last error.
	Words string
}

func (f DeadLetterFilter) sql() db.Filter {
	return db.Filter{}.
		AndIf(f.Subscription != "", "l.subscription = ?", f.Subscription).
		AndIf(f.Topic != "", "e.topic = ?", f.Topic).
		AndIf(f.Status != "", deadLetterStatus+" = ?", f.Status).
		AndSearch(f.Words, "l.subscription", "e.topic", "e.event_key", "l.event_id", "l.last_error")
}

// DeadLetters returns a page of dead letters, newest first.
func (b *Bus) DeadLetters(ctx context.Context, filter DeadLetterFilter, paging db.Paging) (db.Page[DeadLetter], error) {
	return b.DeadLettersAmong(ctx, nil, filter, paging)
}

// DeadLettersAmong is DeadLetters as if only the events of some topics existed; nil means all.
func (b *Bus) DeadLettersAmong(ctx context.Context, topics *db.Patterns, filter DeadLetterFilter, paging db.Paging) (db.Page[DeadLetter], error) {
	return deadLetters.Page(ctx, b.db, filter.sql().AndAmong("e.topic", topics), "l.id DESC", paging)
}

// WalkDeadLetters visits every matching dead letter, oldest first.
func (b *Bus) WalkDeadLetters(ctx context.Context, filter DeadLetterFilter, visit func([]DeadLetter) error) error {
	return db.Walk(ctx, b.db, deadLetters, filter.sql(), "l.id", func(l DeadLetter) int64 { return l.ID }, visit)
}

// DeadLetter returns one dead letter, whole.
func (b *Bus) DeadLetter(ctx context.Context, id int64) (whole WholeDeadLetter, err error) {
	err = b.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		if whole.DeadLetter, err = findDeadLetter(ctx, tx, id, ""); err != nil {
			return err
		}
		if whole.Payload, err = db.Value[[]byte](ctx, tx, "SELECT payload FROM bus_events WHERE event_id = ?", whole.EventID); err != nil {
			return err
		}
		whole.Attempts, err = attempts.All(ctx, tx, "WHERE event_id = ? AND subscription = ? ORDER BY attempt", whole.EventID, whole.Subscription)
		return err
	})
	return whole, err
}

func findDeadLetter(ctx context.Context, tx *db.Tx, id int64, lock string) (DeadLetter, error) {
	letter, err := deadLetters.One(ctx, tx, "WHERE l.id = ? "+lock, id)
	return letter, db.IfMissing(err, apperr.New(apperr.NotFound, "DEAD_LETTER_NOT_FOUND", "there is no dead letter %d", id))
}

// RetryDeadLetter delivers a dead letter once more, to the subscription that failed and under
// the same event id. It uses up no automatic replay, and does nothing while a retry is under way.
func (b *Bus) RetryDeadLetter(ctx context.Context, id int64) (DeadLetter, error) {
	return b.requeue(ctx, id, 0)
}

// RetryDeadLettersOf is RetryDeadLetter for all of a subscription's, oldest first and many to a transaction.
func (b *Bus) RetryDeadLettersOf(ctx context.Context, subscription string) error {
	return b.WalkDeadLetters(ctx, DeadLetterFilter{Subscription: subscription}, func(letters []DeadLetter) error {
		return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			for _, letter := range letters {
				if _, err := b.requeueIn(ctx, tx, letter.ID, 0); err != nil && !apperr.Is(err, apperr.NotFound) { // gone meanwhile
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
	r.ordered, err = db.Value[bool](ctx, tx, "SELECT ordered FROM bus_subscriptions WHERE topic = ? AND name = ?", letter.Topic, r.subscription)
	if err != nil {
		return letter, err
	}
	b.outbox.Add(tx, outboxItem{owed: &enqueued{
		eventID: letter.EventID, subscription: r.subscription, lane: r.lane(letter.Key),
		dueAt: new(tx.Now()), replayAfter: letter.AttemptCount,
	}})
	letter.Status, letter.Replays, letter.UpdatedAt = Replaying, letter.Replays+replaysUsed, tx.Now()
	return letter, tx.Exec(ctx, "UPDATE bus_dead_letters SET replaying = TRUE, replays = ?, updated_at = ? WHERE id = ?",
		letter.Replays, letter.UpdatedAt, id)
}

// DiscardDeadLetter gives a message up for good. Its trace stays until it is pruned.
func (b *Bus) DiscardDeadLetter(ctx context.Context, id int64) error {
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		letter, err := findDeadLetter(ctx, tx, id, "FOR UPDATE OF l")
		if err != nil {
			return err
		}
		if letter.Status == Replaying {
			return apperr.New(apperr.Conflict, "DEAD_LETTER_RETRYING", "dead letter %d is being retried; discard it once that has failed", id)
		}
		return removeDeadLetter(ctx, tx, letter.Subscription, letter.EventID)
	})
}
