package crawler

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// attempt is one request of a task, on its way from the site's reply to the database.
type attempt struct {
	service *Service
	task    Task
	reply   source.Reply
	failure error
}

// step is what an attempt does to its run and its task, both locked.
type step func(ctx context.Context, r *lockedRun, task *Task) error

// conclude decides what the reply means.
func (a *attempt) conclude(ctx context.Context) (db.Work, error) {
	held, isHeld := errors.AsType[holdOff](a.failure)
	throttled, isThrottled := errors.AsType[*source.Throttled](a.failure)
	switch {
	case a.failure == nil:
		var store step
		if store, a.failure = a.parse(); a.failure == nil {
			return a.commit(a.succeed(store)), nil
		}
	case isThrottled:
		// Stored at once and on its own: the others must stop even if this task's commit is refused.
		until, err := a.service.pacer.pauseEveryone(ctx, throttled.RetryAfter)
		if err == nil {
			err = bus.Snooze(until, a.failure)
		}
		return a.commit(a.handBack(AttemptThrottled)), err
	case isHeld:
		return a.commit(a.handBack(AttemptThrottled)), bus.Snooze(held.until, a.failure)
	case ctx.Err() != nil || errors.Is(a.failure, db.ErrUnavailable):
		return a.commit(a.handBack(AttemptInterrupted)), a.failure
	case errors.Is(a.failure, source.ErrBlocked):
		return a.commit(a.stopRun(causeBlocked)), nil
	case errors.Is(a.failure, source.ErrDisallowed):
		return a.commit(a.stopRun(causeDisallowed)), nil
	case errors.Is(a.failure, source.ErrNotFound) && !a.task.Type.readsList():
		return a.commit(a.succeed(countNotFound)), nil
	}
	return a.commit(a.retryOrGiveUp), nil
}

// parse reads the reply before any lock is taken, and returns the step that stores it.
func (a *attempt) parse() (step, error) {
	switch a.task.Type {
	case DetailTask:
		detail, err := mustit.ParseDetail(a.reply.Body, *a.task.ItemNo)
		return func(ctx context.Context, r *lockedRun, task *Task) error { return r.storeDetail(ctx, task, detail) }, err
	case OptionTask:
		options, err := mustit.ParseOptions(a.reply.Body, *a.task.ItemNo)
		return func(ctx context.Context, r *lockedRun, task *Task) error { return r.storeOptions(ctx, task, options) }, err
	}
	page, err := mustit.ParsePage(a.reply.Body, a.task.page.offset())
	return func(ctx context.Context, r *lockedRun, task *Task) error {
		if task.Type == MetaTask {
			return r.storeMeta(ctx, page.Count)
		}
		return r.storePage(ctx, task, page)
	}, err
}

// commit returns the work that the bus commits with the message's outcome. It does nothing if
// the task was cancelled or given to another worker meanwhile.
func (a *attempt) commit(do step) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		return a.service.changeRun(ctx, tx, a.task.RunID, func(r *lockedRun) error {
			r.Requests += a.reply.Requests
			task, err := lockTask(ctx, tx, a.task.ID)
			if err != nil || task.Status != TaskRunning || task.attempts != a.task.attempts {
				return err
			}
			return do(ctx, r, &task)
		})
	}
}

// end moves the task on from RUNNING and records the attempt under the same status.
func (a *attempt) end(ctx context.Context, r *lockedRun, task *Task, status TaskStatus) error {
	if err := task.moveTo(status); err != nil {
		return err
	}
	return closeAttempt(ctx, r.tx, task, AttemptStatus(status), a.reply, a.failure)
}

func (a *attempt) succeed(store step) step {
	return func(ctx context.Context, r *lockedRun, task *Task) error {
		if err := store(ctx, r, task); err != nil {
			return err
		}
		if err := a.end(ctx, r, task, TaskSuccess); err != nil {
			return err
		}
		return r.finishTask(ctx, task)
	}
}

// handBack returns the task to its message, with no retry used.
func (a *attempt) handBack(status AttemptStatus) step {
	return func(ctx context.Context, r *lockedRun, task *Task) error {
		if err := task.moveTo(TaskPublished); err != nil {
			return err
		}
		if err := closeAttempt(ctx, r.tx, task, status, a.reply, a.failure); err != nil {
			return err
		}
		return saveTask(ctx, r.tx, task)
	}
}

func (a *attempt) failedStatus() TaskStatus {
	if errors.Is(a.failure, fetch.ErrTimeout) {
		return TaskTimeout
	}
	return TaskFailed
}

func (a *attempt) retryOrGiveUp(ctx context.Context, r *lockedRun, task *Task) error {
	if task.RetryCount >= r.options.MaxRetries {
		return a.giveUp(ctx, r, task)
	}
	if err := a.end(ctx, r, task, a.failedStatus()); err != nil {
		return err
	}
	delay, err := task.scheduleRetry(r.options.RetryDelay)
	if err != nil {
		return err
	}
	return r.requeue(ctx, r.tx, task, delay)
}

func (a *attempt) giveUp(ctx context.Context, r *lockedRun, task *Task) error {
	if err := a.end(ctx, r, task, a.failedStatus()); err != nil {
		return err
	}
	return r.finishTask(ctx, task)
}

// stopRun is for a site that does not want us: asking again, or for the other tasks, would be rude.
func (a *attempt) stopRun(cause string) step {
	return func(ctx context.Context, r *lockedRun, task *Task) error {
		if err := a.end(ctx, r, task, TaskFailed); err != nil {
			return err
		}
		if err := saveTask(ctx, r.tx, task); err != nil {
			return err
		}
		r.countFinished(task, r.tx.Now())
		return r.abort(ctx, cause, a.failure.Error())
	}
}
