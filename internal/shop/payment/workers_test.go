package payment_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestWithRealWorkers(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone, func(c *shoptest.Config) { c.Shop.Payment.Patience = time.Minute })
		second := w.Beside()
		// run starts both processes' workers, which stop with the subtest.
		run := func(t *testing.T) {
			w.In(t).Run()
			second.In(t).Run()
		}
		rest := func(b *bill) {
			dbtest.Until(b.T, "the checks have ended", func() bool { return dbtest.Count(b.T, b.DB, "bus_deliveries WHERE subscription = ?", checks) == 0 })
		}

		scenario(t, w, "request, then complete with the number that it returned", func(t *testing.T, b *bill) {
			want := payment.Outcome{PaymentID: b.open(tossbox.Good).payment().ID, Status: "COMPLETED", ApprovalNumber: b.key}
			run(t)
			paid := webtest.Decode[payment.Outcome](b.request(), http.StatusOK)
			assert.Equal(t, want, paid)
			assert.Equal(t, want, webtest.Decode[payment.Outcome](b.Complete(b.order.OrderID, paid.ApprovalNumber), http.StatusOK))
			b.is("PAYMENT_COMPLETED", charged)
			assert.Len(t, b.calls(tossbox.Confirm), 1)
			rest(b)
		})

		scenario(t, w, "a decline is 400 with its reason", func(t *testing.T, b *bill) {
			b.open("REJECT_CARD_PAYMENT")
			run(t)
			assert.Equal(t, "400 PAYMENT_FAILED INSUFFICIENT_FUNDS", gist(t, b.request()))
			rest(b)
		})

		scenario(t, w, "a lost answer is 202, and complete asks Toss", func(t *testing.T, b *bill) {
			b.open(tossbox.Good).fault(tossbox.Confirm, 1, tossbox.ActThenDrop())
			run(t)
			assert.Equal(t, "202 PAYMENT_REQUEST", gist(t, b.request()))
			assert.Equal(t, "200 COMPLETED", gist(t, b.complete()))
			b.is("PAYMENT_COMPLETED", charged)
			rest(b)
		})

		scenario(t, w, "a wrong secret key is 503", func(t *testing.T, b *bill) {
			b.open(tossbox.Good).Toss.SetSecretKey("another")
			run(t)
			assert.Equal(t, "503 PAYMENT_HELD", gist(t, b.request()))
			rest(b)
		})

		scenario(t, w, "Toss's own webhook brings a refund", func(t *testing.T, b *bill) {
			b.open(tossbox.Good)
			run(t)
			require.Equal(t, "200 COMPLETED", gist(t, b.request()))
			shop := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
				body, _ := io.ReadAll(r.Body)
				b.Admin.With("").Do("POST /api/v1/payments/webhook", string(body), "Content-Type", r.Header.Get("Content-Type"))
			}))
			defer shop.Close()
			b.Toss.SetWebhook(shop.URL)
			defer b.Toss.SetWebhook("")
			b.refundAtToss(price)
			dbtest.Until(t, "the payment is cancelled", func() bool { return b.state() == "PAYMENT_CANCELLED" })
			assert.Equal(t, []string{"payment.created", "payment.completed", "payment.cancelled"}, b.published())
			rest(b)
		})

		scenario(t, w, "request, complete, webhook and worker at once", func(t *testing.T, first *bill) {
			bills := []*bill{first.open(tossbox.Good)}
			for range 3 {
				lost := newBill(first.World).open(tossbox.Good)
				lost.fault(tossbox.Confirm, 1, tossbox.ActThenDrop())
				bills = append(bills, lost, newBill(first.World).open(tossbox.Good))
			}
			run(t)
			var callers sync.WaitGroup
			for _, one := range bills {
				for _, b := range []*bill{one, one.in(second.In(t))} {
					callers.Go(func() { assert.Contains(t, []string{"200 COMPLETED", "202 PAYMENT_REQUEST"}, gist(t, b.request())) })
					callers.Go(func() {
						assert.Contains(t, []string{"200 COMPLETED", "202 PAYMENT_REQUEST", "409 PAYMENT_NOT_REQUESTED"}, gist(t, b.complete()))
					})
					callers.Go(func() { assert.Equal(t, http.StatusOK, b.webhook(`{"orderId": "`+b.order.OrderID+`"}`).Code) })
				}
			}
			callers.Wait()
			for _, b := range bills {
				assert.Equal(t, "200 COMPLETED", gist(t, b.complete()))
			}
			rest(first)
			for _, b := range bills {
				b.is("PAYMENT_COMPLETED", charged)
				assert.Len(t, b.calls(tossbox.Confirm), 1)
				assert.Equal(t, []string{"payment.created", "payment.completed"}, b.published())
			}
		})
	})
}
