package order

import (
	"cmp"
	"context"
	"errors"
	"math/big"
	"reflect"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// dayChanged corrects the figures of a day that has ended.
const dayChanged bus.Topic[changedDay] = "order.day.changed"

type changedDay struct {
	Date string `json:"date"`
}

const (
	topProducts = 10
	// lateMargin counts a change as late a little early: its commit may land after midnight.
	lateMargin = time.Minute
)

// dayRecord is what has been published of one day. A reading is one summing of its orders: readings counts those begun,
// and published is the number of the last one stored. stale means that a correction is queued.
type dayRecord struct {
	stale               bool
	readings, published int64
	figures             *event.Day
}

func (s *Service) dateOf(moment time.Time) string {
	return moment.In(s.options.Zone).Format(time.DateOnly)
}

func lockDay(ctx context.Context, tx *db.Tx, date string) (dayRecord, error) {
	err := tx.UpsertRows(ctx, "order_days (day, stale, readings, published)", [][]any{{date, false, 0, 0}},
		db.Upsert{Key: "day", Set: "stale = order_days.stale"})
	if err != nil {
		return dayRecord{}, err
	}
	fields := func(r *dayRecord) []any { return []any{&r.stale, &r.readings, &r.published, db.JSON(&r.figures)} }
	return db.One(ctx, tx, fields, "SELECT stale, readings, published, figures FROM order_days WHERE day = ?", date)
}

// noteLateChange queues a correction when an order of an earlier day is paid or refunded. It holds
// the day's lock until the commit, so a reading that begins later sees the change.
func (s *Service) noteLateChange(ctx context.Context, tx *db.Tx, o Order) error {
	date := s.dateOf(o.CreatedAt)
	if date >= s.dateOf(tx.Now().Add(lateMargin)) {
		return nil
	}
	day, err := lockDay(ctx, tx, date)
	if err != nil || day.stale || day.readings == 0 {
		return err
	}
	if err := tx.Exec(ctx, "UPDATE order_days SET stale = TRUE WHERE day = ?", date); err != nil {
		return err
	}
	return dayChanged.Publish(ctx, s.bus, tx, changedDay{Date: date},
		bus.Meta{Subject: date, Delay: s.options.CorrectionDelay})
}

// reportPastDays reports yesterday and every earlier day that was missed.
func (s *Service) reportPastDays(ctx context.Context, slot cron.Slot) error {
	today, _ := time.Parse(time.DateOnly, s.dateOf(slot.Time))
	day := today.AddDate(0, 0, -1)
	first, err := s.firstUnreportedDay(ctx)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	if err == nil && first.Before(day) {
		day = first
	}
	for ; day.Before(today); day = day.AddDate(0, 0, 1) {
		if err := s.reportDay(ctx, day.Format(time.DateOnly)); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) firstUnreportedDay(ctx context.Context) (time.Time, error) {
	last, err := db.Value[string](ctx, s.db,
		"SELECT day FROM order_days WHERE figures IS NOT NULL ORDER BY day DESC LIMIT 1")
	if err == nil {
		reported, err := time.Parse(time.DateOnly, last)
		return reported.AddDate(0, 0, 1), err
	}
	if !errors.Is(err, db.ErrNotFound) {
		return time.Time{}, err
	}
	oldest, err := db.Value[time.Time](ctx, s.db, "SELECT created_at FROM orders ORDER BY created_at LIMIT 1")
	if err != nil {
		return time.Time{}, err
	}
	return time.Parse(time.DateOnly, s.dateOf(oldest))
}

// reportDay publishes a day's figures if they are new. The sums are read outside any write, so
// they hold up no order; readings are numbered, so a slow one cannot overwrite a later one.
func (s *Service) reportDay(ctx context.Context, date string) error {
	reading, err := db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (int64, error) {
		day, err := lockDay(ctx, tx, date)
		if err != nil {
			return 0, err
		}
		return day.readings + 1,
			tx.Exec(ctx, "UPDATE order_days SET stale = FALSE, readings = readings + 1 WHERE day = ?", date)
	})
	if err != nil {
		return err
	}
	figures, err := s.sumUp(ctx, date)
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.publishDay(ctx, tx, figures, reading) })
}

func (s *Service) publishDay(ctx context.Context, tx *db.Tx, figures event.Day, reading int64) error {
	day, err := lockDay(ctx, tx, figures.Date)
	if err != nil || day.published > reading {
		return err
	}
	if day.figures != nil {
		figures.Revision = day.figures.Revision
	}
	if !reflect.DeepEqual(day.figures, &figures) {
		figures.Revision++
		if err := event.Publish(ctx, s.bus, tx, event.DailyStatistics, figures); err != nil {
			return err
		}
	}
	return tx.Exec(ctx, "UPDATE order_days SET published = ?, figures = ? WHERE day = ?",
		reading, db.JSON(&figures), figures.Date)
}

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
		fields := func(p *event.TopProduct) []any { return []any{&p.ProductID, &p.Name, &p.Qty, &p.Sales} }
		day.TopProducts, err = db.All(ctx, tx, fields, "SELECT l.product_id, MAX(l.name), SUM(l.qty), SUM(l.qty * l.price)"+
			fromLines+paid.Where()+" GROUP BY l.product_id ORDER BY 3 DESC, 4 DESC, 1 LIMIT ?", paid.Args(topProducts)...)
		if err != nil {
			return err
		}
		return deductRefunds(ctx, tx, paid, day.TopProducts)
	})
	if day.Date = date; day.TotalOrders > 0 {
		day.AvgOrder = (day.TotalSales + day.TotalOrders/2) / day.TotalOrders
	}
	return day, err
}

// deductRefunds takes partial refunds off the products' sales. A refund names no product, so it is
// shared among its order's lines by their prices, and each share is rounded down.
func deductRefunds(ctx context.Context, q db.Querier, paid db.Filter, top []event.TopProduct) error {
	type line struct {
		productID              string
		sales, refunded, total int64
	}
	refunded := paid.And("o.refunded_amount > 0")
	lines, err := db.All(ctx, q, func(l *line) []any { return []any{&l.productID, &l.sales, &l.refunded, &l.total} },
		"SELECT l.product_id, l.qty * l.price, o.refunded_amount, o.total_amount"+fromLines+refunded.Where(),
		refunded.Args()...)
	for _, l := range lines {
		if i := slices.IndexFunc(top, func(p event.TopProduct) bool { return p.ProductID == l.productID }); i >= 0 {
			share := new(big.Int).Mul(big.NewInt(l.sales), big.NewInt(l.refunded)) // which can pass 64 bits
			top[i].Sales -= share.Quo(share, big.NewInt(l.total)).Int64()
		}
	}
	slices.SortStableFunc(top, func(a, b event.TopProduct) int {
		return cmp.Or(cmp.Compare(b.Qty, a.Qty), cmp.Compare(b.Sales, a.Sales))
	})
	return err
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
