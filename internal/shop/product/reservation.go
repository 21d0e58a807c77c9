package product

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

// ReservationStatus says what became of the stock that an order asked for.
type ReservationStatus string

// The statuses of a reservation. Product never ends one by itself: only Order knows whether it was paid.
const (
	Reserved  ReservationStatus = "RESERVED"
	Confirmed ReservationStatus = "CONFIRMED"
	Released  ReservationStatus = "RELEASED"
	Rejected  ReservationStatus = "REJECTED"
)

// Reservation is Product's one record of an order.
type Reservation struct {
	OrderID string
	Status  ReservationStatus
	Lines   []event.Line

	// userID is only written. It is nil in a tombstone.
	userID *string
	// refunds is nil unless part of the order was refunded.
	refunds *partialRefunds
}

// partialRefunds is what refunds have made of a reservation, whose status alone no longer says which units are out.
type partialRefunds struct {
	// Restocked lists the refunds whose units have been put back.
	Restocked []string     `json:"restocked,omitempty"`
	Out       []event.Item `json:"out"`
}

// HoldsStock reports whether its order got stock and has not been cancelled.
func (r Reservation) HoldsStock() bool { return r.Status == Reserved || r.Status == Confirmed }

// Out returns the units that are still out of stock for this order. After a cancellation, those are the units that
// had been refunded and were not put back on sale.
func (r Reservation) Out() []event.Item {
	switch {
	case r.refunds != nil:
		return slices.Clone(r.refunds.Out)
	case r.HoldsStock():
		return r.items()
	}
	return nil
}

func (r Reservation) items() []event.Item {
	items := make([]event.Item, len(r.Lines))
	for i, line := range r.Lines {
		items[i] = line.Item
	}
	return items
}

// cancel releases the lines less the units that were refunded earlier, and returns what goes back in stock.
func (r *Reservation) cancel(refunded []event.Item) (back []event.Item) {
	if !r.HoldsStock() {
		return nil
	}
	_, released := take(r.items(), refunded)
	back, out := take(r.Out(), released)
	r.Status = Released
	if r.refunds != nil || len(out) > 0 {
		r.refunds = &partialRefunds{Restocked: valueOf(r.refunds).Restocked, Out: out}
	}
	return back
}

// restock returns what goes back in stock for a refund: nothing the second time, and never more than is out.
func (r *Reservation) restock(refundID string, items []event.Item) (back []event.Item) {
	restocked := valueOf(r.refunds).Restocked
	if slices.Contains(restocked, refundID) {
		return nil
	}
	back, out := take(r.Out(), items)
	if len(back) > 0 {
		r.refunds = &partialRefunds{Restocked: append(restocked, refundID), Out: out}
	}
	return back
}

// take splits stock into as much as it has of wanted, and the rest. Neither lists a product with no units.
func take(stock, wanted []event.Item) (taken, rest []event.Item) {
	units := map[string]int64{}
	for _, item := range wanted {
		units[item.ProductID] += max(item.Qty, 0)
	}
	for _, item := range stock {
		qty := min(item.Qty, units[item.ProductID])
		if qty > 0 {
			taken = append(taken, event.Item{ProductID: item.ProductID, Qty: qty})
		}
		if item.Qty -= qty; item.Qty > 0 {
			rest = append(rest, item)
		}
	}
	return taken, rest
}

// price returns all of an order's lines at today's prices, or why the order is refused. "Not on sale" takes precedence
// over "out of stock", since more stock would not help.
func price(order event.NewOrder, shelf map[string]*Product) ([]event.Line, *event.RefusedReservation) {
	var (
		lines []event.Line
		short *event.RefusedReservation
	)
	for _, item := range event.Merge(order.Items) {
		refusal := func(reason event.CancelReason) *event.RefusedReservation {
			return &event.RefusedReservation{Order: order.Order, Reason: reason, ProductID: item.ProductID}
		}
		p := shelf[item.ProductID]
		if p == nil || p.StoreID != order.StoreID || !p.IsOnSale() {
			return nil, refusal(event.ProductUnavailable)
		}
		if p.Stock < item.Qty && short == nil {
			short = refusal(event.OutOfStock)
		}
		lines = append(lines, event.Line{
			Item: item, Name: p.Name, Price: p.Price, SKU: valueOf(p.SKU), Variant: p.Options.String(),
		})
	}
	if short != nil {
		return nil, short
	}
	return lines, nil
}
