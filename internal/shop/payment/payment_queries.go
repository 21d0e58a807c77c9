package payment

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var payments = db.Source[Payment]{
	From: "payments",
	Columns: `id, order_id, user_id, store_owner_id, order_name, amount, status, COALESCE(presented_key, ''),
		payment_key IS NOT NULL, method, cancel_reason, unsettled, failure_reason, toss_code, toss_message,
		approved_amount, approved_at, refunded_at, refund_note, stock_confirmed_at, problem,
		pursuit, check_at, ordered_at, created_at, updated_at,
		refunded_amount, accepted_refund, recorded_by, partial_refunds`,
	Fields: func(p *Payment) []any {
		return []any{
			&p.ID, &p.OrderID, &p.UserID, &p.storeOwnerID, &p.OrderName, &p.Amount, &p.Status, &p.key,
			&p.verified, &p.Method, &p.CancelReason, &p.Unsettled, &p.FailureReason, &p.TossCode, &p.TossMessage,
			&p.approvedAmount, &p.ApprovedAt, &p.RefundedAt, &p.RefundNote, &p.StockConfirmedAt, &p.Problem,
			db.JSON(&p.followUp), &p.checkAt, &p.orderedAt, &p.CreatedAt, &p.UpdatedAt,
			&p.RefundedAmount, &p.acceptedRefund, &p.RecordedBy, db.JSON(&p.partials),
		}
	},
}

func (s *Service) find(ctx context.Context, given string) (Payment, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := s.findPayment(ctx, id)
	return found, db.IfMissing(err, errNoPayment())
}

func lockPayment(ctx context.Context, tx *db.Tx, given string) (Payment, error) {
	id, _ := event.ParseID(given)
	found, err := payments.One(ctx, tx, "WHERE id = ? FOR UPDATE", id)
	return found, db.IfMissing(err, errNoPayment())
}

func errNoPayment() error {
	return apperr.New(apperr.NotFound, "PAYMENT_NOT_FOUND", "there is no such payment")
}

func insertPayment(ctx context.Context, tx *db.Tx, p Payment) (first bool, err error) {
	inserted, err := insertPayments(ctx, tx, p)
	return slices.Contains(inserted, true), err
}

// insertPayments skips those whose order has a payment already, and reports which it inserted.
func insertPayments(ctx context.Context, tx *db.Tx, some ...Payment) (inserted []bool, err error) {
	rows := make([][]any, len(some))
	for i, p := range some {
		rows[i] = []any{
			p.ID, p.OrderID, p.UserID, p.storeOwnerID, p.OrderName, p.Amount, p.Status,
			p.CancelReason, false, "{}", p.orderedAt, tx.Now(), tx.Now(),
		}
	}
	return tx.InsertNewRows(ctx, `payments (id, order_id, user_id, store_owner_id, order_name, amount, status,
		cancel_reason, unsettled, pursuit, ordered_at, created_at, updated_at)`, rows)
}

func updatePayment(ctx context.Context, tx *db.Tx, before, p Payment) error {
	// Recording a call changes no indexed column, and leaving those out spares their indexes.
	if before.followUp = p.followUp; p.same(before) && !p.AwaitsRefund() {
		return tx.UpdateRow(ctx, "payments", p.ID, "pursuit, updated_at", db.JSON(&p.followUp), tx.Now())
	}
	var verifiedKey *string
	if p.verified {
		verifiedKey = &p.key
	}
	return tx.UpdateRow(ctx, "payments", p.ID, `status, presented_key, payment_key, method,
		cancel_reason, unsettled, failure_reason, toss_code, toss_message, approved_amount,
		approved_at, refunded_at, refund_note, problem, pursuit, check_at, updated_at,
		refunded_amount, accepted_refund, recorded_by, refund_late_at, partial_refunds`,
		p.Status, db.NullIfZero(p.key), verifiedKey, p.Method,
		p.CancelReason, p.Unsettled, p.FailureReason, p.TossCode, p.TossMessage, p.approvedAmount,
		p.ApprovedAt, p.RefundedAt, p.RefundNote, p.Problem, db.JSON(&p.followUp), p.checkAt, tx.Now(),
		p.RefundedAmount, p.acceptedRefund, p.RecordedBy, p.refundLateAt(), db.JSON(&p.partials))
}

// Walk visits every payment.
func Walk(ctx context.Context, q db.Querier, visit func([]Payment) error) error {
	return db.Walk(ctx, q, payments, db.Filter{}, "id", func(p Payment) string { return p.ID }, visit)
}

// OfOrders returns the payments of those orders that have one, for the audit across services.
func OfOrders(ctx context.Context, q db.Querier, orderIDs []string) ([]Payment, error) {
	return payments.All(ctx, q, "WHERE order_id IN (?)", db.List[string](orderIDs))
}
