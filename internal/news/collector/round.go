package collector

import (
	"context"
	"errors"
	"fmt"
	"math"
	"sync"

	"golang.org/x/sync/semaphore"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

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
		log := r.options.Log.With("data_set", r.set.name, "run", r.message.RunID, "page", number, "error", err)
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
		return fmt.Errorf("the %s API counts no rows, after it had counted %d", r.set.adjective, r.plan.total)
	}
	sorted, err := r.set.sort(r.Service, page, r.api.Redact)
	if err != nil {
		return err
	}
	if err := r.storePage(ctx, number, sorted); err != nil {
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
