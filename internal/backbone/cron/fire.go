package cron

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
)

// Run fires due schedules until ctx ends.
func (s *Scheduler) Run(ctx context.Context) {
	bus.Every(ctx, s.options.PollInterval, s.options.Log, "firing schedules", s.FireDue)
}

// FireDue fires every due schedule of this process's jobs. Runs never pile up: a schedule waits for its last
// run to finish, and the job's Missed policy then decides about the slots in between.
func (s *Scheduler) FireDue(ctx context.Context) error {
	due, err := states.All(ctx, s.db, "WHERE next_at <= ? AND job IN (?) ORDER BY next_at", s.db.Now(), s.Jobs())
	if err != nil {
		return err
	}
	var failures error
	for _, state := range due {
		running, err := state.running(ctx, s.db)
		if err == nil && !running {
			err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.fire(ctx, tx, state) })
		}
		if err != nil {
			failures = errors.Join(failures, fmt.Errorf("%s: %w", state.Name, err))
		}
	}
	return failures
}

// fire claims the slot by a compare-and-swap of next_at, so only one process publishes it.
func (s *Scheduler) fire(ctx context.Context, tx *db.Tx, seen State) error {
	expression, err := seen.parse()
	if err != nil {
		return err
	}
	slots, next := dueSlots(expression, *seen.NextRunAt, tx.Now(), s.jobs[seen.Job].Missed, s.options.Grace)
	won, err := tx.Affect(ctx, "UPDATE cron_schedules SET next_at = ? WHERE name = ? AND next_at = ?",
		next, seen.Name, seen.NextRunAt)
	if err != nil || won == 0 {
		return err
	}
	for _, slot := range slots {
		if _, err := s.publish(ctx, tx, seen.Schedule, slot); err != nil {
			return err
		}
	}
	return nil
}

// Started is a run that has been queued.
type Started struct {
	Name    string `json:"name"`
	Job     string `json:"job"`
	EventID string `json:"eventId" doc:"For traces/{id}."`
}

// RunNow queues a run of a schedule, behind any that is under way. Its next slot stays.
func (s *Scheduler) RunNow(ctx context.Context, tx *db.Tx, name string) (Started, error) {
	state, err := lockSchedule(ctx, tx, name)
	if err != nil {
		return Started{}, err
	}
	return s.publish(ctx, tx, state.Schedule, tx.Now())
}

func (s *Scheduler) publish(ctx context.Context, tx *db.Tx, schedule Schedule, at time.Time) (Started, error) {
	started := Started{Name: schedule.Name, Job: schedule.Job, EventID: bus.NewEventID()}
	err := tx.Exec(ctx, "UPDATE cron_schedules SET last_slot_at = ?, last_event_id = ? WHERE name = ?",
		at, started.EventID, schedule.Name)
	if err != nil {
		return started, err
	}
	slot := Slot{Schedule: schedule.Name, Argument: schedule.Argument, Time: at}
	return started, topic(schedule.Job).Publish(ctx, s.bus, tx, slot, bus.Meta{ID: started.EventID, Key: schedule.Name})
}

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
