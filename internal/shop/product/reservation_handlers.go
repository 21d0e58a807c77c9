package product

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// errOvertaken fails a batch in which another transaction stored an order's reservation first, since the orders behind
// that one were judged by the wrong stock. The bus runs them again in smaller batches.
var errOvertaken = errors.New("an order of the batch was cancelled or reserved meanwhile")

// reserveStock is the one place where an order's stock is subtracted: all of its lines or none.
func (s *Service) reserveStock(ctx context.Context, tx *db.Tx, batch bus.Batch[event.NewOrder]) error {
	var items []event.Item
	for _, e := range batch.Events {
		items = append(items, e.Items...)
	}
	shelf, err := lockItems(ctx, tx, items)
	if err != nil {
		return err
	}
	if err := lockLimitedGroups(ctx, tx, shelf); err != nil {
		return err
	}
	known, err := reservationStatuses(ctx, tx, batch.Events, "")
	if err != nil {
		return err
	}
	var (
		made      []Reservation
		movements []Movement
		answers   []func() error
	)
	for i, e := range batch.Events {
		if known[e.OrderID] != "" {
			continue
		}
		r, refusal, err := reserve(ctx, tx, e, shelf, made)
		if err != nil {
			return err
		}
		moved, err := moveItems(shelf, r.OrderID, r.items(), Reserve, -1, tx.Now())
		if err != nil {
			return err
		}
		known[e.OrderID], made, movements = r.Status, append(made, r), append(movements, moved...)
		answers = append(answers, func() error {
			if refusal != nil {
				return event.Publish(batch.Context(i), s.bus, tx, event.StockReservationFailed, *refusal)
			}
			return event.Publish(batch.Context(i), s.bus, tx, event.StockReserved,
				event.Reservation{Order: e.Order, ReservedItems: r.Lines})
		})
	}

	switch all, err := insertReservations(ctx, tx, made...); {
	case err != nil || (!all && len(made) == 1):
		return err
	case !all:
		return errOvertaken
	}
	for _, answer := range answers {
		if err := answer(); err != nil {
			return err
		}
	}
	return s.record(ctx, tx, movements...)
}

// reserve decides an order's reservation. unstored are those of the orders before it in its batch.
func reserve(ctx context.Context, tx *db.Tx, e event.NewOrder, shelf map[string]*Product,
	unstored []Reservation) (r Reservation, refusal *event.RefusedReservation, err error) {
	r = Reservation{OrderID: e.OrderID, Status: Rejected, userID: &e.UserID}
	lines, refusal := price(e, shelf)
	if refusal != nil {
		return r, refusal, nil
	}
	limited, err := overLimit(ctx, tx, e, shelf, unstored)
	if err != nil || limited != "" {
		return r, &event.RefusedReservation{Order: e.Order, Reason: event.OverPurchaseLimit, ProductID: limited}, err
	}
	r.Status, r.Lines = Reserved, lines
	return r, nil, nil
}

func confirmStock(ctx context.Context, tx *db.Tx, batch bus.Batch[event.ConfirmedStock]) error {
	statuses, err := reservationStatuses(ctx, tx, batch.Events, " FOR UPDATE")
	if err != nil {
		return err
	}
	var reserved db.List[string]
	for _, e := range batch.Events {
		if statuses[e.OrderID] == "" {
			return bus.Permanent(fmt.Errorf("order %s was paid, but has no reservation", e.OrderID))
		}
		if statuses[e.OrderID] == Reserved {
			reserved = append(reserved, e.OrderID)
		}
	}
	return tx.Exec(ctx, "UPDATE reservations SET status = ?, updated_at = ? WHERE order_id IN (?)",
		Confirmed, tx.Now(), reserved)
}

// handleLocked subscribes a handler that puts units back. Its batch first locks their products and their reservations.
func handleLocked[T event.Message](b *bus.Bus, topic bus.Topic[T], itemsOf func(T) []event.Item,
	handler func(context.Context, *db.Tx, T) error) {
	topic.HandleBatch(b, event.Subscription(Name, topic), func(ctx context.Context, tx *db.Tx, batch bus.Batch[T]) error {
		var items []event.Item
		for _, e := range batch.Events {
			items = append(items, itemsOf(e)...)
		}
		if _, err := lockItems(ctx, tx, items); err != nil {
			return err
		}
		if _, err := reservationStatuses(ctx, tx, batch.Events, " FOR UPDATE"); err != nil {
			return err
		}
		return batch.Each(tx, handler)
	})
}

// releaseStock returns a cancelled order's units, taking the quantities from its reservation and not from the event.
// The cancellation can overtake the order itself, so an unknown order leaves a tombstone that stops the late
// reservation.
func (s *Service) releaseStock(ctx context.Context, tx *db.Tx, e event.CancelledOrder) error {
	// Read before inserting: on MySQL a refused insert would lock the reservation before its products.
	r, err := findReservation(ctx, tx, e.OrderID)
	if errors.Is(err, db.ErrNotFound) {
		tombstone := Reservation{OrderID: e.OrderID, Status: Released}
		if first, err := insertReservations(ctx, tx, tombstone); err != nil || first {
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
	movements, err := moveItems(shelf, orderID, back, kind, +1, tx.Now())
	if err != nil {
		return err
	}
	return s.record(ctx, tx, movements...)
}

// moveItems changes the stock of the products on the shelf, and returns the movements for record.
func moveItems(shelf map[string]*Product, orderID string, items []event.Item, kind MovementKind, sign int64,
	now time.Time) ([]Movement, error) {
	movements := make([]Movement, len(items))
	for i, item := range items {
		p := shelf[item.ProductID]
		if p == nil {
			return nil, bus.Permanent(fmt.Errorf("product %s of order %s is missing", item.ProductID, orderID))
		}
		movements[i] = p.move(Movement{Kind: kind, Delta: sign * item.Qty, OrderID: &orderID}, now)
	}
	return movements, nil
}

func productIDs(items []event.Item) []string {
	return event.IDs(items, func(item event.Item) string { return item.ProductID })
}
