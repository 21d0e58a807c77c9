package cron

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Filter selects schedules; a zero field matches all.
type Filter struct {
	Job string
	// Words must each be part of the name.
	Words string
}

// List returns a page of schedules, by name.
func (s *Scheduler) List(ctx context.Context, f Filter, paging db.Paging) (page db.Page[State], err error) {
	filter := db.Filter{}.AndIf(f.Job != "", "job = ?", f.Job).AndSearch(f.Words, "name")
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		if page, err = states.Page(ctx, tx, filter, "name", paging); err != nil {
			return err
		}
		for i := range page.Content {
			if err := page.Content[i].readLastRun(ctx, tx, s.jobs[page.Content[i].Job]); err != nil {
				return err
			}
		}
		return nil
	})
	return page, err
}

func (s *State) readLastRun(ctx context.Context, tx *db.Tx, job Job) error {
	if s.LastEventID == nil {
		return nil
	}
	running, err := s.running(ctx, tx)
	if err != nil {
		return err
	}
	last, err := bus.LastAttempt(ctx, tx, Subscription(s.Job), *s.LastEventID)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	switch s.LastError = last.Error; {
	case running:
		s.LastStatus = new("RUNNING")
	case last.Outcome == bus.Succeeded:
		s.LastStatus = new("SUCCESS")
		if job.QueuedRun != nil {
			queued, err := job.QueuedRun(ctx, tx, s.Argument, last.EndedAt)
			s.takeOutcomeOf(queued)
			return err
		}
	case last.Outcome == bus.Dead:
		s.LastStatus = new("FAILED")
	}
	return nil
}

// QueuedRun is the work, such as a crawl or a sweep, that a job has queued rather than done itself.
type QueuedRun struct {
	Status      string     `json:"status" enum:"RUNNING,SUCCESS,PARTIAL,FAILED,CANCELLED,SKIPPED"`
	RunID       *string    `json:"runId" doc:"Null if the slot was skipped."`
	Message     *string    `json:"message"`
	PausedUntil *time.Time `json:"pausedUntil" doc:"Set while it waits for the outside service."`
}

// Skipped is the status of a slot that queued nothing.
const Skipped = "SKIPPED"

// FindQueuedRun returns the run that a job queued, given the schedule's argument and the time at which the
// job's handler ended. It returns nil if the run has been pruned.
type FindQueuedRun func(ctx context.Context, tx *db.Tx, argument string, endedAt time.Time) (*QueuedRun, error)

// takeOutcomeOf replaces the success of a job's own handler with the outcome of what it queued.
func (s *State) takeOutcomeOf(run *QueuedRun) {
	if s.QueuedRun = run; run == nil {
		s.LastStatus = nil
		return
	}
	switch run.Status {
	case "SUCCESS", Skipped:
	case "RUNNING":
		s.LastStatus = &run.Status
	default:
		s.LastStatus, s.LastError = new("FAILED"), run.Message
		if s.LastError == nil {
			s.LastError = new("its run ended as " + run.Status)
		}
	}
}
