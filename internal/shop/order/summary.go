package order

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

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
