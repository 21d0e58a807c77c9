package crawler

import (
	"context"
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Checks returns the tracker's invariants.
func Checks() []audit.Check {
	return []audit.Check{
		audit.Query("crawl.one-unfinished-run-per-seller", "crawl_runs",
			"its seller has another unfinished run, or its hold on the seller disagrees with its status",
			`SELECT r.id FROM crawl_runs r
			WHERE COALESCE(r.busy_seller_id, 0) <> CASE WHEN r.status = 'RUNNING' THEN r.seller_id ELSE 0 END
			OR (r.status = 'RUNNING' AND EXISTS (
				SELECT 1 FROM crawl_runs other WHERE other.seller_id = r.seller_id AND other.status = 'RUNNING' AND other.id <> r.id))`),
		audit.Query("crawl.task-has-run", "crawl_tasks", "its run is missing",
			"SELECT t.id FROM crawl_tasks t WHERE NOT EXISTS (SELECT 1 FROM crawl_runs r WHERE r.id = t.run_id)"),
		{Name: "crawl.unfinished-task-is-queued", Run: checkTasksAreQueued},
		{Name: "crawl.run-counters-equal-tasks", Run: checkRunCounters},
		audit.Query("crawl.change-has-product", "crawl_changes", "its product is missing",
			"SELECT c.id FROM crawl_changes c WHERE NOT EXISTS (SELECT 1 FROM crawl_products p WHERE p.item_no = c.item_no)"),
		{Name: "crawl.latest-change-equals-product", Run: checkLatestChanges},
	}
}

func checkTasksAreQueued(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return walkStranded(ctx, tx, func(task Task) error {
		found(fmt.Sprint("crawl_tasks ", task.ID), "it is %s with no pending message, lease or retry; the job crawl-sweep queues it again", task.Status)
		return nil
	})
}

func checkRunCounters(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return db.Walk(ctx, tx, runs, db.Filter{}.And("pruning = FALSE"), "id", runID, func(some []Run) error {
		for _, run := range some {
			actual, err := db.One(ctx, tx, func(p *Progress) []any { return []any{&p.Total, &p.Succeeded, &p.Failed, &p.Cancelled} },
				`SELECT COUNT(*), COUNT(CASE WHEN status = 'SUCCESS' THEN 1 END), COUNT(CASE WHEN status IN ('FAILED', 'TIMEOUT') THEN 1 END),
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

func checkLatestChanges(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return db.Walk(ctx, tx, products, db.Filter{}, "item_no", itemNo, func(some []Product) error {
		all, err := changes.All(ctx, tx, `JOIN (SELECT MAX(id) AS latest FROM crawl_changes WHERE item_no IN (?) GROUP BY item_no, field) l
			ON l.latest = id ORDER BY id`, numbersOf(some))
		if err != nil {
			return err
		}
		latest := map[int64][]Change{}
		for _, c := range all {
			latest[c.ItemNo] = append(latest[c.ItemNo], c)
		}
		for _, p := range some {
			row, values, announced := fmt.Sprint("crawl_products ", p.ItemNo), p.allValues(), false
			for _, c := range latest[p.ItemNo] {
				announced = announced || c.Field == statusField
				if p.isBoundBy(c, values) && !values[c.Field].agreesWith(c.New) {
					found(row, "its %s is %.200s, but its latest change (%d) says %.200s", c.Field, values.of(c.Field), c.id, c.New)
				}
			}
			if !announced {
				found(row, "it has no NEW change")
			}
		}
		return nil
	})
}

// isBoundBy reports whether the latest change of a field still says what the product's value must be.
func (p *Product) isBoundBy(c Change, values watchedValues) bool {
	if !strings.HasPrefix(c.Field, optionsPrefix) {
		return true
	}
	// An option's restock is an event with no value of its own, and its labels go with it unannounced.
	_, stored := values[c.Field]
	renumberedSince := p.optionsRenumberedAt != nil && !c.DetectedAt.After(*p.optionsRenumberedAt)
	return (stored || c.Type == StockChange) && !renumberedSince
}
