package crawler

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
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
