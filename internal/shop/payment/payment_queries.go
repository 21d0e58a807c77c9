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

func findPayment(ctx context.Context, q db.Querier, id string) (Payment, error) {
	return onePayment(ctx, q, "WHERE id = ?", id)
}

func lockPayment(ctx context.Context, tx *db.Tx, id string) (Payment, error) {
	return onePayment(ctx, tx, "WHERE id = ? FOR UPDATE", id)
}

func onePayment(ctx context.Context, q db.Querier, clause, given string) (Payment, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := payments.One(ctx, q, clause, id)
	return found, db.IfMissing(err, apperr.New(apperr.NotFound, "PAYMENT_NOT_FOUND", "there is no such payment"))
}

func insertPayment(ctx context.Context, tx *db.Tx, p Payment) (first bool, err error) {
	return tx.InsertIfNew(ctx, `INSERT INTO payments (id, order_id, user_id, store_owner_id, order_name, amount, status,
		cancel_reason, unsettled, pursuit, ordered_at, created_at, updated_at)
		VALUES (?, ?, ?, ?, ?, ?, ?, ?, FALSE, '{}', ?, ?, ?)`, p.ID, p.OrderID, p.UserID, p.storeOwnerID, p.OrderName,
		p.Amount, p.Status, p.CancelReason, p.orderedAt, tx.Now(), tx.Now())
}

func updatePayment(ctx context.Context, tx *db.Tx, p Payment) error {
	var verifiedKey *string
	if p.verified {
		verifiedKey = &p.key
	}
	return tx.Exec(ctx, `UPDATE payments SET status = ?, presented_key = ?, payment_key = ?, method = ?,
		cancel_reason = ?, unsettled = ?, failure_reason = ?, toss_code = ?, toss_message = ?, approved_amount = ?,
		approved_at = ?, refunded_at = ?, refund_note = ?, problem = ?, pursuit = ?, check_at = ?, updated_at = ?,
		refunded_amount = ?, accepted_refund = ?, recorded_by = ?, refund_late_at = ?, partial_refunds = ? WHERE id = ?`,
		p.Status, db.NullIfZero(p.key), verifiedKey, p.Method,
		p.CancelReason, p.Unsettled, p.FailureReason, p.TossCode, p.TossMessage, p.approvedAmount,
		p.ApprovedAt, p.RefundedAt, p.RefundNote, p.Problem, db.JSON(&p.followUp), p.checkAt, tx.Now(),
		p.RefundedAmount, p.acceptedRefund, p.RecordedBy, p.refundLateAt(), db.JSON(&p.partials), p.ID)
}

// keyConflicts reports whether another payment was given p's key (contested), and Toss has tied it to that one (lost).
func keyConflicts(ctx context.Context, q db.Querier, p Payment) (contested, lost bool, err error) {
	proofs, err := db.Values[bool](ctx, q,
		"SELECT payment_key IS NOT NULL FROM payments WHERE presented_key = ? AND id <> ?", p.key, p.ID)
	return len(proofs) > 0, slices.Contains(proofs, true), err
}

// Walk visits every payment.
func Walk(ctx context.Context, q db.Querier, visit func([]Payment) error) error {
	return db.Walk(ctx, q, payments, db.Filter{}, "id", func(p Payment) string { return p.ID }, visit)
}

// OfOrders returns the payments of those orders that have one, for the audit across services.
func OfOrders(ctx context.Context, q db.Querier, orderIDs []string) ([]Payment, error) {
	return payments.All(ctx, q, "WHERE order_id IN (?)", db.List[string](orderIDs))
}
