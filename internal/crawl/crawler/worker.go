package crawler

import (
	"context"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

var (
	errWorkerDied   = errors.New("its worker died or lost its lease")
	errStaleMessage = errors.New("the task is finished, gone or queued by another message")
)

// work makes one attempt at a task. A failure of the site uses the task's own retries. Only a fault of ours or of the
// database goes back to the bus as an error.
func (s *Service) work(ctx context.Context, lease *bus.Lease, message taskMessage) (db.Work, error) {
	var task Task
	err := lease.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		task, err = s.beginAttempt(ctx, tx, message.TaskID, lease.EventID())
		return err
	})
	held, isHeld := errors.AsType[waitError](err)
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
	return a.outcome(ctx)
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
	task.setURL(s.options.Endpoints, seller.Login)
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

// attempt is one try at a task, with the site's reply or the failure.
type attempt struct {
	service *Service
	task    Task
	reply   source.Reply
	failure error
}

// step is what an attempt does to its run and its task, both locked.
type step func(ctx context.Context, r *lockedRun, task *Task) error

// outcome turns the reply into the work to commit, and the error, if any, that the bus is to see.
func (a *attempt) outcome(ctx context.Context) (db.Work, error) {
	held, isHeld := errors.AsType[waitError](a.failure)
	throttled, isThrottled := errors.AsType[*source.Throttled](a.failure)
	switch {
	case a.failure == nil:
		var store step
		if store, a.failure = a.parse(); a.failure == nil {
			return a.commit(a.succeed(store)), nil
		}
	case isThrottled:
		// The pause has its own transaction: other workers must stop even if this task's commit is refused.
		until, err := a.service.pacer.pauseEveryone(ctx, throttled.RetryAfter)
		if err == nil {
			err = bus.Snooze(until, a.failure)
		}
		return a.commit(a.release(AttemptThrottled)), err
	case isHeld:
		return a.commit(a.release(AttemptThrottled)), bus.Snooze(held.until, a.failure)
	case ctx.Err() != nil || errors.Is(a.failure, db.ErrUnavailable):
		return a.commit(a.release(AttemptInterrupted)), a.failure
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

func (a *attempt) finish(ctx context.Context, r *lockedRun, task *Task, status TaskStatus) error {
	if err := a.end(ctx, r, task, status); err != nil {
		return err
	}
	return r.finishTask(ctx, task)
}

func (a *attempt) succeed(store step) step {
	return func(ctx context.Context, r *lockedRun, task *Task) error {
		if err := store(ctx, r, task); err != nil {
			return err
		}
		return a.finish(ctx, r, task, TaskSuccess)
	}
}

// release puts the task back in the queue, under the same message and with no retry used.
func (a *attempt) release(status AttemptStatus) step {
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
	return a.finish(ctx, r, task, a.failedStatus())
}

// stopRun fails the whole run when the site forbids our requests, so that no more of them are made.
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
