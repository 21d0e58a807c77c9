package order_test

import (
	"fmt"
	"maps"
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestReturns(t *testing.T) {
	run := stallsOnSQLite(t)
	run("a change of mind costs the fee, which is the seller's", func(t *testing.T, s stall) {
		id := s.shipped(3)
		r := s.askToReturn(id, event.ChangedMind)
		assert.EqualValues(t, 9500, r.RefundAmount, "the buyer is told beforehand")
		for range 2 {
			require.Equal(t, http.StatusOK, s.decide(s.owner, r, "accept", `{"restock": true}`).Code)
		}
		s.refunded(id, 9500)
		assert.EqualValues(t, 2, s.coatsOut())
		s.must(s.buyer, id, "close", "")
		assert.Equal(t, order.Balance{Sales: 29_500, Commission: 2400, Owed: 27_100}, s.balance())
		assert.Len(t, shoptest.Published(s.World, event.OrderRefundMade, id), 1)
	})
	run("the fee never takes a refund below 0", func(t *testing.T, s stall) {
		s = openStall(s.World, event.Terms{Shipping: &event.ShippingTerms{ReturnFee: 20_000}})
		id := s.shipped(1)
		assert.Zero(t, s.takeBack(id, event.ChangedMind, `{"restock": true}`))
		s.refunded(id, 0)
		assert.Zero(t, s.coatsOut())
	})
	run("shipping is refunded only when all comes back defective", func(t *testing.T, s stall) {
		defective, mixed := s.shipped(2), s.shipped(2)
		assert.Equal(t, []int64{coatPrice, coatPrice + carriage, coatPrice - returnFee, coatPrice}, []int64{
			s.takeBack(defective, event.Defective, ""), s.takeBack(defective, event.Defective, "{}"),
			s.takeBack(mixed, event.ChangedMind, ""), s.takeBack(mixed, event.Defective, ""),
		})
		s.refunded(defective, 2*coatPrice+carriage)
		assert.Equal(t, order.Paid, s.Order(defective).Status)
		assert.EqualValues(t, 4, s.coatsOut(), "the seller restocked none")
	})
	run("no more comes back than was bought", func(_ *testing.T, s stall) {
		s.do(s.buyer, s.paid(1), "returns", s.coats(1, `, "reason": "DEFECTIVE"`)).Refused(http.StatusConflict, "ORDER_NOT_SHIPPED")
		id := s.shipped(2)
		s.askToReturn(id, event.Defective)
		s.do(s.buyer, id, "returns", s.coats(2, `, "reason": "DEFECTIVE"`)).Refused(http.StatusConflict, "TOO_MANY_UNITS")
		s.do(s.owner, id, "refunds", s.coats(2, "")).Refused(http.StatusConflict, "TOO_MANY_UNITS")
		s.coat = s.sock
		s.do(s.owner, id, "refunds", s.coats(1, "")).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	})
	run("only an admin overrules a rejection, even after closing", func(t *testing.T, s stall) {
		id := s.shipped(2)
		r := s.askToReturn(id, event.Defective)
		s.decide(s.owner, r, "reject", `{"note": " "}`).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		require.Equal(t, http.StatusOK, s.decide(s.owner, r, "reject", `{"note": "착용 흔적"}`).Code)
		s.decide(s.owner, r, "accept", "").Refused(http.StatusConflict, "RETURN_DECIDED")
		s.must(s.buyer, id, "close", "")
		require.Equal(t, http.StatusOK, s.decide(shoptest.Operator(), r, "accept", "").Code)
		s.decide(shoptest.Operator(), r, "reject", `{"note": "아니요"}`).Refused(http.StatusConflict, "RETURN_DECIDED")
		s.refunded(id, coatPrice)
		assert.Equal(t, order.Balance{Sales: 27_000, Commission: 1200, Refunds: 12_000, Owed: 13_800}, s.balance())
	})
}

func TestRefunds(t *testing.T) {
	run := stallsOnSQLite(t)
	run("it names lines or a sum", func(_ *testing.T, s stall) {
		id := s.paid(1)
		for _, body := range []string{`{}`, `{"amount": -1}`, `{"amount": 100, "restock": true}`, s.coats(1, `, "amount": 100`)} {
			s.do(s.owner, id, "refunds", body).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
		}
		s.do(s.owner, id, "refunds", `{"amount": 15001}`).Refused(http.StatusConflict, "REFUND_TOO_LARGE")
	})
	run("a repeat under its key is the same refund", func(t *testing.T, s stall) {
		id := s.shipped(1)
		refund := func() order.Refund {
			return webtest.Decode[order.Refund](s.do(s.owner, id, "refunds", `{"amount": 1005, "reason": "배송 지연"}`, "Idempotency-Key", id), http.StatusCreated)
		}
		assert.Equal(t, refund(), refund())
		assert.True(t, s.Order(id).RefundPending)
		s.must(s.buyer, id, "close", "")
		s.refunded(id, 1005)
		assert.EqualValues(t, 1099, s.balance().Commission, "on the price less goodwill, rounded down")
	})
	run("a cancellation does not restock units that could not be sent", func(t *testing.T, s stall) {
		id := s.paid(3)
		s.must(s.owner, id, "refunds", s.coats(1, ""))
		s.must(s.buyer, id, "cancel", "")
		s.refunded(id, 3*coatPrice+carriage)
		assert.EqualValues(t, 1, s.coatsOut())
		assert.EqualValues(t, 2*coatPrice+carriage, shoptest.Published(s.World, event.PaymentCancelled, id)[0].RefundedNow)
	})
	run("when nothing can be sent, shipping goes back too and the order ends", func(t *testing.T, s stall) {
		id := s.paid(2)
		s.do(s.owner, id, "refunds", s.coats(2, ""))
		s.do(s.owner, id, "ship", parcel).Refused(http.StatusConflict, "ORDER_REFUNDED")
		s.Settle()
		s.refunded(id, 2*coatPrice+carriage)
		assert.Equal(t, order.Cancelled, s.Order(id).Status)
		assert.EqualValues(t, 2, s.coatsOut())
		assert.EqualValues(t, 2*coatPrice+carriage, shoptest.Published(s.World, event.OrderRefundMade, id)[0].Amount)
	})
	run("one at Toss returns no stock once the order has shipped", func(t *testing.T, s stall) {
		part, whole := s.closed(), s.shipped(1)
		s.refundAtToss(part, 2000)
		s.acceptRefundAtToss(part)
		s.refundAtToss(whole, coatPrice+carriage)
		s.refunded(whole, coatPrice+carriage)
		assert.Equal(t, event.Shipped, s.fulfilment(whole))
		assert.EqualValues(t, 2, s.coatsOut())
		assert.Equal(t, order.Balance{Sales: 15_000, Commission: 1000, Refunds: 2000, Owed: 12_000}, s.balance())
	})
	run("the day's figures are net of it", func(t *testing.T, s stall) {
		s.Clock.Advance(day)
		date, id := s.Clock.Now().In(s.Config.Timezone).Format(time.DateOnly), s.shipped(3)
		s.Clock.Advance(day)
		s.RunJob(order.StatisticsJob)
		s.takeBack(id, event.ChangedMind, "")
		s.must(s.owner, id, "refunds", `{"amount": 1000}`)
		s.Pass(time.Minute)
		days := shoptest.Published(s.World, event.DailyStatistics, date)
		last := days[len(days)-1]
		assert.EqualValues(t, 39_000-9500-1000, last.TotalSales)
		assert.Equal(t, []event.TopProduct{{ProductID: s.coat, Name: "모직 코트", Qty: 2, Sales: 23_000}}, last.TopProducts)
		own := webtest.Get[order.StoreSales](s.Admin.As(s.owner), "/api/v1/stores/"+s.id+"/sales")
		assert.Len(t, own.Days, 30)
		assert.Equal(t, order.StoreDay{Date: date, TotalOrders: 1, TotalSales: last.TotalSales}, own.Days[1])
	})
}

func TestAPartialRefundGoesBackOnce(t *testing.T) {
	run := stallsOnSQLite(t)
	troubles := map[string]tossbox.Effect{
		"its reply is lost":        tossbox.ActThenDrop(),
		"it is made after a delay": tossbox.ActLate(),
		"Toss makes it, and answers with an error that spends the key": tossbox.ActThenRefuse(http.StatusBadRequest, "PROVIDER_ERROR"),
		"Toss fails, and replays the failure under the key":            tossbox.Refuse(http.StatusInternalServerError, "FAILED_INTERNAL_SYSTEM_PROCESSING"),
	}
	for _, name := range slices.Sorted(maps.Keys(troubles)) {
		run(name, func(t *testing.T, s stall) {
			id := s.shipped(1)
			s.Toss.Inject(tossbox.Fault{Kind: tossbox.Cancel, Times: 1, Effect: troubles[name]})
			s.must(s.owner, id, "refunds", `{"amount": 1000}`)
			s.must(s.owner, id, "refunds", `{"amount": 1000}`)
			s.Pass(16 * day) // longer than Toss remembers a key
			s.Toss.FinishLate()
			for range 4 {
				s.Pass(time.Hour)
			}
			s.refunded(id, 2000)
			assert.Equal(t, 2, s.Toss.Entry(s.key(id)).Refunds)
		})
	}
	run("a refund in the dashboard comes between the look-up and the call", func(t *testing.T, s stall) {
		for atToss, ours := range map[int64]int64{2000: 5000, 14_000: 1000, 15_000: 0} {
			id := s.shipped(1)
			key := s.key(id)
			s.Toss.OnRequest(func(r tossbox.Request) {
				if r.Kind == tossbox.Cancel {
					s.Toss.OnRequest(nil)
					assert.NoError(t, s.Toss.Refund(key, atToss))
				}
			})
			s.must(s.owner, id, "refunds", `{"amount": 5000}`)
			s.Pass(time.Minute)
			s.refunded(id, atToss+ours)
			assert.Equal(t, ours, s.Order(id).Refunds[0].Amount, "no more than was left")
			if atToss+ours < 15_000 {
				s.acceptRefundAtToss(id)
			}
		}
	})
	run("Toss refuses parts, so a person returns it", func(t *testing.T, s stall) {
		s.Toss.SetQuirks(tossbox.Quirks{WholeRefundsOnly: true})
		id := s.closed()
		s.must(s.owner, id, "refunds", `{"amount": 1000}`)
		s.must(s.owner, id, "refunds", `{"amount": 2000}`)
		for _, due := range []int64{1000, 2000} {
			p := s.Payment(id)
			require.True(t, p.Has(payment.RefundRefused))
			require.Equal(t, due, p.RefundDue)
			for range 2 { // a double click records one
				s.Admin.Do("POST /api/v1/payments/"+p.ID+"/outside-refund", fmt.Sprintf(`{"note": "transfer of %d"}`, due))
				s.Settle()
			}
		}
		assert.Equal(t, []int64{0, 3000, 3000}, []int64{s.Toss.Entry(s.key(id)).Refunded, s.Order(id).RefundedAmount, s.balance().Refunds})
	})
	run("Toss refuses parts, but refunds the whole of a cancelled order", func(_ *testing.T, s stall) {
		s.Toss.SetQuirks(tossbox.Quirks{WholeRefundsOnly: true})
		id := s.paid(2)
		s.must(s.owner, id, "refunds", s.coats(1, ""))
		s.must(s.owner, id, "cancel", "")
		s.refunded(id, 2*coatPrice+carriage)
	})
	run("a cancellation after a refund by hand gives back only the rest", func(t *testing.T, s stall) {
		id := s.paid(1)
		s.Toss.Inject(tossbox.Fault{Kind: tossbox.Cancel, Times: 1, Effect: tossbox.Refuse(http.StatusForbidden, "REFUND_REJECTED")})
		s.must(s.owner, id, "refunds", `{"amount": 1000}`)
		s.Admin.Do("POST /api/v1/payments/"+s.Payment(id).ID+"/outside-refund", `{"note": "wired"}`)
		s.must(s.buyer, id, "cancel", "")
		assert.Equal(t, []int64{14_000, 15_000}, []int64{s.Toss.Entry(s.key(id)).Refunded, s.Order(id).RefundedAmount})
		assert.Equal(t, payment.Cancelled, s.Payment(id).Status)
	})
}
