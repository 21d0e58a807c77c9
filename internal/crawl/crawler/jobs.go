package crawler

import (
	"context"
	"errors"
	"strconv"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// AddJobs adds the job behind every crawl schedule, the sweep and the pruning of old runs.
func (s *Service) AddJobs(scheduler *cron.Scheduler, pruneCron string) {
	scheduler.Add(cron.Job{Name: sellers.TriggerJob, Missed: cron.RunOnce, Commit: s.triggerSlot, QueuedRun: s.findQueuedRun})
	scheduler.Add(cron.Job{Name: "crawl-sweep", Expression: s.options.SweepCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return s.Sweep(ctx) }})
	scheduler.Add(cron.Job{Name: "crawl-prune", Expression: pruneCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return s.Prune(ctx) }})
}

// triggerSlot skips a slot that finds the seller still being crawled, or its schedule gone.
func (s *Service) triggerSlot(ctx context.Context, tx *db.Tx, slot cron.Slot) error {
	scheduleID, err := strconv.ParseInt(slot.Argument, 10, 64)
	if err != nil {
		return bus.Permanent(err)
	}
	_, err = s.Trigger(ctx, tx, scheduleID, false)
	if refusal, refused := errors.AsType[*apperr.Error](err); refused {
		s.options.Log.Info("scheduled crawl skipped", "schedule", scheduleID, "reason", refusal.Message)
		return nil
	}
	return err
}
