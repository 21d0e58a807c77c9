package payment_test

import (
	"fmt"
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const otherMerchant = "test_sk_of_another_merchant"

// payAndRestore leaves the customer charged, and the shop as it was before they paid.
func (s purchase) payAndRestore() {
	restore := s.Backup()
	s.pay()
	restore()
}

func TestReconciliationFindsWhatPabalMissed(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		run := wholeShop(t, url)

		run("after a restore, a start completes the order that still can be", func(t *testing.T, s purchase) {
			s.payAndRestore()
			require.NoError(t, s.Start(t.Context()))
			s.Settle()
			s.endedPaid()
		})

		run("after a restore, an order that has expired is refunded, and its customer is told", func(t *testing.T, s purchase) {
			s.payAndRestore()
			s.expire()
			s.reconcile()
			s.endedRefunded()
			assert.Len(t, shoptest.Published(s.World, event.PaymentRefunded, s.order.OrderID), 1)
		})

		run("after a restore, the customer has tried again with another key", func(_ *testing.T, s purchase) {
			s.payAndRestore()
			s.key = s.Window(s.order.OrderID, tossbox.Good)
			s.pay()
			s.retry(7)
			s.reconcile()
			s.endedRefunded()
		})

		run("after a restore, a refund is no longer lost", func(_ *testing.T, s purchase) {
			s.pay()
			restore := s.Backup()
			s.cancelAsAdmin()
			s.reconcile()
			restore()
			s.Clock.Advance(72 * time.Hour)
			s.reconcile()
			s.endedRefunded()
		})

		for name, quirks := range map[string]tossbox.Quirks{
			"as documented": {}, "in UTC": {ListInUTC: true}, "backwards in short pages": {NewestFirst: true, NegativeRefunds: true, PageSize: 1},
		} {
			run("a refund whose webhook is lost, with a list "+name, func(_ *testing.T, s purchase) {
				s.Toss.SetQuirks(quirks)
				s.pay()
				s.reconcile()
				s.Clock.Advance(time.Minute)
				s.refundAtToss(price)
				s.Clock.Advance(time.Minute)
				s.another().pay()
				s.reconcile()
				s.endedRefunded()
			})
		}

		run("an hour on another merchant's key", func(t *testing.T, s purchase) {
			s.Toss.AddMerchant(otherMerchant)
			s.reconcile()
			s.fault(tossbox.Confirm, 1, tossbox.ActThenDrop())
			s.pay()
			mistaken := s.in(s.Beside(func(c *shoptest.Config) { c.Shop.Payment.Toss.SecretKey = otherMerchant }))
			mistaken.retry(7)
			mistaken.Pass(time.Hour)
			mistaken.Clock.Advance(48 * time.Hour) // longer than any overlap
			mistaken.reconcile()
			require.Equal(t, charged, s.books())
			s.reconcile()
			s.endedRefunded()
			assert.Zero(t, dbtest.Count(t, s.DB, "payment_reconciliations WHERE key_fingerprint LIKE '%test_sk%'"))
		})

		run("a clock that ran days ahead hides nothing", func(_ *testing.T, s purchase) {
			s.pay()
			s.refundAtToss(price)
			s.Clock.Advance(24 * time.Hour)
			dbtest.Exec(s.T, s.DB, "UPDATE payment_reconciliations SET read_up_to = ?", s.Clock.Now().Add(72*time.Hour))
			s.reconcile()
			s.endedRefunded()
		})

		run("the first run fills in the refunds that an earlier release did not record", func(_ *testing.T, s purchase) {
			whole := s.another()
			whole.pay()
			whole.cancelAsAdmin()
			s.payAndRefundAPart()
			dbtest.Exec(s.T, s.DB, "UPDATE payments SET pursuit = '{}' WHERE order_id IN (?, ?)", s.order.OrderID, whole.order.OrderID)
			dbtest.Exec(s.T, s.DB, "UPDATE payments SET refunded_amount = 0 WHERE order_id = ?", s.order.OrderID)
			dbtest.Exec(s.T, s.DB, "UPDATE orders SET charged_amount = 0, refunded_amount = 0 WHERE id IN (?, ?)", s.order.OrderID, whole.order.OrderID)
			dbtest.Exec(s.T, s.DB, "DELETE FROM payment_reconciliations")
			s.Clock.Advance(48 * time.Hour)
			s.reconcile()
			s.shows(refundState{RefundedAmount: part})
			s.cancelAsAdmin()
			whole.endedRefunded()
		})

		run("what is recorded is not looked up", func(t *testing.T, s purchase) {
			s.reconcile()
			s.pay()
			s.cancelAsAdmin()
			s.another().pay()
			assert.Zero(t, s.lookUps(s.reconcile))
			assert.Equal(t, reconciliation{new(s.DB.Now()), new(s.DB.Now())}, s.reconciliation())
		})

		run("a look-up that fails holds the mark back, and hides no other payment", func(t *testing.T, s purchase) {
			other := s.another()
			for _, each := range []purchase{s, other} {
				each.pay()
				each.refundAtToss(price)
			}
			before := s.reconciliation()
			s.fault(tossbox.Find, 0, tossbox.Garbage())
			s.Clock.Advance(48 * time.Hour)
			s.beginReconciling()
			other.endedRefunded()
			assert.Equal(t, before, s.reconciliation())
			s.Toss.ClearFaults()
			s.Pass(time.Hour)
			s.endedRefunded()
			assert.False(t, s.isReconciling())
		})

		run("a rate limit is waited out", func(_ *testing.T, s purchase) {
			s.pay()
			s.refundAtToss(price)
			s.fault(tossbox.Find, 12, tossbox.Refuse(http.StatusTooManyRequests, "TOO_MANY_REQUESTS"))
			s.beginReconciling()
			for range 12 {
				s.Pass(time.Minute)
			}
			s.endedRefunded()
		})

		run("without a key nothing is called", func(t *testing.T, s purchase) {
			keyless, calls := s.in(s.Beside(func(c *shoptest.Config) { c.Shop.Payment.Toss.SecretKey = "" })), s.Toss.RequestCount()
			keyless.reconcile()
			assert.Equal(t, calls, s.Toss.RequestCount())
			assert.Zero(t, keyless.reconciliation())
		})
	})
}

