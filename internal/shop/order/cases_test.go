package order_test

import (
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestOrders(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		m := newMarket(t, url)
		m.run(t, "stock 1 and 20 orders at once", lastUnit)
		m.run(t, "the same product on two lines", twoLines)
		m.run(t, "order.cancelled before order.created", cancellationOvertakes)
		m.run(t, "poison messages and then a good order", poison)
		m.run(t, "an Idempotency-Key places one order", idempotentOrder)
		m.run(t, "the limit of unpaid orders holds under concurrency", unpaidLimit)
		m.run(t, "a customer cannot cancel once it is paid", customerCancels)
		m.run(t, "lists show each their own", lists)
		m.run(t, "one run cancels 250 overdue orders", manyOverdue)
		assert.Empty(t, m.Audit())
	})
}

func lastUnit(t *testing.T, m market) {
	coat := m.AddProduct(m.storeID, 1000, 1)
	m.Run()
	ids := placed(shoptest.CallAtOnce(20, func(int) webtest.Answer {
		return m.Call(shoptest.Customer(), "POST", "/orders", m.basket(shoptest.Item(coat, 1)))
	}))
	m.UntilIdle()
	assert.Equal(t, map[string]int{"ORDER_CONFIRMED": 1, "OUT_OF_STOCK": 19}, m.outcomes(ids...))
	assert.Zero(t, m.Product(coat).Stock)
}

func twoLines(t *testing.T, m market) {
	coat := m.AddProduct(m.storeID, 1000, 1)
	refused := m.Order(m.buy(shoptest.Item(coat, 1), shoptest.Item(strings.ToUpper(coat), 1)))
	assert.Equal(t, new(event.OutOfStock), refused.CancelledReason)
	assert.Equal(t, new("재고 부족"), refused.CancelledReasonText)
	assert.Equal(t, []order.ShownItem{{Item: event.Item{ProductID: coat, Qty: 2}, Name: new("모직 코트")}}, refused.Items)
	assert.EqualValues(t, 1, m.Product(coat).Stock)
}

func cancellationOvertakes(t *testing.T, m market) {
	coat, customer := m.AddProduct(m.storeID, 1000, 1), shoptest.Customer()
	id := m.Place(customer, m.storeID, shoptest.Item(coat, 1))
	require.Equal(t, http.StatusOK, m.cancel(customer, id).Code)
	m.Settle("product.order.created")
	m.Settle()
	assert.Equal(t, []string{"order.created", "order.cancelled"}, m.TopicsAbout(id))
	assert.Zero(t, dbtest.Count(t, m.DB, "stock_ledger WHERE order_id = ?", id))
	assert.EqualValues(t, 1, m.Product(coat).Stock)
}

// poison queues its messages first, so that the real workers meet them in one batch.
func poison(t *testing.T, m market) {
	coat, bad := m.AddProduct(m.storeID, 1000, 5), event.Order{OrderID: event.NewID(), UserID: event.NewID()}
	for _, qty := range []int64{-3, 0} {
		shoptest.Publish(m.World, event.OrderCreated, event.NewOrder{Order: bad, StoreID: m.storeID, Items: []event.Item{{ProductID: coat, Qty: qty}}})
		shoptest.Publish(m.World, event.StockReserved, event.Reservation{Order: bad})
		shoptest.Publish(m.World, event.OrderCancelled, event.CancelledOrder{Order: event.Order{OrderID: bad.OrderID}})
	}
	shoptest.Publish(m.World, event.PaymentCreated, event.Payment{Order: bad, PaymentID: event.NewID()})
	good := m.Place(shoptest.Customer(), m.storeID, shoptest.Item(coat, 1))
	m.Run()
	m.UntilIdle()
	assert.Equal(t, 7, m.DeadAbout(bad.OrderID))
	assert.Equal(t, order.Confirmed, m.Order(good).Status)
	assert.EqualValues(t, 4, m.Product(coat).Stock)
}

func idempotentOrder(t *testing.T, m market) {
	coat, customer := m.AddProduct(m.storeID, 1000, 9), shoptest.Customer()
	place := func(who token.User, qty int64) webtest.Answer {
		return m.Call(who, "POST", "/orders", m.basket(shoptest.Item(coat, qty)), "Idempotency-Key", "basket-1")
	}
	ids := slices.Compact(placed(shoptest.CallAtOnce(8, func(int) webtest.Answer { return place(customer, 2) })))
	require.Len(t, ids, 1)
	place(customer, 3).Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")
	assert.NotEqual(t, ids[0], webtest.Decode[order.WholeOrder](place(shoptest.Customer(), 2), http.StatusCreated).ID, "a key is its caller's")
	m.Settle()
	assert.EqualValues(t, 5, m.Product(coat).Stock)
}

