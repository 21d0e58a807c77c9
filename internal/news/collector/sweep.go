package collector

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/sync/semaphore"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

var errRunIsOver = errors.New("the run has ended or is gone")

// sweeper works on one run for as long as it holds the run's message.
type sweeper struct {
	*Service
	lease   *bus.Lease
	message sweepMessage

	// calls is the run's count, kept here so that failed calls need no write of their own.
	calls atomic.Int64
}

// sweep fetches the pages that the run's progress asks for, until there are none.
func (s *Service) sweep(ctx context.Context, lease *bus.Lease, message sweepMessage) (db.Work, error) {
	w := &sweeper{Service: s, lease: lease, message: message}
	for {
		next, err := w.plan(ctx)
		if err == nil && len(next.pages) == 0 {
			return w.end(""), nil
		}
		if err == nil {
			err = w.fetchPages(ctx, next)
		}
		refusal, refused := errors.AsType[*safetydata.Refusal](err)
		switch {
		case refused:
			return w.end(refusal.Error()), nil
		case errors.Is(err, safetydata.ErrQuota):
			// A snoozed message stays first in its queue, so no other sweep calls the API meanwhile.
			reset := quotaReset(s.db.Now())
			return w.pause(reset), bus.Snooze(reset, err)
		case errors.Is(err, errRunIsOver):
			return nil, nil
		case err != nil:
			return nil, err
		}
	}
}

// midnightGrace allows for a source whose clock is behind ours, and for a reply that crossed midnight.
const midnightGrace = 10 * time.Minute

// quotaReset returns the next Korean midnight. But a refusal just after midnight may still be about yesterday's quota,
// so it is retried once before a whole day is given up.
func quotaReset(now time.Time) time.Time {
	today := dayOf(now)
	if late := today.start().Add(midnightGrace); now.Before(late) {
		return late
	}
	return today.end()
}

// plan is the pages of a round, with the source's count so far.
type plan struct {
	pages       []int
	size, total int
}

func (w *sweeper) plan(ctx context.Context) (next plan, err error) {
	err = w.write(ctx, func(_ context.Context, _ *db.Tx, run *Run) error {
		pages := run.progress.next(w.options.Rounds, w.options.MaxPasses)
		next = plan{pages: pages, size: cmp.Or(run.progress.Pass.PageSize, w.options.PageSize), total: run.progress.Total}
		if run.PausedUntil != nil {
			run.PausedUntil, run.Message = nil, nil
		}
		return nil
	})
	return next, err
}

// runChange is work on the run, which is locked before it and saved after it.
type runChange func(ctx context.Context, tx *db.Tx, run *Run) error

func (w *sweeper) onRun(change runChange) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		run, err := runs.One(ctx, tx, "WHERE id = ? AND status = ? FOR UPDATE", w.message.RunID, RunRunning)
		if errors.Is(err, db.ErrNotFound) {
			return errRunIsOver
		}
		if err != nil {
			return err
		}
		w.calls.CompareAndSwap(0, int64(run.Calls)) // the first write comes before any call
		run.Calls = int(w.calls.Load())
		if err := change(ctx, tx, &run); err != nil {
			return err
		}
		return saveRun(ctx, tx, &run)
	}
}

// outageWait is the pause between tries at a database that is down.
const outageWait = 250 * time.Millisecond

// write commits a change under the lease. It waits out an outage: fetching the page again
// would spend quota on a failure that is not the source's.
func (w *sweeper) write(ctx context.Context, change runChange) error {
	for {
		err := w.lease.Write(ctx, w.onRun(change))
		if !errors.Is(err, db.ErrUnavailable) || !bus.Pause(ctx, outageWait) {
			return err
		}
	}
}

// end finishes the run as its progress says, or as failed if the API has refused it.
func (w *sweeper) end(refusal string) db.Work {
	return func(ctx context.Context, tx *db.Tx) error {
		covered, err := lockCoverage(ctx, tx)
		if err != nil {
			return err
		}
		return w.onRun(func(ctx context.Context, tx *db.Tx, run *Run) error {
			status, message := RunFailed, refusal
			if refusal == "" {
				status, message = run.verdict()
			}
			return w.endRun(ctx, tx, covered, run, status, message)
		})(ctx, tx)
	}
}

