package bus

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Why does a message run again? Each attempt is stored in bus_attempts with its Outcome and error, which tell why:
//
//   - FAILED: the handler returned an error, panicked or passed its deadline, or a broker refused the message. This
//     uses one retry, which is due after the next of RetryDelays (by default the setting bus.retry_delays).
//   - POSTPONED: the handler returned Snooze, or a shutdown or a database outage cut a HandleCall handler short
//     (Lease.attempt). This uses no retry.
//   - INTERRUPTED: the worker's lease expired, usually because its process died (takeOver). This uses no retry, but
//     bus.max_deaths of them make a dead letter.
//   - DEAD_LETTER: it failed with no retry left, or with a Permanent error. It runs again only as a replay, by the
//     scheduled job or by an operator (replay.go). A replay is a single attempt, with no retries.
//
// Two cases store no attempt and use no retry. A Handle batch is rolled back and run again after a crash, an outage
// or the failure of another of its messages (batchWorker). A Forwarder sends again while its broker is down.

// Outcome is how one attempt ended.
type Outcome string

// The outcomes of an attempt.
const (
	Succeeded   Outcome = "SUCCESS"
	Failed      Outcome = "FAILED"
	Postponed   Outcome = "POSTPONED"
	Interrupted Outcome = "INTERRUPTED"
	Dead        Outcome = "DEAD_LETTER"
)

// Permanent marks a handler's error as one that no retry can fix: the message becomes a dead letter at once.
// Permanent(nil) is nil.
func Permanent(err error) error {
	if err == nil {
		return nil
	}
	return permanentError{err}
}

type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// Snooze postpones the message until a time, for the reason err. It uses no retry, so the handler itself must limit how
// often it snoozes.
func Snooze(until time.Time, err error) error {
	if err == nil {
		err = errors.New("not yet")
	}
	return snoozeError{err, until}
}

type snoozeError struct {
	error
	until time.Time
}

func (e snoozeError) Unwrap() error { return e.error }

// decideRetry returns the outcome of a failed attempt, and when the next attempt is due if there is one.
func decideRetry(d *delivery, delays []time.Duration, failure error, now time.Time) (Outcome, time.Time) {
	if snooze, ok := errors.AsType[snoozeError](failure); ok {
		return Postponed, snooze.until
	}
	if _, permanent := errors.AsType[permanentError](failure); permanent || d.replay || d.failures >= len(delays) {
		return Dead, time.Time{}
	}
	return Failed, now.Add(delays[d.failures])
}

const maxErrorBytes = 2000

// recordFailure stores a failed attempt at a delivery that tx has locked. It then schedules the next attempt, or makes
// the message a dead letter.
func (c *consumer) recordFailure(ctx context.Context, tx *db.Tx, d delivery, failure error) error {
	outcome, dueAt := decideRetry(&d, c.RetryDelays, failure, tx.Now())
	message := text.Excerpt(failure.Error(), maxErrorBytes)
	if err := c.recordAttempt(ctx, tx, &d, outcome, message); err != nil {
		return err
	}
	if outcome == Dead {
		if err := c.deadLetter(ctx, tx, d, message); err != nil {
			return err
		}
		return c.remove(ctx, tx, []delivery{d})
	}
	if outcome == Failed {
		d.failures++
	}
	return tx.Exec(ctx, `UPDATE bus_deliveries SET due_at = ?, lease_until = NULL, lease_token = NULL,
		attempts = ?, failures = ? WHERE event_id = ? AND subscription = ?`,
		dueAt, d.attempts, d.failures, d.eventID, c.Name)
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
	return tx.Exec(ctx, `INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, message, ended_at)
		VALUES (?, ?, ?, ?, ?, ?)`, eventID, c.Name, attempt, outcome, message, tx.Now())
}
