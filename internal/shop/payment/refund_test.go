package payment_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestRefunds(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		scenario(t, w, "the refund comes before PAYMENT_CANCELLED", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.fault(tossbox.Cancel, 0, tossbox.Garbage())
			b.cancelOrder()
			b.retry(3)
			b.is("PAYMENT_COMPLETED cancel-requested", charged)
			assert.NotContains(t, b.published(), "payment.cancelled")

			b.Toss.ClearFaults()
			b.Pass(10 * time.Minute)
			b.is("PAYMENT_CANCELLED", refunded)
			ref := event.Payment{Order: b.order, PaymentID: b.payment().ID, TotalAmount: price}
			assert.Equal(t, []event.CancelledPayment{{Payment: ref, Reason: event.Requested, Refunded: true, RefundedNow: price}},
				shoptest.Published(b.World, event.PaymentCancelled, b.order.OrderID))
		})

		for _, code := range []string{"NOT_CANCELABLE_PAYMENT", "NOT_CANCELABLE_AMOUNT", "EXCEED_MAX_REFUND_DUE", "REFUND_REJECTED"} {
			scenario(t, w, code+" pages until a person has refunded", func(t *testing.T, b *bill) {
				b.reach(completed)
				b.fault(tossbox.Cancel, 0, tossbox.Refuse(http.StatusForbidden, code))
				b.cancelOrder()
				b.retry(1)
				b.is("PAYMENT_COMPLETED cancel-requested REFUND_REFUSED", charged)
				assert.Equal(t, []string{"CRITICAL payment-refund-refused"}, b.alerts())
				assert.Equal(t, &code, b.payment().TossCode)
				assert.Len(t, b.calls(tossbox.Cancel), 1)

				b.refundAtToss(price)
				b.Pass(10 * time.Minute)
				b.is("PAYMENT_CANCELLED", refunded)
				assert.Empty(t, b.alerts())
			})
		}

		scenario(t, w, "a refund that is owed for a day pages", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.fault(tossbox.Cancel, 0, tossbox.Drop())
			b.cancelOrder()
			b.Pass(24 * time.Hour)
			assert.Equal(t, []string{"CRITICAL payment-unresolved"}, b.alerts())

			b.Toss.ClearFaults()
			b.Pass(10 * time.Minute)
			b.is("PAYMENT_CANCELLED", refunded)
			assert.Empty(t, b.alerts())
		})

		scenario(t, w, "a cancelled order is not confirmed at Toss", func(t *testing.T, b *bill) {
			require.Equal(t, http.StatusAccepted, b.open(tossbox.Good).request().Code)
			shoptest.Publish(b.World, event.OrderCancelled, event.CancelledOrder{Order: b.order})
			b.Settle(checks)
			b.retry(2)
			b.is("PAYMENT_REQUEST cancel-requested", uncharged)
			assert.Empty(t, b.calls(tossbox.Confirm))
		})

		scenario(t, w, "a wrong amount is refunded and alerts", func(t *testing.T, b *bill) {
			b.Toss.Tamper(b.open(tossbox.Good).key, 100)
			b.pay()
			b.is("PAYMENT_FAILED AMOUNT_MISMATCH", refunded)
			assert.Equal(t, []string{"payment.created", "payment.failed", "payment.refunded"}, b.published())
			assert.Equal(t, []string{"HIGH payment-wrong-amount"}, b.alerts())
		})

		scenario(t, w, "a wrong amount alerts also after a time-out", func(t *testing.T, b *bill) {
			b.reach(unsettled)
			b.Toss.Tamper(b.key, 100)
			b.Toss.FinishLate()
			b.retry(1)
			b.is("PAYMENT_FAILED PG_TIMEOUT", refunded)
			assert.Equal(t, []string{"HIGH payment-wrong-amount"}, b.alerts())
		})

		scenario(t, w, "PARTIAL_CANCELED pages, and the audit finds it", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.refundAtToss(1000)
			b.hint()
			b.is("PAYMENT_COMPLETED PARTLY_REFUNDED", refunded)
			assert.Equal(t, []string{"CRITICAL payment-partly-refunded"}, b.alerts())
			assert.Len(t, b.findings(), 1)

			b.refundAtToss(price - 1000)
			b.hint()
			assert.Equal(t, "PAYMENT_CANCELLED", b.state())
			assert.Empty(t, b.alerts())
			assert.Empty(t, b.findings())
		})

		scenario(t, w, "the rest of a partly refunded payment is owed like any refund", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.refundAtToss(1000)
			b.hint()
			b.fault(tossbox.Cancel, 1, tossbox.Drop())
			b.cancelOrder()
			b.retry(1)
			b.is("PAYMENT_CANCELLED", books{Charges: 1, Refunds: 2})
			assert.NotContains(t, b.Toss.Held(), b.order.OrderID)
		})

		scenario(t, w, "a refused refund of the rest is not sent again", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.refundAtToss(1000)
			b.fault(tossbox.Cancel, 0, tossbox.Refuse(http.StatusForbidden, "REFUND_REJECTED"))
			b.cancelOrder()
			b.retry(2)
			assert.Equal(t, []string{"CRITICAL payment-refund-refused"}, b.alerts())
			assert.Len(t, b.calls(tossbox.Cancel), 1)
		})

		scenario(t, w, "a virtual account is closed and refused", func(t *testing.T, b *bill) {
			b.open(tossbox.VirtualAccount).fault(tossbox.Cancel, 1, tossbox.Drop())
			b.pay()
			b.is("PAYMENT_FAILED VIRTUAL_ACCOUNT_NOT_ACCEPTED unsettled", uncharged)
			b.retry(1)
			b.is("PAYMENT_FAILED VIRTUAL_ACCOUNT_NOT_ACCEPTED", uncharged)
			assert.Equal(t, "CANCELED", b.Toss.Entry(b.key).Status)
			assert.Equal(t, "400 PAYMENT_FAILED VIRTUAL_ACCOUNT_NOT_ACCEPTED", gist(t, b.complete()))
		})

		scenario(t, w, "a virtual account that is paid before it is closed pages", func(t *testing.T, b *bill) {
			b.open(tossbox.VirtualAccount).fault(tossbox.Cancel, 1, tossbox.Drop())
			b.pay()
			require.NoError(t, b.Toss.Deposit(b.key))
			b.retry(1)
			b.is("PAYMENT_FAILED VIRTUAL_ACCOUNT_NOT_ACCEPTED unsettled REFUND_REFUSED", charged)
			assert.Equal(t, []string{"CRITICAL payment-refund-refused"}, b.alerts())
		})
	})
}
