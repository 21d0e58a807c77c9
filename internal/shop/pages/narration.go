package pages

import (
	"cmp"
	"encoding/json"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// sagaSteps says what each of an order's events means.
var sagaSteps = map[string]console.Meaning{
	string(event.OrderCreated):            console.Plain("The order was placed"),
	string(event.StockReserved):           console.Good("Stock was reserved"),
	string(event.StockReservationFailed):  console.Bad("Stock could not be reserved"),
	string(event.OrderConfirmed):          console.Good("The order was confirmed"),
	string(event.PaymentCreated):          console.Plain("The customer was asked to pay"),
	string(event.PaymentCompleted):        console.Good("Toss approved the payment"),
	string(event.PaymentFailed):           console.Bad("The payment failed"),
	string(event.PaymentCancelled):        console.Warning("The payment was cancelled"),
	string(event.PaymentRefunded):         console.Warning("The money was returned"),
	string(event.OrderStockConfirmed):     console.Good("The sale is final"),
	string(event.OrderStockConfirmFailed): console.Bad("The paid order could not be kept"),
	string(event.OrderCancelled):          console.Warning("The order was cancelled"),
	string(event.OrderExpired):            console.Warning("The time to pay ran out"),
	string(event.PaymentBalanceChanged):   console.Plain("A refund is owed, or has been made"),
	string(event.OrderDispatchLate):       console.Warning("Dispatch is late, and the seller was reminded"),
	string(event.OrderStockReturned):      console.Plain("The refunded units went back on sale"),
	"payment.check.hinted":                console.Plain("A later look-up at Toss is planned"),
	"payment.check.search":                console.Plain("Toss is asked"),
	"payment.check.requested":             console.Plain("Toss is asked"),
	"payment.check.due":                   console.Plain("A later look-up at Toss is planned"),
}

var fulfilmentSteps = map[event.Fulfilment]console.Meaning{
	event.Unshipped: console.Plain("The seller was asked to send it"), event.Shipped: console.Good("The parcel was sent"),
	event.Delivered: console.Good("The parcel arrived"),
	event.Closed:    console.Good("The order closed, and its money is the seller's"),
}

var returnSteps = map[event.ReturnStatus]console.Meaning{
	event.ReturnRequested: console.Warning("The customer asked for a return"),
	event.ReturnAccepted:  console.Good("The return was accepted"),
	event.ReturnRejected:  console.Warning("The return was turned down"),
	event.ReturnWithdrawn: console.Plain("The customer withdrew the return"),
}

// step has the fields that any of an order's events is told by.
type step struct {
	OrderID, ProductID      string
	Reason                  string
	FailureReason           event.FailureReason
	Refunded                bool
	Fulfilment              event.Fulfilment
	Carrier, TrackingNumber string
	Status                  event.ReturnStatus
	Amount                  int64
}

// narrate says what an event means, if it is a step of an order.
func (p pages) narrate(v *console.Visit, e bus.TracedEvent) (told console.Narration) {
	var s step
	_ = json.Unmarshal(e.Payload, &s) // another team's event may have any shape, and then gives no details
	meaning, detail := p.meaningOf(v, e.Topic, s)
	if meaning.Words == "" {
		return told
	}
	if told.Words, told.Tone = v.Say(meaning.Words), meaning.Tone; detail != "" {
		told.Words += ": " + detail
	}
	if strings.HasPrefix(e.Topic, "payment.check.") {
		told.Repeats = console.Phrase("Look-ups at Toss, made or planned: %d")
	}
	return told
}

func (p pages) meaningOf(v *console.Visit, topic string, s step) (_ console.Meaning, detail string) {
	switch topic {
	case string(event.OrderFulfilmentChanged):
		if s.Fulfilment == event.Shipped {
			detail = s.Carrier + " " + s.TrackingNumber
		}
		return fulfilmentSteps[s.Fulfilment], detail
	case string(event.OrderReturnChanged):
		if s.Status == event.ReturnRequested {
			detail = v.Word(s.Reason)
		}
		return returnSteps[s.Status], detail
	case string(event.OrderRefundRequested):
		return console.Warning("A refund was recorded"), v.InWon(s.Amount)
	case string(event.OrderRefundMade):
		return console.Warning("A part of the money went back"), v.InWon(s.Amount)
	}
	meaning := sagaSteps[topic]
	if s.Refunded && meaning.Words != "" {
		meaning.Words = console.Phrase("The payment was refunded")
	}
	detail = cmp.Or(s.FailureReason.Words(v.Code), event.CancelReason(s.Reason).Words(v.Code))
	if topic == string(event.StockReservationFailed) && s.ProductID != "" {
		detail += " (" + p.nameOfLine(v, s.OrderID, s.ProductID) + ")"
	}
	return meaning, detail
}

// nameOfLine falls back to the product's id, since a timeline is worth showing while Order is away.
func (p pages) nameOfLine(v *console.Visit, orderID, productID string) string {
	found, _ := p.ask.order(v, orderQuestion{orderID, v.Code})
	return nameIn(found, productID)
}
