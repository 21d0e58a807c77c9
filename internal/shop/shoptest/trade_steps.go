package shoptest

import (
	"encoding/json"
	"fmt"
	"maps"
	"slices"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

// Step has somebody try one thing with one order, and reports whether the shop did it.
func (t *Trade) Step() (done bool) {
	o := pick(t, t.Orders...)
	if o.shipped {
		return pick(t, t.deliver, t.close, t.askToReturn, t.askToReturn, t.askToReturn, t.accept, t.accept, t.accept, t.reject,
			t.refundItems, t.refundSum, t.refundAtToss, t.cancel, t.payOut)(o)
	}
	return pick(t, t.ship, t.ship, t.ship, t.ship, t.ship, t.ship, t.ship, t.ship, t.refundItems, t.refundItems, t.refundSum,
		t.refundSum, t.refundAtToss, t.cancel, t.askToReturn, t.payOut)(o)
}

func (t *Trade) change(o *TradeOrder, who token.User, action string) bool {
	_, done := try[order.WholeOrder](t, order.Name, who, "POST /orders/"+o.ID+"/"+action, noBody(nil))
	if done {
		t.Note("%s: %s", o.Name, action)
	}
	return done
}

func (t *Trade) ship(o *TradeOrder) bool {
	_, done := try[order.WholeOrder](t, order.Name, o.Store.Owner, "POST /orders/"+o.ID+"/ship",
		order.Parcel{Carrier: "지어낸택배", TrackingNumber: "100200300"})
	if done {
		t.Note("%s: ship", o.Name)
		require.False(t.T, o.cancelled, "%s is both cancelled and shipped", o.Name)
		o.shipped = true
	}
	return done
}

func (t *Trade) cancel(o *TradeOrder) bool {
	who := o.Store.Owner
	if o.Store.Terms.Shipping != nil {
		who = pick(t, who, o.Customer)
	}
	done := t.change(o, who, "cancel")
	require.False(t.T, done && o.shipped, "%s is both shipped and cancelled", o.Name)
	o.cancelled = o.cancelled || done
	return done
}

func (t *Trade) deliver(o *TradeOrder) bool { return t.change(o, o.Store.Owner, "deliver") }

func (t *Trade) close(o *TradeOrder) bool {
	done := t.change(o, o.Customer, "close")
	open := slices.ContainsFunc(o.returns, func(r order.Return) bool { return r.Status == event.ReturnRequested })
	require.False(t.T, done && open, "%s has closed with a return open", o.Name)
	o.closed = o.closed || done
	return done
}

// someItems may name more units than are left, which the shop must refuse.
func (t *Trade) someItems(o *TradeOrder) (items []order.BasketItem) {
	for _, p := range o.Store.Products {
		if bought := o.bought[p.ProductID]; bought > 0 && (len(items) == 0 || t.Random.IntN(2) == 0) {
			items = append(items, Item(p.ProductID, 1+t.Random.Int64N(bought)))
		}
	}
	return items
}

func (t *Trade) askToReturn(o *TradeOrder) bool {
	request := order.ReturnRequest{Items: t.someItems(o), Reason: pick(t, event.ChangedMind, event.Defective)}
	r, done := try[order.Return](t, order.Name, o.Customer, "POST /orders/"+o.ID+"/returns", request)
	if done {
		t.Note("%s: a return as %s", o.Name, r.Reason)
		require.True(t.T, o.shipped && !o.closed, "%s takes a return, although it is not on its way", o.Name)
		o.returns = append(o.returns, r)
	}
	return done
}

func (t *Trade) decide(o *TradeOrder, who token.User, action string, body json.RawMessage) (_ order.Return, done bool) {
	if len(o.returns) == 0 {
		return order.Return{}, false
	}
	r := &o.returns[t.Random.IntN(len(o.returns))]
	decided, done := try[order.Return](t, order.Name, who, "POST /returns/"+r.ID+"/"+action, body)
	if done = done && decided.Status != r.Status; done {
		t.Note("%s: %s a return, %s", o.Name, action, body)
		*r = decided
	}
	return decided, done
}

func (t *Trade) reject(o *TradeOrder) bool {
	_, done := t.decide(o, o.Store.Owner, "reject", []byte(`{"note": "착용 흔적"}`))
	return done
}

func (t *Trade) accept(o *TradeOrder) bool {
	restock := pick(t, true, false)
	r, done := t.decide(o, pick(t, o.Store.Owner, Operator()), "accept", fmt.Appendf(nil, `{"restock": %t, "paidAtToss": false}`, restock))
	if done && r.Reason == event.Defective {
		t.noteItems(o, r.Items, r.RefundAmount, restock, true, 0)
	} else if done {
		t.noteItems(o, r.Items, r.RefundAmount, restock, false, o.Store.Terms.Shipping.ReturnFee)
	}
	return done
}

func (t *Trade) refundItems(o *TradeOrder) bool {
	request := order.RefundRequest{Items: t.someItems(o), Settlement: order.Settlement{Restock: pick(t, true, false), PaidAtToss: new(false)}}
	r, done := try[order.Refund](t, order.Name, o.Store.Owner, "POST /orders/"+o.ID+"/refunds", request)
	if done {
		t.Note("%s: %d won for units, restock %t", o.Name, r.Amount, request.Restock)
		t.noteItems(o, r.Items, r.Amount, request.Restock, !o.shipped, 0)
	}
	return done
}

// noteItems requires the amount that the rules give, unless a refund at Toss, which the shop may not have heard of,
// has made less of it.
func (t *Trade) noteItems(o *TradeOrder, items []event.Item, amount int64, restock, storesFault bool, fee int64) {
	var due int64
	for _, item := range items {
		due += o.prices[item.ProductID] * item.Qty
		o.refunded[item.ProductID] += item.Qty
		require.LessOrEqual(t.T, o.refunded[item.ProductID], o.bought[item.ProductID], "%s refunds a unit twice", o.Name)
		if restock {
			o.restocked[item.ProductID] += item.Qty
		}
	}
	if o.customersChoice = o.customersChoice || !storesFault; !o.customersChoice && maps.Equal(o.refunded, o.bought) {
		due += o.shipping
	}
	due = max(min(due, o.Total-o.promised)-fee, 0)
	require.True(t.T, amount == due || (o.atDashboard > 0 && amount < due), "%s refunds %d won, not %d", o.Name, amount, due)
	o.promised, o.forItems = o.promised+amount, o.forItems+amount
}

func (t *Trade) refundSum(o *TradeOrder) bool {
	request := order.RefundRequest{Amount: pick(t, 500, 500, 1_234, o.Total/2, max(o.Total-o.promised, 1))}
	r, done := try[order.Refund](t, order.Name, o.Store.Owner, "POST /orders/"+o.ID+"/refunds", request)
	if done {
		t.Note("%s: %d won as goodwill", o.Name, r.Amount)
		o.promised += request.Amount
		require.LessOrEqual(t.T, o.promised, o.Total, "%s refunds more than was paid", o.Name)
	}
	return done
}

// refundAtToss is a refund in Toss's dashboard. Its webhook may be lost.
func (t *Trade) refundAtToss(o *TradeOrder) bool {
	entry := t.Toss.Entry(o.PaymentKey)
	amount := pick(t, 300, 300, 300, 300, 700, 700, 700, 700, entry.Charged-entry.Refunded-100, entry.Charged-entry.Refunded)
	if t.Toss.Refund(o.PaymentKey, amount) != nil {
		return false
	}
	t.Note("%s: %d won are refunded at Toss", o.Name, amount)
	if o.atDashboard += amount; t.Random.IntN(2) == 0 {
		try[payment.Receipt](t, payment.Name, Operator(), "POST /payments/webhook", map[string]string{"orderId": o.ID})
	}
	return true
}

func (t *Trade) payOut(o *TradeOrder) bool {
	s := o.Store
	owed := get[order.StoreBalance](t, order.Name, "/stores/"+s.ID+"/balance").Owed
	transfer := order.Transfer{Amount: max(pick(t, owed, owed/2), 1), Reference: event.NewID()}
	_, done := try[order.Entry](t, order.Name, Operator(), "POST /stores/"+s.ID+"/payouts", transfer)
	if done {
		t.Note("%d won are paid out", transfer.Amount)
		require.Positive(t.T, owed, "a store is paid although it is owed nothing")
		s.paidOut += transfer.Amount
	}
	return done
}
