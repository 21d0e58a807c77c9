package product_test

import (
	"fmt"
	"testing"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// shelf is Product alone, with one store. The tests play Store and Order.
type shelf struct {
	*shoptest.World
	storeID string
	owner   token.User
}

func newShelf(t *testing.T, url string) shelf {
	return shelf{World: shoptest.New(t, url, shoptest.OnlyRoles(product.Name))}
}

// run gives a subtest a store of its own.
func (s shelf) run(t *testing.T, name string, test func(t *testing.T, s shelf)) {
	t.Run(name, func(t *testing.T) {
		s.World = s.In(t)
		s.storeID, s.owner = s.AnnounceStore()
		test(t, s)
	})
}

func (s shelf) create(fields string, headers ...string) webtest.Answer {
	return s.Call(s.owner, "POST", "/products", fmt.Sprintf(`{"storeId": %q, %s}`, s.storeID, fields), headers...)
}

func (s shelf) edit(id, body string) webtest.Answer {
	return s.Call(s.owner, "PATCH", "/products/"+id, body)
}

func (s shelf) adjust(id, body string, headers ...string) webtest.Answer {
	return s.Call(s.owner, "POST", "/products/"+id+"/stock", body, headers...)
}

func (s shelf) ledger(id string) []product.Movement {
	return webtest.Get[db.Page[product.Movement]](s.Admin, "/api/v1/products/"+id+"/ledger?size=100").Content
}

func newOrder() event.Order { return event.Order{OrderID: event.NewID(), UserID: event.NewID()} }

func (s shelf) ask(o event.Order, items ...event.Item) {
	shoptest.Publish(s.World, event.OrderCreated, event.NewOrder{Order: o, StoreID: s.storeID, Items: items})
	s.Settle()
}

func item(productID string, qty int64) event.Item { return event.Item{ProductID: productID, Qty: qty} }
