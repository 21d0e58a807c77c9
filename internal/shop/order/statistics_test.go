package order_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const day = 24 * time.Hour

// The subtests are successive days of one shop, which opens at noon on 10 March in Seoul.
func TestDailyStatistics(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		m := newMarket(t, url)
		coat, hat := m.AddProduct(m.storeID, 1000, 99), m.AddProduct(m.storeID, 101, 99)
		var first, late string

		m.run(t, "an empty day is zeros", func(t *testing.T, m market) {
			m.RunJob(order.StatisticsJob)
			assert.Equal(t, []event.Day{{Date: "2026-03-09", TopProducts: []event.TopProduct{}, Revision: 1}}, m.reports("2026-03-09"))
			assert.Empty(t, m.reports("2026-03-10"))
		})
		m.run(t, "a day has its paid orders until midnight in the time zone", func(t *testing.T, m market) {
			first = m.pay(m.buy(shoptest.Item(coat, 1), shoptest.Item(hat, 2)))
			m.cancel(m.owner, m.pay(m.buy(shoptest.Item(coat, 7))))
			m.Clock.Advance(12*time.Hour - time.Microsecond)
			m.pay(m.buy(shoptest.Item(hat, 1)))
			late = m.buy(shoptest.Item(coat, 5))
			m.Clock.Advance(time.Microsecond)
			m.pay(m.buy(shoptest.Item(coat, 9)))

			m.RunJob(order.StatisticsJob)
			m.RunJob(order.StatisticsJob)
			assert.Equal(t, []event.Day{{Date: "2026-03-10", TotalOrders: 2, TotalSales: 1303, AvgOrder: 652, Revision: 1, TopProducts: []event.TopProduct{
				{ProductID: hat, Name: "모직 코트", Qty: 3, Sales: 303}, {ProductID: coat, Name: "모직 코트", Qty: 1, Sales: 1000},
			}}}, m.reports("2026-03-10"))
		})
		m.run(t, "a late payment and a refund correct the day", func(t *testing.T, m market) {
			m.pay(late)
			m.Pass(time.Minute)
			m.cancel(m.owner, first)
			m.Pass(time.Minute)
			assert.Equal(t, []int64{1303, 6303, 5101}, m.sales("2026-03-10"))
			assert.EqualValues(t, 3, m.reports("2026-03-10")[2].Revision)
		})
		m.run(t, "missed days are caught up", func(t *testing.T, m market) {
			m.Clock.Advance(2 * day)
			var items []order.BasketItem
			for qty := range int64(11) {
				items = append(items, shoptest.Item(m.AddProduct(m.storeID, 100, 99), qty+1))
			}
			m.pay(m.buy(items...))
			m.Clock.Advance(day)
			m.RunJob(order.StatisticsJob)
			assert.Equal(t, [][]int64{{9000}, {0}, {6600}, nil}, [][]int64{m.sales("2026-03-11"), m.sales("2026-03-12"), m.sales("2026-03-13"), m.sales("2026-03-14")})
			top := m.reports("2026-03-13")[0].TopProducts
			require.Len(t, top, 10)
			assert.Equal(t, []int64{11, 2}, []int64{top[0].Qty, top[9].Qty})
		})
		m.run(t, "a day of 23 hours", func(t *testing.T, m market) {
			berlin, err := time.LoadLocation("Europe/Berlin")
			require.NoError(t, err)
			m.World = m.Beside(func(c *shoptest.Config) { c.Timezone = berlin })
			m.Clock.Advance(time.Date(2026, 3, 29, 0, 0, 0, 0, berlin).Sub(m.Clock.Now()))
			for _, pause := range []time.Duration{0, 23*time.Hour - time.Second, time.Second} {
				m.Clock.Advance(pause)
				m.pay(m.buy(shoptest.Item(coat, 1)))
			}
			m.RunJob(order.StatisticsJob)
			assert.Equal(t, []int64{2000}, m.sales("2026-03-29"))
		})
	})
}

func (m market) reports(date string) []event.Day {
	return shoptest.Published(m.World, event.DailyStatistics, date)
}

func (m market) sales(date string) (won []int64) {
	for _, report := range m.reports(date) {
		won = append(won, report.TotalSales)
	}
	return won
}
