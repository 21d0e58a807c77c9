package shop_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/cache/cachetest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

// cachedShop is a shop with one store and a Redis.
type cachedShop struct {
	*shoptest.World
	redis   *cachetest.Server
	storeID string
}

func TestTheCacheDecidesNothing(t *testing.T) {
	cachetest.Each(t, func(t *testing.T, server *cachetest.Server) {
		w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite), func(c *shoptest.Config) {
			c.Shop.RedisURL, c.Shop.RedisTimeout = settings.Secret(server.URL), time.Minute
		})
		storeID := w.OpenStore(w.Owner())
		run := func(name string, test func(*testing.T, cachedShop)) {
			t.Run(name, func(t *testing.T) { test(t, cachedShop{w.In(t), server, storeID}) })
		}
		run("stock-sync", cachedStockSync)
		run("stock-sync spares sales in flight", cachedSalesInFlight)
		run("keys", cachedKeys)
		run("cache-warm", cachedWarming)
		run("flushed", func(t *testing.T, s cachedShop) { s.sellDespite(t, func(string, string) { server.Flush() }) })
		for name, poison := range map[string]func(productID string) string{
			"garbage": func(string) string { return "\x00\xff{" },
			"plenty":  func(string) string { return "999" },
			"none":    func(string) string { return "0" },
			"a bargain": func(id string) string {
				return fmt.Sprintf(`[{"productId": %q, "qty": 2, "price": 100, "name": "모직 코트"}]`, id)
			},
			"another name": func(id string) string {
				return fmt.Sprintf(`[{"productId": %q, "qty": 2, "price": 1000, "name": "금괴"}]`, id)
			},
			"a name too long for an event": func(id string) string {
				return fmt.Sprintf(`[{"productId": %q, "qty": 2, "price": 1000, "name": %q}]`, id, strings.Repeat("<", 200_000))
			},
		} {
			run("poisoned with "+name, func(t *testing.T, s cachedShop) {
				s.sellDespite(t, func(productID, orderID string) {
					for _, key := range []string{"stock:" + productID, "product:" + productID, "reserved_stock:" + orderID} {
						server.Set(key, poison(productID))
					}
				})
			})
		}
		run("stopped", func(t *testing.T, s cachedShop) { s.sellDespite(t, func(string, string) { server.Stop() }) })
	})
}

func (s cachedShop) until(key, part string) {
	dbtest.Until(s.T, key+" holds "+part, func() bool { return strings.Contains(s.redis.Get(key), part) })
}

func (s cachedShop) untilNot(key, part string) {
	dbtest.Until(s.T, key+" has lost "+part, func() bool { return !strings.Contains(s.redis.Get(key), part) })
}

// sellDespite has two customers ask for 2 of 3 units each, with harm done before every later message.
func (s cachedShop) sellDespite(t *testing.T, harm func(productID, orderID string)) {
	coat := s.AddProduct(s.storeID, 1000, 3)
	first := s.Place(shoptest.Customer(), s.storeID, shoptest.Item(coat, 2))
	s.Settle()
	s.until("reserved_stock:"+first, coat)
	second := s.Place(shoptest.Customer(), s.storeID, shoptest.Item(coat, 2))
	s.Request(first, s.Window(first, tossbox.Good))
	for due := s.Due(); len(due) > 0; due = s.Due() {
		harm(coat, first)
		s.Deliver(due[0])
	}
	require.Equal(t, order.Paid, s.Order(first).Status)
	assert.Equal(t, new(event.OutOfStock), s.Order(second).CancelledReason)
	assert.Equal(t, new("모직 코트"), s.Order(second).Items[0].Name)
	assert.Equal(t, []event.Line{{Item: event.Item{ProductID: coat, Qty: 2}, Name: "모직 코트", Price: 1000}},
		shoptest.Published(s.World, event.OrderStockConfirmed, first)[0].ConfirmedItems)
	assert.EqualValues(t, 2000, s.Toss.Held()[first])
	assert.EqualValues(t, 1, s.Product(coat).Stock)
	assert.Empty(t, s.Audit())
}

func cachedKeys(t *testing.T, s cachedShop) {
	coat := s.AddProduct(s.storeID, 1000, 7)
	s.until("stock:"+coat, "7")
	s.Settle()
	orderID := s.Place(shoptest.Customer(), s.storeID, shoptest.Item(coat, 2))
	dbtest.Until(t, "a read fills the product's key", func() bool { s.Order(orderID); return s.redis.Get("product:"+coat) != "" })
	assert.InDelta(t, time.Hour.Seconds(), s.redis.Do("TTL", "product:"+coat), 300)
	s.Settle()
	s.until("stock:"+coat, "5")
	s.until("reserved_stock:"+orderID, coat)

	s.Admin.Do("PATCH /api/v1/products/"+coat, `{"name": "새 코트"}`)
	s.Admin.Do("POST /api/v1/orders/"+orderID+"/cancel", "")
	s.Settle()
	s.untilNot("product:"+coat, "모직 코트")
	s.untilNot("reserved_stock:"+orderID, coat)
	s.until("stock:"+coat, "7")
}

