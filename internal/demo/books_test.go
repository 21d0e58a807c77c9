package demo

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

func TestDemoFailsUnlessTheBooksEqualTheOrdersAndTheBalances(t *testing.T) {
	paid := func(id string, back int64) order.WholeOrder {
		return order.WholeOrder{ExportedOrder: order.ExportedOrder{
			Order:      order.Order{ID: id, StoreID: "a", Status: order.Paid, TotalAmount: new(int64(700))},
			Fulfilment: new(event.Closed), RefundedAmount: back,
		}}
	}
	orders := []order.WholeOrder{paid("paid", 200), paid("returned", 700), paid("refunded", 700)}
	orders[2].Status, orders[2].CancelledReason = order.Cancelled, new(event.Requested)
	right := order.Balance{Commission: 50, PaidOut: 150, Owed: 300}
	balances := []order.StoreBalance{{StoreID: "a", Balance: right}}

	assert.NoError(t, sumUpSales(orders, balances, map[string]int64{"paid": 500}).failure())
	for name, held := range map[string]map[string]int64{
		"nothing was charged":         {},
		"a partial refund is missing": {"paid": 700},
		"a refund is missing":         {"paid": 500, "refunded": 700},
		"only the sums agree":         {"refunded": 500},
	} {
		assert.ErrorContains(t, sumUpSales(orders, balances, held).failure(), "the paid orders", name)
	}
	for name, wrong := range map[string]order.StoreBalance{
		"a won too many":  {StoreID: "a", Balance: right, Open: 1},
		"another store's": {StoreID: "b", Balance: right},
	} {
		assert.ErrorContains(t, sumUpSales(orders, []order.StoreBalance{wrong}, map[string]int64{"paid": 500}).failure(),
			"balances", name)
	}
}
