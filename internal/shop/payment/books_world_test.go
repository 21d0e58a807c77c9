package payment_test

import (
	"context"
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	reconcileJob = "payment-reconcile"
	openingStock = 5
)

// purchase is a bill in the whole shop: an order for one unit of a product of its own.
type purchase struct {
	*bill
	storeID, productID string
}

// wholeShop returns a function that runs a scenario about a new order, whose customer is back from the payment window.
func wholeShop(t *testing.T, url string) func(name string, test func(*testing.T, purchase)) {
	w := shoptest.New(t, url, shoptest.OnlyRoles("product", "order", "payment", "notification"))
	storeID, _ := w.AnnounceStore()
	return func(name string, test func(*testing.T, purchase)) {
		scenario(t, w, name, func(t *testing.T, b *bill) {
			defer w.Toss.SetQuirks(tossbox.Quirks{})
			test(t, purchase{bill: b, storeID: storeID}.another())
		})
	}
}

func (s purchase) another() purchase {
	customer := shoptest.Customer()
	s.productID = s.AddProduct(s.storeID, price, openingStock)
	id := s.Place(customer, s.storeID, shoptest.Item(s.productID, 1))
	s.Settle()
	s.bill = &bill{World: s.World, order: event.Order{OrderID: id, UserID: customer.ID}, key: s.Window(id, tossbox.Good)}
	return s
}

func (s purchase) cancelAsAdmin() {
	webtest.Decode[order.WholeOrder](s.Admin.Do("POST /api/v1/orders/"+s.order.OrderID+"/cancel", ""), http.StatusOK)
	s.Settle()
}

func (s purchase) expire() {
	s.Clock.Advance(s.Config.Shop.Order.PaymentWindow)
	s.RunJob(order.ExpiryJob)
	s.Settle()
}

// refundState is what an order and a payment both show of a refund.
type refundState struct {
	RefundedAmount int64
	RefundPending  bool
}

func (s purchase) shows(want refundState) {
	s.T.Helper()
	require.Equal(s.T, want, webtest.Get[refundState](s.Admin, "/api/v1/payments/"+s.payment().ID), "the payment")
	require.Equal(s.T, want, webtest.Get[refundState](s.Admin, "/api/v1/orders/"+s.order.OrderID), "the order")
}

// endedRefunded requires that the money and the stock are back, and that nobody is needed.
func (s purchase) endedRefunded() {
	s.T.Helper()
	require.NotContains(s.T, s.Toss.Held(), s.order.OrderID)
	require.Equal(s.T, order.Cancelled, s.Order(s.order.OrderID).Status)
	require.False(s.T, s.payment().Unsettled)
	s.shows(refundState{RefundedAmount: price})
	require.EqualValues(s.T, openingStock, s.Product(s.productID).Stock)
	require.Empty(s.T, s.alerts())
	require.Empty(s.T, s.findings())
}

func (s purchase) endedPaid() {
	s.T.Helper()
	require.EqualValues(s.T, price, s.Toss.Held()[s.order.OrderID])
	require.Equal(s.T, "PAYMENT_COMPLETED", s.state())
	require.Equal(s.T, order.Paid, s.Order(s.order.OrderID).Status)
	require.EqualValues(s.T, openingStock-1, s.Product(s.productID).Stock)
	require.Empty(s.T, s.findings())
}

func (b *bill) reconcile() {
	b.T.Helper()
	b.RunJob(reconcileJob)
	b.Settle()
}

// beginReconciling makes one attempt at the job, which may fail and then stays queued.
func (b *bill) beginReconciling() {
	b.T.Helper()
	require.NoError(b.T, b.DB.Write(b.T.Context(), func(ctx context.Context, tx *db.Tx) error {
		_, err := b.Cron.RunNow(ctx, tx, reconcileJob)
		return err
	}))
	b.Settle()
}

func (b *bill) isReconciling() bool {
	return dbtest.Count(b.T, b.DB, "bus_deliveries WHERE subscription = ?", cron.Subscription(reconcileJob)) > 0
}

type reconciliation struct{ ComparedAt, AgreedAt *time.Time }

func (b *bill) reconciliation() reconciliation {
	return webtest.Get[reconciliation](b.Admin, "/api/v1/payments/reconciliation")
}

func (b *bill) openAlerts() []alert.Alert {
	return webtest.Get[db.Page[alert.Alert]](b.Admin, "/api/v1/ops/alerts?status=OPEN").Content
}

func (b *bill) accept(refunded int64) webtest.Answer {
	defer b.Settle()
	return b.Admin.Do("POST /api/v1/payments/"+b.payment().ID+"/accept-partial-refund", fmt.Sprintf(`{"refundedAmount": %d}`, refunded))
}

// lookUps counts the look-ups that Toss gets during work.
func (b *bill) lookUps(work func()) (calls int) {
	earlier := b.Toss.RequestCount()
	work()
	for _, r := range b.Toss.Requests()[earlier:] {
		if r.Kind == tossbox.Find {
			calls++
		}
	}
	return calls
}
