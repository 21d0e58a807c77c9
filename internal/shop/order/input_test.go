package order_test

import (
	"fmt"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestWhatACustomerSends(t *testing.T) {
	t.Parallel()
	m := newMarket(t, shoptest.Databases.NewURL(t, db.SQLite))
	m.run(t, "a bad basket is refused", badBaskets)
	m.run(t, "quantity is qty and a price is refused", func(t *testing.T, m market) {
		coat := m.AddProduct(m.storeID, 50_000, 5)
		body := fmt.Sprintf(`{"storeId": %q, "totalAmount": 1, "items": [{"productId": %q, "quantity": 2, "price": 1}]}`, m.storeID, coat)
		m.Call(shoptest.Customer(), "POST", "/orders", body).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		body = fmt.Sprintf(`{"storeId": %q, "items": [{"productId": %q, "quantity": 2}]}`, m.storeID, coat)
		o := webtest.Decode[order.WholeOrder](m.Call(shoptest.Customer(), "POST", "/orders", body), http.StatusCreated)
		assert.Equal(t, order.Created, o.Status)
		m.Settle()
		assert.Equal(t, new(int64(100_000)), m.Order(o.ID).TotalAmount)
		assert.EqualValues(t, 3, m.Product(coat).Stock)
	})
	m.run(t, "the largest order adds up", func(t *testing.T, m market) {
		gem := m.AddProduct(m.storeID, 10_000_000_000, 1_000_000)
		id := m.pay(m.buy(slices.Repeat([]order.BasketItem{shoptest.Item(gem, 10_000)}, 100)...))
		assert.Equal(t, order.Paid, m.Order(id).Status)
		assert.Equal(t, new(int64(1e16)), m.Order(id).TotalAmount)
	})
	m.run(t, "another store's product cancels it all", func(t *testing.T, m market) {
		otherStore, _ := m.AnnounceStore()
		ours, theirs := m.AddProduct(m.storeID, 1000, 5), m.AddProduct(otherStore, 1000, 5)
		o := m.Order(m.buy(shoptest.Item(ours, 1), shoptest.Item(theirs, 1)))
		assert.Equal(t, new(event.ProductUnavailable), o.CancelledReason)
		assert.Equal(t, []int64{5, 5}, []int64{m.Product(ours).Stock, m.Product(theirs).Stock})
	})
	m.run(t, "wait", waitForOrder)
}

func badBaskets(t *testing.T, m market) {
	coat := m.AddProduct(m.storeID, 1000, 5)
	line := func(fields string) string { return fmt.Sprintf(`{"productId": %q, %s}`, coat, fields) }
	one, tooMany := line(`"qty": 1`), strings.Repeat(line(`"qty": 1`)+",", 100)+line(`"qty": 1`)
	for name, items := range map[string]string{
		"zero":                  line(`"qty": 0`),
		"negative":              line(`"qty": -1`),
		"negative quantity":     line(`"quantity": -1`),
		"negative beside more":  line(`"qty": 3`) + "," + line(`"qty": -2`),
		"over the limit":        line(`"qty": 10001`),
		"over 64 bits":          line(`"qty": 18446744073709551617`),
		"over any float":        line(`"qty": 1e999`),
		"fraction":              line(`"qty": 1.5`),
		"text":                  line(`"qty": "2"`),
		"null":                  line(`"qty": null`),
		"missing":               line(`"size": "L"`),
		"qty against quantity":  line(`"qty": 1, "quantity": 2`),
		"negative in capitals":  line(`"qty": 1, "QTY": -1`),
		"too many in capitals":  line(`"qty": 1, "QTY": 10001`),
		"negative, then null":   line(`"qty": -1, "qty": null`),
		"no lines":              ``,
		"no lines in capitals":  one + `], "ITEMS": [`,
		"101 lines":             tooMany,
		"101 lines in capitals": one + `], "ITEMS": [` + tooMany,
		"a null line":           `null`,
		"no UUID":               `{"productId": "7", "qty": 1}`,
	} {
		m.run(t, name, func(t *testing.T, m market) {
			body := fmt.Sprintf(`{"storeId": %q, "items": [%s]}`, m.storeID, items)
			problem := m.Call(shoptest.Customer(), "POST", "/orders", body).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
			assert.NotEmpty(t, problem.Fields)
		})
	}
	for _, rest := range []string{``, `, "items": null`} {
		m.Call(shoptest.Customer(), "POST", "/orders", fmt.Sprintf(`{"storeId": %q%s}`, m.storeID, rest)).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	}
	m.Settle()
	assert.Zero(t, dbtest.Count(t, m.DB, "orders"))
	assert.EqualValues(t, 5, m.Product(coat).Stock)
}

func waitForOrder(t *testing.T, m market) {
	id := m.Place(shoptest.Customer(), m.storeID, shoptest.Item(m.AddProduct(m.storeID, 1000, 5), 1))
	path := "/api/v1/orders/" + id + "?wait="
	assert.Equal(t, order.Created, webtest.Get[order.WholeOrder](m.Admin, path+"1ms").Status, "the time running out is no error")
	for _, bad := range []string{"soon", "-1s", "99999999999999999999h"} {
		m.Admin.Do("GET "+path+bad, "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	}
	m.Admin.As(shoptest.Customer()).Do("GET "+path+"1h", "").Refused(http.StatusForbidden, "FORBIDDEN")
	m.Admin.Do("GET /api/v1/orders/"+event.NewID()+"?wait=1h", "").Refused(http.StatusNotFound, "ORDER_NOT_FOUND")

	answers := make(chan webtest.Answer, 2)
	for _, process := range []*shoptest.World{m.World, m.Beside()} {
		go func() { answers <- process.Admin.Do("GET "+path+"60", "") }()
	}
	m.Settle()
	require.Equal(t, order.Confirmed, m.Order(id).Status)
	shoptest.Publish(m.World, event.PaymentCreated, m.paymentOf(id))
	m.Settle()
	for range 2 {
		assert.Equal(t, order.Waiting, webtest.Decode[order.WholeOrder](<-answers, http.StatusOK).Status)
	}
}
