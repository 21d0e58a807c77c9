package product

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var reservations = db.Source[Reservation]{
	From: "reservations", Columns: "order_id, status, items",
	Fields: func(r *Reservation) []any { return []any{&r.OrderID, &r.Status, db.JSON(&r.Lines)} },
}

func insertReservation(ctx context.Context, tx *db.Tx, r Reservation) (first bool, err error) {
	return tx.InsertIfNew(ctx, `INSERT INTO reservations (order_id, status, items, created_at, updated_at)
		VALUES (?, ?, ?, ?, ?)`, r.OrderID, r.Status, db.JSON(&r.Lines), tx.Now(), tx.Now())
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

// To avoid deadlocks, a batch of orders locks its products and then its reservations, each in id order.

const lockedAtOnce = 1024

func lockToReserve(ctx context.Context, tx *db.Tx, batch []event.NewOrder) error {
	var items []event.Item
	for _, e := range batch {
		items = append(items, e.Items...)
	}
	return lockItems(ctx, tx, items)
}

func lockToRelease(ctx context.Context, tx *db.Tx, batch []event.CancelledOrder) error {
	var items []event.Item
	for _, e := range batch {
		items = append(items, e.Items...)
	}
	if err := lockItems(ctx, tx, items); err != nil {
		return err
	}
	return lockReservations(ctx, tx, batch)
}

func lockItems(ctx context.Context, tx *db.Tx, items []event.Item) error {
	ids := productIDs(items)
	for i := range ids {
		ids[i], _ = event.ParseID(ids[i]) // a cancellation's items are not validated
	}
	slices.Sort(ids)
	for some := range slices.Chunk(slices.Compact(ids), lockedAtOnce) {
		if _, err := lockProducts(ctx, tx, some); err != nil {
			return err
		}
	}
	return nil
}

func lockReservations[T event.Message](ctx context.Context, tx *db.Tx, batch []T) error {
	_, err := db.Values[string](ctx, tx, `SELECT order_id FROM reservations WHERE order_id IN (?)
		ORDER BY order_id FOR UPDATE`, db.List[string](event.IDs(batch, T.About)))
	return err
}
