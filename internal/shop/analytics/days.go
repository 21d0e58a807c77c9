package analytics

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var days = db.Source[event.Day]{
	From: "analytics_days", Columns: "day_date, total_orders, total_sales, avg_order, top_products, revision",
	Fields: func(d *event.Day) []any {
		return []any{&d.Date, &d.TotalOrders, &d.TotalSales, &d.AvgOrder, db.JSON(&d.TopProducts), &d.Revision}
	},
}

const (
	indexRequested bus.Topic[struct{}] = "analytics.index"
	// catchUpDeadline is a backstop; each call has its own, far shorter one.
	catchUpDeadline = time.Hour
)

// storeDay keeps the highest revision of a day.
func (s *Service) storeDay(ctx context.Context, tx *db.Tx, d event.Day) error {
	if d.TopProducts == nil {
		d.TopProducts = []event.TopProduct{}
	}
	fresh, err := tx.InsertIfNew(ctx, "INSERT INTO analytics_days ("+days.Columns+") VALUES (?, ?, ?, ?, ?, ?)",
		d.Date, d.TotalOrders, d.TotalSales, d.AvgOrder, db.JSON(&d.TopProducts), d.Revision)
	if err == nil && !fresh {
		err = tx.Exec(ctx, `UPDATE analytics_days SET total_orders = ?, total_sales = ?, avg_order = ?, top_products = ?,
			revision = ?, indexed_revision = NULL WHERE day_date = ? AND revision <= ?`,
			d.TotalOrders, d.TotalSales, d.AvgOrder, db.JSON(&d.TopProducts), d.Revision, d.Date, d.Revision)
	}
	if err != nil || s.index == nil {
		return err
	}
	// One key, so that one catch-up runs at a time.
	return indexRequested.Publish(ctx, s.bus, tx, struct{}{}, bus.Meta{Key: Name})
}

// catchUp sends every day that the index lacks, also those from before it was configured. The
// newest go first, so that an old day that is refused keeps no new one out.
func (s *Service) catchUp(ctx context.Context, lease *bus.Lease, _ struct{}) (db.Work, error) {
	behind, err := days.All(ctx, s.db, `WHERE indexed_revision IS NULL OR indexed_revision < revision OR indexed_in <> ?
		ORDER BY day_date DESC`, s.index.url)
	if err != nil {
		return nil, err
	}
	for _, day := range behind {
		if err := s.index.put(ctx, day); err != nil {
			return nil, err
		}
		err := lease.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			return tx.Exec(ctx, "UPDATE analytics_days SET indexed_revision = ?, indexed_in = ? WHERE day_date = ?",
				day.Revision, s.index.url, day.Date)
		})
		if err != nil {
			return nil, err
		}
	}
	return nil, nil
}

// ListDays returns a page of the days from first to last, as typed, newest first. "" sets no bound.
func (s *Service) ListDays(ctx context.Context, first, last string, paging db.Paging) (none db.Page[event.Day], err error) {
	from, err := s.parseDay("from", first)
	if err != nil {
		return none, err
	}
	to, err := s.parseDay("to", last)
	if err != nil {
		return none, err
	}
	if to != "" && from > to {
		return none, apperr.InvalidField("from", "FROM_AFTER_TO", "%s is after to, %s", from, to)
	}
	filter := db.Filter{}.AndIf(from != "", "day_date >= ?", from).AndIf(to != "", "day_date <= ?", to)
	return days.Page(ctx, s.db, filter, "day_date DESC", paging)
}

// parseDay returns a day as it is stored, and "" for "".
func (s *Service) parseDay(field, typed string) (string, error) {
	if typed == "" {
		return "", nil
	}
	moment, err := dates.Parse(typed, s.options.Zone)
	if err != nil {
		return "", apperr.InField(field, err)
	}
	return moment.Format(time.DateOnly), nil
}
