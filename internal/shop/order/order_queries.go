package order

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var orders = db.Source[Order]{
	From: "orders",
	Columns: `id, user_id, store_id, store_owner_id, status, refunding, items, total_amount, payment_id,
		cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount`,
	Fields: func(o *Order) []any {
		return []any{
			&o.ID, &o.UserID, &o.StoreID, &o.storeOwnerID, &o.Status, &o.Refunding, db.JSON(&o.asked), &o.TotalAmount,
			&o.PaymentID, &o.CancelledReason, db.JSON(&o.History), &o.CreatedAt, &o.UpdatedAt, &o.charged, &o.refunded,
		}
	},
}

func findOrder(ctx context.Context, q db.Querier, id string) (Order, error) {
	return oneOrder(ctx, q, "WHERE id = ?", id)
}

func lockOrder(ctx context.Context, tx *db.Tx, id string) (Order, error) {
	return oneOrder(ctx, tx, "WHERE id = ? FOR UPDATE", id)
}

func oneOrder(ctx context.Context, q db.Querier, clause, given string) (Order, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := orders.One(ctx, q, clause, id)
	return found, db.IfMissing(err, apperr.New(apperr.NotFound, "ORDER_NOT_FOUND", "there is no such order"))
}

// lockOrders locks in id order, as every lock of several rows must, to avoid deadlocks.
func lockOrders(ctx context.Context, tx *db.Tx, ids []string) ([]Order, error) {
	return orders.All(ctx, tx, "WHERE id IN (?) ORDER BY id FOR UPDATE", db.List[string](ids))
}

func insertOrder(ctx context.Context, tx *db.Tx, o Order) error {
	return tx.Exec(ctx, `INSERT INTO orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding,
		items, history, created_at, updated_at) VALUES (?, ?, ?, ?, ?, TRUE, FALSE, ?, ?, ?, ?)`,
		o.ID, o.UserID, o.StoreID, o.storeOwnerID, o.Status,
		db.JSON(&o.asked), db.JSON(&o.History), o.CreatedAt, o.UpdatedAt)
}

// save stores an order that tx has locked.
func (s *Service) save(ctx context.Context, tx *db.Tx, o Order) error {
	s.waiters.Changed(tx, o.ID)
	err := tx.Exec(ctx, `UPDATE orders SET status = ?, refunding = ?, total_amount = ?, payment_id = ?,
		cancelled_reason = ?, history = ?, updated_at = ?, charged_amount = ?, refunded_amount = ? WHERE id = ?`,
		o.Status, o.Refunding, o.TotalAmount, o.PaymentID,
		o.CancelledReason, db.JSON(&o.History), o.UpdatedAt, o.charged, o.refunded, o.ID)
	if err != nil || (o.Unpaid() && !o.Refunding) {
		return err
	}
	if !o.Unpaid() {
		s.reserved.Drop(tx, o.ID)
	}
	// These columns are indexed. They get their own statement, so that an order's earlier steps update no index.
	return tx.Exec(ctx, "UPDATE orders SET unpaid = ?, refund_pending = ? WHERE id = ?", o.Unpaid(), o.awaitsRefund(), o.ID)
}

func insertLines(ctx context.Context, tx *db.Tx, orderID string, lines []event.Line) error {
	rows := make([][]any, len(lines))
	for i, line := range lines {
		rows[i] = []any{orderID, i, line.ProductID, line.Qty, line.Price, line.Name}
	}
	return tx.InsertRows(ctx, "order_lines (order_id, line_no, product_id, qty, price, name)", rows)
}

// linesOf returns the reserved lines of those orders that have any.
func linesOf(ctx context.Context, q db.Querier, orderIDs ...string) (map[string][]event.Line, error) {
	type row struct {
		orderID string
		event.Line
	}
	rows, err := db.All(ctx, q, func(r *row) []any { return []any{&r.orderID, &r.ProductID, &r.Qty, &r.Price, &r.Name} },
		"SELECT order_id, product_id, qty, price, name FROM order_lines WHERE order_id IN (?) ORDER BY order_id, line_no",
		db.List[string](orderIDs))
	lines := map[string][]event.Line{}
	for _, r := range rows {
		lines[r.orderID] = append(lines[r.orderID], r.Line)
	}
	return lines, err
}

// IDs returns the ids of orders.
func IDs(some []Order) []string { return event.IDs(some, func(o Order) string { return o.ID }) }

// Walk visits every order.
func Walk(ctx context.Context, q db.Querier, visit func([]Order) error) error {
	return db.Walk(ctx, q, orders, db.Filter{}, "id", func(o Order) string { return o.ID }, visit)
}

// Among returns the orders with those ids, for the audit across services.
func Among(ctx context.Context, q db.Querier, ids []string) ([]Order, error) {
	return orders.All(ctx, q, "WHERE id IN (?)", db.List[string](ids))
}
