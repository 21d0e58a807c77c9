package shop_test

import (
	"fmt"
	"io"
	"net/http"
	"strconv"
	"sync/atomic"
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
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func callingAt(url string) func(*shoptest.Config) {
	return func(c *shoptest.Config) {
		c.Shop.UserURL, c.Shop.StoreURL, c.Shop.OrderURL, c.Shop.ProductURL = url, url, url, url
	}
}

func TestCallsBetweenServicesOverHTTP(t *testing.T) {
	t.Parallel()
	whole := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	owner, url := whole.Owner(), whole.Listen(whole.Relay)
	openStore := func(w *shoptest.World, who token.User) webtest.Answer {
		return w.Call(who, "POST", "/stores", `{"name": "가게"}`)
	}
	order1 := func(w *shoptest.World, storeID string) webtest.Answer {
		basket := order.Basket{StoreID: storeID, Items: []order.BasketItem{shoptest.Item(event.NewID(), 1)}}
		return w.Call(shoptest.Customer(), "POST", "/orders", shoptest.JSON(w, basket))
	}

	t.Run("answers and refusals get through", func(t *testing.T) {
		process := func(role string) *shoptest.World { return whole.In(t).Beside(shoptest.OnlyRoles(role), callingAt(url)) }
		stores, products, orders := process(store.Name), process(product.Name), process(order.Name)
		for range 6 {
			openStore(stores, shoptest.Customer()).Refused(http.StatusForbidden, "NOT_AN_OWNER")
			order1(orders, event.NewID()).Refused(http.StatusNotFound, "STORE_NOT_FOUND")
		}
		storeID := stores.OpenStore(owner)
		orderID := orders.Place(owner, storeID, shoptest.Item(products.AddProduct(storeID, 1000, 1), 1))
		stores.Call(owner, "DELETE", "/stores/"+storeID, "").Refused(http.StatusConflict, "STORE_HAS_OPEN_ORDERS")
		orders.Call(owner, "POST", "/orders/"+orderID+"/cancel", "")
		assert.Equal(t, http.StatusNoContent, stores.Call(owner, "DELETE", "/stores/"+storeID, "").Code)
		order1(orders, storeID).Refused(http.StatusConflict, "STORE_CLOSED")
	})

	t.Run("a suspension reaches Order before its event", func(t *testing.T) {
		w := whole.In(t)
		for _, stores := range []*shoptest.World{w, w.Beside(shoptest.OnlyRoles(store.Name), callingAt(url))} {
			storeID := stores.OpenStore(w.Owner())
			w.Settle()
			require.Equal(t, http.StatusOK, stores.Admin.Do("PATCH /api/v1/stores/"+storeID, `{"suspended": true}`).Code)
			order1(w, storeID).Refused(http.StatusConflict, "STORE_CLOSED")
		}
	})

	var calls atomic.Int64
	answering := func(status int, body string) func(*shoptest.Config) {
		return callingAt(whole.Listen(func(out http.ResponseWriter, _ *http.Request) {
			calls.Add(1)
			out.WriteHeader(status)
			_, _ = io.WriteString(out, body)
		}))
	}
	otherSecret := func(c *shoptest.Config) { callingAt(url)(c); c.AuthSecret = "another-secret-0123456789" }
	withoutUser := whole.Beside(shoptest.OnlyRoles(product.Name))
	for name, trouble := range map[string]struct {
		settings     func(*shoptest.Config)
		first, sixth string
	}{
		"500":                    {answering(500, ""), "SERVICE_UNAVAILABLE", "CIRCUIT_OPEN"},
		"a web page":             {answering(200, "<html>"), "SERVICE_UNAVAILABLE", "CIRCUIT_OPEN"},
		"somebody else's JSON":   {answering(200, `{"ok": true}`), "SERVICE_UNAVAILABLE", "CIRCUIT_OPEN"},
		"429":                    {answering(429, ""), "SERVICE_BUSY", "SERVICE_BUSY"},
		"somebody else's 404":    {answering(404, "not here"), "SERVICE_MISCONFIGURED", "SERVICE_MISCONFIGURED"},
		"no URL":                 {callingAt(""), "SERVICE_MISCONFIGURED", "SERVICE_MISCONFIGURED"},
		"a process of no use":    {callingAt(whole.Listen(withoutUser.Relay)), "SERVICE_MISCONFIGURED", "SERVICE_MISCONFIGURED"},
		"another signing secret": {otherSecret, "SERVICE_MISCONFIGURED", "SERVICE_MISCONFIGURED"},
	} {
		t.Run(name+" is 503", func(t *testing.T) {
			stores := whole.In(t).Beside(shoptest.OnlyRoles(store.Name), trouble.settings, func(c *shoptest.Config) { c.Breaker.OpenFor = time.Hour })
			orders := stores.Beside(shoptest.OnlyRoles(order.Name))
			before := dbtest.Count(t, whole.DB, "stores")
			for _, ask := range []func() webtest.Answer{
				func() webtest.Answer {
					return stores.Admin.Do("POST /api/v1/stores", fmt.Sprintf(`{"name": "가게", "ownerUserId": %q}`, owner.ID))
				},
				func() webtest.Answer {
					basket := order.Basket{StoreID: event.NewID(), Items: []order.BasketItem{shoptest.Item(event.NewID(), 1)}}
					return orders.Admin.Do("POST /api/v1/orders", shoptest.JSON(orders, basket))
				},
			} {
				calls.Store(0)
				for range 5 {
					ask().Refused(http.StatusServiceUnavailable, trouble.first)
				}
				sixth := ask()
				sixth.Refused(http.StatusServiceUnavailable, trouble.sixth)
				wait, err := strconv.Atoi(sixth.Header().Get("Retry-After"))
				require.NoError(t, err)
				if trouble.sixth == "CIRCUIT_OPEN" {
					assert.Greater(t, wait, 1)
					assert.EqualValues(t, 5, calls.Load())
				}
			}
			assert.Equal(t, before, dbtest.Count(t, whole.DB, "stores"))
		})
	}
}
