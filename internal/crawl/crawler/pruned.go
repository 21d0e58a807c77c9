package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (s *Service) pastRetention(at time.Time) bool {
	return at.Before(s.db.Now().Add(-s.options.Retention))
}

// KeptRuns returns those of the runs that have not been pruned. Changes name their runs for ever.
func (s *Service) KeptRuns(ctx context.Context, ids []string) (map[string]bool, error) {
	return db.Pairs[string, bool](ctx, s.db, "SELECT id, TRUE FROM crawl_runs WHERE id IN (?)", db.List[string](ids))
}

// HasBeenCrawled reports whether a seller, or for 0 any, has had a run. It goes by what outlasts the runs.
func (s *Service) HasBeenCrawled(ctx context.Context, sellerID int64) (bool, error) {
	crawled := db.Filter{}.AndIf(sellerID != 0, "s.id = ?", sellerID).
		And("s.last_success_at IS NOT NULL OR s.consecutive_failures > 0 OR EXISTS (SELECT 1 FROM crawl_products p WHERE p.seller_id = s.id)")
	return db.Value[bool](ctx, s.db, "SELECT EXISTS (SELECT 1 FROM crawl_sellers s"+crawled.Where()+")", crawled.Args()...)
}
