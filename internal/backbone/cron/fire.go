package cron

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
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