func cachedWarming(t *testing.T, s cachedShop) {
	var items []order.BasketItem
	for range 101 {
		items = append(items, shoptest.Item(s.AddProduct(s.storeID, 1000, 9), 1))
	}
	s.Lose("order.product.created")
	for _, basket := range [][]order.BasketItem{items[:1], items[1:], items[1:]} {
		s.Place(shoptest.Customer(), s.storeID, basket...)
	}
	s.Settle()
	require.NoError(t, s.Start(t.Context()))
	s.Settle()
	for i, item := range items {
		assert.Equal(t, i > 0, strings.Contains(s.redis.Get("product:"+item.ProductID), "모직 코트"), "product %d", i)
	}
}

// stocked returns products of 5 units that the cache has caught up with. Their writer is then
// closed, so that it cannot mend what the test spoils.
func (s cachedShop) stocked(t *testing.T, count int) (ids []string) {
	t.Run("stocking", func(t *testing.T) {
		other := s.In(t).Beside(shoptest.OnlyRoles(product.Name, store.Name))
		for range count {
			ids = append(ids, other.AddProduct(s.storeID, 1000, 5))
		}
	})
	s.Settle()
	return ids
}

func cachedStockSync(t *testing.T, s cachedShop) {
	ids := s.stocked(t, 11)
	syncAfter := func(drifting int) (severities []alert.Severity) {
		for _, id := range ids[:drifting] {
			s.redis.Set("stock:"+id, "8")
		}
		s.RunJob("stock-sync")
		s.Settle()
		for _, id := range ids {
			assert.Equal(t, "5", s.redis.Get("stock:"+id))
		}
		for _, open := range webtest.Get[db.Page[alert.Alert]](s.Admin, "/api/v1/ops/alerts?status=OPEN").Content {
			severities = append(severities, open.Severity)
		}
		return severities
	}
	assert.Equal(t, []alert.Severity{alert.Warning}, syncAfter(10))
	assert.Equal(t, []alert.Severity{alert.Critical}, syncAfter(11))
	s.redis.Flush()
	assert.Empty(t, syncAfter(0), "a flushed cache is filled, and has not drifted")

	alerts := shoptest.Published(s.World, event.StockSyncAlert, ids[10])
	require.Len(t, alerts, 1)
	assert.Equal(t, event.StockMismatch{
		StockSync: event.StockSync{RunID: alerts[0].RunID, Mismatches: 11},
		ProductID: ids[10], DBStock: 5, RedisStock: new(int64(8)), LedgerStock: 5, Action: event.CacheRepaired, Severity: alert.Warning,
	}, alerts[0])
}

// cachedSalesInFlight acts between stock-sync's first look and its second: it knows that the first
// is over when the job fills a missing key.
func cachedSalesInFlight(t *testing.T, s cachedShop) {
	ids := s.stocked(t, 4)
	trailing, selling, drifted, missing := ids[0], ids[1], ids[2], ids[3]
	for _, id := range ids[:3] {
		s.redis.Set("stock:"+id, "6")
	}
	s.redis.Do("DEL", "stock:"+missing)
	uncached := s.Beside(func(c *shoptest.Config) { c.Shop.RedisURL = "" })
	url := s.redis.BeforeFirstSet(func() {
		s.redis.Set("stock:"+trailing, "5")
		assert.Equal(t, http.StatusOK, uncached.Admin.Do("POST /api/v1/products/"+selling+"/stock", `{"delta": -1}`).Code)
	})
	s.Beside(func(c *shoptest.Config) { c.Shop.RedisURL = settings.Secret(url) }).RunJob("stock-sync")

	for _, id := range ids {
		assert.Equal(t, id == drifted, slices.Contains(s.TopicsAbout(id), "stock.sync.alert"))
	}
}

func TestNoCachedLineReachesAnEventOnAnyDatabase(t *testing.T) {
	cachetest.Each(t, func(t *testing.T, server *cachetest.Server) {
		for _, dialect := range dbtest.Servers() { // TestTheCacheDecidesNothing has SQLite
			t.Run(string(dialect), func(t *testing.T) {
				w := shoptest.New(t, shoptest.Databases.NewURL(t, dialect), func(c *shoptest.Config) {
					c.Shop.RedisURL, c.Shop.RedisTimeout = settings.Secret(server.URL), time.Minute
				})
				cachedShop{w, server, w.OpenStore(w.Owner())}.sellDespite(t, func(productID, orderID string) {
					server.Set("reserved_stock:"+orderID, fmt.Sprintf(`[{"productId": %q, "qty": 2, "price": 1000, "name": "금괴"}]`, productID))
				})
			})
		}
	})
}
