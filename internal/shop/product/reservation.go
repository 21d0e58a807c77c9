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

// price returns all of an order's lines at today's prices, or why it can have none. A product
// that is not on sale is the better reason, since more stock would not help.
func price(order event.NewOrder, shelf map[string]*Product) ([]event.Line, *event.RefusedReservation) {
	var (
		lines []event.Line
		short *event.RefusedReservation
	)
	for _, item := range event.Merge(order.Items) {
		p := shelf[item.ProductID]
		if p == nil || p.StoreID != order.StoreID || p.Status != event.Selling {
			return nil, &event.RefusedReservation{Order: order.Order, Reason: event.ProductUnavailable, ProductID: item.ProductID}
		}
		if p.Stock < item.Qty && short == nil {
			short = &event.RefusedReservation{Order: order.Order, Reason: event.OutOfStock, ProductID: item.ProductID}
		}
		lines = append(lines, event.Line{Item: item, Name: p.Name, Price: p.Price})
	}
	if short != nil {
		return nil, short
	}
	return lines, nil
}
