//go:build !race

package crawler

import (
	"fmt"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// The race detector would take minutes over this, and the smaller tests show it the same code.
func TestTwentyLargeShopsHaveEveryPriceReadInEachHour(t *testing.T) {
	t.Parallel()
	w := newWorld(t, databases.NewURL(t, db.SQLite), rate(1))
	var shops []*shop
	for i := range 20 {
		shops = append(shops, w.openShop(fmt.Sprint("shop", i), 3464))
		shops[i].editSchedule(object{"cronExpression": "0 * * * *"})
	}
	w.startInSimulatedTime()
	for hour := 1; hour <= 2; hour++ {
		// The rest of an hour only fetches more stock, so the clock skips it. That leaves the backlog as long as can be.
		w.clock.Advance(w.clock.Now().Truncate(time.Hour).Add(time.Hour).Sub(w.clock.Now()))
		began, asked := w.clock.Now(), w.site.RequestCount()
		for _, s := range shops {
			s.update(3463, cutPrice)
		}
		w.fireJobs()
		w.live(4 * time.Minute)
		for _, s := range shops {
			assert.Equal(t, &began, s.seller().PricesReadAt)
			assert.Equal(t, won(s.items[3463].Price-int64(hour)*1000), s.product(3463).Price)
		}
		assert.Equal(t, 20*3464, w.count("crawl_products"))
		assert.InDelta(t, 4*60, w.site.RequestCount()-asked, 10, "the pace is kept, and what prices leave goes to stock")
	}

	small := w.openShop("small", 2)
	first := small.trigger().RunID
	w.live(10 * time.Second)
	assert.Equal(t, 2, small.listed(), "its prices come at once")
	w.live(2 * time.Minute)
	assert.Equal(t, RunSuccess, w.run(first).Status)
	assert.Equal(t, 20, w.count("crawl_runs WHERE status = ?", RunRunning))
}
