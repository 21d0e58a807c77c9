package cron

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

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
