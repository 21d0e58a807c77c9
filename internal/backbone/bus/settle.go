package bus

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const maxErrorBytes = 2000

// acknowledge records the success of deliveries that tx has locked.
func (c *consumer) acknowledge(ctx context.Context, tx *db.Tx, done []delivery) error {
	if len(done) == 0 {
		return nil
	}
	ids := eventIDs(done)
	err := tx.Queue(ctx, `INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, ended_at)
		SELECT event_id, subscription, attempts + 1, ?, ? FROM bus_deliveries WHERE subscription = ? AND event_id IN (?)`,
		Succeeded, tx.Now(), c.Name, ids)
	if err != nil {
		return err
	}
	for _, d := range done {
		if d.replay {
			if err := removeDeadLetter(ctx, tx, c.Name, d.eventID); err != nil {
				return err
			}
		}
	}
	tx.AfterCommit(func() {
		c.handled.Add(int64(len(done)))
		c.bus.attempts.WithLabelValues(c.Name, string(Succeeded)).Add(float64(len(done)))
	})
	return c.remove(ctx, tx, done)
}

// reject records the failure of a delivery that tx has locked, and retries or buries it.
func (c *consumer) reject(ctx context.Context, tx *db.Tx, d delivery, failure error) error {
	outcome, dueAt := verdict(&d, c.RetryDelays, failure, tx.Now())
	message := text.Excerpt(failure.Error(), maxErrorBytes)
	if err := c.recordAttempt(ctx, tx, &d, outcome, message); err != nil {
		return err
	}
	if outcome == Dead {
		if err := c.bury(ctx, tx, d, message); err != nil {
			return err
		}
		return c.remove(ctx, tx, []delivery{d})
	}
	if outcome == Failed {
		d.failures++
	}
	return tx.Exec(ctx, `UPDATE bus_deliveries SET due_at = ?, lease_until = NULL, lease_token = NULL, attempts = ?, failures = ?
		WHERE event_id = ? AND subscription = ?`, dueAt, d.attempts, d.failures, d.eventID, c.Name)
}

// recordAttempt stores an attempt that did not succeed, and counts it in d.
func (c *consumer) recordAttempt(ctx context.Context, tx *db.Tx, d *delivery, outcome Outcome, message string) error {
	d.attempts++
	eventID, attempt := d.eventID, d.attempts
	tx.AfterCommit(func() {
		c.bus.attempts.WithLabelValues(c.Name, string(outcome)).Inc()
		if outcome != Postponed {
			c.bus.options.Log.Warn("delivery did not succeed",
				"subscription", c.Name, "event", eventID, "attempt", attempt, "outcome", outcome, "error", message)
		}
	})
	return tx.Exec(ctx, "INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at) VALUES (?, ?, ?, ?, ?, ?)",
		eventID, c.Name, attempt, outcome, message, tx.Now())
}

const deleteDeliveries = "DELETE /*+ INDEX(bus_deliveries PRIMARY) */ FROM bus_deliveries WHERE subscription = ? AND event_id IN (?)"

// remove deletes finished deliveries and frees their keys.
func (c *consumer) remove(ctx context.Context, tx *db.Tx, finished []delivery) error {
	for _, d := range finished {
		if d.slot != "" {
			c.bus.outbox.Add(tx, outboxItem{finishedLane: laneOfSlot(d.slot)})
		}
	}
	return tx.Queue(ctx, deleteDeliveries, c.Name, eventIDs(finished))
}

func eventIDs(deliveries []delivery) db.List[string] {
	ids := make(db.List[string], len(deliveries))
	for i, d := range deliveries {
		ids[i] = d.eventID
	}
	return ids
}
