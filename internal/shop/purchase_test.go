package shop_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestAPurchaseAndItsRefundAreOneTrace(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url)
		owner := w.Owner()
		storeID := w.OpenStore(owner)
		coat := w.AddProduct(storeID, 50_000, 5)
		orderID := w.Place(shoptest.Customer(), storeID, shoptest.Item(coat, 2))
		w.Settle()
		assert.Equal(t, order.Waiting, w.Order(orderID).Status)

		assert.Equal(t, http.StatusAccepted, w.Request(orderID, w.Window(orderID, tossbox.Good)).Code)
		w.Settle()
		assert.Equal(t, order.Paid, w.Order(orderID).Status)
		assert.Equal(t, map[string]int64{orderID: 100_000}, w.Toss.Held())
		assert.EqualValues(t, 3, w.Product(coat).Stock)
		assert.Empty(t, w.Audit())

		w.Clock.Advance(24 * time.Hour)
		w.RunJob(order.StatisticsJob)
		assert.Equal(t, http.StatusOK, w.Call(owner, "POST", "/orders/"+orderID+"/cancel", "").Code)
		w.Settle()
		assert.Equal(t, payment.Cancelled, w.Payment(orderID).Status)
		assert.Empty(t, w.Toss.Held())
		assert.EqualValues(t, 5, w.Product(coat).Stock)
		assert.Empty(t, w.Audit())

		w.Pass(time.Minute)
		var sales []int64
		for _, day := range shoptest.Published(w, event.DailyStatistics, "2026-03-10") {
			sales = append(sales, day.TotalSales)
		}
		assert.Equal(t, []int64{100_000, 0}, sales, "the refund corrects the day")

		var topics []string
		trace := webtest.Get[db.Page[bus.TracedEvent]](w.Admin, "/api/v1/ops/traces/"+orderID).Content
		for _, e := range trace {
			topics = append(topics, e.Topic)
			assert.Equal(t, trace[0].TraceID, e.TraceID, e.Topic)
		}
		assert.Subset(t, topics, []string{
			"order.created", "stock.reserved", "order.confirmed", "payment.created", "payment.completed",
			"order.stock.confirmed", "order.cancelled", "payment.cancelled",
		})

		assert.Equal(t, http.StatusNoContent, w.Call(owner, "DELETE", "/stores/"+storeID, "").Code)
		w.Pass(time.Minute)
		assert.True(t, w.Product(coat).Hidden)
		w.RunJob("stock-sync")
		assert.Empty(t, w.Audit())
	})
}

func TestACustomerHearsOfTheRefundOfAFailedPayment(t *testing.T) {
	t.Parallel()
	w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	storeID, customer := w.OpenStore(w.Owner()), shoptest.Customer()
	orderID := w.Place(customer, storeID, shoptest.Item(w.AddProduct(storeID, 50_000, 1), 1))
	w.Settle()
	key := w.Window(orderID, tossbox.Good)
	w.Toss.Tamper(key, 1234)
	w.Request(orderID, key)
	w.Settle()

	assert.Equal(t, payment.Failed, w.Payment(orderID).Status)
	assert.Empty(t, w.Toss.Held())
	assert.Regexp(t, `"kind":"REFUNDED"[^}]*1,234원`, w.Call(customer, "GET", "/notifications", "").Body.String())
}

func TestTheAPISaysWhatAnAppNeeds(t *testing.T) {
	t.Parallel()
	w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	owner := w.Owner()
	assert.Contains(t, w.Call(owner, "PATCH", "/users/me", `{"name": "김봄"}`).Body.String(), "김봄")
	assert.Contains(t, w.Call(owner, "POST", "/products", `{"price": 10000000001}`).Body.String(), "= 10000000000")

	document := webtest.Get[struct {
		Paths map[string]map[string]struct{ Responses map[string]struct{} }
	}](w.Admin, "/openapi.json")
	assert.Contains(t, document.Paths["/api/v1/payments/request"]["post"].Responses, "202")
}
