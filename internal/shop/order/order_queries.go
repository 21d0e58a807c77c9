package order

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/trace"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var orders = db.Source[Order]{
	From: "orders",
	Columns: `id, user_id, store_id, store_owner_id, status, refunding, items, total_amount, payment_id,
		cancelled_reason, history, created_at, updated_at, charged_amount, refunded_amount,
		placement, sale, COALESCE(fulfilment, ''), due_at`,
	Fields: func(o *Order) []any {
		return []any{
			&o.ID, &o.UserID, &o.StoreID, &o.storeOwnerID, &o.Status, &o.Refunding, db.JSON(&o.asked), &o.TotalAmount,
			&o.PaymentID, &o.CancelledReason, db.JSON(&o.History), &o.CreatedAt, &o.UpdatedAt, &o.charged, &o.refunded,
			db.JSON(&o.placement), db.JSON(&o.sale), &o.fulfilment, &o.dueAt,
		}
	},
}

func (s *Service) find(ctx context.Context, given string) (Order, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := s.findOrder(ctx, id)
	return found, db.IfMissing(err, errNoOrder())
}

func lockOrder(ctx context.Context, tx *db.Tx, given string) (Order, error) {
	id, _ := event.ParseID(given)
	found, err := orders.One(ctx, tx, "WHERE id = ? FOR UPDATE", id)
	return found, db.IfMissing(err, errNoOrder())
}

func errNoOrder() error {
	return apperr.New(apperr.NotFound, "ORDER_NOT_FOUND", "there is no such order")
}

// lockOrders locks in id order, as every lock of several rows must, to avoid deadlocks.
func lockOrders(ctx context.Context, tx *db.Tx, ids []string) ([]Order, error) {
	return orders.All(ctx, tx, "WHERE id IN (?) ORDER BY id FOR UPDATE", db.List[string](ids))
}

func queueOrder(tx *db.Tx, o Order) {
	tx.QueueRows(`orders (id, user_id, store_id, store_owner_id, status, unpaid, refunding,
		items, placement, history, created_at, updated_at)`, []any{
		o.ID, o.UserID, o.StoreID, o.storeOwnerID, o.Status, true, false,
		db.JSON(&o.asked), db.JSON(&o.placement), db.JSON(&o.History), o.CreatedAt, o.UpdatedAt,
	})
}

// save stores an order that tx has locked, and brings its store's ledger up to date with it.
func (s *Service) save(ctx context.Context, tx *db.Tx, o *Order) error {
	if o.Status.answered() {
		s.waiters.Changed(tx, o.ID)
	}
	columns := `status, refunding, total_amount, payment_id, cancelled_reason, placement,
		history, updated_at, charged_amount, refunded_amount`
	values := []any{
		o.Status, o.Refunding, o.TotalAmount, o.PaymentID, o.CancelledReason, db.JSON(&o.placement),
		db.JSON(&o.History), o.UpdatedAt, o.charged, o.refunded,
	}
	// The other columns are indexed, or empty until it is paid. An order's earlier steps leave them out.
	if !o.Unpaid() || o.Refunding {
		columns, values = columns+", unpaid, refund_pending", append(values, o.Unpaid(), o.awaitsRefund())
	}
	if !o.Unpaid() {
		s.reserved.Drop(tx, o.ID)
	}
	if o.paidAt() != nil {
		queueEntries(tx, o.book(tx.Now())...)
		columns += ", sale, fulfilment, fulfilling, due_at"
		values = append(values, db.JSON(&o.sale), db.NullIfZero(o.fulfilment), o.fulfilling(), o.dueAt)
	}
	if o.HasShipped() {
		columns, values = columns+", tracking_key", append(values, trackingKey(o.sale.Parcel.TrackingNumber))
	}
	return tx.UpdateRow(ctx, "orders", o.ID, columns, values...)
}

// changedAtOnce is how many orders a job changes in one transaction.
const changedAtOnce = 100

// changeEach locks orders in one transaction, and changes each in its own trace and not the job's.
func (s *Service) changeEach(ctx context.Context, ids []string, change func(context.Context, *db.Tx, Order) error) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		locked, err := lockOrders(ctx, tx, ids)
		for i := 0; i < len(locked) && err == nil; i++ {
			err = change(trace.Resume(ctx, trace.StartOf(locked[i].ID)), tx, locked[i])
		}
		return err
	})
}

func queueLines(tx *db.Tx, orderID string, lines []event.Line) {
	rows := make([][]any, len(lines))
	for i, line := range lines {
		rows[i] = []any{orderID, i, line.ProductID, line.Qty, line.Price, line.Name, line.SKU, db.NullIfZero(line.Variant)}
	}
	tx.QueueRows("order_lines (order_id, line_no, product_id, qty, price, name, sku, variant)", rows...)
}

// linesOf returns the reserved lines of those orders that have any.
func linesOf(ctx context.Context, q db.Querier, orderIDs ...string) (map[string][]event.Line, error) {
	type row struct {
		orderID string
		event.Line
	}
	fields := func(r *row) []any {
		return []any{&r.orderID, &r.ProductID, &r.Qty, &r.Price, &r.Name, &r.SKU, &r.Variant}
	}
	rows, err := db.All(ctx, q, fields, `SELECT order_id, product_id, qty, price, name, sku, COALESCE(variant, '')
		FROM order_lines WHERE order_id IN (?) ORDER BY order_id, line_no`, db.List[string](orderIDs))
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
