package demo

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	orderEvery = 2 * time.Second
	mostUnits  = 3 // of one product in an order
)

// scenario is what the demo's people do with an order.
type scenario int

const (
	paid scenario = iota // and left for its seller to send
	declined
	abandoned
	outOfStock
	refunded  // by its seller
	withdrawn // by its buyer, before it is sent
	needsNoAddress
	shipped
	delivered
	closed
	partlyRefunded
	returnedUnwanted
	returnedDefective
	returnRejected
	returnAsked // and left for its seller to answer
)

// roundOfOrders has the stores take turns, so its order decides whose work is left: the first store has an order to
// send and a return to answer.
func roundOfOrders() []scenario {
	return []scenario{
		paid, declined, closed, returnAsked, abandoned, returnedUnwanted, closed, partlyRefunded, withdrawn, shipped,
		paid, needsNoAddress, returnedDefective, refunded, outOfStock, delivered, returnRejected, declined, abandoned,
	}
}

// trade opens the market, and then has it place one order at a time until ctx ends. The first round does not pause,
// so that a visitor finds something of everything.
func (m *market) trade(ctx context.Context, log *slog.Logger) error {
	defer m.close()
	if err := m.open(ctx); err != nil {
		return errors.Join(err, ctx.Err()) // a stop can also look like a refused connection
	}
	scenarios := roundOfOrders()
	next := func(ctx context.Context) error {
		_, err := m.order(ctx, scenarios[m.placed%len(scenarios)])
		if err == nil && m.placed%len(scenarios) == 0 {
			err = m.payOut(ctx)
		}
		return err
	}
	// A visitor may be at work by now, and what they change must not stop the demo.
	try := func(what string, do func(context.Context) error) {
		if err := do(ctx); err != nil && ctx.Err() == nil {
			log.Warn(what, "error", err)
		}
	}
	var drawing sync.WaitGroup
	defer drawing.Wait()
	drawing.Go(func() {
		try("drawing the demo's pictures", func(ctx context.Context) error { return takePictures(ctx, m.sittings) })
	})
	try("inviting the demo's admin", m.inviteAdmin)
	for range scenarios {
		try("placing the demo's orders", next)
	}
	bus.Every(ctx, orderEvery, log, "placing the demo's orders", next)
	return nil
}

// order has the next customer place an order, and takes it as far as people would.
func (m *market) order(ctx context.Context, f scenario) (orderID string, err error) {
	sending := len(m.stores) - 1
	buyer, from := m.customers[rand.IntN(len(m.customers))], m.stores[m.placed%sending]
	if m.placed++; f == needsNoAddress {
		from = m.stores[sending]
	}
	basket, err := from.fillBasket(ctx)
	if err != nil {
		return "", err
	}
	if from.sends {
		basket.Shipping = &buyer.home
	}
	if f == outOfStock {
		basket.Items[0].Qty = 100 * openingStock
	}
	o, err := post[order.WholeOrder](ctx, buyer.caller, "/orders", basket)
	for err == nil && (o.Status == order.Created || o.Status == order.Confirmed) {
		o, err = get[order.WholeOrder](ctx, buyer.caller, "/orders/"+o.ID+"?wait=10s")
	}
	if err != nil || o.Status != order.Waiting || f == abandoned {
		return o.ID, err
	}
	if err = m.pay(ctx, buyer.caller, o.Order, f); err != nil || f == declined {
		return o.ID, err
	}
	d := deal{WholeOrder: o, buyer: buyer.caller, seller: from.owner, number: m.placed}
	for _, step := range slices.Concat([]step{awaitMoney}, f.afterPayment(), []step{awaitMoney}) {
		if err := step(ctx, d); err != nil {
			return o.ID, err
		}
	}
	return o.ID, nil
}

// awaitMoney waits until an order has heard of its payment, and of each of its refunds.
func awaitMoney(ctx context.Context, d deal) error {
	ctx, cancel := context.WithTimeout(ctx, time.Minute)
	defer cancel()
	for ticks := time.Tick(20 * time.Millisecond); ; <-ticks {
		o, err := get[order.WholeOrder](ctx, d.buyer, "/orders/"+d.ID)
		if err != nil || (o.Status != order.Waiting && !o.RefundPending) {
			return err
		}
	}
}

// fillBasket picks one or two products, which their owner restocks if they run low.
func (s openedStore) fillBasket(ctx context.Context) (order.Basket, error) {
	basket := order.Basket{StoreID: s.id}
	for _, i := range rand.Perm(len(s.products))[:1+rand.IntN(2)] {
		path := "/products/" + s.products[i]
		p, err := get[product.Product](ctx, s.owner, path)
		if err == nil && p.Stock < mostUnits {
			restock := product.StockChange{Delta: openingStock, Reason: new("재입고")}
			_, err = post[product.Product](ctx, s.owner, path+"/stock", restock)
		}
		if err != nil {
			return basket, err
		}
		basket.Items = append(basket.Items, order.BasketItem{ProductID: p.ID, Qty: 1 + rand.Int64N(mostUnits)})
	}
	return basket, nil
}

func (m *market) pay(ctx context.Context, customer caller, o order.Order, f scenario) error {
	card := tossbox.Good
	if f == declined {
		declines := []tossbox.Card{"REJECT_CARD_PAYMENT", "EXCEED_MAX_ONE_DAY_AMOUNT", "INVALID_CARD_EXPIRATION"}
		card = declines[rand.IntN(len(declines))]
	}
	key := m.toss.Open(o.ID, *o.TotalAmount, card)
	request := payment.Request{PaymentID: *o.PaymentID, OrderID: o.ID, Method: "CARD", PaymentKey: key}
	_, err := post[payment.Outcome](ctx, customer, "/payments/request", request)
	if answer, ok := errors.AsType[*apiError](err); ok && f == declined && answer.problem.Code == "PAYMENT_FAILED" {
		return nil
	}
	return err
}
