package collector

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Causes of alerts.
const (
	causeFailed         = "news-failed"
	causeBackfillFailed = "news-backfill-incomplete"
	causeQuota          = "news-quota"
	causeStale          = "news-stale"
)

// endRun records a run's outcome, and updates the coverage and the alerts. The caller saves the run.
func (s *Service) endRun(ctx context.Context, tx *db.Tx, covered coverage, run *Run,
	status RunStatus, message string) error {
	run.Status, run.Message, run.FinishedAt = status, db.NullIfZero(message), new(tx.Now())
	if err := deleteSightings(ctx, tx, run); err != nil {
		return err
	}
	if err := s.requestIndexing(ctx, tx); err != nil {
		return err
	}
	ended := *run
	tx.AfterCommit(func() {
		s.options.Log.Info("news sweep finished", "run", ended.ID, "from", ended.StartDate, "status", status,
			"new", ended.New, "updated", ended.Updated, "rejected", ended.Rejected, "calls", ended.Calls, "message", message)
	})

	switch {
	case status == RunSuccess:
		return noteSuccess(ctx, tx, covered, run)
	case run.Kind == Backfill:
		return noteIncompleteBackfill(ctx, tx, covered, run, message)
	case status == RunFailed:
		return alert.Raise(ctx, tx, causeFailed, alert.High, "The news sweep from %s ended %s (run %s): %s",
			run.StartDate, status, run.ID, message)
	}
	return nil
}

// noteIncompleteBackfill raises an alert that stays until a sweep covers the backfill's days. A failed regular sweep is
// covered by the next one, but a backfill has to wait for repeatIncompleteBackfill.
func noteIncompleteBackfill(ctx context.Context, tx *db.Tx, covered coverage, run *Run, message string) error {
	if covered.pendingFrom == "" || run.StartDate < covered.pendingFrom {
		covered.pendingFrom = run.StartDate
	}
	if err := saveCoverage(ctx, tx, covered); err != nil {
		return err
	}
	return alert.Raise(ctx, tx, causeBackfillFailed, alert.High,
		"The backfill from %s is incomplete, and a server repeats it on %s. Run %s, from %s, ended %s: %s",
		covered.pendingFrom, dayOf(run.repeatAt()), run.ID, run.StartDate, run.Status, message)
}

func noteSuccess(ctx context.Context, tx *db.Tx, covered coverage, run *Run) error {
	cleared := []string{causeQuota}
	if covered.noteSuccess(run, tx.Now()) {
		cleared = append(cleared, causeFailed, causeStale)
	}
	if run.StartDate <= covered.pendingFrom && run.progress.Total > 0 {
		covered.pendingFrom, cleared = "", append(cleared, causeBackfillFailed)
	}
	if err := saveCoverage(ctx, tx, covered); err != nil {
		return err
	}
	return alert.Resolve(ctx, tx, cleared...)
}
