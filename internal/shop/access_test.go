package shop_test

import (
	"encoding/json"
	"image"
	"image/png"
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
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// belongings are one owner's and one customer's things, made anew for each route.
type belongings struct {
	*shoptest.World
	owner, customer, applicant token.User
}

const application = `{"name": "가게", "profile": {"tradeName": "봄날", "representative": "한봄", "address": "서울 중구 지어낸길 1",
	"phone": "021234567", "email": "spring@example.com", "businessNumber": "123-45-67891"}}`

// fill replaces each {name} that text has by the id of a real thing.
func (b belongings) fill(text string) string {
	storeID := b.OpenStore(b.owner)
	productID := b.AddProduct(storeID, 1000, 5)
	ids := []string{"{storeId}", storeID, "{productId}", productID, "{userId}", b.owner.ID, "{token}", "device-1", "{new}", event.NewID()}
	if strings.Contains(text, "{sent}") || strings.Contains(text, "{returnId}") {
		basket := order.Basket{StoreID: storeID, Items: []order.BasketItem{shoptest.Item(productID, 2)}, Shipping: new(shoptest.Address())}
		sent := webtest.Decode[order.Order](b.Call(b.customer, "POST", "/orders", shoptest.JSON(b.World, basket)), http.StatusCreated).ID
		b.Settle()
		b.Request(sent, b.Window(sent, tossbox.Good))
		b.Settle()
		b.Call(b.owner, "POST", "/orders/"+sent+"/ship", `{"carrier": "지어낸택배", "trackingNumber": "1"}`)
		if ids = append(ids, "{sent}", sent); strings.Contains(text, "{returnId}") {
			asked := b.Call(b.customer, "POST", "/orders/"+sent+"/returns", `{"items": [{"productId": "`+productID+`", "qty": 1}], "reason": "DEFECTIVE"}`)
			ids = append(ids, "{returnId}", webtest.Decode[order.Return](asked, http.StatusCreated).ID)
		}
	}
	if strings.Contains(text, "{applicationId}") {
		applied := b.Call(b.applicant, "POST", "/store-applications", application)
		ids = append(ids, "{applicationId}", webtest.Decode[struct{ ApplicationID string }](applied, http.StatusCreated).ApplicationID)
	}
	if strings.Contains(text, "{pictureId}") {
		var file strings.Builder
		require.NoError(b.T, png.Encode(&file, image.NewGray(image.Rect(0, 0, 64, 64))))
		added := b.Call(b.owner, "POST", "/products/"+productID+"/pictures", file.String())
		ids = append(ids, "{pictureId}", webtest.Decode[product.Picture](added, http.StatusCreated).ID)
	}
	if strings.Contains(text, "{orderId}") || strings.Contains(text, "{paymentId}") {
		orderID := b.Place(b.customer, storeID, shoptest.Item(productID, 1))
		b.Settle()
		key := b.Window(orderID, tossbox.Good)
		b.Request(orderID, key)
		ids = append(ids, "{orderId}", orderID, "{paymentId}", b.Payment(orderID).ID, "{key}", key)
	}
	return strings.NewReplacer(ids...).Replace(text)
}

func TestWhoMayCallEachShopRoute(t *testing.T) {
	t.Parallel()
	w := shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite))
	owner, customer, otherOwner := w.Owner(), shoptest.Customer(), w.Owner()
	w.OpenStore(otherOwner)
	w.OpenStore(owner)
	w.Settle() // Order lets only those export whom it knows to have a store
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
			// Each route has its own applicant, since a user may have only one application pending.
			callers, applicant := maps.Clone(callers), shoptest.Customer()
			callers["applicant"] = w.Admin.As(applicant)
			request := strings.Replace(route, " ", " /api/v1", 1)
			if strings.HasPrefix(route, "POST /orders/{orderId}/") && !strings.HasSuffix(route, "/cancel") {
				request = strings.Replace(request, "{orderId}", "{sent}", 1)
			}
			if strings.HasPrefix(rule.body, "?") {
				request, rule.body = request+rule.body, ""
			}
			target, body, _ := strings.Cut(belongings{w.In(t), owner, customer, applicant}.fill(request+"\n"+rule.body), "\n")
			for name, caller := range callers {
				answer := caller.In(t).Do(target, body)
				want := []int{http.StatusForbidden}
				switch admitted := slices.Contains(strings.Split(rule.admits, ", "), name); {
				case admitted && rule.status == 0:
					want = []int{http.StatusOK, http.StatusNoContent, http.StatusNotFound}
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
		for _, path := range []string{"/stores", "/stores?ownerUserId=" + owner.ID, "/orders?userId=" + customer.ID, "/returns", "/notifications"} {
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
