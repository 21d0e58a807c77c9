package product

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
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
