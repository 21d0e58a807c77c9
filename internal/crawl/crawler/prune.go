package crawler

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Prune removes the runs that ended before the retention period, with their tasks. Products
// and changes are kept for ever.
func (s *Service) Prune(ctx context.Context) error {
	old := db.Filter{}.And("finished_at < ?", s.db.Now().Add(-s.options.Retention))
	return db.Walk(ctx, s.db, runs, old, "id", runID, func(ended []Run) error {
		for _, run := range ended {
			if err := s.pruneRun(ctx, run.ID); err != nil {
				return err
			}
		}
		return nil
	})
}

// pruneRun works in small transactions. The column pruning tells the audit why tasks are missing meanwhile.
func (s *Service) pruneRun(ctx context.Context, id string) error {
	for done := false; !done; {
		err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			if err := tx.Exec(ctx, "UPDATE crawl_runs SET pruning = TRUE WHERE id = ?", id); err != nil {
				return err
			}
			some, err := db.Values[int64](ctx, tx, "SELECT id FROM crawl_tasks WHERE run_id = ? LIMIT ?", id, batchSize)
			if err != nil {
				return err
			}
			err = errors.Join(
				tx.Exec(ctx, "DELETE FROM crawl_attempts WHERE task_id IN (?)", db.List[int64](some)),
				tx.Exec(ctx, "DELETE FROM crawl_tasks WHERE id IN (?)", db.List[int64](some)))
			if done = len(some) < batchSize; err != nil || !done {
				return err
			}
			return errors.Join(
				tx.Exec(ctx, "DELETE FROM crawl_rejects WHERE run_id = ?", id),
				tx.Exec(ctx, "DELETE FROM crawl_runs WHERE id = ?", id))
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// KeptRuns returns those of the runs that have not been pruned. Changes name their runs for ever.
func (s *Service) KeptRuns(ctx context.Context, ids []string) (map[string]bool, error) {
	return db.Pairs[string, bool](ctx, s.db, "SELECT id, TRUE FROM crawl_runs WHERE id IN (?)", db.List[string](ids))
}

// HasBeenCrawled reports whether a seller, or any seller if the id is 0, has had a run, even a pruned one.
func (s *Service) HasBeenCrawled(ctx context.Context, sellerID int64) (bool, error) {
	crawled := db.Filter{}.AndIf(sellerID != 0, "s.id = ?", sellerID).And(`s.last_success_at IS NOT NULL
		OR s.consecutive_failures > 0 OR EXISTS (SELECT 1 FROM crawl_products p WHERE p.seller_id = s.id)`)
	return db.Value[bool](ctx, s.db, "SELECT EXISTS (SELECT 1 FROM crawl_sellers s"+crawled.Where()+")", crawled.Args()...)
}
