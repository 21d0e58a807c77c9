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

// Never marks a handler's error as one that no retry can mend: the message becomes a dead letter at once.
// Never(nil) is nil.
func Never(err error) error {
	if err == nil {
		return nil
	}
	return neverError{err}
}

type neverError struct{ error }

func (e neverError) Unwrap() error { return e.error }

// NotBefore postpones the message until a time, for the reason err. It uses up no try, so the
// handler must bound how often it asks.
func NotBefore(until time.Time, err error) error {
	if err == nil {
		err = errors.New("not yet")
	}
	return notBeforeError{err, until}
}

type notBeforeError struct {
	error
	until time.Time
}

func (e notBeforeError) Unwrap() error { return e.error }

// verdict says what follows a failure, and when the next attempt is due if there is one. A
// replay is a single try.
func verdict(d *delivery, delays []time.Duration, failure error, now time.Time) (Outcome, time.Time) {
	if postponed, ok := errors.AsType[notBeforeError](failure); ok {
		return Postponed, postponed.until
	}
	if _, never := errors.AsType[neverError](failure); never || d.replay || d.failures >= len(delays) {
		return Dead, time.Time{}
	}
	return Failed, now.Add(delays[d.failures])
}
