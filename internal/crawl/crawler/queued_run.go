package crawler

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// findQueuedRun finds the run of a slot by its time: it was created in the transaction that ended the job.
func (s *Service) findQueuedRun(ctx context.Context, tx *db.Tx, argument string, endedAt time.Time) (*cron.QueuedRun, error) {
	scheduleID, err := strconv.ParseInt(argument, 10, 64)
	if err != nil {
		return nil, err
	}
	run, err := runs.One(ctx, tx, "WHERE schedule_id = ? AND created_at = ? ORDER BY id DESC LIMIT 1", scheduleID, endedAt)
	switch {
	case errors.Is(err, db.ErrNotFound) && s.pastRetention(endedAt):
		return nil, nil
	case errors.Is(err, db.ErrNotFound):
		return &cron.QueuedRun{Status: cron.Skipped, Message: new("the seller was still being crawled, or the schedule was paused")}, nil
	case err != nil:
		return nil, err
	}
	queued := &cron.QueuedRun{Status: string(run.Status), RunID: &run.ID, Message: run.Message}
	if run.Status != RunRunning {
		return queued, nil
	}
	err = checkPause(ctx, tx, tx.Now())
	if held, isHeld := errors.AsType[holdOff](err); isHeld {
		queued.PausedUntil, err = &held.until, nil
	}
	return queued, err
}
