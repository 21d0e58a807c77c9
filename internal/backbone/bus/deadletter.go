package bus

import (
	"context"
	"encoding/json"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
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

// DeadLetter is a message whose last attempt failed.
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

// DeadLetters returns a page of the dead letters of some topics, newest first. nil means all topics.
func (b *Bus) DeadLetters(ctx context.Context, topics *db.Patterns, filter DeadLetterFilter,
	paging db.Paging) (db.Page[DeadLetter], error) {
	return deadLetters.Page(ctx, b.db, filter.sql().AndMatches("e.topic", topics), "l.id DESC", paging)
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
		if whole.Payload, err = db.Value[[]byte](ctx, tx, selectPayload, whole.EventID); err != nil {
			return err
		}
		whole.Attempts, err = attempts.All(ctx, tx, "WHERE event_id = ? AND subscription = ? ORDER BY attempt",
			whole.EventID, whole.Subscription)
		return err
	})
	return whole, err
}

func findDeadLetter(ctx context.Context, tx *db.Tx, id int64, lock string) (DeadLetter, error) {
	letter, err := deadLetters.One(ctx, tx, "WHERE l.id = ? "+lock, id)
	return letter, db.IfMissing(err, apperr.New(apperr.NotFound, "DEAD_LETTER_NOT_FOUND", "there is no dead letter %d", id))
}

// DiscardDeadLetter deletes a dead letter. Its trace stays until it is pruned.
func (b *Bus) DiscardDeadLetter(ctx context.Context, id int64) error {
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		letter, err := findDeadLetter(ctx, tx, id, "FOR UPDATE OF l")
		if err != nil {
			return err
		}
		if letter.Status == Replaying {
			return apperr.New(apperr.Conflict, "DEAD_LETTER_RETRYING",
				"dead letter %d is being retried; discard it once that has failed", id)
		}
		return removeDeadLetter(ctx, tx, letter.Subscription, letter.EventID)
	})
}

// Failure announces a dead letter. The message itself stays among the dead letters until it is
// replayed with success, or someone discards it.
type Failure struct {
	DeadLetterID  int64  `json:"deadLetterId"`
	FailedEventID string `json:"failedEventId"`
	Topic         string `json:"topic"`
	Subscription  string `json:"subscription"`
	Error         string `json:"error"`
	Attempts      int    `json:"attempts"`
}

// The topics of failures.
const (
	// DeadLettered announces each new dead letter, if anything subscribes to it.
	DeadLettered Topic[Failure] = "dead.letter"
	// PermanentFailures announces one that has used up its replays.
	PermanentFailures Topic[Failure] = "permanent.failure"
)

func (l DeadLetter) failure() Failure {
	return Failure{
		DeadLetterID: l.ID, FailedEventID: l.EventID, Topic: l.Topic, Subscription: l.Subscription,
		Error: l.LastError, Attempts: l.AttemptCount,
	}
}

func (c *consumer) announceDeadLetter(ctx context.Context, tx *db.Tx, d *delivery, letter DeadLetter) error {
	readers, err := db.Value[int](ctx, tx, "SELECT COUNT(*) FROM bus_subscriptions WHERE topic = ?", string(DeadLettered))
	if err != nil || readers == 0 || letter.Topic == string(DeadLettered) {
		return err
	}
	return DeadLettered.Publish(d.asCause(ctx), c.bus, tx, letter.failure(), Meta{Key: letter.Key})
}

func deadLetterCause(subscription string, permanent bool) string {
	if permanent {
		return "permanent-failure:" + subscription
	}
	return "dead-letter:" + subscription
}

// deadLetter stores a message whose last attempt has failed, and raises an alert.
func (c *consumer) deadLetter(ctx context.Context, tx *db.Tx, d delivery, message string) error {
	err := tx.UpsertRows(ctx, `bus_dead_letters (event_id, subscription, attempts, replays, replaying, permanent,
		last_error, created_at, updated_at)`,
		[][]any{{d.eventID, c.Name, d.attempts, 0, false, false, message, tx.Now(), tx.Now()}},
		db.Upsert{Key: "event_id, subscription", Set: `attempts = excluded.attempts, replaying = FALSE,
			last_error = excluded.last_error, updated_at = excluded.updated_at`})
	if err != nil {
		return err
	}
	letter, err := deadLetters.One(ctx, tx, "WHERE l.event_id = ? AND l.subscription = ?", d.eventID, c.Name)
	if err == nil && !d.replay && c.forward == nil {
		err = c.announceDeadLetter(ctx, tx, &d, letter)
	}
	switch {
	case err != nil || letter.Status == PermanentlyFailed:
		return err
	case letter.Replays >= c.bus.options.MaxReplays:
		return c.failPermanently(ctx, tx, &d, letter)
	}
	return alert.Raise(ctx, tx, deadLetterCause(c.Name, false), alert.High,
		"A message for %s is a dead letter (pabal dead show %d): %s", c.Name, letter.ID, message)
}

func (c *consumer) failPermanently(ctx context.Context, tx *db.Tx, d *delivery, letter DeadLetter) error {
	if err := tx.Exec(ctx, "UPDATE bus_dead_letters SET permanent = TRUE WHERE id = ?", letter.ID); err != nil {
		return err
	}
	// Resolving comes first so that every transaction locks the two alerts in one order.
	if err := resolveDeadLetterAlerts(ctx, tx, c.Name); err != nil {
		return err
	}
	err := alert.Raise(ctx, tx, deadLetterCause(c.Name, true), alert.Critical,
		"A message for %s still fails after %d replays and waits for you (pabal dead show %d): %s",
		c.Name, letter.Replays, letter.ID, letter.LastError)
	// A failed announcement is not itself announced, or the chain would never end.
	if err != nil || letter.Topic == string(PermanentFailures) {
		return err
	}
	return PermanentFailures.Publish(d.asCause(ctx), c.bus, tx, letter.failure(), Meta{Key: letter.Key})
}

func removeDeadLetter(ctx context.Context, tx *db.Tx, subscription, eventID string) error {
	err := tx.Exec(ctx, "DELETE FROM bus_dead_letters WHERE event_id = ? AND subscription = ?", eventID, subscription)
	if err != nil {
		return err
	}
	return resolveDeadLetterAlerts(ctx, tx, subscription)
}

// resolveDeadLetterAlerts closes each of a subscription's two alerts that has no letter left.
func resolveDeadLetterAlerts(ctx context.Context, tx *db.Tx, subscription string) error {
	for _, permanent := range []bool{false, true} {
		err := alert.ResolveUnless(ctx, tx, deadLetterCause(subscription, permanent),
			"SELECT 1 FROM bus_dead_letters WHERE subscription = ? AND permanent = ? LIMIT 1", subscription, permanent)
		if err != nil {
			return err
		}
	}
	return nil
}
