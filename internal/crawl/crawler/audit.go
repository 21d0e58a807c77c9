package crawler

import (
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// Checks returns the tracker's invariants.
func Checks() []audit.Check {
	return append([]audit.Check{
		audit.Query("crawl.one-unfinished-run-per-seller", "crawl_runs",
			"its seller has another unfinished run, or its hold on the seller disagrees with its status",
			`SELECT r.id FROM crawl_runs r
			WHERE COALESCE(r.busy_seller_id, 0) <> CASE WHEN r.status = 'RUNNING' THEN r.seller_id ELSE 0 END
			OR (r.status = 'RUNNING' AND EXISTS (SELECT 1 FROM crawl_runs other
				WHERE other.seller_id = r.seller_id AND other.status = 'RUNNING' AND other.id <> r.id))`),
		audit.Query("crawl.task-has-run", "crawl_tasks", "its run is missing",
			"SELECT t.id FROM crawl_tasks t WHERE NOT EXISTS (SELECT 1 FROM crawl_runs r WHERE r.id = t.run_id)"),
		{Name: "crawl.unfinished-task-is-queued", Run: checkTasksAreQueued},
		{Name: "crawl.run-counters-equal-tasks", Run: checkRunCounters},
	}, catalog.Checks()...)
}

func checkTasksAreQueued(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return walkStranded(ctx, tx, func(task Task) error {
		found(fmt.Sprint("crawl_tasks ", task.ID),
			"it is %s with no pending message, lease or retry; the job crawl-sweep queues it again", task.Status)
		return nil
	})
}

func checkRunCounters(ctx context.Context, tx *db.Tx, found audit.Found) error {
	counts := func(p *Progress) []any { return []any{&p.Total, &p.Succeeded, &p.Failed, &p.Cancelled} }
	return db.Walk(ctx, tx, runs, db.Filter{}.And("pruning = FALSE"), "id", runID, func(some []Run) error {
		for _, run := range some {
			actual, err := db.One(ctx, tx, counts, `SELECT COUNT(*), COUNT(CASE WHEN status = 'SUCCESS' THEN 1 END),
				COUNT(CASE WHEN status IN ('FAILED', 'TIMEOUT') THEN 1 END),
				COUNT(CASE WHEN status = 'CANCELLED' THEN 1 END) FROM crawl_tasks WHERE run_id = ?`, run.ID)
			switch unfinished := actual.Total - actual.Finished(); {
			case err != nil:
				return err
			case actual != run.Progress:
				found("crawl_runs "+run.ID, "it counts %+v, but its tasks are %+v", run.Progress, actual)
			case (run.Status == RunRunning) != (unfinished > 0):
				found("crawl_runs "+run.ID, "it is %s with %d unfinished tasks", run.Status, unfinished)
			}
		}
		return nil
	})
}
