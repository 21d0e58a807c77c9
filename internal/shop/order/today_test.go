package order_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestTodayCountsThePaidOrdersSinceMidnightAndEveryUnpaidOne(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		m := newMarket(t, url)
		today := func() order.Today {
			today, err := m.Shop.Order.Today(t.Context())
			require.NoError(t, err)
			return today
		}
		assert.Equal(t, order.Today{Date: "2026-03-10"}, today())

		coat := m.AddProduct(m.storeID, 1000, 99)
		m.pay(m.buy(shoptest.Item(coat, 2)))
		m.pay(m.buy(shoptest.Item(coat, 3)))
		m.cancel(m.owner, m.pay(m.buy(shoptest.Item(coat, 7))))
		m.buy(shoptest.Item(coat, 11))
		assert.Equal(t, order.Today{Date: "2026-03-10", Paid: 2, Sales: 5000, Unpaid: 1}, today())

		m.Clock.Advance(12 * time.Hour)
		m.pay(m.buy(shoptest.Item(coat, 1)))
		m.buy(shoptest.Item(coat, 1))
		assert.Equal(t, order.Today{Date: "2026-03-11", Paid: 1, Sales: 1000, Unpaid: 2, Overdue: 1}, today())
	})
}
