package e2e

import (
	"bytes"
	"encoding/json"
	"flag"
	"fmt"
	"io"
	"net/http"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const (
	ordersPerSecond = 100
	declineEvery    = 5  // orders
	storeEvery      = 10 // orders
	largeStore      = 10_000
	// lookAgain is the resolution of what has to be polled for.
	lookAgain = time.Millisecond
)

var benchOrders = flag.Int("orders", 3000, "how many orders BenchmarkShopOrders places")

// benchWorld is on SQLite, with the polling intervals back at their defaults.
func benchWorld(b *testing.B) *world {
	return newWorld(b, dbtest.NewURL(b, db.SQLite)).with("PABAL_BUS_POLL_INTERVAL", "").with("PABAL_CRON_POLL_INTERVAL", "")
}

// BenchmarkShopOrders places orders in an open loop, and pays each with a good or an empty card.
// Meanwhile Toss sends its webhooks, and stores are created and deleted. An order and a creation
// are timed from when they were due, so a stall counts against everything that it delays.
//
//	go test ./e2e -run '^$' -bench ShopOrders -benchtime 1x -orders 3000
func BenchmarkShopOrders(b *testing.B) {
	require.GreaterOrEqual(b, *benchOrders, storeEvery, "-orders")
	// The limit is still checked, but a backlog shows as delay and not as refusals.
	w := benchWorld(b).with("PABAL_SHOP_MAX_UNPAID_ORDERS", "1000000")
	sale := &timedSale{world: w, spans: map[string][]time.Duration{}, atToss: map[string]time.Duration{}}
	s := w.with("PABAL_SHOP_TOSS_BASE_URL", serveOnLoopback(b, http.HandlerFunc(sale.gateway))).serve()
	w.toss.SetWebhook(s.url + shopAPI + "/payments/webhook")
	sale.from = s.openStall(20)
	customers := make([]server, 20)
	for i := range customers {
		customers[i] = s.as(s.signUp(fmt.Sprint("customer-", i)).AccessToken)
	}
	w.awaitRest(s.process)

	var running errgroup.Group
	start := time.Now()
	for nth := range *benchOrders {
		due := start.Add(time.Duration(nth) * time.Second / ordersPerSecond)
		time.Sleep(time.Until(due))
		running.Go(func() error { return sale.order(customers[nth%len(customers)], nth, due) })
		if nth%storeEvery == 0 {
			running.Go(func() error { return sale.openAndDeleteStore(s.as(sale.from.owner.AccessToken), due) })
		}
	}
	require.NoError(b, running.Wait())
	w.awaitRest(s.process)

	require.Len(b, w.checkBooks(s, sale.from), *benchOrders-*benchOrders/declineEvery)
	require.Len(b, w.orderIDs(order.Cancelled), *benchOrders/declineEvery)
	require.Equal(b, len(sale.spans["delete-store"]), s.total(shopAPI+"/stores?status=DELETED"))
	b.ReportMetric(0, "ns/op") // the rate fixes it
	for name, spans := range sale.spans {
		b.ReportMetric(percentile(spans, 50), name+"-p50-ms")
		b.ReportMetric(percentile(spans, 99), name+"-p99-ms")
	}
}

type timedSale struct {
	*world
	from stall

	mu     sync.Mutex
	spans  map[string][]time.Duration
	atToss map[string]time.Duration // by order
}

func (s *timedSale) note(name string, since time.Time) {
	span := time.Since(since)
	s.mu.Lock()
	defer s.mu.Unlock()
	s.spans[name] = append(s.spans[name], span)
}

// gateway is the sandbox, with the time that it takes over each order's confirm noted.
func (s *timedSale) gateway(out http.ResponseWriter, r *http.Request) {
	arrived := time.Now()
	body, _ := io.ReadAll(r.Body) // the sandbox refuses what is cut short
	r.Body = io.NopCloser(bytes.NewReader(body))
	s.toss.ServeHTTP(out, r) // its short reply is sent only once this handler has returned
	var confirm struct{ OrderID string }
	if json.Unmarshal(body, &confirm) == nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		s.atToss[confirm.OrderID] += time.Since(arrived)
	}
}

