package payment_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// stranger returns another customer's order, which is to be paid with this one's key.
func (b *bill) stranger() *bill {
	other := newBill(b.World)
	other.confirmOrder()
	other.key = b.key
	return other
}

func TestAnotherOrdersKey(t *testing.T) {
	const disowned = "PAYMENT_FAILED FOREIGN_PAYMENT_KEY"
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		scenario(t, w, "known to us", func(t *testing.T, b *bill) {
			b.reach(completed)
			stranger, calls := b.stranger(), b.Toss.RequestCount()
			assert.Equal(t, "400 PAYMENT_FAILED FOREIGN_PAYMENT_KEY", gist(t, stranger.request()))
			stranger.cancelOrder()
			assert.Equal(t, calls, b.Toss.RequestCount())
			stranger.hint()
			stranger.is(disowned, charged)
			assert.Equal(t, []string{"payment.created", "payment.failed"}, stranger.published())
			b.is("PAYMENT_COMPLETED", charged)
		})

		scenario(t, w, "unknown to us", func(t *testing.T, b *bill) {
			b.open(tossbox.Good).pay()
			dbtest.Exec(t, b.DB, "DELETE FROM payments WHERE order_id = ?", b.order.OrderID)
			stranger := b.stranger()
			stranger.pay()
			stranger.cancelOrder()
			stranger.retry(1)
			stranger.is(disowned, charged)
			assert.Nil(t, stranger.payment().ApprovalNumber)
			assert.Empty(t, b.calls(tossbox.Cancel))
		})

		scenario(t, w, "presented by the stranger first", func(_ *testing.T, b *bill) {
			stranger := b.open(tossbox.Good).stranger()
			stranger.pay()
			stranger.is(disowned, uncharged)
			b.pay()
			b.is("PAYMENT_COMPLETED", charged)
		})

		scenario(t, w, "presented by both before Toss is asked", func(t *testing.T, b *bill) {
			stranger := b.open(tossbox.Good).stranger()
			require.Equal(t, http.StatusAccepted, stranger.request().Code)
			b.pay()
			stranger.is(disowned, charged)
			b.is("PAYMENT_COMPLETED", charged)
			assert.Len(t, b.calls(tossbox.Confirm), 1, "only the rightful payment is confirmed")
		})

		scenario(t, w, "presented first, while Toss does not find what is unconfirmed", func(_ *testing.T, b *bill) {
			stranger := b.open(tossbox.Good).stranger()
			b.fault(tossbox.Find, 0, tossbox.Refuse(http.StatusNotFound, "NOT_FOUND_PAYMENT"))
			stranger.pay()
			b.pay()
			b.is("PAYMENT_COMPLETED", charged)
			b.Toss.ClearFaults()
			b.retry(1)
			stranger.is("PAYMENT_FAILED DECLINED", charged)
		})

		scenario(t, w, "left unsettled by the stranger, it is not refunded", func(t *testing.T, b *bill) {
			stranger := b.open(tossbox.Good).stranger()
			b.fault("", 0, tossbox.Drop())
			stranger.pay()
			b.retry(6)
			stranger.is("PAYMENT_FAILED PG_TIMEOUT unsettled", uncharged)
			b.Toss.ClearFaults()
			b.pay()
			b.retry(1)
			stranger.is("PAYMENT_FAILED PG_TIMEOUT", charged)
			b.is("PAYMENT_COMPLETED", charged)
			assert.Empty(t, b.calls(tossbox.Cancel))
		})

		scenario(t, w, "a webhook with only the key reaches the rightful payment", func(t *testing.T, b *bill) {
			rightful := newBill(b.World)
			b.confirmOrder()
			b.key = b.Toss.Open(rightful.order.OrderID, price, tossbox.Good)
			b.fault("", 1, tossbox.Drop())
			b.pay()
			rightful.confirmOrder()
			rightful.key = b.key
			rightful.pay()
			rightful.refundAtToss(price)
			require.Equal(t, http.StatusOK, b.webhook(`{"paymentKey": "`+b.key+`"}`).Code)
			b.Settle()
			rightful.is("PAYMENT_CANCELLED", refunded)
		})
	})
}
