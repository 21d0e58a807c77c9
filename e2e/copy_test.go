package e2e

import (
	"fmt"
	"net/http"
	"path/filepath"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestABusyInstallationIsKilledCopiedAndCarriesOn(t *testing.T) {
	const items, articles = 12, 30
	dbtest.EachOf(t, dbtest.Servers(), func(t *testing.T, targetURL string) {
		old, toss := copyWorld(t)
		old.site.AddShop(shop, items)
		old.addArchive(articles)
		old.run("news", "collect", "--since", archiveStart)
		found := old.run("news", "export")
		letter := copyDeadLetter(old)
		operator := decode[struct{ Token string }](t, old.run("tokens", "create", "mover", "--scope", "read", "--json")).Token

		s := old.serve()
		market := copyOpenMarket(s)
		paid, unpaid, inDoubt := market.order(s), market.order(s), market.order(s)
		require.Equal(t, http.StatusOK, market.pay(s, paid, toss.Open(paid.OrderID, copyPrice, tossbox.Good)).status)
		// Toss takes this one's money, and the server dies before it hears so.
		key := toss.Open(inDoubt.OrderID, copyPrice, tossbox.Good)
		toss.Inject(tossbox.Fault{Kind: tossbox.Confirm, PaymentKey: key, Times: 1, Effect: tossbox.ActThenHang()})
		var paying sync.WaitGroup
		paying.Go(func() { market.pay(s, inDoubt, key) })
		s.until("Toss has charged", func() bool { return toss.Entry(key).Charges == 1 })
		held := old.holdItems()
		s.startCrawl()
		held.awaitEveryWorkerOf(s.process)

		beside := old.start("db", "copy", targetURL)
		require.Equal(t, 1, beside.wait())
		assert.Contains(t, beside.stderr.String(), "the database is in use")
		s.kill()
		paying.Wait()
		held.release()
		copied := decode[db.Copied](t, old.run("db", "copy", targetURL, "--json"))

		for _, command := range [][]string{{"serve", "--listen", "127.0.0.1:0"}, {"audit"}} {
			refused := old.start(command...)
			assert.Equal(t, 1, refused.wait())
			assert.Contains(t, refused.stderr.String(), "this database has moved to "+copied.Target)
		}
		w := old.with("PABAL_DATABASE_URL", targetURL)
		w.db = sync.OnceValue(func() *db.DB { return dbtest.Open(t, targetURL, db.Options{}) })
		assert.Positive(t, w.count("bus_deliveries WHERE due_at IS NOT NULL"))
		assert.GreaterOrEqual(t, w.count("bus_deliveries WHERE lease_until IS NOT NULL"), workers)
		assert.Equal(t, 1, w.count("payments WHERE status = 'PAYMENT_REQUEST'"))
		assert.Equal(t, found, w.run("news", "export"))
		assert.Len(t, decodeLines[object](t, found), articles)

		s = w.serve()
		require.Equal(t, http.StatusOK, market.pay(s, unpaid, toss.Open(unpaid.OrderID, copyPrice, tossbox.Good)).status)
		w.run("dead", "retry", fmt.Sprint(letter))
		w.awaitRunsEnded(s.process)
		s.until("every order is paid", func() bool { return w.count("orders WHERE status = 'PAYMENT_COMPLETED'") == 3 })
		s.until("the dead letter is handled", func() bool { return w.count("bus_dead_letters") == 0 })
		assert.Equal(t, map[string]int64{paid.OrderID: copyPrice, unpaid.OrderID: copyPrice, inDoubt.OrderID: copyPrice}, toss.Held())
		assert.Equal(t, 1, toss.Entry(key).Charges)
		assert.Equal(t, items, w.count("crawl_products WHERE detail_checked_at IS NOT NULL AND options_checked_at IS NOT NULL"))
		assert.Equal(t, int64(2), s.addSchedule("another", ""))
		assert.Equal(t, 2, s.as(operator).total(crawlAPI+"/sellers"))
		s.stop()
		assert.Contains(t, w.run("audit"), "The audit is clean")
	})
}

func TestABackupTakenUnderLoadOpensAndPassesTheAudit(t *testing.T) {
	t.Parallel()
	w, toss := copyWorld(t)
	w.site.AddShop(shop, 200)
	s := w.with("PABAL_SHOP_MAX_UNPAID_ORDERS", "0").serve()
	market := copyOpenMarket(s)
	paid := market.order(s)
	require.Equal(t, http.StatusOK, market.pay(s, paid, toss.Open(paid.OrderID, copyPrice, tossbox.Good)).status)
	s.startCrawl()

	var placed atomic.Int64
	var done atomic.Bool
	var load sync.WaitGroup
	stopLoad := func() {
		done.Store(true)
		load.Wait()
	}
	defer stopLoad()
	for range 2 {
		load.Go(func() {
			for !done.Load() {
				if r := market.place(s); !assert.Equal(t, http.StatusCreated, r.status, r.body) {
					return
				}
				placed.Add(1)
			}
		})
	}
	s.until("orders are coming in", func() bool { return placed.Load() >= 50 })
	before, file := placed.Load(), filepath.Join(t.TempDir(), "backup.db")
	w.run("db", "backup", file)
	stopLoad()
	s.kill()

	assert.Contains(t, w.with("PABAL_DATABASE_URL", "sqlite:"+file).run("audit"), "The audit is clean")
	backup := dbtest.Open(t, "sqlite:"+file, db.Options{})
	orders := dbtest.Count(t, backup, "orders")
	assert.Greater(t, int64(orders), before, "every order that had been answered")
	assert.Equal(t, orders, dbtest.Count(t, backup, "bus_events WHERE topic = 'order.created'"), "each with its event")
}

// copyWorld is an installation on SQLite that takes payments.
func copyWorld(t *testing.T) (*world, *tossbox.Site) {
	const tossKey = "test_sk_of_these_tests"
	toss := tossbox.New(tossKey, time.Now)
	w := newWorld(t, dbtest.NewURL(t, db.SQLite)).collecting().with("PABAL_BUS_LEASE", "2s").
		with("PABAL_SHOP_TOSS_BASE_URL", serveOnLoopback(t, toss)).with("PABAL_SHOP_TOSS_SECRET_KEY", tossKey).
		with("PABAL_SHOP_TOSS_TIMEOUT", "10m").with("PABAL_NEWS_COLLECT_CRON", "@yearly").
		with("PABAL_BUS_REPLAY_CRON", "@yearly").with("PABAL_BUS_PRUNE_CRON", "@yearly").
		with("PABAL_FCM_BASE_URL", serveOnLoopback(t, http.NotFoundHandler()))
	t.Cleanup(toss.Close)
	return w, toss
}

// copyDeadLetter has a job fail, by taking a table from it for a moment.
func copyDeadLetter(w *world) (id int64) {
	w.t.Helper()
	d := dbtest.Open(w.t, w.env["PABAL_DATABASE_URL"], db.Options{})
	dbtest.Exec(w.t, d, "ALTER TABLE idempotency_keys RENAME TO away")
	require.Equal(w.t, 1, w.with("PABAL_BUS_RETRY_DELAYS", "none").start("jobs", "run", "prune").wait())
	dbtest.Exec(w.t, d, "ALTER TABLE away RENAME TO idempotency_keys")
	require.NoError(w.t, d.Close()) // or the copy would find the database in use
	letters := decode[[]bus.DeadLetter](w.t, w.run("dead", "list", "--json"))
	require.Len(w.t, letters, 1)
	return letters[0].ID
}

const copyPrice = 12_000

// copyMarket is a store with one product, whose owner is also its customer.
type copyMarket struct {
	token, storeID, productID string
}

// copyReply has the fields of the shop's replies that these tests use.
type copyReply struct {
	UserID, AccessToken, StoreID, ProductID, OrderID, PaymentID, Status string
}

func copyCall(s server, method, path, body string) copyReply {
	s.t.Helper()
	r := s.send(method, "/api/v1"+path, body)
	require.Contains(s.t, []int{http.StatusOK, http.StatusCreated}, r.status, r.body)
	return decode[copyReply](s.t, r.body)
}

func copyOpenMarket(s server) (m copyMarket) {
	s.t.Helper()
	const credentials = `"email": "mover@example.com", "password": "a long enough password"`
	user := copyCall(s, http.MethodPost, "/auth/signup", `{`+credentials+`, "name": "김파발"}`).UserID
	copyCall(s, http.MethodPatch, "/users/"+user, `{"role": "OWNER"}`)
	m.token = copyCall(s, http.MethodPost, "/auth/login", `{`+credentials+`}`).AccessToken
	m.storeID = copyCall(s.as(m.token), http.MethodPost, "/stores", `{"name": "파발 상회 🐎"}`).StoreID
	m.productID = copyCall(s.as(m.token), http.MethodPost, "/products",
		fmt.Sprintf(`{"storeId": %q, "name": "마패", "price": %d, "stock": 1000000}`, m.storeID, copyPrice)).ProductID
	return m
}

func (m copyMarket) place(s server) reply {
	return s.as(m.token).send(http.MethodPost, "/api/v1/orders", fmt.Sprintf(`{"storeId": %q, "items": [{"productId": %q, "qty": 1}]}`, m.storeID, m.productID))
}

// order returns a new order once it can be paid.
func (m copyMarket) order(s server) (order copyReply) {
	s.t.Helper()
	placed := m.place(s)
	require.Equal(s.t, http.StatusCreated, placed.status, placed.body)
	s.until("the order awaits payment", func() bool {
		order = copyCall(s.as(m.token), http.MethodGet, "/orders/"+decode[copyReply](s.t, placed.body).OrderID, "")
		return order.Status == "PAYMENT_WAIT"
	})
	return order
}

func (m copyMarket) pay(s server, order copyReply, key string) reply {
	return s.as(m.token).send(http.MethodPost, "/api/v1/payments/request",
		fmt.Sprintf(`{"paymentId": %q, "orderId": %q, "method": "CARD", "paymentKey": %q}`, order.PaymentID, order.OrderID, key))
}
