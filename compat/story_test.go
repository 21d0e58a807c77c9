package compat_test

import (
	"fmt"
	"strings"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/shopbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	day = 24 * time.Hour
	// indexed is how many articles must gather before they are indexed.
	indexed = 200
)

// beginning is 10:00 in Seoul, with microseconds that a database could lose.
func beginning() time.Time { return time.Date(2025, 3, 3, 1, 0, 0, 123456000, time.UTC) }

// story uses Pabal for nine days, and stops it with work of every kind pending.
type story struct {
	*world
	fixture
	admin string
	// paths are read into Answers with the admin token.
	paths []string
}

func tell(w *world) fixture {
	s := &story{world: w}
	s.serve()
	s.issueTokens()
	s.collectNews()
	s.crawl()
	s.sell()
	s.shipAndPayOut()
	s.meetEverydayTroubles()
	s.trackOtherShops()
	s.followIncidents()
	s.leaveWorkPending()
	s.recordAnswers()
	s.close()
	return s.fixture
}

func (s *story) issueTokens() {
	s.Tokens = map[token.Scope]string{}
	for _, scope := range []token.Scope{token.Read, token.Trigger, token.Feed, token.Metrics} {
		s.Tokens[scope] = s.newToken(scope)
	}
	revoked, err := s.app.Tokens.Create(s.t.Context(), "revoked", token.Read)
	require.NoError(s.t, err)
	require.NoError(s.t, s.app.Tokens.Revoke(s.t.Context(), revoked.ID))
	s.RevokedToken, s.admin = revoked.Secret, s.newToken(token.Admin)
	s.Tokens[token.Admin] = s.admin
}

func (s *story) backfill(from time.Time) (runID string) {
	runID = s.field(s.ok(s.admin, "POST /api/collector/backfill", fmt.Sprintf(`{"startDate": %q}`, from.Format(time.DateOnly))), "runId")
	s.settle()
	return runID
}

func (s *story) collectNews() {
	s.settle()
	for n := range int64(indexed) {
		s.news.Add(newsbox.Article{Number: n + 1, Title: []string{"산불", "호우", "지진"}[n%3], Content: fmt.Sprint(n+1, "보"), Written: beginning(), Registered: beginning()})
	}
	s.backfill(beginning())
	s.pass(8 * day) // which prunes their events, and so keeps the fixture small
	s.news.Edit(1, func(a *newsbox.Article) {
		a.Title, a.Content = "산불(종합)", "'불길'이 잡혔다; \"완진\" \\ 100% 🔥?"
	})
	s.news.Add(newsbox.Article{Number: indexed + 1, Title: "본문 없음", Written: beginning(), Registered: beginning()})
	s.paths = append(s.paths, "/api/collector/runs/"+s.backfill(beginning()), "/api/collector/rejected", "/api/collector/articles/1",
		"/api/collector/articles?q=%EC%82%B0%EB%B6%88&size=3", "/api/collector/articles?q=77")
	s.ok(s.admin, "POST /api/collector/watches", fmt.Sprintf(`{"name": "청주의 불", "filter": {"region": "청주시", "kind": "화재"},
		"digestCron": "0 9 * * *", "slackUrl": "http://%s"}`, s.address+newsChannel))
}

func (s *story) crawl() {
	for i, login := range []string{"hanul", "dal"} {
		s.ok(s.admin, "POST crawl/sellers", fmt.Sprintf(`{"mustItSellerName": %q, "sellerName": "지어낸 가게"}`, login))
		s.ok(s.admin, "POST crawl/schedules", fmt.Sprintf(`{"sellerId": %d, "cronExpression": "0 4 1 1 *"}`, i+1))
	}
	items := s.mustit.Items("hanul")
	s.mustit.Update(items[1].ItemNo, func(item *mustitbox.Item) { item.ListedTwice = true })
	for range 2 {
		s.ok(s.Tokens[token.Trigger], "POST crawl/tasks/trigger", `{"crawlScheduleId": 1}`)
		s.settle()
		s.mustit.Update(items[0].ItemNo, func(item *mustitbox.Item) { item.Price -= 1000 })
	}
	s.paths = append(s.paths, "crawl/sellers", "crawl/schedules", "crawl/runs", "crawl/tasks/1", "crawl/changes", fmt.Sprint("crawl/products/", items[0].ItemNo))
}

