package order

import (
	"context"
	"fmt"
	"maps"
	"slices"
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
		{Name: "shop.refunds-stay-within-their-order", Run: checkRefunds},
		{Name: "shop.store-ledger-equals-its-orders", Run: checkLedgers},
		audit.Query("shop.paid-order-has-fulfilment", "orders", "its fulfilment contradicts its status",
			`SELECT id FROM orders WHERE (status = 'PAYMENT_COMPLETED') = (fulfilment IS NULL)
			OR fulfilling <> (COALESCE(fulfilment, 'CLOSED') <> 'CLOSED')
			OR (fulfilment IN ('SHIPPED', 'DELIVERED') AND due_at IS NULL)`),
		audit.Query("shop.open-return-has-an-open-order", "order_returns", "it awaits an answer, but its order is not on its way",
			`SELECT id FROM order_returns r WHERE status = 'REQUESTED' AND NOT EXISTS
			(SELECT 1 FROM orders o WHERE o.id = r.order_id AND o.fulfilment IN ('SHIPPED', 'DELIVERED'))`),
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
			case o.TotalAmount != nil && o.Goods() != sum:
				found("orders "+o.ID, "its total is %d, with %d for shipping, and its lines add up to %d",
					*o.TotalAmount, o.placement.Carriage, sum)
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

func checkRefunds(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return Walk(ctx, tx, func(some []Order) error {
		some = slices.DeleteFunc(some, func(o Order) bool { return len(o.sale.Refunds) == 0 && !o.HasShipped() })
		returned, err := returnsOf(ctx, tx, IDs(some)...)
		for _, o := range some {
			if problem := o.refundProblem(returned[o.ID]); problem != "" && err == nil {
				found("orders "+o.ID, "%s", problem)
			}
		}
		return err
	})
}

func (o Order) refundProblem(returns []Return) string {
	units, made := o.refundedItems(anyRefund), o.accountedFor()
	for _, r := range returns {
		refunded := slices.ContainsFunc(o.sale.Refunds, func(refund Refund) bool { return refund.ReturnID == r.ID })
		if refunded != (r.Status == event.ReturnAccepted) {
			return fmt.Sprintf("its return %s is %s, which contradicts its refunds", r.ID, r.Status)
		}
		if r.isOpen() {
			units = append(units, r.Items...)
		}
	}
	switch {
	case len(without(event.Merge(units), o.asked)) > 0:
		return "more units are refunded or being returned than were bought"
	case made > o.refunded || made+o.PendingRefunds() > *o.TotalAmount:
		return fmt.Sprintf("it cost %d won and %d have gone back, but its refunds are of %d made and %d pending",
			*o.TotalAmount, o.refunded, made, o.PendingRefunds())
	}
	return ""
}

// checkLedgers requires that, for each store, what was paid for its closed orders and is not going back equals the
// commission, plus what the store is owed or was paid. It works each order's share out anew, and leaves
// out the sales that an admin entered after a restore.
func checkLedgers(ctx context.Context, tx *db.Tx, found audit.Found) error {
	due := map[string]Share{}
	err := Walk(ctx, tx, func(some []Order) error {
		for _, o := range some {
			sum, share := due[o.StoreID], o.share()
			due[o.StoreID] = Share{Kept: sum.Kept + share.Kept, Commission: sum.Commission + share.Commission}
		}
		return nil
	})
	if err != nil {
		return err
	}
	balances, err := balancesOf(ctx, tx, db.Filter{}.And("(order_id IS NOT NULL OR kind = ?)", PayoutEntry))
	if err != nil {
		return err
	}
	stores := slices.AppendSeq(slices.Collect(maps.Keys(due)), maps.Keys(balances))
	for _, id := range slices.Compact(slices.Sorted(slices.Values(stores))) {
		if b := balances[id]; b.Commission != due[id].Commission || b.Commission+b.Owed+b.PaidOut != due[id].Kept {
			found("order_ledger of store "+id, "its closed orders keep %d won with a commission of %d, but its ledger has "+
				"%d of commission, %d owed and %d paid out", due[id].Kept, due[id].Commission, b.Commission, b.Owed, b.PaidOut)
		}
	}
	return nil
}
