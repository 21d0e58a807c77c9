package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

var runs = db.Source[Run]{
	From: "crawl_runs",
	Columns: `id, schedule_id, seller_id, status, message, full_refresh, retry_of_task_id,
		tasks_total, tasks_succeeded, tasks_failed, tasks_cancelled, requests, changes, rejected, not_found,
		created_at, finished_at, refresh_after_ns, progress_at, listing`,
	Fields: func(r *Run) []any {
		return []any{
			&r.ID, &r.ScheduleID, &r.SellerID, &r.Status, &r.Message, &r.Full, &r.RetryOfTaskID,
			&r.Progress.Total, &r.Progress.Succeeded, &r.Progress.Failed, &r.Progress.Cancelled,
			&r.Requests, &r.Changes, &r.Rejected, &r.NotFound,
			&r.CreatedAt, &r.FinishedAt, &r.refreshAfter, &r.progressAt, db.JSON(&r.listing),
		}
	},
}

var rejectedItems = db.Source[RejectedItem]{
	From: "crawl_rejects", Columns: "task_id, item_no, reason, excerpt",
	Fields: func(r *RejectedItem) []any { return []any{&r.TaskID, &r.ItemNo, &r.Reason, &r.Excerpt} },
}

func runID(r Run) string { return r.ID }

// lockedRun is a run inside the transaction that holds its lock. Whatever changes a run's
// counters, products or listing goes through one, and locks the run before any of its tasks.
type lockedRun struct {
	*Service
	Run
	// seller is as it was read, without a lock.
	seller sellers.Seller
	tx     *db.Tx
	// products are those that a group of tasks has locked at once, as they now are.
	products map[int64]*catalog.Product
}

func (r *lockedRun) writer() catalog.Writer {
	return catalog.Writer{
		Tx: r.tx, Bus: r.bus, SellerID: r.SellerID, SellerName: r.seller.Name, RunID: r.ID,
		Tally: &r.listing.Tally, Changes: &r.Changes, Brands: &r.brands,
	}
}

// traits are those of the seller's source, which META has found out.
func (r *lockedRun) traits() source.Traits {
	if r.seller.Source == nil {
		return source.Traits{}
	}
	return r.sources.Of(*r.seller.Source).Traits()
}

// changeRun locks a run, lets change work on it, and saves it.
func (s *Service) changeRun(ctx context.Context, tx *db.Tx, id string, change func(*lockedRun) error) error {
	run, err := runs.One(ctx, tx, "WHERE id = ? FOR UPDATE", id)
	if err != nil {
		return db.IfMissing(err, runNotFound(id))
	}
	r := &lockedRun{Service: s, Run: run, tx: tx}
	if r.seller, err = sellers.Find(ctx, tx, run.SellerID); err != nil {
		return err
	}
	if err := change(r); err != nil {
		return err
	}
	if r.Changes > run.Changes {
		if err := r.tellWatches(ctx); err != nil {
			return err
		}
	}
	return r.save(ctx)
}

func (r *lockedRun) save(ctx context.Context) error {
	return r.tx.Exec(ctx, `UPDATE crawl_runs SET tasks_total = ?, tasks_succeeded = ?, tasks_failed = ?, tasks_cancelled = ?,
		requests = ?, changes = ?, rejected = ?, not_found = ?, progress_at = ?, listing = ? WHERE id = ?`,
		r.Progress.Total, r.Progress.Succeeded, r.Progress.Failed, r.Progress.Cancelled,
		r.Requests, r.Changes, r.Rejected, r.NotFound, r.progressAt, db.JSON(&r.listing), r.ID)
}

func (r *lockedRun) reject(ctx context.Context, items ...RejectedItem) error {
	rows := make([][]any, len(items))
	for i, item := range items {
		rows[i] = []any{r.ID, item.TaskID, item.ItemNo, item.Reason, item.Excerpt}
	}
	r.Rejected += len(items)
	return r.tx.InsertRows(ctx, "crawl_rejects (run_id, task_id, item_no, reason, excerpt)", rows)
}

