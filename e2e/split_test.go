package e2e

import (
	"net/http"
	"strconv"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestSevenServicesOnTheirOwnDatabasesOverKafka(t *testing.T) {
	t.Parallel()
	s := splitStart(t)
	s.step("an order goes from creation to paid", splitFirstOrder)
	s.step("orders wait for Product", splitProductStopped)
	s.step("the breaker opens and closes with User", splitUserStopped)
	s.step("kills, rebalances and a restart of Kafka lose nothing", splitUnderLoad)
	s.step("the audit finds damage across databases", splitDamage)
	s.step("kcat reads the keys and partitions", splitKcatReads)
	s.step("what kcat writes twice takes effect once", splitKcatRepeats)
	s.step("garbage from kcat is a dead letter", splitKcatGarbage)
	s.step("a store is approved, ships, refunds and is paid, and its buyer leaves", splitMarketplace)
	s.step("a purchase and its payout go through the pages", splitJourney)
	s.step("a random trade loses no unit and no won", splitTrade)
}

func splitFirstOrder(t *testing.T, s *splitShop) {
	const account = `{"email": "hana@example.com", "password": "a long enough password"}`
	userID := s.must(t, "user", "", "POST /auth/signup", account).text("userId")
	s.must(t, "user", adminToken, "PATCH /users/"+userID, `{"role": "OWNER"}`)
	s.owner = s.must(t, "user", "", "POST /auth/login", account).text("accessToken")
	s.storeID = s.must(t, "store", s.owner, "POST /stores", `{"name": "하나 상점"}`).text("storeId")
	s.productID = s.must(t, "product", s.owner, "POST /products",
		`{"storeId": %q, "name": "찻잔", "price": %d, "stock": %d}`, s.storeID, splitPrice, splitStock).text("productId")

	p := s.place(t, splitPays)
	refused := s.call(t, "store", s.owner, "DELETE /stores/"+s.storeID, "")
	assert.Equal(t, "STORE_HAS_OPEN_ORDERS", refused.text("code"), "Order's refusal, over HTTP")
	s.finish(t, p)

	assert.Equal(t, map[string]int64{p.orderID: splitPrice}, s.toss.Held())
	dbtest.Until(t, "the customer is told", func() bool {
		return s.must(t, "notification", p.bearer, "GET /notifications", "").text("totalElements") != "0"
	})
}

func splitProductStopped(t *testing.T, s *splitShop) {
	s.stop("product")
	waiting := []*splitPurchase{s.place(t, splitPays), s.place(t, splitPays)}
	orders := s.services["order"]
	dbtest.Until(t, "the orders are in Kafka alone", func() bool { return orders.count("bus_deliveries WHERE subscription = 'kafka'") == 0 })
	splitRequireClean(t, s)
	require.Equal(t, len(waiting), orders.count("orders WHERE status = 'ORDER_CREATED'"))

	s.start("product")
	s.finish(t, waiting...)
}

func splitUserStopped(t *testing.T, s *splitShop) {
	create := func() splitReply { return s.call(t, "store", s.owner, "POST /stores", `{"name": "둘째 상점"}`) }
	s.stop("user")
	require.Equal(t, "SERVICE_UNAVAILABLE", create().text("code"))
	dbtest.Until(t, "the breaker opens", func() bool {
		r := create()
		require.Equal(t, http.StatusServiceUnavailable, r.status, r.fields)
		seconds, err := strconv.Atoi(r.header.Get("Retry-After"))
		require.NoError(t, err)
		require.Positive(t, seconds)
		return r.text("code") == "CIRCUIT_OPEN"
	})
	require.Equal(t, 1, s.services["store"].count("stores"))

	s.start("user")
	dbtest.Until(t, "a probe succeeds", func() bool { return create().status == http.StatusCreated })
	assert.Equal(t, http.StatusCreated, create().status)
	s.services["store"].running.awaits(&s.services["store"].running.stderr, "service=user state=closed")
}

func splitUnderLoad(t *testing.T, s *splitShop) {
	load := &splitLoad{splitShop: s, t: t}
	members := func(count int) func() bool {
		return func() bool {
			groups, err := s.admin.DescribeGroups(t.Context(), "pabal-product")
			group := groups["pabal-product"]
			for _, member := range group.Members {
				if assigned, ok := member.Assigned.AsConsumer(); !ok || len(assigned.Topics) == 0 {
					return false
				}
			}
			return err == nil && group.State == "Stable" && len(group.Members) == count
		}
	}

	// Payment dies knowing nothing of a charge that Toss has made.
	charged := s.place(t, splitPays)
	s.toss.Inject(tossbox.Fault{Kind: tossbox.Confirm, Times: 1, Effect: tossbox.ActThenHang()})
	load.open = append(load.open, charged)
	load.until("Toss has charged", func() bool { return s.toss.Held()[charged.orderID] > 0 })
	load.busy()
	s.kill("payment", "order", "product", "notification")
	s.start("payment", "order", "product", "notification")

	second := s.services["product"].startServing()
	load.busy()
	load.until("two consumers share Product's partitions", members(2))
	load.busy()
	second.stop()
	load.until("one is left", members(1))

	load.busy()
	s.kafka.Kill()
	load.add(4)
	orders := server{url: s.services["order"].url}
	require.Contains(t, orders.get("/readyz").body, "KAFKA_UNAVAILABLE")
	s.kafka.Restart()
	load.finish()
	dbtest.Until(t, "Order is ready again", func() bool { return orders.get("/readyz").status == http.StatusOK })

	paid := map[string]int64{}
	for _, id := range splitValues[string](t, s.services["order"], "SELECT id FROM orders WHERE status = 'PAYMENT_COMPLETED'") {
		paid[id] = splitPrice
	}
	products := s.services["product"]
	dbtest.Until(t, "only paid orders hold stock and money", func() bool {
		return products.count("reservations WHERE status = 'RESERVED'") == 0 && products.count("reservations WHERE status = 'CONFIRMED'") == len(paid) &&
			s.services["payment"].count("payments WHERE status = 'PAYMENT_COMPLETED'") == len(paid)
	})
	assert.Equal(t, paid, s.toss.Held())
	for _, entry := range s.toss.Books() {
		assert.LessOrEqual(t, max(entry.Charges, entry.Refunds), 1, entry.OrderID)
	}
	assert.Equal(t, []int{splitStock - len(paid)}, splitValues[int](t, products, "SELECT stock FROM products"))
	for role, service := range s.services {
		assert.Empty(t, splitValues[string](t, service, "SELECT last_error FROM bus_dead_letters"), role)
		assert.Zero(t, service.count("bus_attempts WHERE subscription = 'kafka' AND outcome <> 'SUCCESS'"), "%s used a try on the outage", role)
	}
	splitRequireClean(t, s)
}

func splitDamage(t *testing.T, s *splitShop) {
	products := s.services["product"]
	orderID := splitValues[string](t, products, "SELECT MIN(order_id) FROM reservations WHERE status = 'CONFIRMED'")[0]
	dbtest.Exec(t, products.db(), "UPDATE reservations SET status = 'RESERVED' WHERE order_id = ?", orderID)
	defer dbtest.Exec(t, products.db(), "UPDATE reservations SET status = 'CONFIRMED' WHERE order_id = ?", orderID)

	run := s.audit(t)
	require.Equal(t, 1, run.wait())
	assert.Equal(t, []audit.Finding{{
		Check: "shop.order-payment-and-stock-agree", Row: "orders " + orderID,
		Problem: "it is PAYMENT_COMPLETED, its payment is PAYMENT_COMPLETED and its reservation is RESERVED",
	}}, decode[audit.Report](t, run.stdout.String()).Findings)
}

func splitRequireClean(t *testing.T, s *splitShop) {
	t.Helper()
	report := decode[audit.Report](t, s.audit(t).succeeds())
	require.Contains(t, report.Checks, "shop.order-payment-and-stock-agree")
}
