package store_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

type showing struct {
	status event.ProductStatus
	hidden bool
}

func (m mall) showing(productID string) showing {
	p := m.Product(productID)
	return showing{p.Status, p.Hidden}
}

func cascade(t *testing.T, m mall) {
	storeID, coat := m.stocked()
	_, neighbour := m.stocked()
	retired := m.AddProduct(storeID, 1000, 1)
	m.Call(m.owner, "PATCH", "/products/"+retired, `{"status": "DISCONTINUED"}`)
	listed := func(c webtest.Client) int {
		return len(webtest.Get[db.Page[product.Product]](c, "/api/v1/products?storeId="+storeID).Content)
	}

	require.Equal(t, http.StatusNoContent, m.delete(storeID).Code)
	m.Settle()
	gone := showing{event.Discontinued, true}
	assert.Equal(t, []showing{gone, gone, {event.Selling, false}}, []showing{m.showing(coat), m.showing(retired), m.showing(neighbour)})
	assert.Equal(t, []int{0, 0, 2, 2}, []int{listed(m.Admin.With("")), listed(m.Admin.As(shoptest.Customer())), listed(m.Admin.As(m.owner)), listed(m.Admin)})
	assert.Equal(t, 2, dbtest.Count(t, m.DB, "order_products WHERE store_id = ? AND status = 'DISCONTINUED'", storeID), "Order's read model follows")
	m.Admin.With("").Do("GET /api/v1/products/"+coat, "").Refused(http.StatusNotFound, "PRODUCT_NOT_FOUND")
	m.Call(m.owner, "PATCH", "/products/"+coat, `{"status": "SELLING"}`).Refused(http.StatusConflict, "STORE_DELETED")
	m.Call(m.owner, "PATCH", "/stores/"+storeID, `{"name": "새 이름"}`).Refused(http.StatusConflict, "STORE_DELETED")
	m.Call(m.owner, "POST", "/products", shoptest.JSON(m.World, product.Draft{StoreID: storeID, Name: "코트", Price: 100})).Refused(http.StatusConflict, "STORE_DELETED")

	require.Equal(t, http.StatusOK, m.restore(storeID).Code)
	m.cancel(m.order(storeID, m.AddProduct(storeID, 1000, 1))) // before store.restored has arrived
	m.Settle()
	assert.Equal(t, []showing{{event.Selling, false}, {event.Discontinued, false}}, []showing{m.showing(coat), m.showing(retired)})
}

func lateDeletion(t *testing.T, m mall) {
	storeID, coat := m.stocked()
	require.Equal(t, http.StatusNoContent, m.delete(storeID).Code)
	require.Equal(t, http.StatusOK, m.restore(storeID).Code)
	m.Settle("product.store.deleted")
	m.Settle()
	assert.Equal(t, showing{event.Selling, false}, m.showing(coat))

	// Nor does a late store.restored show a store that was deleted again.
	m.delete(storeID)
	m.restore(storeID)
	m.delete(storeID)
	m.Settle("product.store.restored", "order.store.restored")
	m.Settle()
	assert.Equal(t, showing{event.Discontinued, true}, m.showing(coat))
	m.order(storeID, coat).Refused(http.StatusConflict, "STORE_CLOSED")
}

func purge(t *testing.T, m mall) {
	purged, coat := m.stocked()
	saved, active := m.OpenStore(m.owner), m.OpenStore(m.owner)
	sold := m.pay(m.order(purged, coat), 1000)
	m.delete(purged)
	m.delete(saved)

	m.Pass(30 * 24 * time.Hour)
	m.RunJob("store-purge")
	assert.Equal(t, store.Active, webtest.Decode[store.Store](m.restore(saved), http.StatusOK).Status)
	m.Pass(time.Second)
	m.restore(purged).Refused(http.StatusConflict, "RESTORE_WINDOW_PASSED")
	m.RunJob("store-purge")
	m.restore(purged).Refused(http.StatusNotFound, "STORE_NOT_FOUND")
	m.order(purged, coat).Refused(http.StatusConflict, "STORE_CLOSED")
	assert.Equal(t, []store.Status{store.Active, store.Active}, []store.Status{m.store(saved).Status, m.store(active).Status})
	assert.Equal(t, order.Paid, m.Order(sold.OrderID).Status)
}
