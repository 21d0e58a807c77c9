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

// insertReservations skips those of orders that have one already, and reports whether it inserted all.
func insertReservations(ctx context.Context, tx *db.Tx, some ...Reservation) (all bool, err error) {
	rows := make([][]any, len(some))
	for i, r := range some {
		rows[i] = []any{r.OrderID, r.Status, db.JSON(&r.Lines), r.userID, tx.Now(), tx.Now()}
	}
	inserted, err := tx.InsertNewRows(ctx, "reservations (order_id, status, items, user_id, created_at, updated_at)", rows)
	return !slices.Contains(inserted, false), err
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

func lockItems(ctx context.Context, tx *db.Tx, items []event.Item) (map[string]*Product, error) {
	locked, ids := map[string]*Product{}, productIDs(items)
	for i := range ids {
		ids[i], _ = event.ParseID(ids[i]) // a cancellation's items are not validated
	}
	slices.Sort(ids)
	for some := range slices.Chunk(slices.Compact(ids), lockedAtOnce) {
		shelf, err := lockProducts(ctx, tx, some)
		if err != nil {
			return nil, err
		}
		maps.Copy(locked, shelf)
	}
	return locked, nil
}

// reservationStatuses returns those of the orders that the events are about. locking ends the query.
func reservationStatuses[T event.Message](ctx context.Context, tx *db.Tx, events []T,
	locking string) (map[string]ReservationStatus, error) {
	return db.Pairs[string, ReservationStatus](ctx, tx,
		"SELECT order_id, status FROM reservations WHERE order_id IN (?) ORDER BY order_id"+locking,
		db.List[string](event.IDs(events, T.About)))
}