// trackOtherShops leaves a drop at a rival, which one watch has told and another keeps for its digest.
func (s *story) trackOtherShops() {
	crawl := func(scheduleID int) {
		s.ok(s.admin, "POST crawl/tasks/trigger", fmt.Sprintf(`{"crawlScheduleId": %d}`, scheduleID))
		s.settle()
	}
	const rival, own = 3, 4
	for i, address := range []string{s.shopifyAddress, s.pagesAddress} {
		id := rival + i
		s.ok(s.admin, "POST crawl/sellers", fmt.Sprintf(`{"url": "http://%s", "sellerName": "Invented shop %d", "own": %t}`, address, id, id == own))
		s.ok(s.admin, "POST crawl/schedules", fmt.Sprintf(`{"sellerId": %d, "cronExpression": "0 4 1 1 *"}`, id))
		crawl(id)
	}
	for _, more := range []string{`"name": "At once"`, `"name": "Daily", "digestCron": "0 9 * * *"`} {
		s.ok(s.admin, "POST crawl/watches", fmt.Sprintf(`{%s, "filter": {"minDropPercent": 10}, "slackUrl": "http://%s"}`, more, s.address+priceChannel))
	}
	s.pass(time.Second)
	cheaper := s.shopify.Products()[0]
	price, err := money.Parse("19.99")
	require.NoError(s.t, err)
	s.shopify.Update(cheaper.ID, func(p *shopbox.Product) { p.Price = price })
	crawl(rival)
	s.pass(time.Minute)
	require.Len(s.t, s.told(priceChannel), 1)
	s.WatchOwed = cheaper.Name
	s.paths = append(s.paths, "crawl/products?sellerId=3", "crawl/products?sellerId=4", "crawl/drops", "crawl/undercuts", "crawl/watches")
}

// followIncidents leaves emergency texts, an operator's correction, and a fire that waits for a watch's digest.
func (s *story) followIncidents() {
	at := s.clock.Now().Add(-20 * time.Hour) // yesterday in Korea, so the sweep that is left pending does not list these
	s.NewsOwed = "청주서 아파트 불, 주민 20명 대피"
	s.news.Add(newsbox.Article{Number: 251, Title: s.NewsOwed, Content: "청주시의 한 아파트에서 불이 나 주민 20명이 대피했다. 지어낸 기사다.", Written: at, Registered: at})
	s.news.Texts.Add(newsbox.Text{Number: 1, Content: "강풍주의보 발효 중. (지어낸 문자)", Recipients: "강원특별자치도 강릉시 ", Level: "안전안내", Kind: "강풍", Sent: at, Registered: at})
	s.news.Texts.Add(newsbox.InventText(3, at)) // a notice of a missing person
	s.backfill(at)
	s.news.Texts.Edit(1, func(t *newsbox.Text) { t.Content = "강풍경보 발효 중. (지어낸 문자)" })
	s.backfill(at)
	s.ok(s.admin, "PATCH /api/collector/articles/2/tags", `{"regions": ["속초시"], "kinds": ["호우"], "incident": true}`)
	require.Empty(s.t, s.told(newsChannel))
	s.paths = append(s.paths, "/api/collector/articles/2", "/api/collector/articles?region=43", "/api/collector/texts",
		"/api/collector/incidents?kind=fire", "/api/collector/counts?by=region,kind,month", "/api/collector/watches")
}

func (s *story) sell() {
	const sellerLogin = `{"email": "seller@example.com", "password": "an invented password"}`
	sellerID := s.field(s.ok("", "POST auth/signup", sellerLogin), "userId")
	s.ok(s.admin, "PATCH users/"+sellerID, `{"role": "OWNER", "name": "박지우"}`)
	seller := s.field(s.ok("", "POST auth/login", sellerLogin), "accessToken")
	s.StoreID = s.field(s.ok(seller, "POST stores", `{"name": "달빛 찻집"}`), "storeId")
	productID := s.field(s.ok(seller, "POST products", fmt.Sprintf(`{"storeId": %q, "sku": "001", "name": "보성 녹차", "price": 18000, "stock": 50}`, s.StoreID)), "productId")
	s.Basket = fmt.Sprintf(`{"storeId": %q, "items": [{"productId": %q, "qty": 2}]}`, s.StoreID, productID)

	s.Login = `{"email": "buyer@example.com", "password": "지어낸 비밀번호 123"}`
	s.ok("", "POST auth/signup", s.Login)
	s.logIn()
	s.ok(s.AccessToken, "POST devices", `{"token": "an-invented-device"}`)
	paid, refunded := s.order(), s.order()
	s.pay(s.AccessToken, paid)
	s.pay(s.AccessToken, refunded)
	s.ok(seller, "POST orders/"+refunded+"/cancel", "")
	s.pass(day) // for the day's statistics and the nightly audit
	s.logIn()
	s.paths = append(s.paths, "users", "stores", "products", "products/"+productID+"/ledger", "orders", "orders/"+refunded, "payments",
		"statistics/daily?from=2025-03-11&to=2025-03-11", "ops/traces/"+paid+"?size=4")
}

