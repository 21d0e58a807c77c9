package cron

import (
	"time"

	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
)

// Missed is a job's policy for slots that passed while no process ran, or while the job's
// previous run was still going: how many of the latest to make up.
type Missed int

const (
	// SkipMissed waits for the next slot.
	SkipMissed Missed = 0
	// RunOnce makes up the latest slot only.
	RunOnce Missed = 1
)

// RunUpTo makes up each of the latest missed slots, oldest first.
func RunUpTo(slots int) Missed { return Missed(slots) }

// dueSlots returns the slots from first to now that should run, and the one after them (nil if
// there is none). A slot that is late by at most grace does not count as missed.
func dueSlots(expression cronexpr.Expression, first, now time.Time,
	policy Missed, grace time.Duration) (due []time.Time, next *time.Time) {
	keep := max(int(policy), 1)
	// After long downtime, looking back in widening windows saves walking through every slot.
	for window := time.Minute; ; window *= 8 {
		from := first
		if start := now.Add(-window); start.After(first) {
			from = slotAtOrAfter(expression, first, start)
		}
		due, next = slotsUntil(expression, from, now)
		if len(due) >= keep || from.Equal(first) {
			break
		}
	}
	due = due[max(len(due)-keep, 0):]
	if policy == SkipMissed && len(due) > 0 && now.Sub(due[0]) > grace {
		return nil, next
	}
	return due, next
}

// slotAtOrAfter returns the first slot from start on, or the zero time. A rate keeps the phase of first.
func slotAtOrAfter(expression cronexpr.Expression, first, start time.Time) time.Time {
	if interval, ok := expression.Interval(); ok {
		return first.Add((start.Sub(first) + interval - 1) / interval * interval)
	}
	slot, _ := expression.Next(start.Add(-time.Nanosecond))
	return slot
}

func slotsUntil(expression cronexpr.Expression, slot, now time.Time) (slots []time.Time, next *time.Time) {
	for more := !slot.IsZero(); more; slot, more = expression.Next(slot) {
		if slot.After(now) {
			return slots, &slot
		}
		slots = append(slots, slot)
	}
	return slots, nil
}
