package notification

import (
	"cmp"
	"slices"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

// stage is how far an order is known to have come. It only grows, so events may come in any order.
type stage int

const (
	unpaid stage = iota
	paid
	ended
)

// stage returns the stage that a notice of this kind proves.
func (k Kind) stage() stage {
	switch k {
	case PaymentCompleted:
		return paid
	case PaymentFailed, OrderCancelled, OrderExpired, Refunded:
		return ended
	default:
		return unpaid
	}
}

// orderState is what the events so far have told of an order.
type orderState struct {
	id    string
	stage stage
	// storeName is nil until an event that has the field arrives. Those of an older release leave it empty.
	storeName, orderName *string
	progress             progress
}

// news is what one event tells of its order, and the notices that it calls for unless they are outdated.
type news struct {
	stage                stage
	storeName, orderName *string
	notices              []notice
}

// with moves an order that is behind the news up to it, and gives it the names that it lacks.
func (o orderState) with(n news) orderState {
	if o.storeName == nil || *o.storeName == "" {
		o.storeName = cmp.Or(n.storeName, o.storeName)
	}
	o.stage, o.orderName = max(o.stage, n.stage), cmp.Or(o.orderName, n.orderName)
	return o
}

// progress is an order's life after it is paid.
type progress struct {
	Step       int              `json:"step,omitempty"`
	Fulfilment event.Fulfilment `json:"fulfilment,omitempty"`
	Parcel     parcel           `json:"parcel,omitzero"`
	// Returns holds, by a return's id, each status that it is known to have had.
	Returns map[string][]event.ReturnStatus `json:"returns,omitempty"`
}

type parcel struct {
	Carrier        string `json:"carrier,omitempty"`
	TrackingNumber string `json:"trackingNumber,omitempty"`
}

func (p progress) returnWas(id string, oneOf ...event.ReturnStatus) bool {
	return slices.ContainsFunc(p.Returns[id], func(had event.ReturnStatus) bool { return slices.Contains(oneOf, had) })
}

// outdates reports whether a notice would mislead, now that its order has come this far.
func (o orderState) outdates(n notice) bool {
	p, over := o.progress, o.stage == ended
	switch n.kind {
	case PaymentRequested:
		return o.stage >= paid
	case OrderConfirmed, OrderClosed:
		return over
	case DispatchRequested, DispatchLate:
		return over || p.Fulfilment != "" && p.Fulfilment != event.Unshipped
	case OrderShipped:
		return over || p.Fulfilment != event.Shipped || p.Parcel != n.facts.Parcel
	case OrderDelivered:
		return over || p.Fulfilment != event.Delivered
	case ReturnRequested:
		return over || p.returnWas(n.facts.ReturnID, event.ReturnAccepted, event.ReturnRejected, event.ReturnWithdrawn)
	case ReturnRejected:
		return p.returnWas(n.facts.ReturnID, event.ReturnAccepted, event.ReturnWithdrawn)
	default:
		return false
	}
}
