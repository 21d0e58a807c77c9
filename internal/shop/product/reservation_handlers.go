package product

import (
	"context"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// reserveStock is the one place where an order's stock is subtracted: all of its lines or none.
func (s *Service) reserveStock(ctx context.Context, tx *db.Tx, e event.NewOrder) error {
	shelf, err := lockProducts(ctx, tx, productIDs(e.Items))
	if err != nil {
		return err
	}
	lines, refusal := price(e, shelf)
	r := Reservation{OrderID: e.OrderID, Status: Reserved, Lines: lines}
	if refusal != nil {
		r.Status = Rejected
	}
	if first, err := insertReservation(ctx, tx, r); err != nil || !first {
		return err
	}
	if refusal != nil {
		return event.Publish(ctx, s.bus, tx, event.StockReservationFailed, *refusal)
	}
	if err := s.moveLines(ctx, tx, shelf, r, Reserve, -1); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.StockReserved, event.Reservation{Order: e.Order, ReservedItems: lines})
}

func confirmStock(ctx context.Context, tx *db.Tx, e event.ConfirmedStock) error {
	confirmed, err := tx.Affect(ctx, "UPDATE reservations SET status = ?, updated_at = ? WHERE order_id = ? AND status = ?",
		Confirmed, tx.Now(), e.OrderID, Reserved)
	if err != nil || confirmed > 0 {
		return err
	}
	if _, err = findReservation(ctx, tx, e.OrderID); errors.Is(err, db.ErrNotFound) {
		return bus.Permanent(fmt.Errorf("order %s was paid, but has no reservation", e.OrderID))
	}
	return err
}

// releaseStock returns a cancelled order's units, taking the quantities from its reservation and not from the event.
// The cancellation can overtake the order itself, so an unknown order leaves a tombstone that stops the late
// reservation.
func (s *Service) releaseStock(ctx context.Context, tx *db.Tx, e event.CancelledOrder) error {
	// Read before inserting: on MySQL a refused insert would lock the reservation before its products.
	r, err := findReservation(ctx, tx, e.OrderID)
	if errors.Is(err, db.ErrNotFound) {
		tombstone := Reservation{OrderID: e.OrderID, Status: Released}
		if first, err := insertReservation(ctx, tx, tombstone); err != nil || first {
			return err
		}
		r, err = findReservation(ctx, tx, e.OrderID)
	}
	if err != nil || !r.HoldsStock() {
		return err
	}
	shelf, err := lockProducts(ctx, tx, event.IDs(r.Lines, func(line event.Line) string { return line.ProductID }))
	if err != nil {
		return err
	}
	released, err := tx.Affect(ctx, "UPDATE reservations SET status = ?, updated_at = ? WHERE order_id = ? AND status <> ?",
		Released, tx.Now(), e.OrderID, Released)
	if err != nil || released == 0 {
		return err
	}
	return s.moveLines(ctx, tx, shelf, r, Release, +1)
}

func (s *Service) moveLines(ctx context.Context, tx *db.Tx, shelf map[string]*Product, r Reservation,
	kind MovementKind, sign int64) error {
	movements := make([]Movement, len(r.Lines))
	for i, line := range r.Lines {
		p := shelf[line.ProductID]
		if p == nil {
			return bus.Permanent(fmt.Errorf("product %s of order %s is missing", line.ProductID, r.OrderID))
		}
		movements[i] = p.move(Movement{Kind: kind, Delta: sign * line.Qty, OrderID: &r.OrderID}, tx.Now())
	}
	return s.record(ctx, tx, movements...)
}

func productIDs(items []event.Item) []string {
	return event.IDs(items, func(item event.Item) string { return item.ProductID })
}
