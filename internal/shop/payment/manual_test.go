package payment_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func (b *bill) recordRefund(note string) error {
	_, err := b.Shop.Payment.RecordOutsideRefund(b.T.Context(), b.payment().ID, note, "token admin_token")
	b.Settle()
	return err
}

func (b *bill) refuseRefunds() {
	b.fault(tossbox.Cancel, 0, tossbox.Refuse(http.StatusForbidden, "EXCEED_MAX_REFUND_DUE"))
}

// staysAtRest requires that neither time, a webhook nor an operator's look-up undoes a recorded refund.
func (b *bill) staysAtRest() {
	b.T.Helper()
	state, told, refunds := b.state(), b.published(), len(b.calls(tossbox.Cancel))
	b.Toss.ClearFaults()
	b.hint()
	require.NoError(b.T, b.Shop.Payment.CheckNow(b.T.Context(), b.payment().ID))
	b.retry(2)
	b.Pass(48 * time.Hour)
	assert.Len(b.T, b.calls(tossbox.Cancel), refunds, "the customer would be paid twice")
	assert.Equal(b.T, state, b.state())
	assert.Equal(b.T, told, b.published())
	assert.NotContains(b.T, b.alerts(), "CRITICAL payment-refund-refused")
	assert.Empty(b.T, b.findings())
}

func TestOutsideRefunds(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		scenario(t, w, "it is refused unless Toss has refused", func(t *testing.T, b *bill) {
			const refusal = "Toss has not refused"
			b.open(tossbox.Good)
			require.ErrorContains(t, b.recordRefund("wired"), refusal)
			b.pay()
			require.ErrorContains(t, b.recordRefund("wired"), refusal)
			b.fault(tossbox.Cancel, 0, tossbox.Drop())
			b.cancelOrder()
			require.ErrorContains(t, b.recordRefund("wired"), refusal)
			b.Toss.ClearFaults()
			b.Pass(10 * time.Minute)
			require.ErrorContains(t, b.recordRefund("wired"), refusal)
			b.is("PAYMENT_CANCELLED", refunded)
			assert.Nil(t, b.payment().RefundNote)
		})

		scenario(t, w, "it needs a note, and a repeat changes nothing", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.refuseRefunds()
			b.cancelOrder()
			require.ErrorContains(t, b.recordRefund(" "), "note")
			require.NoError(t, b.recordRefund("wired"))
			require.NoError(t, b.recordRefund("wired again"))
			b.is("PAYMENT_CANCELLED", charged)
			assert.Equal(t, new("wired"), b.payment().RefundNote)
			assert.Len(t, shoptest.Published(b.World, event.PaymentCancelled, b.order.OrderID), 1)
			b.staysAtRest()
		})

		scenario(t, w, "of the rest of a partly refunded payment", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.refundAtToss(1000)
			b.refuseRefunds()
			b.cancelOrder()
			b.retry(2)
			require.NoError(t, b.recordRefund("wired"))
			assert.Equal(t, "PAYMENT_CANCELLED", b.state())
			b.staysAtRest()
		})

		scenario(t, w, "of a deposit into a virtual account", func(t *testing.T, b *bill) {
			b.open(tossbox.VirtualAccount).fault(tossbox.Cancel, 1, tossbox.Drop())
			b.pay()
			require.NoError(t, b.Toss.Deposit(b.key))
			b.retry(1)
			require.NoError(t, b.recordRefund("wired"))
			b.is("PAYMENT_FAILED VIRTUAL_ACCOUNT_NOT_ACCEPTED", charged)
			b.staysAtRest()
		})

		scenario(t, w, "of a wrong amount", func(t *testing.T, b *bill) {
			b.Toss.Tamper(b.open(tossbox.Good).key, 100)
			b.refuseRefunds()
			b.pay()
			require.NoError(t, b.recordRefund("wired"))
			b.is("PAYMENT_FAILED AMOUNT_MISMATCH", charged)
			b.staysAtRest()
		})
	})
}

func TestAnOutsideRefundEndsTheOrderAndReturnsItsStock(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url)
		owner := w.Owner()
		storeID := w.OpenStore(owner)
		w.Settle()
		coat := w.AddProduct(storeID, price, 5)
		w.Settle()
		b := &bill{World: w, order: event.Order{OrderID: w.Place(shoptest.Customer(), storeID, shoptest.Item(coat, 2))}}
		w.Settle()
		b.key = w.Window(b.order.OrderID, tossbox.Good)
		b.pay()
		b.refuseRefunds()
		_, err := w.Shop.Order.CancelFor(t.Context(), order.Actor{User: owner, Name: "user " + owner.ID}, b.order.OrderID)
		require.NoError(t, err)
		w.Settle()

		for range 2 {
			require.NoError(t, b.recordRefund("wired"))
			assert.EqualValues(t, 5, w.Product(coat).Stock)
		}
		assert.Equal(t, order.Cancelled, w.Order(b.order.OrderID).Status)
		assert.False(t, w.Order(b.order.OrderID).Refunding)
		b.staysAtRest()
		assert.Empty(t, w.Audit())
	})
}
