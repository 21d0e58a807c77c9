package bus

import (
	"errors"
	"time"
)

// Outcome is how one attempt ended.
type Outcome string

// The outcomes of an attempt.
const (
	Succeeded Outcome = "SUCCESS"
	// Failed used up a try, and another follows.
	Failed Outcome = "FAILED"
	// Postponed used up no try.
	Postponed Outcome = "POSTPONED"
	// Interrupted means that the worker's lease lapsed. It used up no try.
	Interrupted Outcome = "INTERRUPTED"
	// Dead was the last try.
	Dead Outcome = "DEAD_LETTER"
)

// Permanent marks a handler's error as one that no retry can mend: the message becomes a dead letter at once.
// Permanent(nil) is nil.
func Permanent(err error) error {
	if err == nil {
		return nil
	}
	return permanentError{err}
}

type permanentError struct{ error }

func (e permanentError) Unwrap() error { return e.error }

// Snooze postpones the message until a time, for the reason err. It uses up no try, so the
// handler must bound how often it asks.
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

// verdict says what follows a failure, and when the next attempt is due if there is one. A
// replay is a single try.
func verdict(d *delivery, delays []time.Duration, failure error, now time.Time) (Outcome, time.Time) {
	if postponed, ok := errors.AsType[snoozeError](failure); ok {
		return Postponed, postponed.until
	}
	if _, never := errors.AsType[permanentError](failure); never || d.replay || d.failures >= len(delays) {
		return Dead, time.Time{}
	}
	return Failed, now.Add(delays[d.failures])
}
