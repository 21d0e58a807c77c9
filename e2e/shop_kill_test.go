package e2e

import (
	"net/http"
	"net/http/httptest"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestPaymentKilledAfterTossApprovedCompletesWithOneCharge(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url).with("PABAL_BUS_LEASE", "1s")
		first := w.serveUntilTossCall(1, true)
		from, customer := first.openStall(1), first.signUp("customer").AccessToken
		o := first.as(customer).payableOrder(from)
		key := w.toss.Open(o.ID, unitPrice, tossbox.Good)

		require.Zero(t, first.as(customer).requestPayment(o, key).status, "the customer gets no answer")
		require.Equal(t, -1, first.wait(), "it must end by the signal")
		require.Equal(t, 1, w.toss.Entry(key).Charges)
		require.Equal(t, 1, w.count("payments WHERE status = ?", payment.Requested))

		second := w.serve()
		w.awaitRest(second.process)
		assert.Equal(t, []string{o.ID}, w.checkBooks(second, from), "it is paid, though nobody asked again")

		repeat := must[payment.Outcome](second, second.as(customer).requestPayment(o, key), http.StatusOK)
		assert.Equal(t, payment.Outcome{PaymentID: *o.PaymentID, Status: "COMPLETED", ApprovalNumber: key}, repeat)
		assert.Len(t, w.events(string(event.PaymentCompleted)), 1)
		calls := map[tossbox.Kind]int{}
		for _, request := range w.toss.Requests() {
			calls[request.Kind]++
		}
		assert.Equal(t, 1, calls[tossbox.Confirm], "a look-up finds the charge")
	})
}

// Each life ends at a call to Toss that its buyers cannot help reaching, so every kill falls in
// the middle of the load, on any machine.
const (
	killsPerSale   = 4
	buyers         = 4
	callsPerLife   = 12
	ordersPerBuyer = 2 * callsPerLife
)

func TestSaleKilledAgainAndAgainLosesNoStockOrMoney(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url).with("PABAL_BUS_LEASE", "1s").with("PABAL_SHOP_MAX_UNPAID_ORDERS", "0")
		var (
			from     stall
			customer string
			told     promises
		)
		for life := range killsPerSale {
			s := w.serveUntilTossCall(callsPerLife+life, life%2 == 0)
			if life == 0 {
				from, customer = s.openStall(2), s.signUp("customer").AccessToken
			}
			var buying sync.WaitGroup
			for buyer := range buyers {
				buying.Go(func() {
					var err error
					for nth := buyer; nth < buyer+ordersPerBuyer && err == nil && !s.hasEnded(); nth++ {
						err = w.buy(s.as(customer), from, nth, &told)
					}
					if err != nil {
						assert.ErrorIs(t, err, errNoAnswer)
					}
				})
			}
			buying.Wait()
			require.Equal(t, -1, s.wait(), "it must end by the signal")
		}
		w.run("audit") // work that a dead process left behind is no damage

		s := w.serve()
		w.awaitRest(s.process)
		for _, id := range w.orderIDs(order.Waiting) { // their buyers were cut off
			must[order.Order](s, s.as(customer).post("/orders/"+id+"/cancel", ""), http.StatusOK)
		}
		w.awaitRest(s.process)

		paid, cancelled := w.checkBooks(s, from), w.orderIDs(order.Cancelled)
		assert.Len(t, cancelled, w.count("orders")-len(paid), "every order has ended")
		assert.Subset(t, append(paid, cancelled...), told.placed)
		assert.Subset(t, paid, told.paid)
		assert.Subset(t, cancelled, told.cancelled)
		assert.NotEmpty(t, told.paid)
		assert.Positive(t, w.count("payments WHERE status = ?", payment.Failed), "declines")
		assert.Positive(t, w.count("payments WHERE refunded_at IS NOT NULL"), "refunds")
	})
}

// promises are the orders of which a process has said something that no crash may undo.
type promises struct {
	mu                      sync.Mutex
	placed, paid, cancelled []string
}

func (p *promises) note(list *[]string, orderID string) {
	p.mu.Lock()
	defer p.mu.Unlock()
	*list = append(*list, orderID)
}

// buy places an order. Of every four, one is declined, one is refunded by its store, and two stay paid.
func (w *world) buy(customer server, from stall, nth int, told *promises) error {
	o, err := customer.place(from, nth)
	if err != nil {
		return err
	}
	told.note(&told.placed, o.ID)
	if o, err = customer.awaitPayable(o.ID); err != nil {
		return err
	}
	outcome := &told.cancelled
	switch nth % 4 {
	case 0:
		err = w.pay(customer, o, emptyCard)
	case 1:
		if err = w.pay(customer, o, tossbox.Good); err == nil {
			_, err = answered[order.Order](customer.as(from.owner.AccessToken).post("/orders/"+o.ID+"/cancel", ""), http.StatusOK)
		}
	default:
		outcome, err = &told.paid, w.pay(customer, o, tossbox.Good)
	}
	if err == nil {
		told.note(outcome, o.ID)
	}
	return err
}

// serveUntilTossCall starts a server that is killed while it waits for the answer to its nth
// confirm or refund, which Toss has carried out if acted is set.
func (w *world) serveUntilTossCall(nth int, acted bool) server {
	w.t.Helper()
	var calls atomic.Int64
	started := make(chan *process, 1)
	// Each life has its own address, so that a dead process's last calls do not count for the next.
	url := serveOnLoopback(w.t, http.HandlerFunc(func(out http.ResponseWriter, r *http.Request) {
		if r.Method != http.MethodPost || int(calls.Add(1)) != nth {
			w.toss.ServeHTTP(out, r)
			return
		}
		if acted {
			w.toss.ServeHTTP(httptest.NewRecorder(), r)
		}
		(<-started).kill()
	}))
	p := w.with("PABAL_SHOP_TOSS_BASE_URL", url).startServing()
	started <- p
	return p.serving()
}