// RunFilter selects runs; a zero field matches all.
type RunFilter struct {
	ScheduleID int64     `query:"crawlScheduleId" minimum:"1"`
	SellerID   int64     `query:"sellerId" minimum:"1"`
	Status     RunStatus `query:"status" enum:"RUNNING,SUCCESS,PARTIAL,FAILED,CANCELLED"`
	Words      string    `query:"q" maxLength:"200" doc:"Each word must occur in the run's id or message, or in its seller's login or name."`
}

// ListRuns returns a page of runs, newest first.
func (s *Service) ListRuns(ctx context.Context, f RunFilter, paging db.Paging) (db.Page[Run], error) {
	return runs.Page(ctx, s.db, db.Filter{}.
		AndIf(f.ScheduleID != 0, "schedule_id = ?", f.ScheduleID).
		AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(f.Status != "", "status = ?", f.Status).
		AndSearch(f.Words, "id", "message", ofSeller("login"), ofSeller("name")), "id DESC", paging)
}

func ofSeller(column string) string {
	return "(SELECT s." + column + " FROM crawl_sellers s WHERE s.id = seller_id)"
}

// WholeRun adds what the run's listing showed and what it set aside.
type WholeRun struct {
	Run
	ItemsCounted  int            `json:"itemsCounted" doc:"The site's own count."`
	ItemsSeen     int            `json:"itemsSeen" doc:"Distinct item numbers in its pages."`
	FetchesLeft   int            `json:"fetchesLeft" doc:"Details, options and pages that are due, but are no tasks yet."`
	RejectedItems []RejectedItem `json:"rejectedItems" nullable:"false" doc:"The first 100."`
	LastError     *string        `json:"lastError" doc:"Of the latest task that failed for good."`
}

// FindRun returns one run, whole.
func (s *Service) FindRun(ctx context.Context, id string) (whole WholeRun, err error) {
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		if whole.Run, err = runs.One(ctx, tx, "WHERE id = ?", id); err != nil {
			return db.IfMissing(err, runNotFound(id))
		}
		whole.ItemsCounted, whole.ItemsSeen = whole.listing.Count, whole.listing.Seen
		whole.FetchesLeft = whole.listing.Unqueued
		whole.RejectedItems, err = rejectedItems.All(ctx, tx, "WHERE run_id = ? ORDER BY id LIMIT 100", id)
		if err != nil || whole.Progress.Failed == 0 {
			return err
		}
		whole.LastError, err = db.Value[*string](ctx, tx, `SELECT a.message FROM crawl_tasks t
			JOIN crawl_attempts a ON a.task_id = t.id AND a.attempt = t.attempts
			WHERE t.run_id = ? AND t.status IN (?, ?) ORDER BY a.ended_at DESC LIMIT 1`, id, TaskFailed, TaskTimeout)
		return db.IfMissing(err, nil)
	})
	return whole, err
}

// Summary says at a glance how crawling goes.
type Summary struct {
	Sellers, FailingSellers, RunningRuns int64
	LastSuccessAt                        *time.Time
}

// Summarise reads the Summary.
func (s *Service) Summarise(ctx context.Context) (Summary, error) {
	fields := func(m *Summary) []any { return []any{&m.Sellers, &m.FailingSellers, &m.LastSuccessAt, &m.RunningRuns} }
	return db.One(ctx, s.db, fields, `SELECT COUNT(*), COUNT(NULLIF(consecutive_failures, 0)), MAX(last_success_at),
		(SELECT COUNT(*) FROM crawl_runs WHERE busy_seller_id > 0) FROM crawl_sellers`)
}

// Staleness is the longest that a seller with an active cron schedule has gone without a successful
// run; for one that has had none, since the schedule was made. It is 0 if there is no such seller.
func (s *Service) Staleness(ctx context.Context) (time.Duration, error) {
	since, err := db.Value[*time.Time](ctx, s.db, `SELECT MIN(COALESCE(s.last_success_at, c.created_at))
		FROM crawl_schedules c JOIN crawl_sellers s ON s.id = c.seller_id
		WHERE c.status = ? AND s.status = ? AND c.cron_expression IS NOT NULL`, sellers.Active, sellers.Tracked)
	if err != nil || since == nil {
		return 0, err
	}
	return s.db.Now().Sub(*since), nil
}
