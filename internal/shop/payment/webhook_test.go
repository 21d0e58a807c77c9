package payment_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestAWebhookIsOnlyAHint(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		for _, c := range []struct {
			from          column
			forged, state string
			atToss        books
		}{
			{waiting, "DONE", "PAYMENT_WAIT", uncharged},
			{requested, "DONE", "PAYMENT_REQUEST", uncharged},
			{completed, "CANCELED", "PAYMENT_COMPLETED", charged},
			{unsettled, "CANCELED", "PAYMENT_FAILED PG_TIMEOUT unsettled", uncharged},
		} {
			scenario(t, w, "a forged "+c.forged+" when "+string(c.from), func(t *testing.T, b *bill) {
				b.reach(c.from)
				forged := fmt.Sprintf(`{"eventType": "PAYMENT_STATUS_CHANGED", "data": {"orderId": %q, "paymentKey": %q, "status": %q, "totalAmount": %d}}`,
					b.order.OrderID, b.key, c.forged, price)
				assert.Equal(t, http.StatusOK, b.webhook(forged).Code)
				b.Settle()
				b.is(c.state, c.atToss)
			})
		}

		scenario(t, w, "unknown orders and garbage queue nothing", func(t *testing.T, b *bill) {
			for body, status := range map[string]int{
				`{"data": {"orderId": "` + event.NewID() + `"}}`: http.StatusOK,
				`{"data": {"orderId": "no-uuid"}}`:               http.StatusOK,
				`{"data": {"paymentKey": "unknown"}}`:            http.StatusOK,
				`{"paymentKey": "\u0000"}`:                       http.StatusOK,
				`{"data": 7}`:                                    http.StatusOK,
				`[]`:                                             http.StatusOK,
				`null`:                                           http.StatusOK,
				`<html>`:                                         http.StatusBadRequest,
				``:                                               http.StatusBadRequest,
			} {
				assert.Equal(t, status, b.webhook(body).Code, body)
			}
			assert.Empty(t, b.Due())
		})

		scenario(t, w, "a flood queues one check", func(t *testing.T, b *bill) {
			b.reach(completed)
			for range 20 {
				require.Equal(t, http.StatusOK, b.webhook(`{"orderId": "`+b.order.OrderID+`"}`).Code)
			}
			b.Settle()
			assert.Len(t, b.calls(tossbox.Find), 1)
		})

		scenario(t, w, "a refund at Toss is noticed though the first look-ups fail", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.refundAtToss(price)
			b.fault(tossbox.Find, 2, tossbox.Garbage())
			b.hint()
			b.is("PAYMENT_COMPLETED", refunded)
			b.retry(2)
			b.is("PAYMENT_CANCELLED", refunded)
			assert.Equal(t, []string{"payment.created", "payment.completed", "payment.cancelled"}, b.published())
		})

		scenario(t, w, "a replayed approval does not hide a refund at Toss", func(_ *testing.T, b *bill) {
			b.open(tossbox.Good).fault(tossbox.Confirm, 1, tossbox.ActThenDrop())
			b.pay()
			b.refundAtToss(price)
			b.fault(tossbox.Find, 1, tossbox.Garbage())
			b.hint()
			b.retry(1)
			b.is("PAYMENT_CANCELLED", refunded)
		})

		scenario(t, w, "a hint that cannot be looked up for a day pages", func(t *testing.T, b *bill) {
			b.reach(completed)
			b.fault(tossbox.Find, 0, tossbox.Drop())
			b.hint()
			b.Pass(24 * time.Hour)
			b.is("PAYMENT_COMPLETED UNRESOLVED", charged)
			assert.Len(t, b.findings(), 1)
			b.Toss.ClearFaults()
			b.hint()
			b.is("PAYMENT_COMPLETED", charged)
			assert.Empty(t, b.alerts())
		})

		scenario(t, w, "it revives a payment whose check was lost, as the audit advises", func(t *testing.T, b *bill) {
			require.Equal(t, http.StatusAccepted, b.open(tossbox.Good).request().Code)
			dbtest.Exec(t, b.DB, "DELETE FROM bus_deliveries") // as when its dead letter is discarded
			dbtest.Exec(t, b.DB, "DELETE FROM bus_lanes")
			require.Len(t, b.findings(), 1)
			b.hint()
			b.is("PAYMENT_COMPLETED", charged)
		})
	})
}
