package crawler

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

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
		WHERE c.status = ? AND c.cron_expression IS NOT NULL`, sellers.Active)
	if err != nil || since == nil {
		return 0, err
	}
	return s.db.Now().Sub(*since), nil
}
