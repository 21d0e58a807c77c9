package collector

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/dates"
)

// CollectJob queues the regular sweep.
const CollectJob = "news-collect"

// AddJobs adds the regular sweep and the pruning of old runs, if the collector is on.
func (s *Service) AddJobs(scheduler *cron.Scheduler, pruneCron string) {
	if !s.Enabled() {
		return
	}
	scheduler.Add(cron.Job{
		Name: CollectJob, Expression: s.options.CollectCron, Missed: cron.RunOnce,
		Run: s.collectSlot, QueuedRun: findQueuedRun,
	})
	scheduler.Add(cron.Job{Name: "news-prune", Expression: pruneCron, Missed: cron.RunOnce, Run: s.prune})
}

func (s *Service) prune(ctx context.Context, _ cron.Slot) error {
	if err := pruneSightings(ctx, s.db); err != nil {
		return err
	}
	return db.Prune[string](ctx, s.db, "news_runs", "id", "finished_at < ?", s.db.Now().Add(-s.options.Retention))
}

func (s *Service) collectSlot(ctx context.Context, _ cron.Slot) error {
	// Alert first, so that the alert is cleared if this sweep succeeds.
	if err := s.db.Write(ctx, s.alertIfStale); err != nil {
		return err
	}
	if _, err := s.Collect(ctx, ""); err != nil {
		return err
	}
	return s.db.Write(ctx, s.repeatIncompleteBackfill)
}

// findQueuedRun returns the regular sweep that a slot started or joined: the newest when its job ended.
func findQueuedRun(ctx context.Context, tx *db.Tx, _ string, endedAt time.Time) (*cron.QueuedRun, error) {
	run, err := runs.One(ctx, tx, "WHERE kind = ? AND created_at <= ? ORDER BY id DESC LIMIT 1", Regular, endedAt)
	if errors.Is(err, db.ErrNotFound) {
		return nil, nil
	}
	queued := &cron.QueuedRun{Status: string(run.Status), RunID: &run.ID, Message: run.Message}
	if err == nil && run.Status == RunRunning {
		queued.PausedUntil, err = pausedUntil(ctx, tx, tx.Now())
	}
	return queued, err
}

func (s *Service) alertIfStale(ctx context.Context, tx *db.Tx) error {
	covered, err := lockCoverage(ctx, tx)
	age := covered.age(tx.Now())
	if err != nil || age < s.options.StaleAfter {
		return err
	}
	return alert.Raise(ctx, tx, causeStale, alert.High,
		"No news sweep has succeeded for %s, so articles from %s on may be missing. %s/runs says why.",
		dates.FormatDuration(age.Round(time.Second)), covered.watermark, prefix)
}
