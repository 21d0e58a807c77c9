package webhook

import (
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// State says how a hook's deliveries go. Unlike its Status, nobody sets it.
type State string

// The states. Of several that hold, a hook is in the last.
const (
	Healthy        State = "HEALTHY"
	HasDeadLetters State = "DEAD_LETTERS"
	Failing        State = "FAILING"
	Paused         State = "PAUSED"
	SwitchedOff    State = "DISABLED"
)

// describe fills in what follows from the hook's row and from what the bus owes it.
func (h *Hook) describe(owed bus.Standing, now time.Time) {
	h.Backlog, h.DeadLetters = owed.Backlog, owed.DeadLetters
	if h.Status == Disabled || (h.PausedUntil != nil && !h.PausedUntil.After(now)) {
		h.PausedUntil = nil
	}
	switch {
	case h.Status == Disabled:
		h.State = SwitchedOff
	case h.PausedUntil != nil:
		h.State, h.NextAttemptAt = Paused, notBefore(owed.NextDue, *h.PausedUntil)
	// LastError alone would miss one event that is refused again and again while the others succeed.
	case owed.Retrying > 0 || (h.LastError != nil && owed.DeadLetters == 0):
		h.State, h.NextAttemptAt = Failing, notBefore(owed.NextDue, now)
	case owed.DeadLetters > 0:
		h.State = HasDeadLetters
	default:
		h.State = Healthy
	}
}

func notBefore(due *time.Time, earliest time.Time) *time.Time {
	if due != nil && due.Before(earliest) {
		return &earliest
	}
	return due
}

// Undelivered counts the events that deleting the hook would lose.
func (h Hook) Undelivered() int64 { return h.Backlog + h.DeadLetters }

// Stuck reports whether the hook is switched on, and yet has events that it has not taken.
func (h Hook) Stuck() bool { return h.Status == Active && h.State != Healthy && h.Undelivered() > 0 }
