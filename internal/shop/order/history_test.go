package order_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestTheHistoryNamesWhoCancelled(t *testing.T) {
	type step struct{ Cause, By string }
	type history struct{ History []step }
	last := func(h history) step { return h.History[len(h.History)-1] }

	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		m := newMarket(t, url)
		coat, admin := m.AddProduct(m.storeID, 1000, 9), token.User{ID: event.NewID(), Role: token.ShopAdmin}
		issued, err := token.NewStore(m.DB, "").Create(t.Context(), "refund desk", token.Admin)
		assert.NoError(t, err)

		for want, caller := range map[step]webtest.Client{
			{"admin", "user " + admin.ID}:      m.Admin.As(admin),
			{"store", "user " + m.owner.ID}:    m.Admin.As(m.owner),
			{"admin", "token 1 (refund desk)"}: m.Admin.With(issued.Secret),
			{"admin", "token admin_token"}:     m.Admin,
		} {
			id := m.pay(m.buy(shoptest.Item(coat, 1)))
			webtest.Decode[history](caller.Do("POST /api/v1/orders/"+id+"/cancel", ""), http.StatusOK)
			assert.Equal(t, want, last(webtest.Get[history](m.Admin, "/api/v1/orders/"+id)))

			customer := m.Admin.As(token.User{ID: m.Order(id).UserID, Role: token.Customer})
			for _, path := range []string{"/api/v1/orders/" + id, "/api/v1/orders"} {
				assert.NotContains(t, customer.Do("GET "+path, "").Body.String(), want.By, "only admins are told")
			}
		}
	})
}