// meetEverydayTroubles leaves a partial refund, a charge of no order, an edited export and a sign-in that has ended.
func (s *story) meetEverydayTroubles() {
	order := s.order()
	require.NoError(s.t, s.toss.Refund(s.pay(s.AccessToken, order), 2000))
	s.toss.Charge(tossKey, "an-order-of-another-system", 5000)
	s.ok(s.admin, "POST ops/jobs/payment-reconcile/run", "")
	s.settle()
	payment := s.field(s.ok(s.admin, "GET orders/"+order, ""), "paymentId")
	s.ok(s.admin, "POST payments/"+payment+"/accept-partial-refund", `{"refundedAmount": 2000}`)
	s.paths = append(s.paths, "orders/"+order, "payments/"+payment, "payments/unknown-charges", "payments/reconciliation")

	var export strings.Builder
	_, err := sheet.Export(&export, sheet.CSV, time.UTC, func(visit func([]product.ExportedProduct) error) error {
		return s.shop.Product.WalkExport(s.t.Context(), product.Filter{StoreID: s.StoreID}, sheet.CSV, visit)
	})
	require.NoError(s.t, err)
	edited := strings.Replace(export.String(), ",18000,46,", ",18000,60,", 1)
	_, err = s.shop.Product.Import(s.t.Context(), s.StoreID, sheet.File{Content: strings.NewReader(edited), Size: int64(len(edited))}, product.ImportOptions{})
	require.NoError(s.t, err)

	s.EndedAccessToken = s.AccessToken
	s.ok("", "POST auth/logout", fmt.Sprintf(`{"refreshToken": %q}`, s.RefreshToken))
	s.logIn()
}

func (s *story) logIn() {
	tokens := s.ok("", "POST auth/login", s.Login)
	s.AccessToken, s.RefreshToken = s.field(tokens, "accessToken"), s.field(tokens, "refreshToken")
}

func (s *story) order(idempotencyKey ...string) (id string) {
	s.settle()
	id = s.field(s.ok(s.AccessToken, "POST orders", s.Basket, idempotencyKey...), "orderId")
	s.settle()
	return id
}

func (w *world) pay(buyer, orderID string) (paymentKey string) {
	order := w.ok(buyer, "GET orders/"+orderID, "")
	paymentKey = w.toss.Open(orderID, decode[int64](w.t, []byte(w.field(order, "totalAmount"))), tossbox.Good)
	w.ok(buyer, "POST payments/request", fmt.Sprintf(`{"paymentId": %q, "orderId": %q, "paymentKey": %q}`, w.field(order, "paymentId"), orderID, paymentKey))
	w.settle()
	return paymentKey
}

func (s *story) recordAnswers() {
	record := func(secret string, paths ...string) {
		for _, path := range paths {
			s.Answers = append(s.Answers, answer{secret, path, []byte(strings.TrimSpace(string(s.ok(secret, "GET "+path, ""))))})
		}
	}
	record(s.admin, append(s.paths, "ops/dead-letters/1", "ops/alerts")...)
	record(s.Tokens[token.Read], "ops/webhooks")
	record(s.AccessToken, "users/me", "notifications?size=3")
}

// rememberPrunedEvent stores by hand what only a database behind Kafka comes to hold.
func (s *story) rememberPrunedEvent() {
	dbtest.Exec(s.t, s.app.DB, "INSERT INTO bus_pruned_ids (event_id, pruned_at) VALUES (?, ?)", bus.NewEventID(), s.clock.Now())
}
