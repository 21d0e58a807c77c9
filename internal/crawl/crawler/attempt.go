package crawler

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// attempt is one try at a task, with the site's reply or the failure.
type attempt struct {
	service *Service
	lease   *bus.Lease
	task    Task
	seller  sellers.Seller
	// Either turn is that of its first request, or wait says when to come back.
	turn time.Time
	wait *waitError
	// leave gives up its place among the tasks in work for its host.
	leave func()
	// known makes the request for a page conditional.
	known source.Validators

	detected sources.Detection
	result   source.Result
	reply    source.Reply
	failure  error
}

// step is what an attempt does to its run and its task, both locked.
type step func(ctx context.Context, r *lockedRun, task *Task) error

// outcome turns the reply into the work to commit, and the error, if any, that the bus is to see.
func (a *attempt) outcome(ctx context.Context) (db.Work, error) {
	held, isHeld := errors.AsType[waitError](a.failure)
	throttled, isThrottled := errors.AsType[*source.Throttled](a.failure)
	switch {
	case a.failure == nil:
		return a.commit(a.succeed(a.store)), nil
	case isThrottled:
		// The pause has its own transaction: other workers must stop even if this task's commit is refused.
		until, err := a.service.pacer.pauseEveryone(ctx, a.seller.Host, throttled.RetryAfter)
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
	case a.task.pageID != nil && errors.Is(a.failure, source.ErrNotFound):
		return a.commit(a.succeed(notePageGone)), nil
	case a.followsLink() && (errors.Is(a.failure, source.ErrDisallowed) || errors.Is(a.failure, source.ErrOffSite) ||
		errors.Is(a.failure, source.ErrUnreadable) || errors.Is(a.failure, source.ErrNotFound)):
		return a.commit(a.succeed(a.skipLink)), nil
	case errors.Is(a.failure, source.ErrOffSite), errors.Is(a.failure, source.ErrUnreadable):
		return a.commit(a.giveUp), nil
	case errors.Is(a.failure, source.ErrDisallowed):
		return a.commit(a.stopRun(causeDisallowed)), nil
	case errors.Is(a.failure, source.ErrNotFound) && !a.task.Type.readsList():
		return a.commit(a.succeed(countNotFound)), nil
	}
	return a.commit(a.retryOrGiveUp), nil
}

// followsLink reports whether the address came from the shop's own sitemaps. One bad link costs only itself.
func (a *attempt) followsLink() bool {
	return a.seller.Source != nil && a.task.Type != MetaTask && !a.seller.Shop().OnePage &&
		a.service.sources.Of(*a.seller.Source).Traits().Paging == source.Sitemaps
}

func (a *attempt) skipLink(ctx context.Context, r *lockedRun, task *Task) error {
	return r.skipLink(ctx, task, a.failure.Error())
}

// store is the step of an attempt that the site has answered.
func (a *attempt) store(ctx context.Context, r *lockedRun, task *Task) error {
	switch {
	case task.Type == MetaTask:
		return r.storeMeta(ctx, task, a.detected, a.result)
	case task.pageID != nil:
		return r.storeProductPage(ctx, task, a.result.Product,
			strings.TrimSpace(a.seller.PriceSelector+"\n"+a.seller.SoldOutSelector))
	case task.Type == DetailTask:
		return r.storeDetail(ctx, task, a.result.Detail)
	case task.Type == OptionTask:
		return r.storeOptions(ctx, task, a.result.Options)
	case r.traits().Paging == source.Sitemaps:
		return r.storeSitemap(ctx, task, a.result)
	}
	return r.storePage(ctx, task, a.result.Page)
}

// commit returns the work that the bus commits with the message's outcome. It does nothing if
// the task was cancelled or given to another worker meanwhile.
func (a *attempt) commit(do step) db.Work {
	return a.withTask(func(ctx context.Context, r *lockedRun, task *Task) error {
		if r.Requests += a.reply.Requests; !a.owns(task) {
			return nil
		}
		return do(ctx, r, task)
	})
}

func (a *attempt) owns(task *Task) bool {
	return task.Status == TaskRunning && task.attempts == a.task.attempts
}

// withTask returns work that locks the run and the task, and takes a step if both still exist.
func (a *attempt) withTask(do step) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		err := a.service.changeRun(ctx, tx, a.task.RunID, func(r *lockedRun) error {
			task, err := lockTask(ctx, tx, a.task.ID)
			if err != nil {
				return db.IfMissing(err, nil)
			}
			return do(ctx, r, &task)
		})
		if apperr.Is(err, apperr.NotFound) { // its seller was deleted meanwhile
			return nil
		}
		return err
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
		return r.abort(ctx, r.hostCause(cause), a.failure.Error())
	}
}
