package news

import (
	"context"

	"github.com/pabal-dev/pabal/internal/alert"
	"github.com/pabal-dev/pabal/internal/db"
)

// Causes of alerts.
const (
	causeFailed         = "news-failed"
	causeBackfillFailed = "news-backfill-incomplete"
	causeQuota          = "news-quota"
	causeStale          = "news-stale"
)

// endRun records a run's outcome, and what follows from it. The caller saves the run.
func (s *Service) endRun(ctx context.Context, tx *db.Tx, covered coverage, run *Run, status RunStatus, message string) error {
	run.Status, run.Message, run.FinishedAt = status, db.NullIfZero(message), new(tx.Now())
	if err := tx.Exec(ctx, "DELETE FROM news_sightings WHERE run_id = ?", run.ID); err != nil {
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

	// The next regular sweep covers what a regular one missed, but nothing comes back for a backfill.
	cause := causeFailed
	if run.Kind == Backfill {
		cause = causeBackfillFailed
	}
	switch {
	case status == RunSuccess:
		return noteSuccess(ctx, tx, covered, run, cause)
	case status == RunFailed || run.Kind == Backfill:
		return alert.Raise(ctx, tx, cause, alert.High, "The news sweep from %s ended %s (run %s): %s", run.StartDate, status, run.ID, message)
	}
	return nil
}

func noteSuccess(ctx context.Context, tx *db.Tx, covered coverage, run *Run, cause string) error {
	cleared := []string{cause, causeQuota}
	if covered.noteSuccess(run, tx.Now()) {
		cleared = append(cleared, causeFailed, causeStale)
	}
	if err := tx.Exec(ctx, "UPDATE news_coverage SET mark = ?, last_success_at = ? WHERE id = 1", covered.mark, covered.lastSuccessAt); err != nil {
		return err
	}
	return alert.Resolve(ctx, tx, cleared...)
}
