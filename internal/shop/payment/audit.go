package payment

import (
	"context"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Checks returns the invariants that Payment can check alone.
func (s *Service) Checks() []audit.Check {
	return []audit.Check{
		audit.Query("shop.completed-payment-has-proof", "payments", "it is completed without Toss's approval of its amount",
			`SELECT id FROM payments WHERE status = 'PAYMENT_COMPLETED'
			AND (payment_key IS NULL OR approved_at IS NULL OR approved_amount IS NULL OR approved_amount <> amount)`),
		audit.Query("shop.ended-payment-holds-no-money", "payments", "Toss approved it, and it has ended without a refund",
			`SELECT id FROM payments WHERE status IN ('PAYMENT_CANCELLED', 'PAYMENT_FAILED')
		AND unsettled = FALSE AND approved_at IS NOT NULL AND refunded_at IS NULL`),
		{Name: "shop.no-payment-is-overdue", Run: s.checkOverdue},
	}
}

func (s *Service) checkOverdue(ctx context.Context, tx *db.Tx, found audit.Found) error {
	open := db.Filter{}.And(`status = ? OR unsettled = TRUE OR problem IS NOT NULL OR refund_late_at IS NOT NULL
		OR (status = ? AND cancel_reason IS NOT NULL)`, Requested, Completed)
	isCheck := func(subscription string) bool { return strings.HasPrefix(subscription, Name+"."+Name+".check.") }
	return db.Walk(ctx, tx, payments, open, "id", func(p Payment) string { return p.ID }, func(some []Payment) error {
		for _, p := range some {
			pending, err := bus.PendingFor(ctx, tx, p.OrderID)
			if err != nil {
				return err
			}
			// A failed payment with no known charge is meant to stay in doubt until PageAfter, so it is not overdue.
			canBeOverdue := !p.Unsettled || p.ApprovedAt != nil
			switch row := "payments " + p.ID; {
			case p.Problem != nil:
				found(row, "it needs a person: %s", p.problemInWords())
			case !slices.ContainsFunc(pending, isCheck):
				found(row, "it is %s and unfinished, but no check of it is queued; "+
					"retry its dead letter, or post its orderId to the webhook", p.Status)
			case canBeOverdue && tx.Now().Sub(p.followUp.Since) > s.options.ConfirmDeadline+s.options.OverdueAfter:
				found(row, "it has been %s and waiting for Toss since %s", p.Status, p.followUp.Since.Format(time.RFC3339))
			}
		}
		return nil
	})
}