func (w *sweeper) pause(until time.Time) db.Work {
	return w.onRun(func(ctx context.Context, tx *db.Tx, run *Run) error {
		run.PausedUntil = &until
		run.Message = new("the API's quota for today is used up; the sweep goes on at midnight in Korea")
		if err := w.requestIndexing(ctx, tx); err != nil {
			return err
		}
		return alert.Raise(ctx, tx, causeQuota, alert.Warning,
			"The news API's daily quota is used up. Run %s goes on at midnight in Korea.", run.ID)
	})
}

// round is one try, with its retries, at each of some pages.
type round struct {
	*sweeper
	plan plan
	// slots bounds the pages that are being fetched or stored, and so the memory.
	slots *semaphore.Weighted
	// calling ends when no further call may be made. Pages under way are still stored.
	calling context.Context
	stop    context.CancelCauseFunc
}

// fetchPages stores each page or notes it as failed. Its error is what stopped the whole round.
func (w *sweeper) fetchPages(ctx context.Context, next plan) error {
	r := &round{sweeper: w, plan: next, slots: semaphore.NewWeighted(int64(w.options.Concurrency))}
	r.calling, r.stop = context.WithCancelCause(ctx)
	defer r.stop(nil)

	var running sync.WaitGroup
	for _, number := range next.pages {
		if r.slots.Acquire(r.calling, 1) != nil {
			break
		}
		running.Go(func() { r.fetchWithRetries(ctx, number) })
	}
	running.Wait()
	return context.Cause(r.calling)
}

// fetchWithRetries is called holding a slot. It releases the slot while it waits to retry, so that other pages go on.
func (r *round) fetchWithRetries(ctx context.Context, number int) {
	for retries := 0; ; retries++ {
		err := r.tryPage(ctx, number)
		_, refused := errors.AsType[*safetydata.Refusal](err)
		if refused || errors.Is(err, safetydata.ErrQuota) ||
			errors.Is(err, bus.ErrLeaseLost) || errors.Is(err, errRunIsOver) {
			r.stop(err) // before the slot is free, or the next page would call too
		}
		r.slots.Release(1)
		if err == nil || r.calling.Err() != nil {
			return
		}
		log := r.options.Log.With("run", r.message.RunID, "page", number, "error", err)
		if retries == r.options.MaxRetries {
			log.Warn("a news page failed, and is given up for this round")
			r.giveUp(ctx, number, err)
			return
		}
		delay := backoff.Doubled(r.options.RetryDelay, retries, math.MaxInt64)
		log.Warn("a news page failed", "retry_in", delay)
		if !bus.Pause(r.calling, delay) || r.slots.Acquire(r.calling, 1) != nil {
			return
		}
	}
}

func (r *round) tryPage(ctx context.Context, number int) (err error) {
	// The bus cannot catch a panic on this goroutine, which would end the process.
	defer func() {
		if cause := recover(); cause != nil {
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	page, err := r.api.Fetch(ctx, r.message.StartDate.start(), number, r.plan.size)
	r.calls.Add(1)
	// This page was requested only because the first was short, through a page cap or a count that is too high. Take it
	// as empty: retries would waste quota, and the sweep comes up short either way.
	if errors.Is(err, safetydata.ErrNoRows) && number > 1 && (number-1)*r.options.PageSize >= r.plan.total {
		page, err = safetydata.Page{TotalCount: r.plan.total}, nil
	}
	if err != nil {
		return err
	}
	// An empty first page would set the page size to one row and waste the quota, so it is an error.
	if page.TotalCount == 0 && r.plan.total > 0 {
		return fmt.Errorf("the news API counts no rows, after it had counted %d", r.plan.total)
	}
	sorted := sortPage(page, r.api.Redact)
	if err := r.draftAsNew(sorted.valid); err != nil {
		return err
	}
	store := func(ctx context.Context, tx *db.Tx, run *Run) error { return r.storePage(ctx, tx, run, number, sorted) }
	if err := r.write(ctx, store); err != nil {
		return fmt.Errorf("storing the page: %w", err)
	}
	return nil
}

func (r *round) giveUp(ctx context.Context, number int, failure error) {
	err := r.write(ctx, func(_ context.Context, _ *db.Tx, run *Run) error {
		run.progress.noteFailure(number, text.Excerpt(failure.Error(), 1000))
		return nil
	})
	if err != nil {
		r.stop(err)
	}
}
