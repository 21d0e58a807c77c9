package shop_test

import (
	"encoding/json"
	"maps"
	"net/http"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// belongings are one owner's and one customer's things, made anew for each route.
type belongings struct {
	*shoptest.World
	owner, customer token.User
}

// fill replaces each {name} that text has by the id of a real thing.
func (b belongings) fill(text string) string {
	storeID := b.OpenStore(b.owner)
	productID := b.AddProduct(storeID, 1000, 5)
	ids := []string{"{storeId}", storeID, "{productId}", productID, "{userId}", b.owner.ID, "{token}", "device-1", "{new}", event.NewID()}
	if strings.Contains(text, "{orderId}") || strings.Contains(text, "{paymentId}") {
		orderID := b.Place(b.customer, storeID, shoptest.Item(productID, 1))
		b.Settle()
		key := b.Window(orderID, tossbox.Good)
		b.Request(orderID, key)
		ids = append(ids, "{orderId}", orderID, "{paymentId}", b.Payment(orderID).ID, "{key}", key)
	}
	return strings.NewReplacer(ids...).Replace(text)
}

// accessRules names those whom each route admits, and what it then answers.
func accessRules() map[string]accessRule {
	const (
		users   = "customer, owner, another customer, another owner, admin, admin token, service"
		anyone  = users + ", anonymous, read token, trigger token"
		admins  = "admin, admin token, service"
		keepers = admins + ", owner"
		parties = keepers + ", customer"
	)
	return map[string]accessRule{
		"POST /auth/signup":  {anyone, 400, `{"email": "no address", "password": "a long enough password"}`},
		"POST /auth/login":   {anyone, 400, `{}`},
		"POST /auth/refresh": {anyone, 400, `{}`},
		"POST /auth/logout":  {anyone, 204, `{"refreshToken": "unknown"}`},

		"GET /users":            {admins, 200, ""},
		"GET /users/me":         {users, 0, ""},
		"GET /users/{userId}":   {keepers, 200, ""},
		"PATCH /users/{userId}": {keepers, 200, `{"name": "봄"}`},

		"POST /stores":                   {keepers, 201, `{"name": "가게", "ownerUserId": "{userId}"}`},
		"GET /stores":                    {users, 200, ""},
		"GET /stores/{storeId}":          {keepers, 200, ""},
		"PATCH /stores/{storeId}":        {keepers, 200, `{"name": "가게"}`},
		"DELETE /stores/{storeId}":       {keepers, 204, ""},
		"POST /stores/{storeId}/restore": {admins, 200, ""},
		"POST /internal/close-gate":      {"service", 204, `{"storeId": "{new}", "ownerId": "{userId}", "name": "가게", "version": 1}`},

		"POST /products":                   {keepers, 201, `{"storeId": "{storeId}", "name": "코트", "price": 100, "stock": 1}`},
		"GET /products":                    {anyone, 200, ""},
		"GET /products/{productId}":        {anyone, 200, ""},
		"PATCH /products/{productId}":      {keepers, 200, `{"price": 100}`},
		"POST /products/{productId}/stock": {keepers, 200, `{"delta": 1}`},
		"GET /products/{productId}/ledger": {keepers, 200, ""},

		"POST /orders":                  {users, 201, `{"storeId": "{storeId}", "items": [{"productId": "{productId}", "qty": 1}]}`},
		"GET /orders":                   {users, 200, ""},
		"GET /orders/{orderId}":         {parties, 200, ""},
		"POST /orders/{orderId}/cancel": {parties, 200, ""},

		"POST /payments/request":    {"customer", 202, `{"paymentId": "{paymentId}", "orderId": "{orderId}", "method": "CARD", "paymentKey": "{key}"}`},
		"POST /payments/complete":   {"customer", 202, `{"paymentId": "{paymentId}", "pgApprovalNumber": "{key}"}`},
		"GET /payments":             {admins, 200, ""},
		"GET /payments/{paymentId}": {parties, 200, ""},
		"POST /payments/webhook":    {anyone, 200, `{"data": {"orderId": "{orderId}"}}`},

		"POST /payments/{paymentId}/outside-refund":        {admins, 409, `{"note": "wired"}`},
		"POST /payments/{paymentId}/accept-partial-refund": {admins, 409, `{"refundedAmount": 100}`},
		"GET /payments/reconciliation":                     {admins, 200, ""},
		"GET /payments/unknown-charges":                    {admins, 200, ""},

		"GET /notifications":      {users, 200, ""},
		"POST /devices":           {users, 201, `{"token": "{token}"}`},
		"DELETE /devices/{token}": {users, 204, ""},
		"GET /statistics/daily":   {admins, 200, ""},
	}
}

type accessRule struct {
	admits string
	// status is 0 where it depends on whether the caller has an account.
	status int
	body   string
}

func TestWhoMayCallEachShopRoute(t *testing.T) {
	t.Parallel()
	w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	owner, customer, otherOwner := w.Owner(), shoptest.Customer(), w.Owner()
	w.OpenStore(otherOwner)
	admin := token.User{ID: w.Owner().ID, Role: token.ShopAdmin}
	require.Equal(t, http.StatusOK, w.Admin.Do("PATCH /api/v1/users/"+admin.ID, `{"role": "ADMIN"}`).Code)
	callers := map[string]webtest.Client{
		"customer": w.Admin.As(customer), "another customer": w.Admin.As(shoptest.Customer()),
		"owner": w.Admin.As(owner), "another owner": w.Admin.As(otherOwner),
		"admin": w.Admin.As(admin), "admin token": w.Admin,
		"read token": w.Admin.With(w.Admin.NewToken(token.Read)), "trigger token": w.Admin.With(w.Admin.NewToken(token.Trigger)),
		"service": w.Admin.As(token.User{ID: token.OperatorUserID, Role: token.ShopAdmin}), "anonymous": w.Admin.With(""),
	}
	rules := accessRules()
	assert.ElementsMatch(t, shopRoutes(w), slices.Collect(maps.Keys(rules)), "every route has a rule")

	for route, rule := range rules {
		t.Run(route, func(t *testing.T) {
			target, body, _ := strings.Cut(belongings{w.In(t), owner, customer}.fill(strings.Replace(route, " ", " /api/v1", 1)+"\n"+rule.body), "\n")
			for name, caller := range callers {
				answer := caller.In(t).Do(target, body)
				want := []int{http.StatusForbidden}
				switch admitted := slices.Contains(strings.Split(rule.admits, ", "), name); {
				case admitted && rule.status == 0:
					want = []int{http.StatusOK, http.StatusNotFound}
				case admitted:
					want = []int{rule.status}
				case name == "anonymous":
					want = []int{http.StatusUnauthorized}
				}
				assert.Contains(t, want, answer.Code, "as %s: %s", name, answer.Body)
			}
		})
	}

	t.Run("lists show a stranger nothing", func(t *testing.T) {
		w.In(t).Settle()
		for _, path := range []string{"/stores", "/stores?ownerUserId=" + owner.ID, "/orders?userId=" + customer.ID, "/notifications"} {
			count := func(who token.User) int {
				return len(webtest.Get[db.Page[json.RawMessage]](w.In(t).Admin.As(who), "/api/v1"+path).Content)
			}
			assert.Positive(t, count(owner), path)
			assert.Zero(t, count(shoptest.Customer()), path)
		}
	})
	t.Run("nobody promotes themself", func(t *testing.T) {
		w.In(t).Call(owner, "PATCH", "/users/"+owner.ID, `{"role": "ADMIN"}`).Refused(http.StatusForbidden, "FORBIDDEN")
	})
}

// shopRoutes returns the documented routes, but for health and the operators'.
func shopRoutes(w *shoptest.World) (routes []string) {
	type document struct {
		Paths map[string]map[string]json.RawMessage
	}
	for path, operations := range webtest.Get[document](w.Admin, "/openapi.json").Paths {
		if strings.HasPrefix(path, "/api/v1/ops/") || slices.Contains([]string{"/healthz", "/readyz", "/metrics"}, path) {
			continue
		}
		for method := range operations {
			routes = append(routes, strings.ToUpper(method)+" "+strings.TrimPrefix(path, "/api/v1"))
		}
	}
	return routes
}
