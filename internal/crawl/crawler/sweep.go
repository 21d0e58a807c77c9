package crawler

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// Sweep makes sure that every run ends: it fails those that have stalled, and queues again the
// tasks whose message became a dead letter or was lost.
func (s *Service) Sweep(ctx context.Context) error {
	return errors.Join(s.failStalledRuns(ctx), s.requeueStranded(ctx))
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

const (
	// sweepsToStall is the fewest sweeps that can declare a stall. The gap between two sweeps may have been downtime,
	// so it counts for at most crawl.stall_after divided by this.
	sweepsToStall = 4
	// refusalsToStall is how often the site must have refused one task before its run counts as stuck
	// while other runs go on.
	refusalsToStall = 5
)

// failStalledRuns fails the runs in which no task has finished for crawl.stall_after. It spares a run that only waits
// behind others that make progress, and does not count time in which no process was running.
func (s *Service) failStalledRuns(ctx context.Context) error {
	allStalled, err := db.Returning(ctx, s.db, s.measureStandstill)
	if err != nil {
		return err
	}
	cutoff := s.db.Now().Add(-s.options.StallAfter)
	overdue := db.Filter{}.And("busy_seller_id IS NOT NULL AND progress_at <= ?", cutoff).
		AndIf(!allStalled, `EXISTS (SELECT 1 FROM crawl_tasks t WHERE t.run_id = crawl_runs.id
			AND t.attempts >= ? AND t.status IN (?) AND (SELECT COUNT(*) FROM crawl_attempts a
			WHERE a.task_id = t.id AND a.status = ? AND a.http_status >= 400) >= ?)`,
			refusalsToStall, db.List[TaskStatus](unfinishedStatuses()), AttemptThrottled, refusalsToStall)
	stalled, err := db.Values[string](ctx, s.db, "SELECT id FROM crawl_runs"+overdue.Where(), overdue.Args()...)
	for _, id := range stalled {
		err = errors.Join(err, s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			return s.changeRun(ctx, tx, id, func(r *lockedRun) error {
				if r.Status != RunRunning || r.progressAt.After(cutoff) {
					return nil
				}
				reason := "no task finished for " + dates.FormatDuration(s.options.StallAfter)
				if allStalled {
					return r.abort(ctx, causeStandstill, reason+", of any seller")
				}
				return r.abort(ctx, r.cause(causeStalled), reason+", as the site kept refusing a request")
			})
		}))
	}
	return err
}

// measureStandstill adds the time since the last sweep to the standstill, if there was work all along and no
// task finished. It reports whether that has now lasted crawl.stall_after, and then counts afresh.
func (s *Service) measureStandstill(ctx context.Context, tx *db.Tx) (bool, error) {
	type watch struct {
		idle    time.Duration
		sweptAt time.Time
	}
	w, err := db.One(ctx, tx, func(w *watch) []any { return []any{&w.idle, &w.sweptAt} },
		"SELECT idle_ns, swept_at FROM crawl_standstill WHERE id = 1 FOR UPDATE")
	if err != nil {
		return false, err
	}
	if w.sweptAt.IsZero() {
		w.sweptAt = tx.Now()
	}
	waiting, err := db.Value[bool](ctx, tx,
		"SELECT EXISTS (SELECT 1 FROM crawl_runs WHERE busy_seller_id > 0 AND progress_at <= ?)", w.sweptAt)
	if err != nil {
		return false, err
	}
	moved, err := taskFinishedSince(ctx, tx, w.sweptAt, "")
	if err != nil {
		return false, err
	}
	w.idle += min(max(tx.Now().Sub(w.sweptAt), 0), s.options.StallAfter/sweepsToStall)
	stalled := waiting && !moved && w.idle >= s.options.StallAfter
	if stalled || moved || !waiting {
		w.idle = 0
	}
	return stalled, tx.Exec(ctx, "UPDATE crawl_standstill SET idle_ns = ?, swept_at = ? WHERE id = 1", w.idle, tx.Now())
}

// taskFinishedSince reports whether a task of any run at a host ended then or later. "" stands for every host.
func taskFinishedSince(ctx context.Context, q db.Querier, since time.Time, host string) (bool, error) {
	moved := db.Filter{}.And("progress_at >= ? AND tasks_succeeded + tasks_failed > 0", since).
		AndIf(host != "", ofSeller("host")+" = ?", host)
	running, ended := moved.And("busy_seller_id > 0"), moved.And("finished_at >= ?", since)
	return db.Value[bool](ctx, q, "SELECT EXISTS (SELECT 1 FROM crawl_runs"+running.Where()+
		") OR EXISTS (SELECT 1 FROM crawl_runs"+ended.Where()+")", running.Args(ended.Args()...)...)
}
