package crawler

import (
	"context"
	"errors"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Causes of alerts. The first two concern a host, and the third every run; the others take a seller's id.
const (
	causeBlocked    = "crawl-blocked"
	causeDisallowed = "crawl-disallowed"
	causeStandstill = "crawl-standstill"
	causeStalled    = "crawl-stalled:"
	causeEmpty      = "crawl-empty:"
	causeFailing    = "crawl-failing:"
	causeNotFound   = "crawl-not-found:"
)

func (r *Run) cause(prefix string) string { return prefix + strconv.FormatInt(r.SellerID, 10) }

// hostCause names the host in a cause, but for MustIt's causes, which have always been bare.
func (r *lockedRun) hostCause(cause string) string {
	if r.seller.Host == sellers.MustItHost {
		return cause
	}
	return text.Excerpt(cause+":"+r.seller.Host, 200)
}

// finishTask saves a task that has ended for good, and does whatever was waiting for it: the
// next pages, the delisting, the end of the run.
func (r *lockedRun) finishTask(ctx context.Context, task *Task) error {
	if err := saveTask(ctx, r.tx, task); err != nil {
		return err
	}
	r.countFinished(task, r.tx.Now())
	if task.Type.readsList() && r.listing.Open == 0 {
		if err := r.endRound(ctx); err != nil {
			return err
		}
	}
	return r.advance(ctx)
}

// advance queues more fetches if few tasks are left, and ends the run if none is.
func (r *lockedRun) advance(ctx context.Context) error {
	if err := r.queueFetches(ctx); err != nil || r.Progress.Finished() < r.Progress.Total {
		return err
	}
	return r.conclude(ctx)
}

// giveWay ends a run whose prices are in, and leaves the rest of its fetches to the next. A shop that is read from its
// pages has a price in every fetch, but its next run takes the changed pages first and then goes on where this one was.
func (r *lockedRun) giveWay(ctx context.Context) error {
	if r.Status != RunRunning || r.listing.Open > 0 {
		return nil
	}
	if err := r.cancelTasks(ctx); err != nil {
		return err
	}
	r.listing.Deferred = r.Progress.Cancelled + r.listing.Unqueued
	return r.conclude(ctx)
}

// conclude draws what conclusions the run's evidence allows, and ends it.
func (r *lockedRun) conclude(ctx context.Context) error {
	if r.RetryOfTaskID == nil {
		if r.listing.Sitemaps != nil {
			if err := r.delistGonePages(ctx); err != nil {
				return err
			}
		}
		seen := catalog.Coverage{Items: r.listing.Seen, Unreadable: r.listing.unreadable() != ""}
		if err := r.writer().EraseAbsent(ctx, seen); err != nil {
			return err
		}
	}
	status, message := r.verdict()
	return r.end(ctx, status, message)
}

// CancelRun stops a run and its unfinished tasks. What it has stored stays.
func (s *Service) CancelRun(ctx context.Context, id string) (run Run, err error) {
	err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return s.changeRun(ctx, tx, id, func(r *lockedRun) (err error) {
			switch r.Status {
			case RunRunning:
				err = r.stop(ctx, RunCancelled, "")
			case RunCancelled: // a repeat
			default:
				err = invalidState("RUN_HAS_ENDED", "crawl run %s has ended already, as %s", id, r.Status)
			}
			run = r.Run
			return err
		})
	})
	return run, err
}

// abort fails a run that cannot go on, and alerts.
func (r *lockedRun) abort(ctx context.Context, cause, reason string) error {
	if err := r.stop(ctx, RunFailed, reason); err != nil {
		return err
	}
	return alert.Raise(ctx, r.tx, cause, alert.High, "The crawl of %s stopped: %s (run %s)", r.seller.Label(), reason, r.ID)
}

// stop ends a run early.
func (r *lockedRun) stop(ctx context.Context, status RunStatus, message string) error {
	if err := r.cancelTasks(ctx); err != nil {
		return err
	}
	return r.end(ctx, status, message)
}

// cancelTasks leaves their messages queued; workers drop them without a request.
func (r *lockedRun) cancelTasks(ctx context.Context) error {
	unfinished := unfinishedTasks().And("run_id = ?", r.ID)
	cancelled, err := r.tx.Affect(ctx, "UPDATE crawl_tasks SET status = ?, updated_at = ?"+unfinished.Where(),
		append([]any{TaskCancelled, r.tx.Now()}, unfinished.Args()...)...)
	if err != nil {
		return err
	}
	r.Progress.Cancelled += int(cancelled)
	return r.tx.Exec(ctx, `UPDATE crawl_attempts SET status = ?, ended_at = ? WHERE ended_at IS NULL
		AND task_id IN (SELECT id FROM crawl_tasks WHERE run_id = ?)`, TaskCancelled, r.tx.Now(), r.ID)
}

