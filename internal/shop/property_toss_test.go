package shop_test

import (
	"fmt"
	"net/http"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// keyFor returns what a customer, honest or not, brings back from the payment window.
func (r *propertyRun) keyFor(o *propertyOrder) (key, how string) {
	open := func(amount int64, card tossbox.Card) string {
		o.keys = append(o.keys, r.Toss.Open(o.id, amount, card))
		return o.keys[len(o.keys)-1]
	}
	switch other := propertyPick(r, r.orders...); r.random.IntN(20) {
	case 0, 1:
		return open(o.total, "REJECT_CARD_PAYMENT"), "a bad card"
	case 2:
		return open(o.total, tossbox.VirtualAccount), "a virtual account"
	case 3:
		return open(100, tossbox.Good), "a window for 100 won"
	case 4:
		key = open(o.total, tossbox.Good)
		r.Toss.Tamper(key, 100)
		return key, "a key that charges 100 won"
	case 5:
		return "made-up", "a made-up key"
	case 6, 7:
		if len(other.keys) == 0 {
			other.keys = []string{r.Toss.Open(other.id, other.total, tossbox.Good)}
		}
		return other.keys[0], "the key of " + other.name
	}
	if len(o.keys) > 0 {
		return o.keys[0], "its first key"
	}
	return open(o.total, tossbox.Good), "a good card"
}

func (r *propertyRun) breakToss() bool {
	type trouble struct {
		name   string
		effect tossbox.Effect
	}
	times := propertyPick(r, 1, 1, 2, 4, 0)
	inject := func(kind tossbox.Kind, t trouble) {
		r.note("Toss %s on %q, %d times", t.name, kind, times)
		r.Toss.Inject(tossbox.Fault{Kind: kind, Times: times, Effect: t.effect})
	}
	switch r.random.IntN(16) {
	case 0:
		r.note("Toss refuses our secret key")
		r.Toss.SetSecretKey("another")
	case 1:
		r.mayPage = true
		inject(tossbox.Cancel, trouble{"refuses for good", tossbox.Refuse(http.StatusForbidden, "REFUND_REJECTED")})
	case 2:
		inject(tossbox.Confirm, trouble{"charges and declines", tossbox.ActThenRefuse(http.StatusForbidden, "FDS_ERROR")})
	case 3, 4:
		inject(tossbox.Confirm, trouble{"acts late", tossbox.ActLate()})
	default:
		inject(propertyPick(r, "", "", tossbox.Confirm, tossbox.Cancel, tossbox.Find), propertyPick(r,
			trouble{"hangs up", tossbox.Drop()},
			trouble{"acts and hangs up", tossbox.ActThenDrop()},
			trouble{"acts late", tossbox.ActLate()},
			trouble{"is a proxy's 502", tossbox.Garbage()},
			trouble{"answers 500", tossbox.Refuse(http.StatusInternalServerError, "FAILED_INTERNAL_SYSTEM_PROCESSING")},
			trouble{"acts and answers 500", tossbox.ActThenRefuse(http.StatusInternalServerError, "FAILED_INTERNAL_SYSTEM_PROCESSING")},
			trouble{"answers PROVIDER_ERROR", tossbox.Refuse(http.StatusBadRequest, "PROVIDER_ERROR")},
			trouble{"acts and answers PROVIDER_ERROR", tossbox.ActThenRefuse(http.StatusBadRequest, "PROVIDER_ERROR")},
		))
	}
	return true
}

func (r *propertyRun) mendToss() bool {
	r.note("Toss is well again")
	r.Toss.ClearFaults()
	r.Toss.SetSecretKey(shoptest.TossKey)
	return true
}

func (r *propertyRun) finishLate() bool {
	r.note("Toss carries out its late calls")
	r.Toss.FinishLate()
	return true
}

// changeAtToss is a refund in Toss's dashboard, or a deposit into a virtual account.
func (r *propertyRun) changeAtToss() bool {
	o := propertyPick(r, r.orders...)
	for _, key := range o.keys {
		entry := r.Toss.Entry(key)
		switch held := entry.Charged - entry.Refunded; {
		case r.Toss.Deposit(key) == nil:
			r.note("the virtual account of %s is paid", o.name)
			r.mayPage = true
		case held > 0:
			amount := propertyPick(r, held, held, held, (held+1)/2)
			r.note("%d of the %d won of %s are refunded at Toss", amount, held, o.name)
			require.NoError(r.T, r.Toss.Refund(key, amount))
			r.mayPage = r.mayPage || amount < held
		default:
			continue
		}
		o.hintOwed = true
		return true
	}
	return false
}

func (r *propertyRun) webhook() bool {
	o := propertyPick(r, r.orders...)
	r.hint(o, propertyPick(r, "DONE", "CANCELED"))
	return true
}

func (r *propertyRun) hint(o *propertyOrder, status string) {
	r.note("a webhook says that %s is %s", o.name, status)
	answer := r.Admin.With("").Do("POST /api/v1/payments/webhook", fmt.Sprintf(`{"data": {"orderId": %q, "status": %q}}`, o.id, status))
	require.Equal(r.T, http.StatusOK, answer.Code)
	o.hintOwed = false
}

// calmDown ends the faults, and lets time pass until nothing is left to do. It also plays the
// person who is paged, by refunding at Toss.
func (r *propertyRun) calmDown() {
	r.mendToss()
	r.finishLate()
	for _, o := range r.orders {
		if o.hintOwed {
			r.hint(o, "CANCELED")
		}
	}
	r.Settle()
	for round := 0; round < 2 || dbtest.Count(r.T, r.DB, "bus_deliveries") > 0; round++ {
		require.Less(r.T, round, 12, "the work never ends")
		r.Clock.Advance(21 * time.Minute)
		r.note("the expiry job runs, and everything is delivered")
		r.RunJob(order.ExpiryJob)
		require.NoError(r.T, r.Bus.Step(r.T.Context(), propertyChecks))
		r.Settle()
		r.checkAlways()
		r.answerPages()
	}
}

func (r *propertyRun) answerPages() {
	payments := r.payments()
	for _, o := range r.orders {
		if problem := payments[o.id].Problem; problem != nil {
			require.True(r.T, r.mayPage, "%s pages with %s for no reason", o.name, *problem)
			r.note("a person refunds %s, which paged with %s", o.name, *problem)
			for _, key := range o.keys {
				_ = r.Toss.Deposit(key) // the sandbox's only way to end an open virtual account by hand
				if entry := r.Toss.Entry(key); entry.Charged > entry.Refunded {
					require.NoError(r.T, r.Toss.Refund(key, entry.Charged-entry.Refunded))
				}
			}
			r.hint(o, "CANCELED")
		}
	}
}
