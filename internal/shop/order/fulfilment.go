package order

import (
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	// dispatchDays is the law's limit, in business days from payment. Only weekends are known here, so around a
	// public holiday the reminder comes early, never late.
	dispatchDays = 3
	// An order closes by itself this long after its delivery, or after it was sent if no delivery is ever recorded.
	closeAfterDelivery = 8 * 24 * time.Hour
	closeAfterShipping = 30 * 24 * time.Hour

	maxParcelLength = 50
	// byTime is the cause of a step that nobody asked for.
	byTime = "time"
)

// Parcel says how an order was sent.
type Parcel struct {
	Carrier        string `json:"carrier" doc:"Such as CJ대한통운."`
	TrackingNumber string `json:"trackingNumber"`
}

// Shipment is a request to record a parcel.
type Shipment struct {
	Parcel
	Replaces *string `json:"replaces,omitempty" doc:"The tracking number that you last saw, or empty for none. An order that has got another since is refused."`
}

// checkCurrent keeps a form that was opened earlier from undoing what somebody else has entered since.
func (s Shipment) checkCurrent(o Order) error {
	if has := o.sale.Parcel; s.Replaces != nil && *s.Replaces != has.TrackingNumber && has != s.Parcel && o.HasShipped() {
		return apperr.New(apperr.Conflict, "PARCEL_CHANGED",
			"this order has been given the tracking number %s (%s) meanwhile; open it again to correct that",
			has.TrackingNumber, has.Carrier)
	}
	return nil
}

func (p Parcel) checked() (_ Parcel, err error) {
	if p.Carrier, err = web.NameField("carrier", p.Carrier, maxParcelLength); err != nil {
		return p, err
	}
	p.TrackingNumber, err = web.NameField("trackingNumber", p.TrackingNumber, maxParcelLength)
	return p, err
}

// reached returns when the order first came to a step of fulfilment, or nil.
func (o Order) reached(step event.Fulfilment) *time.Time {
	if i := slices.IndexFunc(o.History, func(s Step) bool { return s.Fulfilment == step }); i >= 0 {
		return &o.History[i].At
	}
	return nil
}

// paidAt is nil for an order that was never paid.
func (o Order) paidAt() *time.Time {
	if i := slices.IndexFunc(o.History, func(s Step) bool { return s.Status == Paid }); i >= 0 {
		return &o.History[i].At
	}
	return nil
}

// HasShipped reports whether the goods have left. From then on nothing cancels the order.
func (o Order) HasShipped() bool { return o.reached(event.Shipped) != nil }

// fulfilling reports whether the order is paid, and not closed yet.
func (o Order) fulfilling() bool { return o.fulfilment != "" && o.fulfilment != event.Closed }

// pay starts the fulfilment. An order without an address has nothing to send, so it closes at once.
func (o *Order) pay(paymentKey string, now time.Time, zone *time.Location) {
	o.sale = sale{PaymentKey: paymentKey, Booked: &Share{}}
	step := Step{Status: Paid, Cause: string(event.PaymentCompleted), At: now}
	if o.fulfilment = event.Closed; o.placement.HasAddress {
		o.fulfilment, o.dueAt, step.Fulfilment = event.Unshipped, new(dispatchDeadline(now.In(zone))), event.Unshipped
	}
	o.addStep(step)
}

func dispatchDeadline(paid time.Time) time.Time {
	for left := dispatchDays; left > 0; {
		if paid = paid.AddDate(0, 0, 1); paid.Weekday() != time.Saturday && paid.Weekday() != time.Sunday {
			left--
		}
	}
	return paid.UTC()
}

func (o *Order) advance(step Step, to event.Fulfilment) {
	step.Status, step.Fulfilment, o.fulfilment = Paid, to, to
	o.addStep(step)
}

func (o Order) checkPaid() error {
	switch o.Status {
	case Paid:
		return nil
	case Cancelled:
		return apperr.New(apperr.Conflict, "ORDER_CANCELLED", "this order is cancelled")
	}
	return apperr.New(apperr.Conflict, "ORDER_NOT_PAID", "this order is not paid yet")
}

func (o Order) checkShipped() error {
	if err := o.checkPaid(); err != nil || o.HasShipped() {
		return err
	}
	return apperr.New(apperr.Conflict, "ORDER_NOT_SHIPPED", "this order has not been sent")
}

// ship records the parcel, or corrects it while it is on its way. Each of these rules leaves an order that is at its
// step already as it is, so that a request can be repeated.
func (o *Order) ship(parcel Parcel, step Step) error {
	switch err := o.checkPaid(); {
	case err != nil || o.sale.Parcel == parcel:
		return err
	case !o.placement.HasAddress:
		return apperr.New(apperr.Conflict, "ORDER_HAS_NO_ADDRESS", "this order has no address, so there is nothing to send")
	case o.fulfilment != event.Unshipped && o.fulfilment != event.Shipped:
		return apperr.New(apperr.Conflict, "ORDER_DELIVERED", "this order has arrived, so its tracking number stays")
	case o.fulfilment == event.Unshipped && (o.refundable() == 0 || len(o.keptItems()) == 0):
		return apperr.New(apperr.Conflict, "ORDER_REFUNDED", "all of this order has been refunded, so there is nothing to send")
	}
	o.sale.Parcel, o.dueAt = parcel, new(step.At.Add(closeAfterShipping))
	o.advance(step, event.Shipped)
	return nil
}

func (o *Order) deliver(step Step) error {
	if err := o.checkShipped(); err != nil || o.fulfilment != event.Shipped {
		return err
	}
	o.dueAt = new(step.At.Add(closeAfterDelivery))
	o.advance(step, event.Delivered)
	return nil
}

// close confirms the purchase, which makes its money the seller's.
func (o *Order) close(returns []Return, step Step) error {
	if o.fulfilment == event.Closed {
		return nil
	}
	if err := o.checkShipped(); err != nil {
		return err
	}
	if slices.ContainsFunc(returns, Return.isOpen) {
		return apperr.New(apperr.Conflict, "RETURN_OPEN", "a return of this order awaits an answer; withdraw it, or wait")
	}
	o.dueAt = nil
	o.advance(step, event.Closed)
	return nil
}

func (o Order) progress() event.Progress {
	return event.Progress{
		Sale: o.parties(), Fulfilment: o.fulfilment, TotalAmount: *o.TotalAmount, Step: len(o.History),
		Carrier: o.sale.Parcel.Carrier, TrackingNumber: o.sale.Parcel.TrackingNumber,
	}
}
