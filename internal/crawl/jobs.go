package crawl

import (
	"context"
	"errors"
	"strconv"

	"github.com/pabal-dev/pabal/internal/bus"
	"github.com/pabal-dev/pabal/internal/cron"
	"github.com/pabal-dev/pabal/internal/dates"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/fault"
)

const triggerJob = "crawl-trigger"

// AddJobs adds the job behind every crawl schedule, the sweep and the pruning of old runs.
func (s *Service) AddJobs(scheduler *cron.Scheduler, sweepCron, pruneCron string) {
	scheduler.Add(cron.Job{Name: triggerJob, Missed: cron.RunOnce, Commit: s.triggerSlot})
	scheduler.Add(cron.Job{Name: "crawl-sweep", Expression: sweepCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return s.Sweep(ctx) }})
	scheduler.Add(cron.Job{Name: "crawl-prune", Expression: pruneCron, Missed: cron.RunOnce,
		Run: func(ctx context.Context, _ cron.Slot) error { return s.Prune(ctx) }})
}

// triggerSlot skips a slot that finds the seller still being crawled, or its schedule gone.
func (s *Service) triggerSlot(ctx context.Context, tx *db.Tx, slot cron.Slot) error {
	scheduleID, err := strconv.ParseInt(slot.Argument, 10, 64)
	if err != nil {
		return bus.Never(err)
	}
	_, err = s.Trigger(ctx, tx, scheduleID, false)
	if refusal, refused := errors.AsType[*fault.Error](err); refused {
		s.options.Log.Info("scheduled crawl skipped", "schedule", scheduleID, "reason", refusal.Message)
		return nil
	}
	return err
}

// Sweep makes sure that every run ends: it fails those that have stalled, and queues again the
// tasks whose message became a dead letter or was lost.
func (s *Service) Sweep(ctx context.Context) error {
	return errors.Join(s.failStalledRuns(ctx), s.requeueStranded(ctx))
}

func (s *Service) failStalledRuns(ctx context.Context) error {
	cutoff := s.db.Now().Add(-s.options.StallAfter)
	stalled, err := db.Values[string](ctx, s.db, "SELECT id FROM crawl_runs WHERE busy_seller_id IS NOT NULL AND progress_at <= ?", cutoff)
	for _, id := range stalled {
		err = errors.Join(err, s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			return s.changeRun(ctx, tx, id, func(r *lockedRun) error {
				if r.Status != RunRunning || r.progressAt.After(cutoff) {
					return nil
				}
				return r.abort(ctx, r.cause(causeStalled), "no task finished for "+dates.FormatDuration(s.options.StallAfter))
			})
		}))
	}
	return err
}

// walkStranded visits the unfinished tasks that no message will bring to a worker.
func walkStranded(ctx context.Context, q db.Querier, visit func(Task) error) error {
	return db.Walk(ctx, q, tasks, unfinishedTasks(), "id", taskID, func(unfinished []Task) error {
		eventIDs := make([]string, len(unfinished))
		for i, task := range unfinished {
			eventIDs[i] = task.eventID
		}
		pending, err := bus.Pending(ctx, q, WorkerSubscription, eventIDs...)
		if err != nil {
			return err
		}
		for _, task := range unfinished {
			if pending[task.eventID] {
				continue
			}
			if err := visit(task); err != nil {
				return err
			}
		}
		return nil
	})
}

func (s *Service) requeueStranded(ctx context.Context) error {
	return walkStranded(ctx, s.db, func(seen Task) error {
		return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			// Its message may just have been handled, between the two reads of the walk.
			task, err := lockTask(ctx, tx, seen.ID)
			if err != nil || task.finished() || task.eventID != seen.eventID {
				return err
			}
			switch task.Status {
			case TaskRunning:
				err = noteDeath(ctx, tx, &task)
			case TaskWaiting, TaskRetry:
				err = task.moveTo(TaskPublished)
			}
			if err != nil {
				return err
			}
			return s.requeue(ctx, tx, &task, 0)
		})
	})
}

// Prune removes the runs that ended before the retention period, with their tasks. Products
// and changes are kept for ever.
func (s *Service) Prune(ctx context.Context) error {
	old := db.Filter{}.And("finished_at < ?", s.db.Now().Add(-s.options.Retention))
	return db.Walk(ctx, s.db, runs, old, "id", runID, func(ended []Run) error {
		for _, run := range ended {
			if err := s.pruneRun(ctx, run.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// pruneRun works in small transactions. The mark tells the audit why tasks are missing meanwhile.
func (s *Service) pruneRun(ctx context.Context, id string) error {
	for done := false; !done; {
		err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			if err := tx.Exec(ctx, "UPDATE crawl_runs SET pruning = TRUE WHERE id = ?", id); err != nil {
				return err
			}
			some, err := db.Values[int64](ctx, tx, "SELECT id FROM crawl_tasks WHERE run_id = ? LIMIT ?", id, lookupStep)
			if err != nil {
				return err
			}
			err = errors.Join(
				tx.Exec(ctx, "DELETE FROM crawl_attempts WHERE task_id IN (?)", db.List[int64](some)),
				tx.Exec(ctx, "DELETE FROM crawl_tasks WHERE id IN (?)", db.List[int64](some)))
			if done = len(some) < lookupStep; err != nil || !done {
				return err
			}
			return errors.Join(
				tx.Exec(ctx, "DELETE FROM crawl_rejects WHERE run_id = ?", id),
				tx.Exec(ctx, "DELETE FROM crawl_runs WHERE id = ?", id))
		})
		if err != nil {
			return err
		}
	}
	return nil
}
