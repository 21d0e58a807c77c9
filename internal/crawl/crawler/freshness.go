package crawler

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/cronexpr"
)

// noteListed records that the list has been read to its end. From now on, an item that appears is really new.
func (r *lockedRun) noteListed(ctx context.Context) error {
	err := r.tx.Exec(ctx, "UPDATE crawl_sellers SET listed_at = ? WHERE id = ?", r.CreatedAt, r.SellerID)
	switch {
	case err != nil || r.listing.Sitemaps != nil || r.listing.unreadable() != "" || r.listing.Unconfirmed ||
		r.listing.short():
		return err
	case r.traits().HasDetails:
		return r.tx.Exec(ctx, "UPDATE crawl_sellers SET prices_read_at = ? WHERE id = ?", r.CreatedAt, r.SellerID)
	}
	return r.tx.Exec(ctx, "UPDATE crawl_sellers SET prices_read_at = ?, stock_read_at = ? WHERE id = ?",
		r.CreatedAt, r.CreatedAt, r.SellerID)
}

// noteFreshness records, at a run's end, the age of what is read item by item: that of the oldest.
func (r *lockedRun) noteFreshness(ctx context.Context) error {
	if !r.traits().HasDetails && r.listing.Sitemaps == nil {
		return nil
	}
	listed := catalog.ListedBy(r.SellerID)
	oldest, err := db.Value[*time.Time](ctx, r.tx, `SELECT CASE WHEN COUNT(*) = COUNT(read_at) THEN MIN(read_at) END
		FROM crawl_products`+listed.Where(), listed.Args()...)
	switch {
	case err != nil:
		return err
	case r.traits().HasDetails:
		return r.tx.Exec(ctx, "UPDATE crawl_sellers SET stock_read_at = ? WHERE id = ?", oldest, r.SellerID)
	}
	return r.tx.Exec(ctx, "UPDATE crawl_sellers SET prices_read_at = ?, stock_read_at = ? WHERE id = ?",
		oldest, oldest, r.SellerID)
}

// Load compares what the schedules ask of one host with what the pace allows. Each figure is in requests an hour.
type Load struct {
	Host string
	// Prices go first. Stock gets what they leave.
	Prices, Stock, Allowed int64
}

// PricesFit reports whether every price can be read as often as is scheduled.
func (l Load) PricesFit() bool { return l.Prices <= l.Allowed }

// Demand is all that the schedules ask.
func (l Load) Demand() int64 { return l.Prices + l.Stock }

// Percent is the demand as a share of what is allowed.
func (l Load) Percent() int64 { return 100 * l.Demand() / max(l.Allowed, 1) }

// scheduled is an active schedule of an active seller.
type scheduled struct {
	sellerID, items      int64
	host                 string
	kind                 source.Kind
	expression, timezone string
	refreshAfter         *time.Duration
}

// Overloads returns the hosts of which the schedules ask more than the pace allows, by name.
func Overloads(ctx context.Context, d *db.DB, o *Options) ([]Load, error) {
	if o.Rate <= 0 {
		return nil, nil
	}
	all, err := db.All(ctx, d, func(s *scheduled) []any {
		return []any{&s.sellerID, &s.host, &s.kind, &s.expression, &s.timezone, &s.refreshAfter, &s.items}
	}, `SELECT s.id, s.host, s.source, c.cron_expression, c.timezone, c.refresh_after_ns, n.items
		FROM crawl_schedules c JOIN crawl_sellers s ON s.id = c.seller_id
		JOIN (SELECT seller_id, COUNT(*) AS items FROM crawl_products WHERE status = ? GROUP BY seller_id) n
			ON n.seller_id = s.id
		WHERE c.status = ? AND s.status = ? AND c.cron_expression IS NOT NULL AND s.source IS NOT NULL`,
		catalog.Listed, sellers.Active, sellers.Tracked)
	kinds := o.NewSources(d.Now)
	defer kinds.Close()
	prices, stock := map[string]float64{}, map[string]map[int64]float64{}
	for _, s := range all {
		runs, traits := s.runsPerHour(d.Now()), kinds.Of(s.kind).Traits()
		requests := 2 + float64(s.items/int64(cmp.Or(traits.PageSize, o.PageSize)))
		if traits.Paging == source.Sitemaps {
			requests = 2 + float64(s.items)
		}
		if prices[s.host] += runs * requests; stock[s.host] == nil {
			stock[s.host] = map[int64]float64{}
		}
		if traits.HasDetails { // several schedules of one seller do not each refresh its stock
			refreshes := min(runs, 1/cmp.Or(s.refreshAfter, &o.RefreshAfter).Hours())
			stock[s.host][s.sellerID] = max(stock[s.host][s.sellerID], 2*float64(s.items)*refreshes)
		}
	}
	var over []Load
	for _, host := range slices.Sorted(maps.Keys(prices)) {
		load := Load{Host: host, Prices: int64(math.Ceil(prices[host])), Allowed: int64(o.Rate * 3600)}
		for _, requests := range stock[host] {
			load.Stock += int64(math.Round(requests))
		}
		if load.Demand() > load.Allowed {
			over = append(over, load)
		}
	}
	return over, err
}

// Overloads is the function of that name, for this service's database and settings.
func (s *Service) Overloads(ctx context.Context) ([]Load, error) {
	return Overloads(ctx, s.db, &s.options)
}

// runsPerHour is the mean over the next week, or over the next few hundred runs if those come sooner.
func (s scheduled) runsPerHour(now time.Time) float64 {
	const week, enough = 7 * 24 * time.Hour, 200
	zone, err := time.LoadLocation(s.timezone)
	if err != nil {
		return 0
	}
	expression, err := cronexpr.Parse(s.expression, zone)
	if err != nil {
		return 0
	}
	first, fires := expression.Next(now)
	at, runs := first, 0
	for ; fires && runs < enough && at.Sub(first) < week; runs++ {
		at, fires = expression.Next(at)
	}
	if !fires {
		return 0
	}
	return float64(runs) / at.Sub(first).Hours()
}
