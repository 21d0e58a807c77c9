package order

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Checks returns the invariants that Order can check alone.
func (s *Service) Checks() []audit.Check {
	return []audit.Check{
		{Name: "shop.order-total-equals-its-lines", Run: checkTotals},
		{Name: "shop.no-order-is-overdue", Run: s.checkOverdue},
		audit.Query("shop.unpaid-order-can-expire", "orders", "its column unpaid contradicts its status",
			"SELECT id FROM orders WHERE unpaid = (status IN ('PAYMENT_COMPLETED', 'ORDER_CANCELLED'))"),
	}
}

func checkTotals(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return Walk(ctx, tx, func(some []Order) error {
		lines, err := linesOf(ctx, tx, IDs(some)...)
		if err != nil {
			return err
		}
		for _, o := range some {
			switch sum := event.Total(lines[o.ID]); {
			case o.TotalAmount != nil && *o.TotalAmount != sum:
				found("orders "+o.ID, "its total is %d and its lines add up to %d", *o.TotalAmount, sum)
			case o.TotalAmount == nil && (sum > 0 || (o.Status != Created && o.Status != Cancelled)):
				found("orders "+o.ID, "it is %s, but has no total", o.Status)
			}
		}
		return nil
	})
}

// overdueAge is the age by which an unpaid order should long have expired.
func (s *Service) overdueAge() time.Duration { return s.options.PaymentWindow + s.options.OverdueAfter }

func (s *Service) checkOverdue(ctx context.Context, tx *db.Tx, found audit.Found) error {
	overdue := db.Filter{}.And("unpaid = TRUE AND created_at < ?", tx.Now().Add(-s.overdueAge()))
	return db.Walk(ctx, tx, orders, overdue, "id", func(o Order) string { return o.ID }, func(some []Order) error {
		for _, o := range some {
			found("orders "+o.ID, "it has been unpaid since %s; the job %s cancels it",
				o.CreatedAt.Format(time.RFC3339), ExpiryJob)
		}
		return nil
	})
}
