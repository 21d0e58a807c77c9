package e2e

import (
	"net/http"
	"runtime"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
)

// MustIt's turn is in TestKilledCrawlsEndLikeUndisturbedOnes.
func TestKilledCrawlsOfEverySourceLoseAndRepeatNothing(t *testing.T) {
	for platform, products := range map[shopbox.Platform]int{shopbox.Shopify: 260, shopbox.WooCommerce: 210, shopbox.Pages: 16} {
		t.Run(string(platform), func(t *testing.T) {
			dbtest.Each(t, func(t *testing.T, url string) { crawlThroughKills(t, url, shopbox.New(platform, products)) })
		})
	}
}

func crawlThroughKills(t *testing.T, databaseURL string, site *shopbox.Shop) {
	w := newWorld(t, databaseURL).with("PABAL_BUS_LEASE", "1s")
	var (
		victim       atomic.Pointer[process]
		untilTheKill atomic.Int64
	)
	address := serveOnLoopback(t, http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if r.URL.Path == "/robots.txt" || untilTheKill.Add(-1) != 0 {
			site.ServeHTTP(out, r)
			return
		}
		sendWhole(out, r, site)
		for victim.Load() == nil {
			runtime.Gosched()
		}
		victim.Load().kill()
	}))
	crawl := func(killsAt ...int64) {
		for _, nth := range killsAt {
			victim.Store(nil)
			untilTheKill.Store(nth)
			p := w.start("crawl", "run", address)
			victim.Store(p)
			require.Equal(t, -1, p.wait(), "it must end by the signal")
		}
		w.run("crawl", "run", address)
	}

	crawl(1, 4)
	stock := site.Products()
	assert.Equal(t, len(stock), w.count("crawl_changes"))
	site.Update(stock[0].ID, func(p *shopbox.Product) { p.Price = money.Whole(7) })
	site.Update(stock[1].ID, func(p *shopbox.Product) { p.Variants[0].Price = money.Whole(9) })
	site.Update(stock[2].ID, func(p *shopbox.Product) { p.Hidden = true })
	site.Add()
	crawl(2, 3)

	var kinds []catalog.ChangeType
	for _, change := range decodeLines[catalog.Change](t, w.run("crawl", "export", "changes"))[len(stock):] {
		kinds = append(kinds, change.Type)
	}
	assert.ElementsMatch(t, []catalog.ChangeType{catalog.PriceChange, catalog.PriceChange, catalog.DelistedItem, catalog.NewItem}, kinds)
	assert.Len(t, w.events(string(catalog.ProductChanged)), len(stock)+len(kinds))
	assert.Equal(t, 2, w.count("crawl_runs WHERE status = 'SUCCESS'"))
	assert.Zero(t, w.count("crawl_tasks WHERE retry_count > 0"))
	assert.Contains(t, w.run("audit"), "The audit is clean")
}
