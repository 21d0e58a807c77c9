package crawler

import (
	"context"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

var (
	errWorkerDied   = errors.New("its worker died or lost its lease")
	errStaleMessage = errors.New("the task is finished, gone or queued by another message")
)

// work makes one attempt at a task. The site's failures are the task's own business, with its
// own retries; only a fault of ours or of the database goes back to the bus as an error.
func (s *Service) work(ctx context.Context, lease *bus.Lease, message taskMessage) (db.Work, error) {
	var task Task
	err := lease.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		task, err = s.beginAttempt(ctx, tx, message.TaskID, lease.EventID())
		return err
	})
	held, isHeld := errors.AsType[holdOff](err)
	switch {
	case errors.Is(err, errStaleMessage):
		return nil, nil
	case isHeld:
		return nil, bus.Snooze(held.until, err)
	case err != nil:
		return nil, err
	}

	a := &attempt{service: s, task: task}
	if task.deaths >= s.options.MaxDeaths {
		a.failure = fmt.Errorf("its worker died %d times", task.deaths)
		return a.commit(a.giveUp), nil
	}
	a.reply, a.failure = s.site.Get(ctx, task.RequestURL)
	return a.conclude(ctx)
}

// beginAttempt marks a task RUNNING. It locks the task alone, so workers do not queue for the run.
func (s *Service) beginAttempt(ctx context.Context, tx *db.Tx, id int64, eventID string) (Task, error) {
	task, err := lockTask(ctx, tx, id)
	if errors.Is(err, db.ErrNotFound) || (err == nil && (task.finished() || task.eventID != eventID)) {
		return task, errStaleMessage
	}
	if err != nil {
		return task, err
	}
	if err := checkPause(ctx, tx, tx.Now()); err != nil {
		return task, err
	}
	if task.Status == TaskRunning {
		if err := noteDeath(ctx, tx, &task); err != nil {
			return task, err
		}
	}
	var seller sellers.Seller
	if task.Type.readsList() {
		if seller, err = sellers.Find(ctx, tx, task.SellerID); err != nil {
			return task, err
		}
	}
	task.aim(s.options.Endpoints, seller.Login)
	if err := task.moveTo(TaskRunning); err != nil {
		return task, err
	}
	if err := openAttempt(ctx, tx, &task); err != nil {
		return task, err
	}
	return task, saveTask(ctx, tx, &task)
}

// noteDeath ends the attempt of a task that was found RUNNING with nobody at work on it.
func noteDeath(ctx context.Context, tx *db.Tx, task *Task) error {
	task.deaths++
	if err := task.moveTo(TaskPublished); err != nil {
		return err
	}
	return closeAttempt(ctx, tx, task, AttemptInterrupted, source.Reply{}, errWorkerDied)
}
