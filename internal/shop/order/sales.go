package order

import (
	"cmp"
	"context"
	"math/big"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// paidOn selects the paid orders among those that were placed on a day.
func (s *Service) paidOn(date string) (db.Filter, error) {
	start, err := dates.Parse(date, s.options.Zone)
	if err != nil {
		return db.Filter{}, err
	}
	end, err := dates.Parse(s.dateOf(start.Add(36*time.Hour)), s.options.Zone) // a day can have 23 or 25 hours
	return db.Filter{}.And("o.created_at >= ? AND o.created_at < ? AND o.status = ?", start, end, Paid), err
}

func totalOf(ctx context.Context, q db.Querier, paid db.Filter) (count, sales int64, err error) {
	day, err := db.One(ctx, q, func(d *event.Day) []any { return []any{&d.TotalOrders, &d.TotalSales} },
		"SELECT COUNT(*), COALESCE(SUM(o.total_amount - o.refunded_amount), 0) FROM orders o"+paid.Where(), paid.Args()...)
	return day.TotalOrders, day.TotalSales, err
}

const fromLines = " FROM orders o JOIN order_lines l ON l.order_id = o.id"

func (s *Service) sumUp(ctx context.Context, date string) (day event.Day, err error) {
	paid, err := s.paidOn(date)
	if err != nil {
		return day, bus.Permanent(err)
	}
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		if day.TotalOrders, day.TotalSales, err = totalOf(ctx, tx, paid); err != nil {
			return err
		}
		day.TopProducts, err = topOf(ctx, tx, paid)
		return err
	})
	if day.Date = date; day.TotalOrders > 0 {
		day.AvgOrder = (day.TotalSales + day.TotalOrders/2) / day.TotalOrders
	}
	return day, err
}

// topOf returns the products that sold the most units, net of refunds.
func topOf(ctx context.Context, q db.Querier, paid db.Filter) ([]event.TopProduct, error) {
	refunded, err := refundedOf(ctx, q, paid)
	if err != nil {
		return nil, err
	}
	// Each refunded product may drop out of the top.
	fields := func(p *event.TopProduct) []any { return []any{&p.ProductID, &p.Name, &p.Qty, &p.Sales} }
	top, err := db.All(ctx, q, fields, "SELECT l.product_id, MAX(l.name), SUM(l.qty), SUM(l.qty * l.price)"+fromLines+
		paid.Where()+" GROUP BY l.product_id ORDER BY 3 DESC, 4 DESC, 1 LIMIT ?", paid.Args(topProducts+len(refunded))...)
	for i, p := range top {
		top[i].Qty, top[i].Sales = p.Qty-refunded[p.ProductID].Qty, p.Sales-refunded[p.ProductID].Sales
	}
	top = slices.DeleteFunc(top, func(p event.TopProduct) bool { return p.Qty == 0 })
	slices.SortStableFunc(top, func(a, b event.TopProduct) int {
		return cmp.Or(cmp.Compare(b.Qty, a.Qty), cmp.Compare(b.Sales, a.Sales))
	})
	return top[:min(len(top), topProducts)], err
}

// refundedOf returns the units and the sales that refunds take from each product. Goodwill names no product, so it is
// shared among the units that were kept by their prices, and each share is rounded down.
func refundedOf(ctx context.Context, q db.Querier, paid db.Filter) (map[string]event.TopProduct, error) {
	source, refunded := orders, map[string]event.TopProduct{}
	source.From += " o"
	filter := paid.And("o.refunded_amount > 0 OR o.sale LIKE ?", `%"refunds"%`)
	all, err := source.All(ctx, q, filter.Where(), filter.Args()...)
	if err != nil {
		return nil, err
	}
	for some := range slices.Chunk(all, changedAtOnce) {
		lines, err := linesOf(ctx, q, IDs(some)...)
		if err != nil {
			return nil, err
		}
		for _, o := range some {
			for _, line := range lines[o.ID] {
				sum, units := refunded[line.ProductID], unitsOf(o.refundedItems(anyRefund), line.ProductID)
				// The product can pass 64 bits.
				share := new(big.Int).Mul(big.NewInt((line.Qty-units)*line.Price), big.NewInt(min(o.goodwill(), o.keptGoods())))
				sum.Qty += units
				sum.Sales += units*line.Price + share.Quo(share, big.NewInt(max(o.keptGoods(), 1))).Int64()
				refunded[line.ProductID] = sum
			}
		}
	}
	return refunded, nil
}

