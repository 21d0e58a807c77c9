package product

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var reservations = db.Source[Reservation]{
	From: "reservations", Columns: "order_id, status, items, refunds",
	Fields: func(r *Reservation) []any {
		return []any{&r.OrderID, &r.Status, db.JSON(&r.Lines), db.JSON(&r.refunds)}
	},
}

func insertReservation(ctx context.Context, tx *db.Tx, r Reservation) (first bool, err error) {
	return tx.InsertIfNew(ctx, `INSERT INTO reservations (order_id, status, items, user_id, created_at, updated_at)
		VALUES (?, ?, ?, ?, ?, ?)`, r.OrderID, r.Status, db.JSON(&r.Lines), r.userID, tx.Now(), tx.Now())
}

func updateReservation(ctx context.Context, tx *db.Tx, r Reservation) error {
	var refunds db.Column
	if r.refunds != nil {
		refunds = db.JSON(r.refunds)
	}
	return tx.Exec(ctx, "UPDATE reservations SET status = ?, refunds = ?, updated_at = ? WHERE order_id = ?",
		r.Status, refunds, tx.Now(), r.OrderID)
}

func findReservation(ctx context.Context, q db.Querier, orderID string) (Reservation, error) {
	return reservations.One(ctx, q, "WHERE order_id = ?", orderID)
}

// WalkReservations visits every reservation.
func WalkReservations(ctx context.Context, q db.Querier, visit func([]Reservation) error) error {
	return db.Walk(ctx, q, reservations, db.Filter{}, "order_id", func(r Reservation) string { return r.OrderID }, visit)
}

// ReservationsOf returns the reservations of those orders that have one, for the audit across services.
func ReservationsOf(ctx context.Context, q db.Querier, orderIDs []string) ([]Reservation, error) {
	return reservations.All(ctx, q, "WHERE order_id IN (?)", db.List[string](orderIDs))
}

// To avoid deadlocks, a batch of orders locks its products, then their groups if they have a purchase limit, and then
// its reservations, each in the order of their keys.

const lockedAtOnce = 1024

func lockToReserve(ctx context.Context, tx *db.Tx, batch []event.NewOrder) error {
	var items []event.Item
	for _, e := range batch {
		items = append(items, e.Items...)
	}
	locked, err := lockItems(ctx, tx, items)
	if err != nil {
		return err
	}
	return lockLimitedGroups(ctx, tx, locked)
}

func lockToRelease(ctx context.Context, tx *db.Tx, batch []event.CancelledOrder) error {
	var items []event.Item
	for _, e := range batch {
		items = append(items, e.Items...)
	}
	if _, err := lockItems(ctx, tx, items); err != nil {
		return err
	}
	return lockReservations(ctx, tx, batch)
}

func lockToReturn(ctx context.Context, tx *db.Tx, batch []event.ReturnedStock) error {
	var items []event.Item
	for _, e := range batch {
		items = append(items, e.Items...)
	}
	if _, err := lockItems(ctx, tx, items); err != nil {
		return err
	}
	return lockReservations(ctx, tx, batch)
}

func lockItems(ctx context.Context, tx *db.Tx, items []event.Item) (locked []*Product, err error) {
	ids := productIDs(items)
	for i := range ids {
		ids[i], _ = event.ParseID(ids[i]) // a cancellation's items are not validated
	}
	slices.Sort(ids)
	for some := range slices.Chunk(slices.Compact(ids), lockedAtOnce) {
		shelf, err := lockProducts(ctx, tx, some)
		if err != nil {
			return nil, err
		}
		locked = slices.AppendSeq(locked, maps.Values(shelf))
	}
	return locked, nil
}

func lockReservations[T event.Message](ctx context.Context, tx *db.Tx, batch []T) error {
	_, err := db.Values[string](ctx, tx, `SELECT order_id FROM reservations WHERE order_id IN (?)
		ORDER BY order_id FOR UPDATE`, db.List[string](event.IDs(batch, T.About)))
	return err
}