func TestAChargeForAnUnknownOrder(t *testing.T) {
	type charge struct {
		OrderID    string
		HeldAmount *int64
		Dismissed  bool
	}
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)
		listed := func() []charge {
			return webtest.Get[db.Page[charge]](w.Admin, "/api/v1/payments/unknown-charges").Content
		}

		scenario(t, w, "it alerts until it is dismissed, and is never refunded", func(t *testing.T, b *bill) {
			b.Toss.Charge(shoptest.TossKey, "from-before-pabal", 1000)
			b.Clock.Advance(time.Hour)
			b.reconcile()
			agreed := b.reconciliation().AgreedAt
			b.Clock.Advance(time.Hour)
			b.key = b.Toss.Charge(shoptest.TossKey, "kiosk-0001", 7000)
			b.reconcile()
			b.reconcile()
			require.Equal(t, []string{"HIGH payment-unknown-charge"}, b.alerts())
			told := b.openAlerts()[0]
			assert.Contains(t, told.Summary, "kiosk-0001 (7000 won)")
			assert.EqualValues(t, 1, told.Count)
			assert.Equal(t, []charge{{"kiosk-0001", new(int64(7000)), false}}, listed())
			assert.Equal(t, reconciliation{new(b.DB.Now()), agreed}, b.reconciliation())

			require.Equal(t, http.StatusOK, b.Admin.Do(fmt.Sprintf("POST /api/v1/ops/alerts/%d/resolve", told.ID), "").Code)
			b.refundAtToss(1000)
			b.reconcile()
			assert.Empty(t, b.alerts())
			assert.Equal(t, []charge{{"kiosk-0001", new(int64(6000)), true}}, listed())
			assert.Equal(t, new(b.DB.Now()), b.reconciliation().AgreedAt)
			assert.Empty(t, b.calls(tossbox.Cancel))
		})

		scenario(t, w, "a later one alerts anew, until it is refunded at Toss", func(t *testing.T, b *bill) {
			b.key = b.Toss.Charge(shoptest.TossKey, "kiosk-0002", price)
			b.reconcile()
			require.Len(t, b.alerts(), 1)
			assert.NotContains(t, b.openAlerts()[0].Summary, "kiosk-0001")
			b.refundAtToss(price)
			b.reconcile()
			assert.Empty(t, b.alerts())
		})

		scenario(t, w, "one that Toss lists and will not show is told of", func(t *testing.T, b *bill) {
			b.key = b.Toss.Charge(shoptest.TossKey, "kiosk-0003", price)
			b.fault(tossbox.Find, 0, tossbox.Refuse(http.StatusNotFound, "NOT_FOUND_PAYMENT"))
			b.reconcile()
			require.Len(t, b.alerts(), 1)
			assert.Contains(t, b.openAlerts()[0].Summary, "kiosk-0003")
		})

		scenario(t, w, "its order turns up later, from a restored backup's queue", func(t *testing.T, b *bill) {
			b.key = b.Toss.Charge(shoptest.TossKey, b.order.OrderID, price)
			b.Clock.Advance(48 * time.Hour)
			b.reconcile()
			require.Len(t, b.alerts(), 1)
			b.confirmOrder()
			b.reconcile()
			b.is("PAYMENT_COMPLETED", charged)
			assert.Empty(t, b.alerts())
		})
	})
}

func TestAWebhookPromptsALookUpByOrder(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		run := wholeShop(t, url)

		run("of a payment that is waiting", func(_ *testing.T, s purchase) {
			s.payAndRestore()
			s.hint()
			s.endedPaid()
		})

		run("of one that has expired", func(_ *testing.T, s purchase) {
			s.payAndRestore()
			s.expire()
			s.hint()
			s.endedRefunded()
		})

		run("of one that has failed", func(_ *testing.T, s purchase) {
			s.key = s.Window(s.order.OrderID, "REJECT_CARD_PAYMENT")
			s.pay()
			s.Pass(time.Hour)
			s.Toss.Charge(shoptest.TossKey, s.order.OrderID, price)
			s.hint()
			s.endedRefunded()
		})

		run("but a flood about one order is slowed, and its last word heard", func(t *testing.T, s purchase) {
			flood := func() {
				for range 15 {
					s.hint()
				}
			}
			assert.Equal(t, 5, s.lookUps(flood))
			s.key = s.Toss.Charge(shoptest.TossKey, s.order.OrderID, price)
			s.Pass(time.Minute)
			s.endedPaid()
			s.Pass(time.Hour)
			assert.Equal(t, 5, s.lookUps(flood), "also once it is paid")
		})

		run("and so is a flood about many", func(t *testing.T, s purchase) {
			s.Pass(time.Hour)
			assert.Equal(t, 20, s.lookUps(func() {
				for range 6 {
					other := s.another()
					for range 5 {
						other.hint()
					}
				}
			}))
		})
	})
}
