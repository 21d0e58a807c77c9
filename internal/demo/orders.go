package demo

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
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
	paid scenario = iota
	declined
	abandoned
	refunded
	outOfStock
)

func roundOfOrders() []scenario {
	return []scenario{
		paid, abandoned, declined, paid, paid, refunded, paid, outOfStock, paid, declined, paid, abandoned, paid, paid,
	}
}

// trade opens the market, and then has it place one order at a time until ctx ends.
func (m *market) trade(ctx context.Context, log *slog.Logger) error {
	defer m.close()
	if err := m.open(ctx); err != nil {
		return errors.Join(err, ctx.Err()) // a stop can also look like a refused connection
	}
	scenarios := roundOfOrders()
	bus.Every(ctx, orderEvery, log, "placing the demo's orders", func(ctx context.Context) error {
		_, err := m.order(ctx, scenarios[m.placed%len(scenarios)])
		return err
	})
	return nil
}

// order has the next customer place an order, and takes it as far as people would.
func (m *market) order(ctx context.Context, f scenario) (orderID string, err error) {
	m.placed++
	customer, from := m.customers[m.placed%len(m.customers)], m.stores[rand.IntN(len(m.stores))]
	basket, err := from.fillBasket(ctx)
	if err != nil {
		return "", err
	}
	if f == outOfStock {
		basket.Items[0].Qty = 100 * openingStock
	}
	o, err := post[order.WholeOrder](ctx, customer, "/orders", basket)
	for err == nil && (o.Status == order.Created || o.Status == order.Confirmed) {
		o, err = get[order.WholeOrder](ctx, customer, "/orders/"+o.ID+"?wait=10s")
	}
	if err != nil || o.Status != order.Waiting || f == abandoned {
		return o.ID, err
	}
	if err = m.pay(ctx, customer, o.Order, f); err == nil && f == refunded {
		_, err = post[order.WholeOrder](ctx, from.owner, "/orders/"+o.ID+"/cancel", nil)
	}
	return o.ID, err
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