func (s *timedSale) order(customer server, nth int, due time.Time) error {
	var o order.Order
	// A refused order is sent again, so that an overload shows as delay.
	err := lookUntil("the order is accepted", func() (accepted bool, err error) {
		if o, err = customer.place(s.from, nth); err != nil && strings.Contains(err.Error(), "TOO_MANY_ORDERS") {
			time.Sleep(time.Second)
			return false, nil
		}
		return true, err
	})
	if err != nil {
		return err
	}
	s.note("order", due)
	if o, err = customer.awaitPayable(o.ID); err != nil {
		return err
	}
	s.note("payable", due)

	name, card := "pay", tossbox.Good
	if (nth+1)%declineEvery == 0 {
		name, card = "decline", emptyCard
	}
	asked := time.Now()
	if err := s.pay(customer, o, card); err != nil {
		return err
	}
	s.mu.Lock()
	asked = asked.Add(s.atToss[o.ID])
	s.mu.Unlock()
	s.note(name, asked)
	if card == tossbox.Good {
		return nil
	}
	defer s.note("stock-back", asked)
	return lookUntil("the stock of order "+o.ID+" is back", func() (bool, error) {
		released, err := db.Value[int](s.t.Context(), s.db(), "SELECT COUNT(*) FROM stock_ledger WHERE order_id = ? AND kind = ?", o.ID, product.Release)
		return released > 0, err
	})
}

func (s *timedSale) openAndDeleteStore(owner server, due time.Time) error {
	opened, err := answered[store.Store](owner.createStore(), http.StatusCreated)
	if err != nil {
		return err
	}
	s.note("create-store", due)
	if _, err := answered[product.Product](owner.addProduct(opened.ID), http.StatusCreated); err != nil {
		return err
	}
	defer s.note("delete-store", time.Now())
	if r := owner.deleteStore(opened.ID); r.status != http.StatusNoContent {
		return fmt.Errorf("deleting a store: status %d: %s", r.status, r.body)
	}
	return nil
}

// BenchmarkShopStoreDeletion times a large store from the request to delete it until a visitor
// finds none of its products. Each round restores it for the next.
//
//	go test ./e2e -run '^$' -bench ShopStoreDeletion -benchtime 5x
func BenchmarkShopStoreDeletion(b *testing.B) {
	w := benchWorld(b)
	s := w.serve()
	large := s.openStall(0)
	owner, catalogue := s.as(large.owner.AccessToken), shopAPI+"/products?size=1&storeId="+large.id
	var adding errgroup.Group
	adding.SetLimit(32)
	for range largeStore {
		adding.Go(func() error {
			_, err := answered[product.Product](owner.addProduct(large.id), http.StatusCreated)
			return err
		})
	}
	require.NoError(b, adding.Wait())

	var spans []time.Duration
	for b.Loop() {
		must[store.Store](s, s.post("/stores/"+large.id+"/restore", ""), http.StatusOK)
		w.awaitRest(s.process)
		require.Equal(b, largeStore, s.as("").total(catalogue))

		asked := time.Now()
		require.Equal(b, http.StatusNoContent, owner.deleteStore(large.id).status)
		require.NoError(b, lookUntil("the products are hidden", func() (bool, error) { return s.as("").total(catalogue) == 0, nil }))
		spans = append(spans, time.Since(asked))

		require.Equal(b, largeStore, w.count("products WHERE hidden AND status = 'DISCONTINUED'"))
		w.awaitRest(s.process)
	}
	require.Contains(b, w.run("audit"), "The audit is clean")
	b.ReportMetric(0, "ns/op") // most of a round is not the deletion
	b.ReportMetric(percentile(spans, 50), "hidden-p50-ms")
	b.ReportMetric(percentile(spans, 100), "hidden-max-ms")
}

// lookUntil polls at a fixed pace, since backing off would add to what is measured.
func lookUntil(what string, look func() (bool, error)) error {
	for limit := time.Now().Add(2 * time.Minute); time.Now().Before(limit); time.Sleep(lookAgain) {
		if done, err := look(); done || err != nil {
			return err
		}
	}
	return fmt.Errorf("gave up waiting until %s", what)
}
