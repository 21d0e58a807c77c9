package order_test

import (
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// crowd is a market of two processes.
type crowd struct {
	market
	processes [2]*shoptest.World
}

func (c crowd) work() (stop func()) {
	first, second := c.processes[0].Run(), c.processes[1].Run()
	return func() { first(); second() }
}

func TestCrowdsOverTwoProcesses(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		tap := tapWire(t, url)
		m := newMarket(t, tap.url, func(c *shoptest.Config) { c.MaxConnections = 8 })
		other := m.Beside()
		run := func(name string, test func(*testing.T, crowd)) {
			m.run(t, name, func(t *testing.T, m market) {
				test(t, crowd{m, [2]*shoptest.World{m.World, other.In(t)}})
				assert.Zero(t, tap.deadlocks.Swap(0), "deadlocks")
				assert.Zero(t, dbtest.Count(t, m.DB, "bus_attempts WHERE outcome <> ?", bus.Succeeded), "failed attempts")
			})
		}
		run("1,000 buyers for 100 units", thousandBuyers)
		run("two products in opposite orders, with cancellations", oppositeOrders)
		run("confirmations and refunds in opposite orders", oppositeEndings)
		assert.Empty(t, m.Audit())
		if m.DB.Dialect() != db.SQLite {
			m.run(t, "a deadlock would have been seen", tap.provoke)
		}
	})
}

func thousandBuyers(t *testing.T, c crowd) {
	coat := c.AddProduct(c.storeID, 1000, 100)
	c.work()
	ids := placed(shoptest.CallAtOnce(1000, func(i int) webtest.Answer {
		return c.processes[i%2].Call(shoptest.Customer(), "POST", "/orders", c.basket(shoptest.Item(coat, 1)))
	}))
	c.UntilIdle()
	assert.Equal(t, map[string]int{"ORDER_CONFIRMED": 100, "OUT_OF_STOCK": 900}, c.outcomes(ids...))
	assert.Zero(t, c.Product(coat).Stock)
}

// oppositeOrders names two of four products in each order, so that whole batches could cross too.
func oppositeOrders(t *testing.T, c crowd) {
	var shelf [4]string
	for i := range shelf {
		shelf[i] = c.AddProduct(c.storeID, 1000, 1000)
	}
	pairs := [][2]int{{0, 1}, {1, 0}, {2, 3}, {3, 2}, {3, 0}, {0, 3}, {1, 2}, {2, 1}}
	place := func(i int) webtest.Answer {
		pair := pairs[i%len(pairs)]
		return c.processes[i%2].Call(shoptest.Customer(), "POST", "/orders", c.basket(shoptest.Item(shelf[pair[0]], 1), shoptest.Item(shelf[pair[1]], 1)))
	}
	early := placed(shoptest.CallAtOnce(80, place))
	c.work()
	answers := shoptest.CallAtOnce(160, func(i int) webtest.Answer {
		if i%2 == 0 {
			return place(i / 2)
		}
		return c.processes[i/2%2].Call(c.owner, "POST", "/orders/"+early[i/2]+"/cancel", "")
	})
	require.Equal(t, map[int]int{http.StatusCreated: 80, http.StatusOK: 80}, shoptest.CountCodes(answers))
	late := placed(slices.DeleteFunc(answers, func(a webtest.Answer) bool { return a.Code == http.StatusOK }))
	c.UntilIdle()
	assert.Equal(t, map[string]int{"ORDER_CONFIRMED": 80, "REQUESTED": 80}, c.outcomes(append(early, late...)...))
	for _, id := range shelf {
		assert.EqualValues(t, 960, c.Product(id).Stock)
	}
}

// oppositeEndings hands Product a batch of confirmations, and one of the same orders' cancellations in reverse.
func oppositeEndings(t *testing.T, c crowd) {
	coat := c.AddProduct(c.storeID, 1000, 24)
	stop := c.work()
	ids := placed(shoptest.CallAtOnce(24, func(int) webtest.Answer {
		return c.Call(shoptest.Customer(), "POST", "/orders", c.basket(shoptest.Item(coat, 1)))
	}))
	c.UntilIdle()
	stop()
	for _, id := range ids {
		shoptest.Publish(c.World, event.PaymentCompleted, c.paymentOf(id))
	}
	c.Settle("product.order.stock.confirmed")
	for _, id := range slices.Backward(ids) {
		require.Equal(t, http.StatusOK, c.cancel(c.owner, id).Code)
	}
	c.work()
	c.UntilIdle()
	assert.EqualValues(t, 24, c.Product(coat).Stock)
}
