package payment_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/notification"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// sale is the order of a product's only unit, in the whole shop.
type sale struct {
	*bill
	storeID, productID string
}

// sell places the order, and brings its customer back from the payment window.
func (b *bill) sell(storeID string) sale {
	s := sale{bill: b, storeID: storeID, productID: b.AddProduct(storeID, price, 1)}
	b.order.OrderID = b.Place(b.customer(), storeID, shoptest.Item(s.productID, 1))
	b.Settle()
	b.key = b.Window(b.order.OrderID, tossbox.Good)
	return s
}

func (b *bill) customer() token.User { return token.User{ID: b.order.UserID, Role: token.Customer} }

func (s sale) ends(status order.Status, stock int64) {
	s.T.Helper()
	assert.Equal(s.T, status, s.Order(s.order.OrderID).Status)
	assert.Equal(s.T, stock, s.Product(s.productID).Stock)
	assert.Empty(s.T, s.Audit())
}

// payLate requests the payment a moment before the window ends.
func (s sale) payLate() {
	s.Clock.Advance(30*time.Minute - time.Second)
	s.key = s.Window(s.order.OrderID, tossbox.Good)
	require.Equal(s.T, http.StatusAccepted, s.request().Code)
}

func (s sale) told() (kinds []notification.Kind) {
	for _, n := range webtest.Get[db.Page[notification.Notification]](s.Admin.As(s.customer()), "/api/v1/notifications").Content {
		kinds = append(kinds, n.Kind)
	}
	return kinds
}

// stallIn delivers a check in the background, and returns once it is in a call to Toss.
func (b *bill) stallIn(kind tossbox.Kind) (resume func()) {
	arrived, release, ended := make(chan struct{}), make(chan struct{}), make(chan error, 1)
	b.Toss.OnRequest(func(r tossbox.Request) {
		if r.Kind == kind {
			b.Toss.OnRequest(nil)
			close(arrived)
			select {
			case <-release:
			case <-b.T.Context().Done():
			}
		}
	})
	go func() { ended <- b.Bus.Step(b.T.Context(), checks) }()
	select {
	case <-arrived:
	case err := <-ended:
		require.FailNow(b.T, "the check ended without that call", "%v", err)
	}
	return func() {
		close(release)
		require.NoError(b.T, <-ended)
	}
}

