package crawler

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// webShop is a sandbox shop on a server of its own, registered by its address.
type webShop struct {
	*shop
	site *shopbox.Shop
	url  string
	// stock is what the shop opened with. Those at odd places have variants.
	stock []shopbox.Product
}

func (w *world) openWebShop(platform shopbox.Platform, products int) *webShop {
	w.t.Helper()
	site := shopbox.New(platform, products)
	s := &webShop{site: site, url: w.serve(site), stock: site.Products()}
	s.shop = w.register(object{"url": s.url})
	return s
}

func (w *world) knownWebShop(platform shopbox.Platform, products int) *webShop {
	w.t.Helper()
	s := w.openWebShop(platform, products)
	s.succeeds()
	return s
}

func (w *world) serve(handler http.Handler) (url string) {
	server := httptest.NewServer(handler)
	w.t.Cleanup(server.Close)
	return server.URL
}

func (w *world) register(seller object) *shop {
	w.t.Helper()
	s := &shop{w: w, sellerID: data[sellers.Seller](w.post("/sellers", seller), http.StatusCreated).ID}
	s.scheduleID = data[sellers.Schedule](w.post("/schedules", object{"sellerId": s.sellerID}), http.StatusCreated).ID
	return s
}

// succeeds crawls the shop a second later, and returns the run's changes as "TYPE field option".
func (s *shop) succeeds() []string {
	s.w.t.Helper()
	s.w.clock.Advance(time.Second)
	run := s.crawlFully()
	require.Equal(s.w.t, RunSuccess, run.Status, "%s", jsonOf(run))
	return s.w.kindsOf(run)
}

var optionNumber = regexp.MustCompile(`\.\d+\.`)

func (w *world) kindsOf(run WholeRun) (found []string) {
	for _, c := range w.changes() {
		if c.RunID == run.ID {
			found = append(found, strings.TrimSpace(fmt.Sprint(c.Type, " ", optionNumber.ReplaceAllString(c.Field, "."), " ", c.Option)))
		}
	}
	return found
}

func (s *webShop) change(i int, change func(*shopbox.Product)) { s.site.Update(s.stock[i].ID, change) }

// stored returns the product that stands for the shop's ith.
func (s *webShop) stored(i int) catalog.Product {
	s.w.t.Helper()
	all := s.products()
	at := slices.IndexFunc(all, func(p catalog.Product) bool { return strings.ReplaceAll(p.Name, "’", "'") == s.stock[i].Name })
	require.GreaterOrEqual(s.w.t, at, 0, s.stock[i].Name)
	return all[at]
}

func amount(text string) money.Amount {
	parsed, err := money.Parse(text)
	if err != nil {
		panic(err)
	}
	return parsed
}

func halve(price *money.Amount) { *price = money.Whole(price.Decimal().IntPart() / 2) }

// anyShop is a shop of any source, with what the shared rules need to do to it.
type anyShop struct {
	*shop
	// cutPrice changes an item that has no priced variants.
	cutPrice func()
	hide     func(i int, hidden bool)
	// respell has the shop give the same data in other words and another order.
	respell func()
	// answer replaces that many of the replies that hold prices, or all for 0. nil restores them.
	answer   func(reply http.HandlerFunc, times int)
	requests func() int
}

func (w *world) openAnyShop(kind source.Kind, items int) anyShop {
	if kind == source.MustIt {
		s := w.openShop("shop", items)
		return anyShop{
			shop: s, cutPrice: func() { s.update(0, cutPrice) }, respell: func() { w.site.SetShuffled(true) },
			hide: func(i int, hidden bool) { s.update(i, func(it *mustitbox.Item) { it.Hidden = hidden }) },
			answer: func(reply http.HandlerFunc, times int) {
				if w.site.ClearFaults(); reply != nil {
					w.site.Inject(mustitbox.Fault{Kind: mustitbox.List, Reply: reply, Times: times})
				}
			},
			requests: w.site.RequestCount,
		}
	}
	s := w.openWebShop(map[source.Kind]shopbox.Platform{
		source.Shopify: shopbox.Shopify, source.WooCommerce: shopbox.WooCommerce, source.Pages: shopbox.Pages,
	}[kind], items)
	return anyShop{
		shop: s.shop, respell: func() { s.site.SetNoise(true) }, requests: s.site.RequestCount,
		cutPrice: func() { s.change(0, func(p *shopbox.Product) { halve(&p.Price) }) },
		hide:     func(i int, hidden bool) { s.change(i, func(p *shopbox.Product) { p.Hidden = hidden }) },
		answer: func(reply http.HandlerFunc, times int) {
			if s.site.ClearFaults(); reply != nil {
				s.site.AddFault(func(r shopbox.Request) bool { return r.Kind == shopbox.List || r.Kind == shopbox.ProductPage }, times, reply)
			}
		},
	}
}

// eachSource runs a test with a shop of every source that has been crawled once. MustIt and WooCommerce are left to
// SQLite: nearly every other test has the first on the servers, and the second is stored as Shopify is.
func eachSource(t *testing.T, on runner, items int, test func(t *testing.T, w *world, s anyShop), settings ...setting) {
	t.Helper()
	for kind, run := range map[source.Kind]runner{
		source.MustIt: onSQLite, source.Shopify: on, source.WooCommerce: onSQLite, source.Pages: on,
	} {
		t.Run(string(kind), func(t *testing.T) {
			run(t, func(t *testing.T, w *world) {
				s := w.openAnyShop(kind, items)
				require.Equal(t, slices.Repeat([]string{"NEW status"}, items), s.succeeds())
				require.Equal(t, kind, s.seller().Kind())
				test(t, w, s)
			}, settings...)
		})
	}
}
