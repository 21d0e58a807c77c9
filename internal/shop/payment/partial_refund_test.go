package payment_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const part = 2000

func (s purchase) payAndRefundAPart() {
	s.pay()
	s.refundAtToss(part)
	s.hint()
}

func TestARefundIsJudgedByTheBalance(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		run := wholeShop(t, url)

		run("the rest is refunded at Toss", func(t *testing.T, s purchase) {
			s.payAndRefundAPart()
			s.refundAtToss(price - part)
			s.hint()
			assert.Equal(t, "PAYMENT_CANCELLED", s.state())
			s.endedRefunded()
		})

		run("the rest is refunded by cancelling the order", func(t *testing.T, s purchase) {
			s.payAndRefundAPart()
			s.cancelAsAdmin()
			s.Pass(time.Hour)
			assert.Equal(t, "PAYMENT_CANCELLED", s.state())
			assert.Len(t, s.calls(tossbox.Cancel), 1)
			s.endedRefunded()
		})

		run("nobody is advised to pay again until Toss has shown that it holds the money", func(t *testing.T, s purchase) {
			s.pay()
			s.refundAtToss(part)
			s.refundAtToss(price - part)
			s.fault(tossbox.Find, 0, tossbox.Garbage())
			s.cancelAsAdmin()
			require.ErrorContains(t, s.recordRefund("wired"), "Toss has not refused")
			s.Toss.ClearFaults()
			s.retry(1)
			s.endedRefunded()
		})

		run("an absent balance is not 0", func(t *testing.T, s purchase) {
			s.Toss.SetQuirks(tossbox.Quirks{NoBalance: true, NoCancels: true})
			s.payAndRefundAPart()
			assert.Equal(t, "PAYMENT_COMPLETED PARTLY_REFUNDED", s.state())

			s.Toss.SetQuirks(tossbox.Quirks{NoBalance: true})
			s.hint()
			s.shows(refundState{RefundedAmount: part})
			s.refundAtToss(price - part)
			s.hint()
			s.endedRefunded()
		})

		run("a part is refunded before the approval has been heard", func(t *testing.T, s purchase) {
			s.fault(tossbox.Confirm, 1, tossbox.ActThenDrop())
			s.pay()
			s.refundAtToss(part)
			s.retry(7)
			assert.Equal(t, "PAYMENT_COMPLETED PARTLY_REFUNDED", s.state())
			s.cancelAsAdmin()
			s.endedRefunded()
		})

		run("a part is accepted as final, until more is refunded", func(t *testing.T, s purchase) {
			s.another().accept(part).Refused(http.StatusConflict, "NOT_PARTLY_REFUNDED")
			s.payAndRefundAPart()
			s.shows(refundState{RefundedAmount: part})
			s.accept(part-1).Refused(http.StatusConflict, "REFUNDED_AMOUNT_DIFFERS")
			s.Call(shoptest.Customer(), "POST", "/payments/"+s.payment().ID+"/accept-partial-refund", `{"refundedAmount": 2000}`).
				Refused(http.StatusForbidden, "FORBIDDEN")
			for range 2 {
				require.Equal(t, http.StatusOK, s.accept(part).Code)
			}
			s.hint()
			s.reconcile()
			assert.Equal(t, "PAYMENT_COMPLETED", s.state())
			assert.Equal(t, order.Paid, s.Order(s.order.OrderID).Status)
			assert.Empty(t, s.alerts())
			assert.Empty(t, s.findings())

			s.refundAtToss(part)
			s.hint()
			assert.Equal(t, []string{"CRITICAL payment-partly-refunded"}, s.alerts())
			s.shows(refundState{RefundedAmount: 2 * part})
			s.cancelAsAdmin()
			s.endedRefunded()
		})

		run("a refund that is owed shows as pending, and can be listed", func(t *testing.T, s purchase) {
			listed := func(what string) int64 {
				return webtest.Get[db.Page[refundState]](s.Admin, "/api/v1/"+what+"?refundPending=true").TotalElements
			}
			s.pay()
			s.fault(tossbox.Cancel, 0, tossbox.Garbage())
			s.cancelAsAdmin()
			s.shows(refundState{RefundPending: true})
			assert.Equal(t, []int64{1, 1}, []int64{listed("orders"), listed("payments")})
			s.Toss.ClearFaults()
			s.retry(1)
			s.endedRefunded()
			assert.Equal(t, []int64{0, 0}, []int64{listed("orders"), listed("payments")})
		})

		run("a refund at Toss after one made another way is told of once", func(t *testing.T, s purchase) {
			s.pay()
			s.refuseRefunds()
			s.cancelAsAdmin()
			require.NoError(t, s.recordRefund("wired"))
			s.shows(refundState{RefundedAmount: price})
			s.refundAtToss(price)
			s.reconcile()
			s.reconcile()
			require.Equal(t, []string{"HIGH payment-refunded-twice"}, s.alerts())
			assert.EqualValues(t, 1, s.openAlerts()[0].Count)
		})

		run("the day's figures leave out what was refunded", func(t *testing.T, s purchase) {
			s.Clock.Advance(24 * time.Hour)
			s = s.another()
			date := s.Clock.Now().In(s.Config.Timezone).Format(time.DateOnly)
			s.pay()
			s.Clock.Advance(24 * time.Hour)
			s.RunJob(order.StatisticsJob)
			s.refundAtToss(part)
			s.hint()
			s.Pass(time.Hour)
			days := shoptest.Published(s.World, event.DailyStatistics, date)
			require.Len(t, days, 2)
			assert.Equal(t, []int64{price - part, price - part, price - part}, []int64{days[1].TotalSales, days[1].AvgOrder, days[1].TopProducts[0].Sales})
		})
	})
}
