package crawler

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// AddJobs adds the job behind every crawl schedule, the sweep and the pruning of old runs.
func (s *Service) AddJobs(scheduler *cron.Scheduler, pruneCron string) {
	scheduler.Add(cron.Job{Name: sellers.TriggerJob, Missed: cron.RunOnce,
		Commit: s.triggerSlot, QueuedRun: s.findQueuedRun})
	scheduler.Add(cron.Job{Name: "crawl-sweep", Expression: s.options.SweepCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return s.Sweep(ctx) }})
	scheduler.Add(cron.Job{Name: "crawl-prune", Expression: pruneCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return s.Prune(ctx) }})
}

// triggerSlot starts a scheduled run. One that has only stock left to read gives way to it. The slot is
// skipped if the seller's prices are still being read, or if the seller or the schedule is paused or gone.
func (s *Service) triggerSlot(ctx context.Context, tx *db.Tx, slot cron.Slot) error {
	scheduleID, err := strconv.ParseInt(slot.Argument, 10, 64)
	if err != nil {
		return bus.Permanent(err)
	}
	_, err = s.triggerOnTime(ctx, tx, scheduleID, false)
	if refusal, refused := errors.AsType[*apperr.Error](err); refused {
		s.options.Log.Info("scheduled crawl skipped", "schedule", scheduleID, "reason", refusal.Message)
		return nil
	}
	return err
}

// findQueuedRun finds the run of a slot by its time: it was created in the transaction that ended the job.
func (s *Service) findQueuedRun(ctx context.Context, tx *db.Tx, argument string, endedAt time.Time,
) (*cron.QueuedRun, error) {
	scheduleID, err := strconv.ParseInt(argument, 10, 64)
	if err != nil {
		return nil, err
	}
	run, err := runs.One(ctx, tx, "WHERE schedule_id = ? AND created_at = ? ORDER BY id DESC LIMIT 1", scheduleID, endedAt)
	switch {
	case errors.Is(err, db.ErrNotFound) && endedAt.Before(s.db.Now().Add(-s.options.Retention)): // pruned
		return nil, nil
	case errors.Is(err, db.ErrNotFound):
		why := "the seller was still being crawled, or the schedule was paused"
		return &cron.QueuedRun{Status: cron.Skipped, Message: &why}, nil
	case err != nil:
		return nil, err
	}
	queued := &cron.QueuedRun{Status: string(run.Status), RunID: &run.ID, Message: run.Message}
	if run.Status != RunRunning {
		return queued, nil
	}
	seller, err := sellers.Find(ctx, tx, run.SellerID)
	if err == nil {
		err = checkPause(ctx, tx, seller.Host, tx.Now())
	}
	if held, isHeld := errors.AsType[waitError](err); isHeld {
		queued.PausedUntil, err = &held.until, nil
	}
	return queued, err
}