// end frees the seller for its next run and announces the outcome.
func (r *lockedRun) end(ctx context.Context, status RunStatus, message string) error {
	r.Status, r.Message, r.FinishedAt = status, db.NullIfZero(message), new(r.tx.Now())
	err := r.tx.Exec(ctx, `UPDATE crawl_runs SET status = ?, message = ?, finished_at = ?, busy_seller_id = NULL
		WHERE id = ?`, r.Status, r.Message, r.FinishedAt, r.ID)
	if err != nil {
		return err
	}
	if err := r.adoptLeftovers(ctx); err != nil {
		return err
	}
	r.listing.Unqueued = 0
	err = errors.Join(r.tx.Exec(ctx, "DELETE FROM crawl_sightings WHERE run_id = ?", r.ID),
		r.tx.Exec(ctx, "DELETE FROM crawl_fetches WHERE run_id = ?", r.ID), r.noteFreshness(ctx))
	if err != nil {
		return err
	}
	// Every run sets this, however early it ends: only the very next one may confirm a mass loss.
	err = r.tx.Exec(ctx, "UPDATE crawl_sellers SET listed_nothing = ? WHERE id = ?", r.listing.Unconfirmed, r.SellerID)
	if err != nil {
		return err
	}
	// A cancelled run or the retry of one task says nothing about the seller's health.
	if status != RunCancelled && r.RetryOfTaskID == nil {
		if err := r.updateHealth(ctx); err != nil {
			return err
		}
	}
	run := r.Run
	r.tx.AfterCommit(func() {
		r.options.Log.Info("crawl run finished", "run", run.ID, "seller", run.SellerID, "status", run.Status,
			"requests", run.Requests, "changes", run.Changes)
	})
	return RunFinished.Publish(ctx, r.bus, r.tx, run, bus.Meta{Key: strconv.FormatInt(r.SellerID, 10), Subject: r.ID})
}

func (r *lockedRun) updateHealth(ctx context.Context) error {
	seller, err := sellers.Lock(ctx, r.tx, r.SellerID)
	if err != nil {
		return err
	}
	if r.Status == RunSuccess {
		return r.noteSuccess(ctx, seller)
	}
	failures := seller.ConsecutiveFailures + 1
	err = r.tx.Exec(ctx, "UPDATE crawl_sellers SET consecutive_failures = ? WHERE id = ?", failures, seller.ID)
	if err != nil || failures < r.options.FailuresBeforeAlert {
		return err
	}
	lastSuccess := "it has never succeeded"
	if seller.LastSuccessAt != nil {
		age := r.tx.Now().Sub(*seller.LastSuccessAt).Round(time.Second)
		lastSuccess = "its last success was " + dates.FormatDuration(age) + " ago"
	}
	return alert.Raise(ctx, r.tx, r.cause(causeFailing), alert.High,
		"%d crawls of %s in a row fell short, and %s. The latest (run %s) ended %s: %s",
		failures, seller.Label(), lastSuccess, r.ID, r.Status, *r.Message)
}

func (r *lockedRun) noteSuccess(ctx context.Context, seller sellers.Seller) error {
	err := r.tx.Exec(ctx, "UPDATE crawl_sellers SET consecutive_failures = 0, last_success_at = ? WHERE id = ?",
		r.tx.Now(), seller.ID)
	if err != nil {
		return err
	}
	cleared := []string{
		r.hostCause(causeBlocked), r.hostCause(causeDisallowed), causeStandstill, r.cause(causeStalled), r.cause(causeFailing),
	}
	if err := alert.Resolve(ctx, r.tx, cleared...); err != nil {
		return err
	}
	if !r.mostlyNotFound() || !r.traits().HasDetails {
		return alert.Resolve(ctx, r.tx, r.cause(causeNotFound))
	}
	return alert.Raise(ctx, r.tx, r.cause(causeNotFound), alert.Warning,
		"%d details and options of %s answered 404 (run %s). "+
			"If the site has moved them, set crawl.detail_path and crawl.options_path.", r.NotFound, seller.Login, r.ID)
}
