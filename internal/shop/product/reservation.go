package product

import (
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
}

// HoldsStock reports whether its units are out of the products' stock.
func (r Reservation) HoldsStock() bool { return r.Status == Reserved || r.Status == Confirmed }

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
		if p == nil || p.StoreID != order.StoreID || p.Status != event.Selling {
			return nil, refusal(event.ProductUnavailable)
		}
		if p.Stock < item.Qty && short == nil {
			short = refusal(event.OutOfStock)
		}
		lines = append(lines, event.Line{Item: item, Name: p.Name, Price: p.Price})
	}
	if short != nil {
		return nil, short
	}
	return lines, nil
}
