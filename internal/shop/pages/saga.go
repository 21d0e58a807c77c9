package pages

import (
	"cmp"
	"encoding/json"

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
	"payment.check.hinted":                console.Plain("A later look-up at Toss is planned"),
	"payment.check.search":                console.Plain("Toss is asked"),
	"payment.check.requested":             console.Plain("Toss is asked"),
	"payment.check.due":                   console.Plain("A later look-up at Toss is planned"),
}

// narrate says what an event means, if it is a step of the saga.
func narrate(v *console.Visit, e bus.TracedEvent) (string, string) {
	meaning, known := sagaSteps[e.Topic]
	if !known {
		return "", ""
	}
	var why struct {
		Reason        event.CancelReason  `json:"reason"`
		FailureReason event.FailureReason `json:"failureReason"`
		Refunded      bool                `json:"refunded"`
	}
	_ = json.Unmarshal(e.Payload, &why) // another team's event may have any shape, and then gives no reason
	if why.Refunded {
		meaning.Words = console.Phrase("The payment was refunded")
	}
	if reason := cmp.Or(why.FailureReason.Words(v.Code), why.Reason.Words(v.Code)); reason != "" {
		return v.Say(meaning.Words) + ": " + reason, meaning.Tone
	}
	return v.Say(meaning.Words), meaning.Tone
}
