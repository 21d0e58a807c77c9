package store_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// mall is the services that a store's life touches, and one owner.
type mall struct {
	*shoptest.World
	owner token.User
}

func TestStores(t *testing.T) {
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, shoptest.OnlyRoles(user.Name, store.Name, product.Name, order.Name))
		run := func(name string, test func(*testing.T, mall)) {
			t.Run(name, func(t *testing.T) {
				m := mall{w.In(t), w.In(t).Owner()}
				test(t, m)
				m.Settle()
				assert.Empty(t, m.Audit())
			})
		}
		run("the role counts as it is now", roleAsItIsNow)
		run("an Idempotency-Key gets the first answer", idempotentStore)
		run("what was just created can be used at once", usableAtOnce)
		run("open orders hold a deletion up", openOrders)
		run("orders race a deletion", racingOrders)
		run("deletions race each other", racingDeletions)
		run("a crash after the gate closed is undone", crashAfterGate)
		run("nothing is deleted while Order is unreachable", orderUnreachable)
		run("restoring revives only what the deletion retired", cascade)
		run("a late store.deleted hides nothing", lateDeletion)
		run("an edit during a deletion starts it again", editDuringDeletion)
		run("another store sheds neither commission nor suspension", inheritedTerms)
		run("terms are published, and the profile is not", termsAndProfile)
		run("only its owner and admins see a bank account", bankAccount)
		run("only an admin ends a suspension", suspension)
		run("the directory lists open stores", directory)
		run("an application is approved once", approval)
		run("a rejected applicant applies again", rejection)
		run("leaving erases the seller", leaving)
		run("no store slips past a leaving owner", racingLeaver)
		run("30 days, and then the purge", purge)
	})
}

func (m mall) store(id string) store.Store {
	return webtest.Get[store.Store](m.Admin, "/api/v1/stores/"+id)
}

func (m mall) delete(id string) webtest.Answer { return m.Call(m.owner, "DELETE", "/stores/"+id, "") }

func (m mall) restore(id string) webtest.Answer {
	return m.Admin.Do("POST /api/v1/stores/"+id+"/restore", "")
}

func (m mall) setRole(role token.Role) {
	require.Equal(m.T, http.StatusOK, m.Admin.Do("PATCH /api/v1/users/"+m.owner.ID, fmt.Sprintf(`{"role": %q}`, role)).Code)
}

func (m mall) stocked() (storeID, productID string) {
	storeID = m.OpenStore(m.owner)
	productID = m.AddProduct(storeID, 1000, 100)
	m.Settle()
	return storeID, productID
}

func (m mall) order(storeID, productID string) webtest.Answer {
	basket := order.Basket{StoreID: storeID, Items: []order.BasketItem{shoptest.Item(productID, 1)}}
	return m.Call(shoptest.Customer(), "POST", "/orders", shoptest.JSON(m.World, basket))
}

func roleAsItIsNow(t *testing.T, m mall) {
	const draft = `{"name": "가게"}`
	m.owner = m.Owner() // of its own, since a demotion ends the owner's tokens
	forOwner := fmt.Sprintf(`{"name": "가게", "ownerUserId": %q}`, m.owner.ID)
	m.setRole(token.Customer)
	m.Call(m.owner, "POST", "/stores", draft).Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
	m.owner.Version = 100 // from here on, as where the revocation has not arrived yet
	m.Call(m.owner, "POST", "/stores", draft).Refused(http.StatusForbidden, "NOT_AN_OWNER")
	m.Admin.Do("POST /api/v1/stores", forOwner).Refused(http.StatusForbidden, "NOT_AN_OWNER")
	m.Call(token.User{ID: event.NewID(), Role: token.Owner}, "POST", "/stores", draft).Refused(http.StatusForbidden, "NOT_AN_OWNER")
	m.Admin.Do("POST /api/v1/stores", draft).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	assert.Zero(t, dbtest.Count(t, m.DB, "stores"))

	m.setRole(token.Owner)
	withOldToken := m.store(m.OpenStore(token.User{ID: m.owner.ID, Role: token.Customer, Version: m.owner.Version}))
	byAdmin := webtest.Decode[store.Store](m.Admin.Do("POST /api/v1/stores", forOwner), http.StatusCreated)
	assert.Equal(t, []store.Store{byAdmin, withOldToken}, webtest.Get[db.Page[store.Store]](m.Admin.As(m.owner), "/api/v1/stores").Content)
}

func idempotentStore(t *testing.T, m mall) {
	m.owner = m.Owner()
	m.owner.Version = 100 // as where the revocation has not arrived yet
	open := func(name string) webtest.Answer {
		return m.Call(m.owner, "POST", "/stores", fmt.Sprintf(`{"name": %q}`, name), "Idempotency-Key", "opening")
	}
	first := webtest.Decode[store.Store](open("가게"), http.StatusCreated)
	open("다른 가게").Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")
	m.setRole(token.Customer)
	defer m.setRole(token.Owner)
	assert.Equal(t, first, webtest.Decode[store.Store](open("가게"), http.StatusCreated), "whatever User says by now")
}

func usableAtOnce(t *testing.T, m mall) {
	storeID := m.OpenStore(m.owner)
	coat := m.AddProduct(storeID, 1000, 1)
	orderID := m.Place(shoptest.Customer(), storeID, shoptest.Item(coat, 1))
	m.Settle("product.store.created", "order.store.created", "order.product.created")
	assert.Equal(t, order.Confirmed, m.Order(orderID).Status)
	m.Call(m.owner, "POST", "/orders/"+orderID+"/cancel", "")

	m.order(event.NewID(), coat).Refused(http.StatusNotFound, "STORE_NOT_FOUND")
	m.Admin.Do("POST /api/v1/products", shoptest.JSON(m.World, product.Draft{StoreID: event.NewID(), Name: "코트", Price: 100})).Refused(http.StatusNotFound, "STORE_NOT_FOUND")
}
