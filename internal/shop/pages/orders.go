package pages

import (
	"cmp"
	"encoding/json"
	"strconv"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

func (p pages) addOrders() {
	p.Page("shop/orders", console.Show(order.Name, "orders", p.orders))
	p.Page("shop/orders/{id}", console.Show(order.Name, "order", p.order),
		console.Show(payment.Name, "order-payment", p.paymentOfOrder), p.Timeline("saga"))
	p.Act("shop/orders/{id}/cancel", order.Name, func(v *console.Visit) error {
		_, err := p.Order.CancelFor(v.Context(), order.Actor{User: operator(v), Name: v.Actor}, v.PathID())
		return v.GoBack(err, v.Say("The order is cancelled. Whatever was paid is being refunded."))
	})
	console.Export(p.Console, "orders", order.Name, func(v *console.Visit, each func([]order.ExportedOrder) error) error {
		return p.Order.WalkOrders(v.Context(), operator(v), orderFilter(v), each)
	})

	p.Page("shop/payments", console.Show(payment.Name, "payments", p.payments))
	p.Act("shop/payments/{id}/check", payment.Name, func(v *console.Visit) error {
		return v.GoBack(p.Payment.CheckNow(v.Context(), v.PathID()), v.Say("Toss is being asked."))
	})
	p.Act("shop/payments/{id}/outside-refund", payment.Name, func(v *console.Visit) error {
		_, err := p.Payment.RecordOutsideRefund(v.Context(), v.PathID(), v.Posted("note"), v.Actor)
		return v.GoBack(err, v.Say("The refund is recorded."))
	})
	p.Act("shop/payments/{id}/accept-partial-refund", payment.Name, func(v *console.Visit) error {
		refunded, _ := strconv.ParseInt(v.Posted("refundedAmount"), 10, 64) // a non-number is refused like 0
		_, err := p.Payment.AcceptPartialRefund(v.Context(), v.PathID(), refunded, v.Actor)
		return v.GoBack(err, v.Say("The partial refund is accepted as final."))
	})
	p.Page("shop/payments/unknown-charges", console.Show(payment.Name, "unknown-charges",
		func(v *console.Visit) (console.Listing[payment.UnknownCharge], error) {
			page, err := p.Payment.ListUnknownCharges(v.Context(), v.Paging())
			return console.ListOf(v, page), err
		}))
}

// operator is the shop user as whom the console acts.
func operator(v *console.Visit) token.User {
	return token.User{ID: token.OperatorUserID, Role: token.ShopAdmin, Language: string(v.Code)}
}

func orderFilter(v *console.Visit) order.Filter {
	return order.Filter{
		StoreID: v.Query("store"), Status: order.Status(v.Query("status")), RefundPending: v.Query("show") == "refund",
		Words: v.Words(), Since: v.Since(),
	}
}

type orderList struct {
	console.Listing[order.WholeOrder]
	stores
}

func (p pages) orders(v *console.Visit) (list orderList, err error) {
	page, err := p.Order.ListOrders(v.Context(), operator(v), orderFilter(v), v.Paging())
	if err == nil {
		list.Listing = console.ListOf(v, page)
		ids := console.Map(page.Content, func(o order.WholeOrder) string { return o.StoreID })
		list.stores, err = p.storesToChoose(v, ids)
	}
	return list, err
}

type orderView struct {
	order.WholeOrder
	stores
}

// Refundable returns what cancelling the order would still have to refund.
func (o orderView) Refundable() int64 { return *o.TotalAmount - o.RefundedAmount }

func (p pages) order(v *console.Visit) (view orderView, err error) {
	if view.WholeOrder, err = p.Order.FindOrder(v.Context(), v.PathID(), v.Code); err == nil {
		view.stores, err = p.storesNamed(v, view.StoreID)
	}
	return view, err
}

// paymentOfOrder returns none or one.
func (p pages) paymentOfOrder(v *console.Visit) ([]payment.Payment, error) {
	id, _ := event.ParseID(v.PathID()) // an invalid id matches nothing
	return payment.OfOrders(v.Context(), p.DB, []string{id})
}

type paymentList struct {
	console.Listing[payment.Payment]
	payment.Summary
}

func (p pages) payments(v *console.Visit) (paymentList, error) {
	filter := payment.Filter{
		Status: payment.Status(v.Query("status")), Words: v.Words(),
		NeedsPerson: v.Query("show") == "person", RefundPending: v.Query("show") == "refund",
	}
	page, err := p.Payment.ListPayments(v.Context(), filter, v.Paging())
	if err != nil {
		return paymentList{}, err
	}
	summary, err := p.Payment.Summarise(v.Context())
	return paymentList{console.ListOf(v, page), summary}, err
}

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
