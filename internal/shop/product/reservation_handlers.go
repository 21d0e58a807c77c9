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
	if refusal == nil {
		limited, err := overLimit(ctx, tx, e, shelf)
		if err != nil {
			return err
		}
		if limited != "" {
			lines, refusal = nil, &event.RefusedReservation{Order: e.Order, Reason: event.OverPurchaseLimit, ProductID: limited}
		}
	}
	r := Reservation{OrderID: e.OrderID, Status: Reserved, Lines: lines, userID: &e.UserID}
	if refusal != nil {
		r.Status = Rejected
	}
	if first, err := insertReservation(ctx, tx, r); err != nil || !first {
		return err
	}
	if refusal != nil {
		return event.Publish(ctx, s.bus, tx, event.StockReservationFailed, *refusal)
	}
	if err := s.moveItems(ctx, tx, shelf, r.OrderID, r.items(), Reserve, -1); err != nil {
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
	return s.putBack(ctx, tx, r.OrderID, r.items(), Release, func(r *Reservation) []event.Item {
		return r.cancel(e.RefundedItems)
	})
}

// returnStock puts a refund's units back on sale, whether it arrives before or after its order's cancellation.
func (s *Service) returnStock(ctx context.Context, tx *db.Tx, e event.ReturnedStock) error {
	err := s.putBack(ctx, tx, e.OrderID, e.Items, Return, func(r *Reservation) []event.Item {
		return r.restock(e.RefundID, e.Items)
	})
	return db.IfMissing(err, bus.Permanent(fmt.Errorf("order %s was refunded, but has no reservation", e.OrderID)))
}

// putBack locks the products of items and then the reservation, changes that, and restocks what change returns.
func (s *Service) putBack(ctx context.Context, tx *db.Tx, orderID string, items []event.Item, kind MovementKind,
	change func(*Reservation) []event.Item) error {
	shelf, err := lockProducts(ctx, tx, productIDs(items))
	if err != nil {
		return err
	}
	r, err := reservations.One(ctx, tx, "WHERE order_id = ? FOR UPDATE", orderID)
	if err != nil {
		return err
	}
	back := change(&r)
	if err := updateReservation(ctx, tx, r); err != nil {
		return err
	}
	return s.moveItems(ctx, tx, shelf, orderID, back, kind, +1)
}

func (s *Service) moveItems(ctx context.Context, tx *db.Tx, shelf map[string]*Product, orderID string,
	items []event.Item, kind MovementKind, sign int64) error {
	movements := make([]Movement, len(items))
	for i, item := range items {
		p := shelf[item.ProductID]
		if p == nil {
			return bus.Permanent(fmt.Errorf("product %s of order %s is missing", item.ProductID, orderID))
		}
		movements[i] = p.move(Movement{Kind: kind, Delta: sign * item.Qty, OrderID: &orderID}, tx.Now())
	}
	return s.record(ctx, tx, movements...)
}

func productIDs(items []event.Item) []string {
	return event.IDs(items, func(item event.Item) string { return item.ProductID })
}