func unpaidLimit(t *testing.T, m market) {
	coat, customer := m.AddProduct(m.storeID, 1000, 99), shoptest.Customer()
	place := func(int) webtest.Answer { return m.Call(customer, "POST", "/orders", m.basket(shoptest.Item(coat, 1))) }
	first := m.Place(customer, m.storeID, shoptest.Item(coat, 1))
	assert.Equal(t, map[int]int{http.StatusCreated: 19, http.StatusTooManyRequests: 21}, shoptest.CountCodes(shoptest.CallAtOnce(40, place)))

	retry := func() webtest.Answer {
		return m.Call(customer, "POST", "/orders", m.basket(shoptest.Item(coat, 1)), "Idempotency-Key", "one-more")
	}
	refusal := retry()
	assert.Contains(t, refusal.Refused(http.StatusTooManyRequests, "TOO_MANY_UNPAID_ORDERS").Detail, "shop.max_unpaid_orders")
	assert.NotEmpty(t, refusal.Header().Get("Retry-After"))
	m.Settle()
	m.pay(first)
	assert.Equal(t, http.StatusCreated, retry().Code, "a paid order makes room")
	assert.Equal(t, http.StatusTooManyRequests, place(0).Code)
	m.Settle()
}

func customerCancels(t *testing.T, m market) {
	o := m.Order(m.pay(m.buy(shoptest.Item(m.AddProduct(m.storeID, 1000, 1), 1))))
	m.cancel(token.User{ID: o.UserID, Role: token.Customer}, o.ID).Refused(http.StatusForbidden, "ORDER_ALREADY_PAID")
	assert.Equal(t, order.Paid, m.Order(o.ID).Status)
	after := webtest.Decode[order.WholeOrder](m.Admin.Do("POST /api/v1/orders/"+o.ID+"/cancel", ""), http.StatusOK)
	assert.Equal(t, order.Step{Status: order.Cancelled, Cause: "admin", By: "token admin_token", At: m.Clock.Now()}, after.History[len(after.History)-1])
	m.Settle()
}

func lists(t *testing.T, m market) {
	otherStore, otherOwner := m.AnnounceStore()
	coat, customer := m.AddProduct(otherStore, 1000, 1), shoptest.Customer()
	here := m.Place(customer, otherStore, shoptest.Item(coat, 1))
	elsewhere := m.Place(customer, m.storeID, shoptest.Item(coat, 1))
	m.Settle()
	list := func(who token.User, query string) (ids []string) {
		for _, o := range webtest.Get[db.Page[order.WholeOrder]](m.Admin.As(who), "/api/v1/orders?"+query).Content {
			ids = append(ids, o.ID)
		}
		return ids
	}
	assert.Equal(t, []string{elsewhere, here}, list(customer, ""))
	assert.Equal(t, []string{elsewhere}, list(customer, "status=ORDER_CANCELLED"))
	assert.Equal(t, []string{here}, list(customer, "storeId="+otherStore))
	assert.Equal(t, []string{here}, list(otherOwner, "userId="+customer.ID))
	assert.Empty(t, list(otherOwner, "storeId="+m.storeID))
	assert.Empty(t, list(shoptest.Customer(), "userId="+customer.ID))
}

func manyOverdue(t *testing.T, m market) {
	coat := m.AddProduct(m.storeID, 1000, 300)
	place := func(int) webtest.Answer {
		return m.Call(shoptest.Customer(), "POST", "/orders", m.basket(shoptest.Item(coat, 1)))
	}
	stop := m.Run()
	overdue := placed(shoptest.CallAtOnce(200, place))
	m.UntilIdle()
	stop()
	overdue = append(overdue, placed(shoptest.CallAtOnce(50, place))...)
	m.Clock.Advance(time.Second)
	young := m.Place(shoptest.Customer(), m.storeID, shoptest.Item(coat, 1))
	require.Equal(t, map[string]int{"ORDER_CONFIRMED": 200, "ORDER_CREATED": 50}, m.outcomes(overdue...))

	m.Clock.Advance(30*time.Minute - time.Second)
	m.RunJob(order.ExpiryJob)
	assert.Equal(t, map[string]int{"PAYMENT_EXPIRED": 250}, m.outcomes(overdue...))
	m.Run()
	m.UntilIdle()
	assert.Equal(t, order.Confirmed, m.Order(young).Status)
	assert.EqualValues(t, 299, m.Product(coat).Stock)
}
