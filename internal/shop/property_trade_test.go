package shop_test

import (
	"cmp"
	"fmt"
	"math/rand/v2"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const tradeSteps, tradeOrders = 150, 4

// TestEveryWonIsAccountedForAfterPayment carries the random histories of TestNoStockOrMoneyIsLost on, under the same
// faults and flags: orders are shipped, returned, refunded in part, closed and paid out.
func TestEveryWonIsAccountedForAfterPayment(t *testing.T) {
	t.Parallel()
	for dialect, seeds := range map[db.Dialect]uint64{db.SQLite: 8, db.Postgres: 2, db.MySQL: 2} {
		t.Run(string(dialect), func(t *testing.T) {
			t.Parallel()
			seeds = cmp.Or(*propertySeeds, seeds)
			for seed := *propertyFirst; seed < *propertyFirst+seeds && !t.Failed(); seed++ {
				t.Run(fmt.Sprintf("seed %d", seed), func(t *testing.T) { playTrade(t, shoptest.Databases.NewURL(t, dialect), seed) })
			}
		})
	}
}

func playTrade(t *testing.T, url string, seed uint64) {
	w := shoptest.New(t, url, shoptest.OnlyRoles("user", "store", "product", "order", "payment"))
	r := &propertyRun{World: w, random: rand.New(rand.NewPCG(seed, 2))}
	defer func() {
		if t.Failed() {
			t.Logf("seed %d broke an invariant after these steps:\n%s", seed, strings.Join(r.steps, "\n"))
		}
	}()
	r.beginTrade()
	for range tradeSteps {
		r.step()
	}
	r.mendToss()
	r.finishLate()
	for round := 0; round < 2 || dbtest.Count(t, w.DB, "bus_deliveries") > 0; round++ {
		require.Less(t, round, 30, "the work never ends")
		w.Clock.Advance(21 * time.Minute)
		w.RunJob(payment.ReconcileJob)
		require.NoError(t, w.Bus.Step(t.Context(), propertyChecks))
		w.Settle()
		r.checkAlways()
		r.trade.AnswerAlerts()
	}
	require.Empty(t, r.trade.Differences())
	w.Clock.Advance(31 * 24 * time.Hour)
	r.followUp()
	w.Settle()
	require.Empty(t, r.trade.Differences(), "once the orders have closed by themselves")
	require.Empty(t, w.Audit())
	require.Zero(t, dbtest.Count(t, w.DB, "bus_dead_letters"))
	require.Zero(t, dbtest.Count(t, w.DB, "alerts WHERE open_cause IS NOT NULL"), "an alert outlives its cause")
}

func (r *propertyRun) beginTrade() {
	r.trade = &shoptest.Trade{
		T: r.T, Random: r.random, Toss: r.Toss, Note: r.note,
		Send: func(_ string, who token.User, route, body string) (int, []byte) {
			method, path, _ := strings.Cut(route, " ")
			answer := r.Call(who, method, path, body)
			return answer.Code, answer.Body.Bytes()
		},
	}
	owner, shipping := r.Owner(), &event.ShippingTerms{Fee: 3000, FreeAbove: 25_000, RemoteFee: 4000, ReturnFee: 2500}
	for _, terms := range []event.Terms{{Shipping: shipping, CommissionPercent: 10}, {Shipping: shipping, CommissionPercent: 3.3}, {CommissionPercent: 7}} {
		r.trade.Open(owner, terms)
	}
	r.Toss.SetQuirks(tossbox.Quirks{NoBalance: r.oneIn(4), WholeRefundsOnly: r.oneIn(10)})
	for range tradeOrders {
		o := r.trade.Place()
		r.Settle()
		o.PaymentKey = r.Window(o.ID, tossbox.Good)
		r.Request(o.ID, o.PaymentKey)
		r.Settle()
		r.orders = append(r.orders, &propertyOrder{name: o.Name, id: o.ID})
	}
}

func (r *propertyRun) tradeActions() []propertyAction {
	return []propertyAction{
		{70, r.deliver}, {60, r.trade.Step}, {8, r.duplicate}, {3, r.slowDown}, {8, r.wait}, {2, r.webhook}, {1, r.followUp},
		{8, r.breakToss}, {3, r.mendToss}, {3, r.finishLate},
	}
}

// followUp lets days pass, at times more than an idempotency key lasts at Toss.
func (r *propertyRun) followUp() bool {
	by := propertyPick[time.Duration](r, 4, 9, 16) * 24 * time.Hour
	r.Clock.Advance(by)
	r.note("%s have passed, and the orders are followed up", by)
	r.RunJob(order.FollowUpJob)
	return true
}
