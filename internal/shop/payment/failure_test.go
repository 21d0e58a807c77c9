package payment_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

var declines = map[event.FailureReason][]string{
	"INSUFFICIENT_FUNDS": {"REJECT_ACCOUNT_PAYMENT", "REJECT_CARD_PAYMENT"},
	"CARD_LIMIT_EXCEEDED": {
		"EXCEED_MAX_AMOUNT", "EXCEED_MAX_PAYMENT_AMOUNT", "EXCEED_MAX_DAILY_PAYMENT_COUNT", "EXCEED_MAX_MONTHLY_PAYMENT_AMOUNT",
		"EXCEED_MAX_ONE_DAY_AMOUNT", "EXCEED_MAX_ONE_DAY_WITHDRAW_AMOUNT", "EXCEED_MAX_ONE_TIME_WITHDRAW_AMOUNT",
	},
	"INVALID_CARD": {"INVALID_CARD_NUMBER", "INVALID_STOPPED_CARD", "INVALID_CARD_LOST_OR_STOLEN", "INVALID_REJECT_CARD"},
	"EXPIRED_CARD": {"INVALID_CARD_EXPIRATION"},
	"DECLINED":     {"FDS_ERROR", "REJECT_CARD_COMPANY"},
}

func TestFailedPayments(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		for reason, codes := range declines {
			for _, code := range codes {
				scenario(t, w, "declined with "+code, func(t *testing.T, b *bill) {
					b.open(tossbox.Card(code)).pay()
					b.is("PAYMENT_FAILED "+string(reason)+" unsettled", uncharged)
					assert.Equal(t, "400 PAYMENT_FAILED "+string(reason), gist(t, b.complete()))
					p := b.payment()
					assert.Equal(t, &code, p.TossCode)
					assert.NotEmpty(t, p.TossMessage)
					assert.Equal(t, []event.FailedPayment{{Payment: event.Payment{Order: b.order, PaymentID: p.ID, TotalAmount: price}, FailureReason: reason}},
						shoptest.Published(b.World, event.PaymentFailed, b.order.OrderID))
				})
			}
		}

		scenario(t, w, "a decline that charged all the same is refunded", func(_ *testing.T, b *bill) {
			b.open(tossbox.Good).fault(tossbox.Confirm, 1, tossbox.ActThenRefuse(http.StatusForbidden, "REJECT_CARD_PAYMENT"))
			b.pay()
			b.retry(1)
			b.is("PAYMENT_FAILED INSUFFICIENT_FUNDS", refunded)
		})

		for proof, arrange := range map[string]func(*bill){
			"ABORTED":           func(b *bill) { b.lookUpsSay("ABORTED") },
			"EXPIRED":           func(b *bill) { b.lookUpsSay("EXPIRED") },
			"NOT_FOUND_PAYMENT": func(b *bill) { b.fault(tossbox.Find, 0, tossbox.Refuse(http.StatusNotFound, "NOT_FOUND_PAYMENT")) },
		} {
			scenario(t, w, proof+" settles 40 minutes after the last confirm", func(t *testing.T, b *bill) {
				b.reach(requested)
				b.Pass(time.Minute)
				assert.Len(t, b.calls(tossbox.Confirm), 2)
				b.Pass(time.Minute)
				arrange(b)
				b.Pass(39*time.Minute - time.Second)
				b.is("PAYMENT_FAILED PG_TIMEOUT unsettled", uncharged)
				b.Pass(time.Second)
				b.is("PAYMENT_FAILED PG_TIMEOUT", uncharged)
				assert.Zero(t, dbtest.Count(t, b.DB, "bus_deliveries"), "nothing more is asked")
			})
		}

		scenario(t, w, "a look-up begun too early does not settle", func(_ *testing.T, b *bill) {
			b.reach(unsettled)
			b.Toss.OnRequest(func(tossbox.Request) { b.Clock.Advance(2 * time.Second) })
			b.Pass(38*time.Minute - time.Second)
			b.is("PAYMENT_FAILED PG_TIMEOUT unsettled", uncharged)
		})

		for answer, arrange := range map[string]func(*bill){
			"no answer":      func(b *bill) { b.fault(tossbox.Find, 0, tossbox.Drop()) },
			"a proxy's 502":  func(b *bill) { b.fault(tossbox.Find, 0, tossbox.Garbage()) },
			"some other 404": func(b *bill) { b.fault(tossbox.Find, 0, tossbox.Refuse(http.StatusNotFound, "NOT_FOUND")) },
			"IN_PROGRESS":    func(b *bill) { b.lookUpsSay("IN_PROGRESS") },
		} {
			scenario(t, w, answer+" proves nothing, and a day of it pages", func(t *testing.T, b *bill) {
				b.reach(unsettled)
				arrange(b)
				b.Pass(23 * time.Hour)
				b.is("PAYMENT_FAILED PG_TIMEOUT unsettled", uncharged)
				assert.Empty(t, b.alerts())
				assert.Empty(t, b.findings())

				b.Pass(time.Hour)
				b.is("PAYMENT_FAILED PG_TIMEOUT unsettled UNRESOLVED", uncharged)
				assert.Equal(t, []string{"CRITICAL payment-unresolved"}, b.alerts())
				assert.Len(t, b.findings(), 1)

				b.Toss.ClearFaults()
				b.Pass(10 * time.Minute)
				b.is("PAYMENT_FAILED PG_TIMEOUT", uncharged)
				assert.Empty(t, b.alerts())
			})
		}
	})
}
