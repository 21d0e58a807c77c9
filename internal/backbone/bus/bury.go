package bus

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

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
	return Failure{DeadLetterID: l.ID, FailedEventID: l.EventID, Topic: l.Topic, Subscription: l.Subscription, Error: l.LastError, Attempts: l.AttemptCount}
}

func (c *consumer) announceBurial(ctx context.Context, tx *db.Tx, d *delivery, letter DeadLetter) error {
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

// bury keeps a message whose last try has failed, and alerts.
func (c *consumer) bury(ctx context.Context, tx *db.Tx, d delivery, message string) error {
	err := tx.UpsertRows(ctx,
		"bus_dead_letters (event_id, subscription, attempts, replays, replaying, permanent, last_error, created_at, updated_at)",
		[][]any{{d.eventID, c.Name, d.attempts, 0, false, false, message, tx.Now(), tx.Now()}},
		db.Upsert{Key: "event_id, subscription", Set: `attempts = excluded.attempts, replaying = FALSE,
			last_error = excluded.last_error, updated_at = excluded.updated_at`})
	if err != nil {
		return err
	}
	letter, err := deadLetters.One(ctx, tx, "WHERE l.event_id = ? AND l.subscription = ?", d.eventID, c.Name)
	if err == nil && !d.replay && c.forward == nil {
		err = c.announceBurial(ctx, tx, &d, letter)
	}
	switch {
	case err != nil || letter.Status == PermanentlyFailed:
		return err
	case letter.Replays >= c.bus.options.MaxReplays:
		return c.giveUp(ctx, tx, &d, letter)
	}
	return alert.Raise(ctx, tx, deadLetterCause(c.Name, false), alert.High,
		"A message for %s is a dead letter (pabal dead show %d): %s", c.Name, letter.ID, message)
}

func (c *consumer) giveUp(ctx context.Context, tx *db.Tx, d *delivery, letter DeadLetter) error {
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
	// Announcing the failure to handle an announcement would never end.
	if err != nil || letter.Topic == string(PermanentFailures) {
		return err
	}
	return PermanentFailures.Publish(d.asCause(ctx), c.bus, tx, letter.failure(), Meta{Key: letter.Key})
}

func removeDeadLetter(ctx context.Context, tx *db.Tx, subscription, eventID string) error {
	if err := tx.Exec(ctx, "DELETE FROM bus_dead_letters WHERE event_id = ? AND subscription = ?", eventID, subscription); err != nil {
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
