package collector

import (
	"context"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// RunStatus says whether and how a sweep has ended.
type RunStatus string

// The statuses of a run.
const (
	RunRunning RunStatus = "RUNNING"
	RunSuccess RunStatus = "SUCCESS"
	RunPartial RunStatus = "PARTIAL"
	RunFailed  RunStatus = "FAILED"
)

// RunKind says who chose a sweep's first day.
type RunKind string

// The kinds of run.
const (
	Regular  RunKind = "REGULAR"
	Backfill RunKind = "BACKFILL"
)

// Run is one sweep: everything that the source registered from a day on.
type Run struct {
	ID          string     `json:"runId"`
	DataSet     DataSet    `json:"dataSet" enum:"ARTICLES,TEXTS"`
	Kind        RunKind    `json:"kind" enum:"REGULAR,BACKFILL"`
	StartDate   Day        `json:"startDate" format:"date"`
	Status      RunStatus  `json:"status" enum:"RUNNING,SUCCESS,PARTIAL,FAILED"`
	Message     *string    `json:"message" doc:"What went wrong, and what to do."`
	New         int        `json:"new"`
	Updated     int        `json:"updated"`
	Unchanged   int        `json:"unchanged"`
	Rejected    int        `json:"rejected"`
	Withheld    int        `json:"withheld,omitempty" doc:"Notices of missing persons, which are counted but not kept."`
	FailedPages []int      `json:"failedPages" nullable:"false"`
	Calls       int        `json:"calls"`
	TotalCount  int        `json:"totalCount" doc:"The source's own count."`
	Seen        int        `json:"seen" doc:"Distinct rows so far."`
	PausedUntil *time.Time `json:"pausedUntil" doc:"Set while it waits for the quota."`
	CreatedAt   time.Time  `json:"createdAt"`
	FinishedAt  *time.Time `json:"finishedAt"`

	eventID  string
	progress progress
}

func (r *Run) set() *dataSet { return r.DataSet.described() }

// openName is the deduplication key of an unfinished run: a request with the same one joins that run.
func (r *Run) openName() string {
	if r.Kind == Regular {
		return r.set().openPrefix + string(Regular)
	}
	return r.set().openPrefix + string(r.StartDate)
}

// fillFromProgress fills in the fields that are derived from the progress.
func (r *Run) fillFromProgress() {
	r.FailedPages, r.TotalCount, r.Seen = r.progress.failedPages(), r.progress.Total, r.progress.Distinct
}

// verdict judges a finished sweep. A few invalid rows are normal. If most are invalid, the source's format has changed,
// and a success would move the watermark past rows that were never stored.
func (r *Run) verdict() (status RunStatus, message string) {
	if r.Rejected >= 10 && 2*r.Rejected > r.progress.Distinct-r.Withheld {
		return RunFailed, fmt.Sprintf("incomplete: %d of %d rows were invalid, "+
			"so the API's format may have changed; %s/rejected shows them", r.Rejected, r.progress.Distinct, prefix)
	}
	return r.progress.verdict()
}

var runs = db.Source[Run]{
	From: "news_runs",
	Columns: "id, kind, start_date, status, message, added, updated, unchanged, rejected, calls, " +
		"paused_until, created_at, finished_at, event_id, reading, data_set, withheld",
	Fields: func(r *Run) []any {
		return []any{
			&r.ID, &r.Kind, &r.StartDate, &r.Status, &r.Message, &r.New, &r.Updated, &r.Unchanged, &r.Rejected, &r.Calls,
			&r.PausedUntil, &r.CreatedAt, &r.FinishedAt, &r.eventID, db.JSON(&r.progress), &r.DataSet, &r.Withheld,
		}
	},
}

func saveRun(ctx context.Context, tx *db.Tx, r *Run) error {
	var openName *string
	if r.Status == RunRunning {
		openName = new(r.openName())
	}
	return tx.Exec(ctx, `UPDATE news_runs SET open_name = ?, status = ?, message = ?, added = ?, updated = ?,
		unchanged = ?, rejected = ?, withheld = ?, calls = ?, reading = ?, paused_until = ?, finished_at = ? WHERE id = ?`,
		openName, r.Status, r.Message, r.New, r.Updated, r.Unchanged, r.Rejected, r.Withheld, r.Calls,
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
	DataSet DataSet   `query:"dataSet" enum:"ARTICLES,TEXTS"`
	Status  RunStatus `query:"status" enum:"RUNNING,SUCCESS,PARTIAL,FAILED"`
	Kind    RunKind   `query:"kind" enum:"REGULAR,BACKFILL"`
	Words   string    `query:"q" maxLength:"200" doc:"Each word must occur in the run's id, start date or message."`
}

// ListRuns returns a page of runs, newest first.
func (s *Service) ListRuns(ctx context.Context, f RunFilter, paging db.Paging) (db.Page[Run], error) {
	page, err := runs.Page(ctx, s.db, db.Filter{}.
		AndIf(f.Status != "", "status = ?", f.Status).
		AndIf(f.DataSet != "", "data_set = ?", f.DataSet).
		AndIf(f.Kind != "", "kind = ?", f.Kind).
		AndSearch(f.Words, "id", "start_date", "message"), "id DESC", paging)
	for i := range page.Content {
		page.Content[i].fillFromProgress()
	}
	return page, err
}

// PausedUntil returns when the quota comes back, or nil if no sweep of any data set waits for it.
func (s *Service) PausedUntil(ctx context.Context) (*time.Time, error) {
	return db.Value[*time.Time](ctx, s.db, latestPause, s.db.Now())
}

// PausedUntilOf is PausedUntil for one data set. It applies to each of its unfinished runs, since the others are queued
// behind the one that hit the quota.
func (s *Service) PausedUntilOf(ctx context.Context, set DataSet) (*time.Time, error) {
	return pausedUntil(ctx, s.db, set, s.db.Now())
}

const latestPause = "SELECT MAX(paused_until) FROM news_runs WHERE open_name IS NOT NULL AND paused_until > ?"

func pausedUntil(ctx context.Context, q db.Querier, set DataSet, now time.Time) (*time.Time, error) {
	return db.Value[*time.Time](ctx, q, latestPause+" AND data_set = ?", now, set)
}

// KeptRuns returns those of the runs that have not been pruned. Rejected rows name their runs for ever.
func (s *Service) KeptRuns(ctx context.Context, ids []string) (map[string]bool, error) {
	return db.Pairs[string, bool](ctx, s.db, "SELECT id, TRUE FROM news_runs WHERE id IN (?)", db.List[string](ids))
}

// HasSwept reports whether there has ever been a run, even one that is pruned by now.
func (s *Service) HasSwept(ctx context.Context) (bool, error) {
	return db.Value[bool](ctx, s.db, "SELECT EXISTS (SELECT 1 FROM news_coverage)")
}
