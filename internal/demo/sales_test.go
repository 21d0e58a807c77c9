package demo

import (
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

func TestDemoFailsUnlessTheBooksEqualThePaidOrders(t *testing.T) {
	orders := []order.Order{
		{ID: "paid", Status: order.Paid, TotalAmount: new(int64(500))},
		{ID: "refunded", Status: order.Cancelled, TotalAmount: new(int64(500)), CancelledReason: new(event.Requested)},
	}
	assert.NoError(t, sumUpSales(orders, map[string]int64{"paid": 500}).failure())
	for name, held := range map[string]map[string]int64{
		"nothing was charged":        {},
		"another amount was charged": {"paid": 400},
		"a refund is missing":        {"paid": 500, "refunded": 500},
		"only the sums agree":        {"refunded": 500},
	} {
		assert.Error(t, sumUpSales(orders, held).failure(), name)
	}
}
