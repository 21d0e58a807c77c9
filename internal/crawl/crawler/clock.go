package crawler

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ClockRepairs reset the stored times that a clock which ran ahead has left in the future, where they delay work.
func (s *Service) ClockRepairs() []clock.Repair {
	turn := clock.Column{Table: "crawl_hosts", Name: "last_turn_at", MaxAhead: maxTurnWait}
	pause := clock.Column{Table: "crawl_hosts", Name: "paused_until", MaxAhead: s.options.MaxPause}
	lists := clock.Column{Table: "crawl_hosts", Name: "lists_booked", MaxAhead: maxTurnWait}
	details := clock.Column{Table: "crawl_hosts", Name: "details_booked", MaxAhead: maxTurnWait}
	return []clock.Repair{
		{Of: "the line of lists", Run: lists.Repair},
		{Of: "the line of details", Run: details.Repair},
		{Of: "the crawl's pace", Run: turn.Repair},
		{Of: "the crawl's pause", Run: pause.Repair}, // a site that still wants a pause asks again
		{Of: "crawled products and runs", Run: repairProgress},
	}
}

// repairProgress lets details and stock be refreshed, and stalls and staleness be noticed, on time.
// Products have no index on their times, so they are read only if a run shows the need, and the runs
// are repaired last.
func repairProgress(ctx context.Context, d *db.DB) (repaired int64, err error) {
	horizon := clock.Horizon(d)
	ahead, err := db.Value[bool](ctx, d, `SELECT EXISTS (SELECT 1 FROM crawl_runs WHERE finished_at > ?)
		OR EXISTS (SELECT 1 FROM crawl_runs WHERE busy_seller_id IS NOT NULL AND progress_at > ?)`, horizon, horizon)
	if err != nil || !ahead {
		return 0, err
	}
	for _, column := range []clock.Column{
		{Table: "crawl_products", Name: "detail_checked_at"},
		{Table: "crawl_products", Name: "options_checked_at"},
		{Table: "crawl_products", Name: "read_at"},
		{Table: "crawl_pages", Name: "read_at"},
		{Table: "crawl_sellers", Name: "last_success_at"},
		{Table: "crawl_sellers", Name: "prices_read_at"},
		{Table: "crawl_sellers", Name: "stock_read_at"},
		{Table: "crawl_runs", Name: "progress_at"},
		{Table: "crawl_runs", Name: "finished_at"},
	} {
		count, err := column.Repair(ctx, d)
		if repaired += count; err != nil {
			return repaired, err
		}
	}
	return repaired, nil
}