func TestPaymentsInTheSaga(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		// A lease is renewed by the wall clock; this one is too long for that to happen in a test.
		w := shoptest.New(t, url, func(c *shoptest.Config) { c.Bus.Lease = time.Hour })
		storeID := w.OpenStore(w.Owner())

		scenario(t, w, "the order expires while Toss approves", func(t *testing.T, b *bill) {
			s := b.sell(storeID)
			s.payLate()
			resume := b.stallIn(tossbox.Confirm)
			b.Clock.Advance(time.Second)
			b.RunJob(order.ExpiryJob)
			b.Settle()
			resume()
			b.Settle()
			b.is("PAYMENT_CANCELLED", refunded)
			assert.Equal(t, []string{"payment.created", "payment.cancelled"}, b.published())
			s.ends(order.Cancelled, 1)
		})

		scenario(t, w, "paid, but the stock went back on expiry and was sold again", func(t *testing.T, b *bill) {
			const completion, cancellation = "order.payment.completed", "payment.order.cancelled"
			s := b.sell(storeID)
			s.payLate()
			b.Settle(completion)
			b.is("PAYMENT_COMPLETED", charged)
			b.Clock.Advance(time.Second)
			b.RunJob(order.ExpiryJob)
			b.Settle(completion, cancellation)
			next := b.Place(shoptest.Customer(), storeID, shoptest.Item(s.productID, 1))
			b.Settle(completion, cancellation)
			require.Equal(t, http.StatusAccepted, b.Request(next, b.Window(next, tossbox.Good)).Code)

			b.Settle(cancellation)
			assert.Len(t, shoptest.Published(b.World, event.OrderStockConfirmFailed, b.order.OrderID), 1)
			b.is("PAYMENT_CANCELLED", refunded)
			b.Settle()
			assert.Equal(t, []string{"payment.created", "payment.completed", "payment.cancelled"}, b.published())
			assert.Subset(t, s.told(), []notification.Kind{notification.OrderExpired, notification.Refunded})
			assert.Equal(t, order.Paid, b.Order(next).Status)
			s.ends(order.Cancelled, 0)
		})

		scenario(t, w, "a worker dies after Toss approved", func(t *testing.T, b *bill) {
			s := b.sell(storeID)
			b.fault(tossbox.Confirm, 1, tossbox.ActThenHang())
			require.Equal(t, http.StatusAccepted, b.request().Code)
			bury := bustest.Background(t, func(ctx context.Context) { _ = b.Bus.Step(ctx, checks) })
			dbtest.Until(t, "Toss has approved", func() bool { return b.books() == charged })

			require.NoError(t, b.Bus.Step(t.Context(), checks))
			b.is("PAYMENT_REQUEST", charged)
			b.Clock.Advance(b.Config.Bus.Lease)
			require.NoError(t, b.Bus.Step(t.Context(), checks))
			b.is("PAYMENT_COMPLETED", charged)

			bury()
			b.Settle()
			assert.Len(t, b.calls(tossbox.Confirm), 1)
			assert.Equal(t, []string{"payment.created", "payment.completed"}, b.published())
			s.ends(order.Paid, 0)
		})

		scenario(t, w, "a refund at Toss cancels the order", func(_ *testing.T, b *bill) {
			s := b.sell(storeID)
			b.pay()
			b.refundAtToss(price)
			b.fault(tossbox.Find, 1, tossbox.Drop())
			b.hint()
			s.ends(order.Paid, 0)
			b.retry(1)
			s.ends(order.Cancelled, 1)
		})

		scenario(t, w, "a made-up approval number buys nothing", func(t *testing.T, b *bill) {
			s := b.sell(storeID)
			assert.Equal(t, "409 PAYMENT_NOT_REQUESTED", gist(t, b.Complete(b.order.OrderID, "APPROVED-1234")))
			b.Settle()
			b.is("PAYMENT_WAIT", uncharged)
			s.ends(order.Waiting, 0)
			b.Clock.Advance(30 * time.Minute)
			b.RunJob(order.ExpiryJob)
			b.Settle()
			s.ends(order.Cancelled, 1)
		})

		scenario(t, w, "a made-up key buys nothing, and the order cannot be paid again", func(t *testing.T, b *bill) {
			s := b.sell(storeID)
			require.Equal(t, http.StatusAccepted, b.Request(b.order.OrderID, "made-up").Code)
			b.Settle()
			assert.Equal(t, "400 PAYMENT_FAILED DECLINED", gist(t, b.Complete(b.order.OrderID, "made-up")))
			assert.Equal(t, "409 PAYMENT_FAILED DECLINED", gist(t, b.request()))
			b.Pass(40 * time.Minute)
			b.is("PAYMENT_FAILED DECLINED", uncharged)
			s.ends(order.Cancelled, 1)
		})

		scenario(t, w, "the customer's own amount buys nothing", func(t *testing.T, b *bill) {
			s := b.sell(storeID)
			b.key = b.Toss.Open(b.order.OrderID, 100, tossbox.Good)
			body := fmt.Sprintf(`{"paymentId": %q, "orderId": %q, "paymentKey": %q, "amount": 100, "totalAmount": 100}`, b.payment().ID, b.order.OrderID, b.key)
			require.Equal(t, "400 VALIDATION_FAILED", gist(t, b.Call(b.customer(), "POST", "/payments/request", body)))
			b.pay()
			b.Pass(40 * time.Minute)
			b.is("PAYMENT_FAILED AMOUNT_MISMATCH", uncharged)
			assert.EqualValues(t, price, b.payment().Amount)
			s.ends(order.Cancelled, 1)
		})
	})
}
