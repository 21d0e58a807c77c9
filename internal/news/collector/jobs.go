package collector

import (
	"context"
	"slices"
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
		Run: s.collectSlot, QueuedRun: s.findQueuedRun,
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
	if err := s.writeEach(ctx, s.alertIfStale); err != nil {
		return err
	}
	if _, err := s.Collect(ctx, ""); err != nil {
		return err
	}
	return s.writeEach(ctx, s.repeatIncompleteBackfill)
}

// writeEach does the work for each data set that has a key, in a transaction of its own.
func (s *Service) writeEach(ctx context.Context, work func(context.Context, *db.Tx, *dataSet) error) error {
	for _, set := range s.options.keyed() {
		err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return work(ctx, tx, set) })
		if err != nil {
			return err
		}
	}
	return nil
}

// findQueuedRun returns a regular sweep that a slot started or joined: the newest when its job ended. Of several data
// sets it takes the one that fares worst, so that one's success does not hide the other's failure.
func (s *Service) findQueuedRun(ctx context.Context, tx *db.Tx, _ string, endedAt time.Time) (*cron.QueuedRun, error) {
	var latest []Run
	for _, set := range s.options.keyed() {
		found, err := runs.All(ctx, tx, "WHERE data_set = ? AND kind = ? AND created_at <= ? ORDER BY id DESC LIMIT 1",
			set.name, Regular, endedAt)
		if err != nil {
			return nil, err
		}
		latest = append(latest, found...)
	}
	if len(latest) == 0 {
		return nil, nil
	}
	worstFirst := []RunStatus{RunFailed, RunPartial, RunRunning, RunSuccess}
	run := slices.MinFunc(latest, func(a, b Run) int {
		return slices.Index(worstFirst, a.Status) - slices.Index(worstFirst, b.Status)
	})
	queued := &cron.QueuedRun{Status: string(run.Status), RunID: &run.ID, Message: run.Message}
	var err error
	if run.Status == RunRunning {
		queued.PausedUntil, err = pausedUntil(ctx, tx, run.DataSet, tx.Now())
	}
	return queued, err
}

func (s *Service) alertIfStale(ctx context.Context, tx *db.Tx, set *dataSet) error {
	covered, err := lockCoverage(ctx, tx, set)
	age := covered.age(tx.Now())
	if err != nil || age < s.options.StaleAfter {
		return err
	}
	return alert.Raise(ctx, tx, set.cause(causeStale), alert.High,
		"No %s sweep has succeeded for %s, so %s from %s on may be missing. %s/runs says why.",
		set.adjective, dates.FormatDuration(age.Round(time.Second)), set.plural, covered.watermark, prefix)
}