// StoreDay is what a store sold on one day.
type StoreDay struct {
	Date        string `json:"date" format:"date"`
	TotalOrders int64  `json:"totalOrders" doc:"The paid orders among those that were placed on that day."`
	TotalSales  int64  `json:"totalSales" doc:"With shipping fees, less refunds."`
}

// StoreSales is a store's days, newest first, and their sums.
type StoreSales struct {
	Days        []StoreDay `json:"days" nullable:"false"`
	TotalOrders int64      `json:"totalOrders"`
	TotalSales  int64      `json:"totalSales"`
}

const usualSalesDays, maxSalesDays = 30, 366

// SalesOf returns the daily sales of a store that viewer manages, by default for the last 30 days.
func (s *Service) SalesOf(ctx context.Context, viewer token.User, storeID string, period web.Period) (StoreSales, error) {
	sales := StoreSales{Days: []StoreDay{}}
	store, err := s.managedStore(ctx, viewer, storeID)
	if err != nil {
		return sales, err
	}
	from, until, err := period.Bounds(s.db.Now(), s.options.Zone)
	if err != nil {
		return sales, err
	}
	last, _ := time.Parse(time.DateOnly, s.dateOf(cmp.Or(until, s.db.Now().Add(time.Microsecond)).Add(-time.Microsecond)))
	first := last.AddDate(0, 0, 1-usualSalesDays)
	if !from.IsZero() {
		first, _ = time.Parse(time.DateOnly, s.dateOf(from))
	}
	if !first.After(last.AddDate(0, 0, -maxSalesDays)) {
		return sales, apperr.InvalidField("from", "PERIOD_TOO_LONG", "must be within %d days of the last day", maxSalesDays)
	}
	for date := last; !date.Before(first); date = date.AddDate(0, 0, -1) {
		day := StoreDay{Date: date.Format(time.DateOnly)}
		paid, err := s.paidOn(day.Date)
		if err != nil {
			return sales, err
		}
		paid = paid.And("o.store_owner_id = ? AND o.store_id = ?", store.ownerID, store.id)
		if day.TotalOrders, day.TotalSales, err = totalOf(ctx, s.db, paid); err != nil {
			return sales, err
		}
		sales.Days = append(sales.Days, day)
		sales.TotalOrders, sales.TotalSales = sales.TotalOrders+day.TotalOrders, sales.TotalSales+day.TotalSales
	}
	return sales, nil
}

// Today is the day's sales so far.
type Today struct {
	Date string
	// Paid and Sales count the paid orders among those that were placed today.
	Paid, Sales int64
	// Unpaid counts those of any day that are neither paid nor cancelled.
	Unpaid int64
	// Overdue counts those of them that should long have expired.
	Overdue int64
}

// Today sums up the day that has not been reported yet.
func (s *Service) Today(ctx context.Context) (today Today, err error) {
	today.Date = s.dateOf(s.db.Now())
	paid, err := s.paidOn(today.Date)
	if err != nil {
		return today, err
	}
	if today.Paid, today.Sales, err = totalOf(ctx, s.db, paid); err != nil {
		return today, err
	}
	open, err := db.One(ctx, s.db, func(t *Today) []any { return []any{&t.Unpaid, &t.Overdue} },
		"SELECT COUNT(*), COUNT(CASE WHEN created_at < ? THEN 1 END) FROM orders WHERE unpaid = TRUE",
		s.db.Now().Add(-s.overdueAge()))
	today.Unpaid, today.Overdue = open.Unpaid, open.Overdue
	return today, err
}

// SoFar returns today's figures, as the day would be reported if it ended now.
func (s *Service) SoFar(ctx context.Context) (event.Day, error) {
	return s.sumUp(ctx, s.dateOf(s.db.Now()))
}
