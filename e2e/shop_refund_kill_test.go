package e2e

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

// The sums of a case are equal, so that nothing but its id tells one refund from another.
const partialRefund = 2_000

func TestPartialRefundsKilledInTheMiddleGoBackOnce(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url).with("PABAL_BUS_LEASE", "1s").with("PABAL_SHOP_TOSS_RETRY_DELAY", "50ms")
		trap := &refundTrap{toss: w.toss, armed: make(chan func(carryOut func()), 1)}
		w = w.with("PABAL_SHOP_TOSS_BASE_URL", serveOnLoopback(t, trap))
		s := w.serve()
		from, customer := s.openStall(1), s.signUp("customer").AccessToken
		must[store.Store](s, s.send(http.MethodPatch, shopAPI+"/stores/"+from.id, `{"commissionPercent": 10}`), http.StatusOK)

		var books order.Balance
		for _, c := range []struct {
			name string
			ours int
			// Toss's dashboard refunds between Payment's look-up and its call, or just after the call.
			dashboardBefore, dashboardAfter bool
		}{
			{name: "a lost reply", ours: 1},
			{name: "two at once", ours: 2},
			{name: "the dashboard wins the race", ours: 1, dashboardBefore: true},
			{name: "the dashboard loses the race", ours: 1, dashboardAfter: true},
		} {
			o := s.as(customer).payableOrder(from)
			key := w.toss.Open(o.ID, unitPrice, tossbox.Good)
			must[payment.Outcome](s, s.as(customer).requestPayment(o, key), http.StatusOK)
			s.until("the order is paid", func() bool { return s.showOrder(o.ID).Status == order.Paid })

			var asking sync.WaitGroup
			asked, doomed, refunds := make(chan struct{}), s.process, c.ours
			dashboard := func(acts bool) {
				if acts {
					assert.NoError(t, w.toss.Refund(key, partialRefund))
				}
			}
			trap.armed <- func(carryOut func()) {
				<-asked
				dashboard(c.dashboardBefore)
				carryOut()
				dashboard(c.dashboardAfter)
				doomed.kill()
			}
			for range c.ours {
				asking.Go(func() {
					r := s.as(from.owner.AccessToken).post("/orders/"+o.ID+"/refunds", fmt.Sprintf(`{"amount": %d}`, partialRefund))
					assert.Equal(t, http.StatusCreated, r.status, r.body)
				})
			}
			asking.Wait()
			close(asked)
			require.Equal(t, -1, s.wait(), "%s: it must end by the signal", c.name)
			require.NotZero(t, w.toss.Entry(key).Refunds, c.name)
			require.Equal(t, 1, w.count("orders WHERE id = ? AND refunded_amount = 0", o.ID), "%s: the shop has not heard", c.name)

			if c.dashboardBefore || c.dashboardAfter {
				refunds++
			}
			back := int64(refunds * partialRefund)
			s = w.serve()
			s.until(c.name+" has ended", func() bool {
				shown := s.showOrder(o.ID)
				return !shown.RefundPending && shown.RefundedAmount >= back
			})
			w.awaitRest(s.process)

			entry, shown := w.toss.Entry(key), s.showOrder(o.ID)
			assert.Equal(t, []int64{back, back}, []int64{entry.Refunded, shown.RefundedAmount}, c.name)
			assert.Equal(t, refunds, entry.Refunds, c.name)
			require.Len(t, shown.Refunds, c.ours, c.name)
			for _, r := range shown.Refunds {
				assert.Equal(t, order.RefundDone, r.Status, c.name)
				assert.EqualValues(t, partialRefund, r.Amount, c.name)
			}
			paid := must[payment.WholePayment](s, s.get(shopAPI+"/payments/"+*o.PaymentID), http.StatusOK)
			require.Equal(t, refunds > c.ours, paid.Has(payment.PartlyRefunded), "%s: only the dashboard's needs a person", c.name)
			if refunds > c.ours {
				must[payment.WholePayment](s,
					s.post("/payments/"+paid.ID+"/accept-partial-refund", fmt.Sprintf(`{"refundedAmount": %d}`, back)), http.StatusOK)
			}

			books.Sales, books.Refunds = books.Sales+unitPrice, books.Refunds+back
			books.Commission += (unitPrice - back) / 10
			books.Owed = books.Sales - books.Refunds - books.Commission
			assert.Equal(t, books, must[order.StoreBalance](s, s.get(shopAPI+"/stores/"+from.id+"/balance"), http.StatusOK).Balance, c.name)
		}
		assert.Zero(t, s.total(shopAPI+"/ops/dead-letters"), "dead letters")
		assert.Contains(t, w.run("audit"), "The audit is clean")
	})
}

func (s server) showOrder(id string) order.WholeOrder {
	s.t.Helper()
	return must[order.WholeOrder](s, s.get(shopAPI+"/orders/"+id), http.StatusOK)
}

// refundTrap stands before Toss. Once armed, it hands the next refund to a function, and Toss's reply to nobody.
type refundTrap struct {
	toss  *tossbox.Site
	armed chan func(carryOut func())
}

func (trap *refundTrap) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	if strings.HasSuffix(r.URL.Path, "/cancel") {
		select {
		case spring := <-trap.armed:
			spring(func() { trap.toss.ServeHTTP(httptest.NewRecorder(), r) })
			return
		default:
		}
	}
	trap.toss.ServeHTTP(out, r)
}
