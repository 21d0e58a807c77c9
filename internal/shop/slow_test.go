package shop_test

import (
	"fmt"
	"net/http"
	"regexp"
	"strconv"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const fewSlots = 2

func withFewSlots(c *shoptest.Config) { c.HTTP.MaxInFlight = fewSlots }

var waitingGauge = regexp.MustCompile(`pabal_http_requests\{state="waiting"\} (\d+)`)

func waitingRequests(w *shoptest.World) int {
	count, err := strconv.Atoi(waitingGauge.FindStringSubmatch(w.Admin.Do("GET /metrics", "").Body.String())[1])
	require.NoError(w.T, err)
	return count
}

// holdUp answers no request until open is called, and counts those that have come.
type holdUp struct {
	url     string
	arrived atomic.Int64
	open    func()
}

func newHoldUp(w *shoptest.World, then http.Handler) *holdUp {
	opened := make(chan struct{})
	h := &holdUp{open: sync.OnceFunc(func() { close(opened) })}
	h.url = w.Listen(func(out http.ResponseWriter, r *http.Request) {
		h.arrived.Add(1)
		<-opened
		then.ServeHTTP(out, r)
	})
	w.T.Cleanup(h.open)
	return h
}

// pileUp starts requests one after another, each when the one before has come as far as it can.
func pileUp(t *testing.T, count int, arrived func() int, request func(nth int) webtest.Answer) (answers chan webtest.Answer) {
	answers = make(chan webtest.Answer, count)
	for nth := range count {
		go func() { answers <- request(nth) }()
		dbtest.Until(t, "the request waits", func() bool { return arrived() > nth || len(answers) > 0 })
		if len(answers) > 0 {
			require.FailNow(t, "a request did not wait", (<-answers).Body.String())
		}
	}
	return answers
}

func staysOpen(w *shoptest.World, storeID, productID string) {
	w.Place(shoptest.Customer(), storeID, shoptest.Item(productID, 1))
	for _, path := range []string{"/api/v1/products", "/healthz", "/readyz", "/metrics"} {
		assert.Equal(w.T, http.StatusOK, w.Admin.Do("GET "+path, "").Code, path)
	}
}

func TestASlowTossClosesNothingElseAndKeepsNoPaymentWaitingForItsTurn(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		setUp, payers := shoptest.New(t, url), 3*fewSlots
		if setUp.DB.Dialect() == db.SQLite {
			payers = 140 // a crowd is cheap only here
		}
		toss := newHoldUp(setUp, setUp.Toss)
		w := setUp.Beside(withFewSlots, func(c *shoptest.Config) {
			c.Shop.Payment.Toss.BaseURL, c.Shop.Payment.Toss.Timeout, c.Shop.Payment.Patience, c.HTTP.Timeout = toss.url, time.Hour, time.Hour, time.Hour
		})
		storeID := setUp.OpenStore(setUp.Owner())
		coat := setUp.AddProduct(storeID, 12_000, 1000)
		var orderIDs []string
		for range payers {
			orderIDs = append(orderIDs, setUp.Place(shoptest.Customer(), storeID, shoptest.Item(coat, 1)))
		}
		w.Run()
		w.UntilIdle()
		payments, err := payment.OfOrders(t.Context(), w.DB, orderIDs)
		require.NoError(t, err)

		answers := pileUp(t, payers, func() int { return int(toss.arrived.Load()) }, func(nth int) webtest.Answer {
			p := payments[nth]
			request := payment.Request{PaymentID: p.ID, OrderID: p.OrderID, PaymentKey: w.Toss.Open(p.OrderID, p.Amount, tossbox.Good)}
			return w.Call(token.User{ID: p.UserID, Role: token.Customer}, "POST", "/payments/request", shoptest.JSON(w, request))
		})
		dbtest.Until(t, "all only wait", func() bool { return waitingRequests(w) == payers })
		staysOpen(w, storeID, coat)

		toss.open()
		for range payers {
			assert.Equal(t, "COMPLETED", webtest.Decode[payment.Outcome](<-answers, http.StatusOK).Status)
		}
	})
}

func TestWhatOnlyWaitsClosesNothingElse(t *testing.T) {
	const waiters = 3 * fewSlots
	setUp := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	storeID := setUp.OpenStore(setUp.Owner())
	coat := setUp.AddProduct(storeID, 12_000, 1000)
	setUp.Settle()

	t.Run("long polls", func(t *testing.T) {
		w, customer := setUp.In(t).Beside(withFewSlots), shoptest.Customer()
		id := w.Place(customer, storeID, shoptest.Item(coat, 1))
		answers := pileUp(t, waiters, func() int { return waitingRequests(w) }, func(int) webtest.Answer {
			return w.Call(customer, "GET", "/orders/"+id+"?wait=1h", "")
		})
		staysOpen(w, storeID, coat)
		w.Settle()
		for range waiters {
			assert.Equal(t, order.Waiting, webtest.Decode[order.WholeOrder](<-answers, http.StatusOK).Status)
		}
	})

	for name, route := range map[string][2]string{
		"calls to another service": {"POST /api/v1/orders", shoptest.JSON(setUp, order.Basket{StoreID: event.NewID(), Items: []order.BasketItem{shoptest.Item(coat, 1)}})},
		"calls to a peer":          {"GET /api/v1/ops/dead-letters"},
	} {
		t.Run(name, func(t *testing.T) {
			other := newHoldUp(setUp.In(t), http.NotFoundHandler())
			w := setUp.In(t).Beside(withFewSlots, func(c *shoptest.Config) { c.Shop.StoreURL, c.Peers = other.url, []string{other.url} })
			answers := pileUp(t, waiters, func() int { return int(other.arrived.Load()) }, func(int) webtest.Answer { return w.Admin.Do(route[0], route[1]) })
			staysOpen(w, storeID, coat)
			other.open()
			for range waiters {
				assert.NotContains(t, (<-answers).Body.String(), "OVERLOADED")
			}
		})
	}

	t.Run("logins", func(t *testing.T) {
		w := setUp.In(t).Beside(withFewSlots, func(c *shoptest.Config) { c.Shop.User.MaxFailedLogins = 0 })
		const credentials = `{"email": "%s@example.com", "password": "a long enough password"}`
		require.Equal(t, http.StatusCreated, w.Admin.Do("POST /api/v1/auth/signup", fmt.Sprintf(credentials, "eager")).Code)
		var crowd sync.WaitGroup
		var enough atomic.Bool
		defer crowd.Wait()
		defer enough.Store(true)
		for range 4 * waiters {
			crowd.Go(func() {
				for ; !enough.Load(); time.Sleep(time.Millisecond) { // the pace of the load
					w.Admin.With("").Do("POST /api/v1/auth/login", fmt.Sprintf(credentials, "eager"))
				}
			})
		}
		dbtest.Until(t, "the catalogue answers while more logins are under way than there are slots", func() bool {
			return waitingRequests(w) >= 2*waiters && w.Admin.Do("GET /api/v1/products", "").Code == http.StatusOK
		})
	})
}
