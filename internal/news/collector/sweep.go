package collector

import (
	"cmp"
	"context"
	"errors"
	"sync/atomic"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
)

var errRunIsOver = errors.New("the run has ended or is gone")

// sweeper works on one run for as long as it holds the run's message.
type sweeper struct {
	*Service
	set     *dataSet
	api     *safetydata.Client
	lease   *bus.Lease
	message sweepMessage

	// calls is the run's count, kept here so that failed calls need no write of their own.
	calls atomic.Int64
}

func (s *Service) sweepOf(set *dataSet) func(context.Context, *bus.Lease, sweepMessage) (db.Work, error) {
	return func(ctx context.Context, lease *bus.Lease, message sweepMessage) (db.Work, error) {
		w := &sweeper{Service: s, set: set, api: s.clients[set.name], lease: lease, message: message}
		return w.sweep(ctx)
	}
}

// sweep fetches the pages that the run's progress asks for, until there are none.
func (w *sweeper) sweep(ctx context.Context) (db.Work, error) {
	for {
		next, err := w.plan(ctx)
		if err == nil && next.isComplete {
			err = w.forgetSightings(ctx)
		}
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
			// A snoozed message stays first in its queue, so no other sweep uses this key meanwhile.
			reset := quotaReset(w.db.Now())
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
	isComplete  bool
}

func (w *sweeper) plan(ctx context.Context) (next plan, err error) {
	err = w.write(ctx, func(_ context.Context, _ *db.Tx, run *Run) error {
		pages := run.progress.next(w.options.Rounds, w.options.MaxPasses)
		next = plan{pages: pages, size: cmp.Or(run.progress.Pass.PageSize, w.options.PageSize), total: run.progress.Total}
		next.isComplete = run.progress.complete()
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
		covered, err := lockCoverage(ctx, tx, w.set)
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
		return alert.Raise(ctx, tx, w.set.cause(causeQuota), alert.Warning,
			"The %s API's daily quota is used up. Run %s goes on at midnight in Korea.", w.set.adjective, run.ID)
	})
}
