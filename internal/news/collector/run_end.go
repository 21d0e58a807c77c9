package collector

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Causes of alerts, after the slug of their data set.
const (
	causeFailed         = "failed"
	causeBackfillFailed = "backfill-incomplete"
	causeQuota          = "quota"
	causeStale          = "stale"
)

func (d *dataSet) cause(what string) string { return d.slug + "-" + what }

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
		s.options.Log.Info("news sweep finished", "data_set", ended.DataSet,
			"run", ended.ID, "from", ended.StartDate, "status", status,
			"new", ended.New, "updated", ended.Updated, "rejected", ended.Rejected, "calls", ended.Calls, "message", message)
	})

	switch {
	case status == RunSuccess:
		return noteSuccess(ctx, tx, covered, run)
	case run.Kind == Backfill:
		return noteIncompleteBackfill(ctx, tx, covered, run, message)
	case status == RunFailed:
		return alert.Raise(ctx, tx, covered.set.cause(causeFailed), alert.High,
			"The %s sweep from %s ended %s (run %s): %s", covered.set.adjective, run.StartDate, status, run.ID, message)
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
	return alert.Raise(ctx, tx, covered.set.cause(causeBackfillFailed), alert.High,
		"The %s backfill from %s is incomplete, and a server repeats it on %s. Run %s, from %s, ended %s: %s",
		covered.set.adjective, covered.pendingFrom, dayOf(run.repeatAt()), run.ID, run.StartDate, run.Status, message)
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
	for i, what := range cleared {
		cleared[i] = covered.set.cause(what)
	}
	return alert.Resolve(ctx, tx, cleared...)
}
