package collector

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

var runs = db.Source[Run]{
	From: "news_runs",
	Columns: "id, kind, start_date, status, message, added, updated, unchanged, rejected, calls, " +
		"paused_until, created_at, finished_at, event_id, reading",
	Fields: func(r *Run) []any {
		return []any{
			&r.ID, &r.Kind, &r.StartDate, &r.Status, &r.Message, &r.New, &r.Updated, &r.Unchanged, &r.Rejected, &r.Calls,
			&r.PausedUntil, &r.CreatedAt, &r.FinishedAt, &r.eventID, db.JSON(&r.progress),
		}
	},
}

func saveRun(ctx context.Context, tx *db.Tx, r *Run) error {
	var openName *string
	if r.Status == RunRunning {
		openName = new(r.openName())
	}
	return tx.Exec(ctx, `UPDATE news_runs SET open_name = ?, status = ?, message = ?, added = ?, updated = ?,
		unchanged = ?, rejected = ?, calls = ?, reading = ?, paused_until = ?, finished_at = ? WHERE id = ?`,
		openName, r.Status, r.Message, r.New, r.Updated, r.Unchanged, r.Rejected, r.Calls,
		db.JSON(&r.progress), r.PausedUntil, r.FinishedAt, r.ID)
}

// FindRun returns one run.
func (s *Service) FindRun(ctx context.Context, id string) (Run, error) {
	run, err := runs.One(ctx, s.db, "WHERE id = ?", id)
	run.fillFromProgress()
	return run, db.IfMissing(err,
		apperr.New(apperr.NotFound, "COLLECTOR_RUN_NOT_FOUND", "there is no collector run %q", id))
}

// RunFilter selects runs; a zero field matches all.
type RunFilter struct {
	Status RunStatus `query:"status" enum:"RUNNING,SUCCESS,PARTIAL,FAILED"`
	Kind   RunKind   `query:"kind" enum:"REGULAR,BACKFILL"`
	Words  string    `query:"q" maxLength:"200" doc:"Each word must occur in the run's id, start date or message."`
}

// ListRuns returns a page of runs, newest first.
func (s *Service) ListRuns(ctx context.Context, f RunFilter, paging db.Paging) (db.Page[Run], error) {
	page, err := runs.Page(ctx, s.db, db.Filter{}.
		AndIf(f.Status != "", "status = ?", f.Status).
		AndIf(f.Kind != "", "kind = ?", f.Kind).
		AndSearch(f.Words, "id", "start_date", "message"), "id DESC", paging)
	for i := range page.Content {
		page.Content[i].fillFromProgress()
	}
	return page, err
}

// PausedUntil returns when the quota comes back, or nil if no sweep waits for it.
func (s *Service) PausedUntil(ctx context.Context) (*time.Time, error) {
	return pausedUntil(ctx, s.db, s.db.Now())
}

// pausedUntil applies to every unfinished run, since the others are queued behind the one that hit the quota.
func pausedUntil(ctx context.Context, q db.Querier, now time.Time) (*time.Time, error) {
	return db.Value[*time.Time](ctx, q,
		"SELECT MAX(paused_until) FROM news_runs WHERE open_name IS NOT NULL AND paused_until > ?", now)
}

// KeptRuns returns those of the runs that have not been pruned. Rejected rows name their runs for ever.
func (s *Service) KeptRuns(ctx context.Context, ids []string) (map[string]bool, error) {
	return db.Pairs[string, bool](ctx, s.db, "SELECT id, TRUE FROM news_runs WHERE id IN (?)", db.List[string](ids))
}

// HasSwept reports whether there has ever been a run, even one that is pruned by now.
func (s *Service) HasSwept(ctx context.Context) (bool, error) {
	return db.Value[bool](ctx, s.db, "SELECT EXISTS (SELECT 1 FROM news_coverage)")
}
