package crawler

import (
	"context"
	"errors"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Trigger starts a run of an active schedule and returns its META task.
func (s *Service) Trigger(ctx context.Context, tx *db.Tx, scheduleID int64, full bool) (Task, error) {
	schedule, err := sellers.FindSchedule(ctx, tx, scheduleID)
	if err != nil {
		return Task{}, err
	}
	if schedule.Status != sellers.Active {
		return Task{}, scheduleNotActive(scheduleID)
	}
	refreshAfter := schedule.RefreshAfterOr(s.options.RefreshAfter)
	run := Run{ScheduleID: scheduleID, SellerID: schedule.SellerID, Full: full, refreshAfter: refreshAfter}
	return s.startRun(ctx, tx, run, Task{Type: MetaTask, page: listPage{size: 1}})
}

// triggerOnTime is Trigger for a schedule's own slot. If the seller's unfinished run has read its list, that run ends
// here, and leaves its other fetches to the new one. So a backlog of stock never delays the next reading of prices.
func (s *Service) triggerOnTime(ctx context.Context, tx *db.Tx, scheduleID int64, full bool) (Task, error) {
	unfinished, err := db.Values[string](ctx, tx, `SELECT r.id FROM crawl_schedules c
		JOIN crawl_runs r ON r.busy_seller_id = c.seller_id JOIN crawl_sellers s ON s.id = c.seller_id
		WHERE c.id = ? AND c.status = ? AND s.status = ?`, scheduleID, sellers.Active, sellers.Tracked)
	for _, id := range unfinished {
		err = s.changeRun(ctx, tx, id, func(r *lockedRun) error { return r.giveWay(ctx) })
	}
	if err != nil {
		return Task{}, err
	}
	return s.Trigger(ctx, tx, scheduleID, full)
}

// startRun leaves it to the unique constraint to refuse a second run of a seller, so that it
// holds for any number of processes. tx stays usable after that refusal.
func (s *Service) startRun(ctx context.Context, tx *db.Tx, run Run, first Task) (Task, error) {
	// The lock keeps a run from starting while the seller is being marked for deletion.
	seller, err := sellers.Lock(ctx, tx, run.SellerID)
	if err == nil && seller.Status != sellers.Tracked {
		err = seller.Refusal()
	}
	if err != nil {
		return Task{}, err
	}
	run.ID, run.progressAt = uuid.Must(uuid.NewV7()).String(), tx.Now()
	started, err := tx.InsertIfNew(ctx, `INSERT INTO crawl_runs (id, seller_id, schedule_id, busy_seller_id, status,
		full_refresh, refresh_after_ns, retry_of_task_id, listing, created_at, progress_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, '{}', ?, ?)`, run.ID, run.SellerID, run.ScheduleID, run.SellerID, RunRunning,
		run.Full, run.refreshAfter, run.RetryOfTaskID, tx.Now(), tx.Now())
	if err != nil {
		return Task{}, err
	}
	if !started {
		return Task{}, duplicateTask(run.SellerID)
	}
	r := &lockedRun{Service: s, Run: run, seller: seller, tx: tx}
	stored, err := r.addTasks(ctx, []Task{first})
	if err != nil {
		return Task{}, err
	}
	// The answer is the task as it was created, whichever queue carries it from there.
	stored[0].Status = TaskWaiting
	return stored[0], r.save(ctx)
}

// RetryTask gives a task that failed for good a fresh set of tries. If its run has ended, they
// go to a copy of it in a new run, which delists nothing.
func (s *Service) RetryTask(ctx context.Context, tx *db.Tx, id int64) (Task, error) {
	task, err := findTask(ctx, tx, id)
	if err != nil {
		return task, err
	}
	err = s.changeRun(ctx, tx, task.RunID, func(r *lockedRun) error {
		if task, err = lockTask(ctx, tx, id); err != nil {
			return db.IfMissing(err, taskNotFound(id))
		}
		if err := task.countManualRetry(s.options.MaxManualRetries); err != nil {
			return err
		}
		if r.Status != RunRunning {
			if err := saveTask(ctx, tx, &task); err != nil {
				return err
			}
			again := Run{ScheduleID: r.ScheduleID, SellerID: r.SellerID, Full: r.Full,
				RetryOfTaskID: &id, refreshAfter: r.refreshAfter}
			task, err = s.startRun(ctx, tx, again, task)
			return err
		}
		if err := task.moveTo(TaskRetry); err != nil {
			return err
		}
		task.RetryCount, task.deaths = 0, 0
		r.countReopened(task.Type, tx.Now())
		return s.requeue(ctx, tx, &task, 0)
	})
	return task, err
}

// StartOrJoin returns the id of a seller's unfinished run, and starts one if there is none.
func (s *Service) StartOrJoin(ctx context.Context, sellerID int64, full bool) (runID string, joined bool, err error) {
	err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		schedule, err := s.Sellers.EnsureSchedule(ctx, tx, sellerID)
		if err != nil {
			return err
		}
		task, err := s.Trigger(ctx, tx, schedule.ID, full)
		refusal, refused := errors.AsType[*apperr.Error](err)
		if runID, joined = task.RunID, refused && refusal.Code == codeDuplicateTask; !joined {
			return err
		}
		// The run that refused us may have ended since; it is still the one to report.
		runID, err = db.Value[string](ctx, tx, `SELECT id FROM crawl_runs WHERE seller_id = ?
			ORDER BY busy_seller_id IS NULL, id DESC LIMIT 1`, schedule.SellerID)
		return err
	})
	return runID, joined, err
}
