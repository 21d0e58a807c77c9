package payment_test

import (
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestRoutes(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		scenario(t, w, "a payment is shown to its customer, its store and admins", func(t *testing.T, b *bill) {
			owner := token.User{ID: event.NewID(), Role: token.Owner}
			shoptest.Publish(b.World, event.OrderConfirmed, event.Bill{Order: b.order, TotalAmount: price, OrderName: "모직 코트", StoreOwnerID: owner.ID})
			b.Settle()
			path := "/payments/" + b.payment().ID
			for _, who := range []token.User{b.customer(), owner, {ID: event.NewID(), Role: token.ShopAdmin}} {
				p := webtest.Decode[payment.WholePayment](b.Call(who, "GET", path, ""), http.StatusOK)
				assert.Equal(t, []any{b.order.OrderID, "모직 코트", int64(price), "test_ck_of_the_sandbox"}, []any{p.OrderID, p.OrderName, p.Amount, p.ClientKey})
				assert.Equal(t, b.Clock.Now().Add(30*time.Minute), p.ExpiresAt)
			}
			b.Call(shoptest.Customer(), "GET", path, "").Refused(http.StatusForbidden, "FORBIDDEN")
			b.Admin.With("").Do("GET /api/v1"+path, "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
			b.Call(owner, "GET", "/payments/unknown", "").Refused(http.StatusNotFound, "PAYMENT_NOT_FOUND")
		})

		scenario(t, w, "only its customer pays", func(t *testing.T, b *bill) {
			id := b.open(tossbox.Good).payment().ID
			request := shoptest.JSON(b.World, payment.Request{PaymentID: id, OrderID: b.order.OrderID, PaymentKey: b.key})
			completion := shoptest.JSON(b.World, payment.Completion{PaymentID: id, ApprovalNumber: b.key})
			for _, who := range []token.User{shoptest.Customer(), {ID: event.NewID(), Role: token.ShopAdmin}} {
				assert.Equal(t, "403 FORBIDDEN", gist(t, b.Call(who, "POST", "/payments/request", request)))
				assert.Equal(t, "403 FORBIDDEN", gist(t, b.Call(who, "POST", "/payments/complete", completion)))
			}
			b.is("PAYMENT_WAIT", uncharged)
		})

		scenario(t, w, "a bad request leaves the payment open", func(t *testing.T, b *bill) {
			id := b.open(tossbox.Good).payment().ID
			for _, bad := range []payment.Request{
				{PaymentID: "7", OrderID: b.order.OrderID, PaymentKey: b.key},
				{PaymentID: id, OrderID: event.NewID(), PaymentKey: b.key},
				{PaymentID: id, OrderID: b.order.OrderID},
				{PaymentID: id, OrderID: b.order.OrderID, PaymentKey: b.key + "/cancel"},
				{PaymentID: id, OrderID: b.order.OrderID, PaymentKey: strings.Repeat("k", 201)},
				{PaymentID: id, OrderID: b.order.OrderID, PaymentKey: b.key, Method: strings.Repeat("m", 65)},
			} {
				assert.Equal(t, "400 VALIDATION_FAILED", gist(t, b.Call(b.customer(), "POST", "/payments/request", shoptest.JSON(b.World, bad))), bad)
			}
			b.is("PAYMENT_WAIT", uncharged)
		})

		scenario(t, w, "keys that differ in case are different keys", func(t *testing.T, b *bill) {
			b.reach(completed)
			other := b.stranger()
			other.key = strings.ToLower(b.key)
			assert.Equal(t, "202 PAYMENT_REQUEST", gist(t, other.request()))
			b.Settle()
		})

		scenario(t, w, "admins list the payments that need a person", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.refundAtToss(1000)
			b.hint()
			listed := webtest.Get[db.Page[payment.WholePayment]](b.Admin, "/api/v1/payments?needsPerson=true")
			assert.Equal(t, []payment.WholePayment{b.payment()}, listed.Content)
			b.Call(b.customer(), "GET", "/payments", "").Refused(http.StatusForbidden, "FORBIDDEN")
		})
	})
}
