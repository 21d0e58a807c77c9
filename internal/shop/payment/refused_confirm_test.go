package payment_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestARefusedConfirmFailsAtOnceForItsRealReason(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		for _, code := range []string{"NOT_AVAILABLE_BANK", "NOT_AVAILABLE_PAYMENT", "INVALID_AUTHORIZE_AUTH", "REJECT_CARD_COMPANY", "UNAPPROVED_ORDER_ID", "INVALID_REQUEST"} {
			scenario(t, w, code, func(t *testing.T, b *bill) {
				b.open(tossbox.Good).fault(tossbox.Confirm, 0, tossbox.Refuse(http.StatusBadRequest, code))
				b.pay()
				b.is("PAYMENT_FAILED DECLINED unsettled", uncharged)
				assert.Empty(t, b.alerts())
			})
		}

		for _, code := range []string{"NOT_FOUND_TERMINAL_ID", "NOT_REGISTERED_BUSINESS", "INVALID_UNREGISTERED_SUBMALL"} {
			scenario(t, w, code+" is the merchant's fault, and alerts", func(t *testing.T, b *bill) {
				b.open(tossbox.Good).fault(tossbox.Confirm, 0, tossbox.Refuse(http.StatusBadRequest, code))
				b.pay()
				b.is("PAYMENT_FAILED MERCHANT_ERROR unsettled", uncharged)
				require.Equal(t, []string{"CRITICAL toss-merchant"}, b.alerts())
				assert.Contains(t, b.openAlerts()[0].Summary, code)
			})
		}

		scenario(t, w, "a decline whose reply is lost keeps its reason", func(_ *testing.T, b *bill) {
			b.open("INVALID_CARD_EXPIRATION").fault(tossbox.Confirm, 1, tossbox.ActThenDrop())
			b.pay()
			b.retry(1)
			b.is("PAYMENT_FAILED EXPIRED_CARD unsettled", uncharged)
		})

		scenario(t, w, "a window for another amount", func(t *testing.T, b *bill) {
			b.confirmOrder()
			b.key = b.Toss.Open(b.order.OrderID, 100, tossbox.Good)
			b.pay()
			b.is("PAYMENT_FAILED AMOUNT_MISMATCH unsettled", uncharged)
			assert.Empty(t, b.alerts(), "nothing was charged")
		})

		scenario(t, w, "a made-up key", func(_ *testing.T, b *bill) {
			b.confirmOrder()
			b.key = "made-up"
			b.pay()
			b.is("PAYMENT_FAILED DECLINED unsettled", uncharged)
		})

		scenario(t, w, "a key that is presented after Toss's ten minutes", func(_ *testing.T, b *bill) {
			b.open(tossbox.Good).Clock.Advance(10 * time.Minute)
			b.pay()
			b.is("PAYMENT_FAILED PG_SESSION_EXPIRED unsettled", uncharged)
		})

		scenario(t, w, "a secret key that is mended after Toss's ten minutes", func(_ *testing.T, b *bill) {
			b.Toss.SetSecretKey("another")
			b.open(tossbox.Good).pay()
			b.Toss.SetSecretKey(shoptest.TossKey)
			b.Pass(11 * time.Minute)
			b.is("PAYMENT_FAILED PG_SESSION_EXPIRED unsettled", uncharged)
		})

		scenario(t, w, "a secret key that is still refused after them", func(t *testing.T, b *bill) {
			b.Toss.SetSecretKey("another")
			b.open(tossbox.Good).pay()
			b.Pass(10 * time.Minute)
			assert.Equal(t, "400 PAYMENT_FAILED MERCHANT_ERROR", gist(t, b.complete()))
			assert.Equal(t, []string{"CRITICAL toss-secret-key"}, b.alerts())
			b.Toss.SetSecretKey(shoptest.TossKey)
			b.Pass(time.Hour)
			b.is("PAYMENT_FAILED MERCHANT_ERROR", uncharged)
			assert.Empty(t, b.alerts())
		})
	})
}
