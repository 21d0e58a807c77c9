package shop_test

import (
	"fmt"
	"net/http"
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
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// account is a user who goes through the real sign-up and login.
type account struct {
	w               *shoptest.World
	id, credentials string
}

func signUp(w *shoptest.World, role token.Role) account {
	a := account{w: w, credentials: fmt.Sprintf(`{"email": "%s@example.com", "password": "a long enough password"}`, event.NewID())}
	a.id = webtest.Decode[user.Identity](w.Admin.Do("POST /api/v1/auth/signup", a.credentials), http.StatusCreated).UserID
	a.become(role)
	return a
}

func (a account) become(role token.Role) {
	webtest.Decode[user.Identity](a.w.Admin.Do("PATCH /api/v1/users/"+a.id, fmt.Sprintf(`{"role": %q}`, role)), http.StatusOK)
}

func (a account) logIn() user.Tokens {
	return webtest.Decode[user.Tokens](a.w.Admin.Do("POST /api/v1/auth/login", a.credentials), http.StatusOK)
}

func (a account) send(route string, tokens user.Tokens) webtest.Answer {
	return a.w.Admin.Do("POST /api/v1/auth/"+route, fmt.Sprintf(`{"refreshToken": %q}`, tokens.RefreshToken))
}

func (a account) refresh(tokens user.Tokens) user.Tokens {
	return webtest.Decode[user.Tokens](a.send("refresh", tokens), http.StatusOK)
}

func TestAccessEndsOnTheNextRequest(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		shared := shoptest.New(t, url)
		other := shared.Beside() // no event is delivered to it
		owner := signUp(shared, token.Owner)
		storeID := shared.OpenStore(token.User{ID: owner.id, Role: token.Owner})
		productID := shared.AddProduct(storeID, 1000, 5)
		shared.Settle()
		orderID := shared.Place(shoptest.Customer(), storeID, shoptest.Item(productID, 1))
		shared.Settle()
		shared.Request(orderID, shared.Window(orderID, tossbox.Good))
		shared.Settle()
		call := func(t *testing.T, tokens user.Tokens, method, path, body string) webtest.Answer {
			return other.Admin.In(t).With(tokens.AccessToken).Do(method+" /api/v1"+path, body)
		}

		t.Run("after a logout", func(t *testing.T) {
			admin := signUp(shared.In(t), token.ShopAdmin)
			phone, laptop := admin.logIn(), admin.logIn()
			renewed := admin.refresh(phone)
			require.Equal(t, http.StatusNoContent, admin.send("logout", renewed).Code)
			for _, tokens := range []user.Tokens{phone, renewed} {
				call(t, tokens, "GET", "/orders", "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
			}
			assert.Equal(t, http.StatusOK, call(t, laptop, "GET", "/orders", "").Code)
		})
		t.Run("after an owner's demotion", func(t *testing.T) {
			owner.w = shared.In(t)
			keeping := [][3]string{
				{"GET", "/orders/" + orderID}, {"GET", "/payments/" + shared.Payment(orderID).ID}, {"PATCH", "/stores/" + storeID, `{"name": "여름 상회"}`},
				{"PATCH", "/products/" + productID, `{"price": 100}`}, {"GET", "/products/" + productID + "/ledger"},
			}
			before := owner.logIn()
			owner.become(token.Customer)
			call(t, before, "GET", "/orders", "").Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
			demoted := owner.refresh(before)
			for _, r := range append(keeping, [3]string{"POST", "/orders/" + orderID + "/cancel"}) {
				call(t, demoted, r[0], r[1], r[2]).Refused(http.StatusForbidden, "FORBIDDEN")
			}
			for _, list := range []string{"/orders", "/stores"} {
				assert.Empty(t, webtest.Decode[db.Page[struct{}]](call(t, demoted, "GET", list, ""), http.StatusOK).Content, list)
			}

			owner.become(token.Owner)
			call(t, demoted, "GET", "/orders", "").Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
			restored := owner.refresh(demoted)
			for _, r := range keeping {
				assert.Equal(t, http.StatusOK, call(t, restored, r[0], r[1], r[2]).Code, r[1])
			}
		})
		t.Run("after an admin's demotion", func(t *testing.T) {
			admin := signUp(shared.In(t), token.Customer)
			beforePromotion := admin.logIn()
			admin.become(token.ShopAdmin)
			assert.Equal(t, http.StatusOK, call(t, beforePromotion, "GET", "/orders", "").Code, "a promotion ends nothing")
			old := admin.logIn()
			admin.become(token.Owner)
			call(t, old, "POST", "/orders/"+orderID+"/cancel", "").Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
			call(t, admin.refresh(old), "POST", "/orders/"+orderID+"/cancel", "").Refused(http.StatusForbidden, "FORBIDDEN")
			assert.Equal(t, order.Paid, shared.In(t).Order(orderID).Status)
		})
	})
}

func TestThePublicListHoldsOnlyWhatIsOnSale(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, shoptest.OnlyRoles("product"))
		storeID, owner := w.AnnounceStore()
		onSale, discontinued := w.AddProduct(storeID, 1000, 5), w.AddProduct(storeID, 1000, 5)
		require.Equal(t, http.StatusOK, w.Call(owner, "PATCH", "/products/"+discontinued, `{"status": "DISCONTINUED"}`).Code)
		listed := func(c webtest.Client, query string) (ids []string) {
			for _, p := range webtest.Get[db.Page[product.Product]](c, "/api/v1/products"+query).Content {
				ids = append(ids, p.ID)
			}
			return ids
		}
		for _, public := range []webtest.Client{w.Admin.With(""), w.Admin.As(shoptest.Customer()), w.Admin.With(w.Admin.NewToken(token.Read))} {
			assert.Equal(t, []string{onSale}, listed(public, ""))
			assert.Empty(t, listed(public, "?status=DISCONTINUED"))
		}
		for _, keeper := range []webtest.Client{w.Admin, w.Admin.As(owner)} {
			assert.Equal(t, []string{discontinued, onSale}, listed(keeper, ""))
		}
	})
}
