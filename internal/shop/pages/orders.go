package console

import (
	"strconv"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

func (c *console) addOrders() {
	c.page("shop/orders", show(order.Name, "orders", c.orders))
	c.page("shop/orders/{id}", show(order.Name, "order", c.order), show(payment.Name, "order-payment", c.paymentOfOrder), show(here, "saga", c.timeline))
	c.act("shop/orders/{id}/cancel", order.Name, func(v *visit) error {
		_, err := c.Shop.Order.CancelFor(v.ctx(), v.operator(), v.actor, v.r.PathValue("id"))
		return v.goBack(err, v.say("The order is cancelled. Whatever was paid is being refunded."))
	})
	export(c, "orders", order.Name, func(v *visit, each func([]order.WholeOrder) error) error {
		return c.Shop.Order.WalkOrders(v.ctx(), orderFilter(v), each)
	})

	c.page("shop/payments", show(payment.Name, "payments", c.payments))
	c.act("shop/payments/{id}/check", payment.Name, func(v *visit) error {
		return v.goBack(c.Shop.Payment.CheckNow(v.ctx(), v.r.PathValue("id")), v.say("Toss is being asked."))
	})
	c.act("shop/payments/{id}/outside-refund", payment.Name, func(v *visit) error {
		_, err := c.Shop.Payment.RecordOutsideRefund(v.ctx(), v.r.PathValue("id"), v.form("note"), v.actor)
		return v.goBack(err, v.say("The refund is recorded."))
	})
	c.act("shop/payments/{id}/accept-partial-refund", payment.Name, func(v *visit) error {
		refunded, _ := strconv.ParseInt(v.form("refundedAmount"), 10, 64) // what is no number is refused as 0 is
		_, err := c.Shop.Payment.AcceptPartialRefund(v.ctx(), v.r.PathValue("id"), refunded, v.actor)
		return v.goBack(err, v.say("The partial refund is accepted as final."))
	})
	c.page("shop/payments/unknown-charges", show(payment.Name, "unknown-charges", func(v *visit) (listing[payment.UnknownCharge], error) {
		page, err := c.Shop.Payment.ListUnknownCharges(v.ctx(), v.paging())
		return listOf(v, page), err
	}))
}

func orderFilter(v *visit) order.Filter {
	return order.Filter{
		StoreID: v.Query("store"), Status: order.Status(v.Query("status")), RefundPending: v.Query("show") == "refund",
		Words: v.words(), Since: v.since(),
	}
}

type orderList struct {
	listing[order.WholeOrder]
	stores
}

func (c *console) orders(v *visit) (list orderList, err error) {
	page, err := c.Shop.Order.ListOrders(v.ctx(), v.operator(), orderFilter(v), v.paging())
	if err == nil {
		list.listing = listOf(v, page)
		list.stores, err = c.storesToChoose(v, pluck(page.Content, func(o order.WholeOrder) string { return o.StoreID }))
	}
	return list, err
}

type orderView struct {
	order.WholeOrder
	stores
}

// Kept returns what cancelling the order would still have to refund.
func (o orderView) Kept() int64 { return *o.TotalAmount - o.RefundedAmount }

func (c *console) order(v *visit) (view orderView, err error) {
	if view.WholeOrder, err = c.Shop.Order.FindOrder(v.ctx(), v.r.PathValue("id"), v.Code); err == nil {
		view.stores, err = c.storesNamed(v, view.StoreID)
	}
	return view, err
}

// paymentOfOrder returns none or one.
func (c *console) paymentOfOrder(v *visit) ([]payment.Payment, error) {
	id, _ := event.ParseID(v.r.PathValue("id")) // what is no UUID matches none
	return payment.OfOrders(v.ctx(), c.DB, []string{id})
}

type paymentList struct {
	listing[payment.Payment]
	payment.Summary
}

func (c *console) payments(v *visit) (paymentList, error) {
	filter := payment.Filter{
		Status: payment.Status(v.Query("status")), Words: v.words(),
		NeedsPerson: v.Query("show") == "person", RefundPending: v.Query("show") == "refund",
	}
	page, err := c.Shop.Payment.ListPayments(v.ctx(), filter, v.paging())
	if err != nil {
		return paymentList{}, err
	}
	summary, err := c.Shop.Payment.Summarise(v.ctx())
	return paymentList{listOf(v, page), summary}, err
}
