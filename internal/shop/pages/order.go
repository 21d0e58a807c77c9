package pages

import (
	"cmp"
	"context"
	"maps"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/words"
)

func (p pages) addOrder() {
	p.Page("shop/orders/{id}", console.Gather(order.Name, "order", p.order),
		console.Show(payment.Name, "order-payment", p.paymentOfOrder), p.Timeline(order.Name, "saga"))
	p.Act("shop/orders/{id}/cancel", order.Name, func(v *console.Visit) error {
		_, err := p.Order.CancelFor(v.Context(), actor(v), v.PathID())
		return v.GoBack(err, v.Say("The order is cancelled. Whatever was paid is being refunded."))
	})
	p.Act("shop/orders/{id}/ship", order.Name, func(v *console.Visit) error {
		_, err := p.Order.Ship(v.Context(), actor(v), v.PathID(), words.Shipment(v))
		return v.GoBack(err, v.Say("The parcel is recorded."))
	})
	p.Act("shop/orders/{id}/deliver", order.Name, func(v *console.Visit) error {
		_, err := p.Order.Deliver(v.Context(), actor(v), v.PathID())
		return v.GoBack(err, v.Say("The delivery is recorded."))
	})
	p.Act("shop/orders/{id}/close", order.Name, func(v *console.Visit) error {
		_, err := p.Order.Close(v.Context(), actor(v), v.PathID())
		return v.GoBack(err, v.Say("The order is closed."))
	})
	p.Act("shop/orders/{id}/refunds", order.Name, p.refund)
}

type orderView struct {
	order.WholeOrder
	names
}

// Is reports whether the order is at one of some steps of fulfilment.
func (o orderView) Is(steps ...event.Fulfilment) bool {
	return o.Fulfilment != nil && slices.Contains(steps, *o.Fulfilment)
}

// AwaitsAnswer reports whether a return is open, which keeps the order from closing.
func (o orderView) AwaitsAnswer() bool {
	return slices.ContainsFunc(o.Returns, func(r order.Return) bool { return r.Status == event.ReturnRequested })
}

// Failed reports whether a product is the one for which the order could not be filled.
func (o orderView) Failed(productID string) bool {
	return o.FailedProductID != nil && *o.FailedProductID == productID
}

// Free returns the units of a line that are neither refunded nor being returned.
func (orderView) Free(item order.ShownItem) int64 {
	return item.Qty - item.RefundedQty - item.ReturningQty
}

func (p pages) order(v *console.Visit) (orderView, error) {
	found, err := p.ask.order(v, orderQuestion{v.PathID(), v.Code})
	if err != nil {
		return orderView{}, err
	}
	people := slices.Concat([]string{found.UserID}, console.Map(found.History, func(s order.Step) string { return s.By }),
		console.Map(found.Refunds, func(r order.Refund) string { return r.By }))
	return orderView{found, p.namesOf(v, people, []string{found.StoreID})}, nil
}

func (p pages) refund(v *console.Visit) error {
	request, err := readRefund(v)
	if err != nil {
		return err
	}
	o, err := p.Order.FindOrder(v.Context(), v.PathID(), v.Code)
	if err := cmp.Or(err, words.ConfirmRefund(v, o, request)); err != nil {
		return err
	}
	made, repeated, err := console.AnswerOnce(p.Console, v, func(ctx context.Context, tx *db.Tx) (order.Refund, error) {
		recorded, err := p.Order.Refund(ctx, tx, actor(v), o.ID, request)
		return order.Refund{Amount: recorded.Amount, PaidAtToss: recorded.PaidAtToss}, err // a reason may be personal
	})
	if repeated {
		return v.GoBack(err, v.Say("This form was sent before, and has counted once: %s.", v.InWon(made.Amount)))
	}
	return v.GoBack(err, words.Refunding(v, made))
}

// readRefund reads a sum, and the units in the inputs PRODUCT.qty.
func readRefund(v *console.Visit) (request order.RefundRequest, err error) {
	request = order.RefundRequest{Settlement: words.Settlement(v), Reason: v.Posted("reason")}
	for _, name := range slices.Sorted(maps.Keys(v.Request().PostForm)) {
		productID, isLine := strings.CutSuffix(name, ".qty")
		if typed := strings.TrimSpace(v.Posted(name)); !isLine || typed == "" || typed == "0" {
			continue
		}
		qty, err := v.PostedCount(name)
		if err != nil {
			return request, err
		}
		request.Items = append(request.Items, order.BasketItem{ProductID: productID, Qty: qty})
	}
	if strings.TrimSpace(v.Posted("amount")) != "" {
		request.Amount, err = v.PostedCount("amount")
	}
	return request, err
}
