package cli_test

import (
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

// market is a shop with a store that charges 3,000 won for shipping and pays a tenth in
// commission. Its clock starts at noon on 10 March 2026.
type market struct {
	*shoptest.World
	owner, buyer token.User
	storeID      string
	products     []string
}

func openMarket(w *shoptest.World) market {
	m := market{World: w, owner: w.Owner(), buyer: shoptest.Customer()}
	m.storeID = w.OpenStore(m.owner)
	webtest.Decode[struct{}](w.Admin.Do("PATCH /api/v1/stores/"+m.storeID,
		`{"shipping": {"fee": 3000}, "commissionPercent": 10}`), http.StatusOK)
	m.products = []string{w.AddProduct(m.storeID, 10_000, 100), w.AddProduct(m.storeID, 5_000, 100)}
	w.Settle()
	return m
}

// sell returns a paid order of two lines and 23,000 won.
func (m market) sell() (orderID string) {
	basket := order.Basket{StoreID: m.storeID, Shipping: new(shoptest.Address()),
		Items: []order.BasketItem{shoptest.Item(m.products[0], 1), shoptest.Item(m.products[1], 2)}}
	orderID = webtest.Decode[order.WholeOrder](m.Call(m.buyer, "POST", "/orders", shoptest.JSON(m.World, basket)), http.StatusCreated).ID
	m.Settle()
	m.Request(orderID, m.Window(orderID, tossbox.Good))
	m.Settle()
	return orderID
}

func (m market) sellAndClose() (orderID string) {
	orderID = m.sell()
	m.change(m.owner, orderID, "ship", `{"carrier": "지어낸택배", "trackingNumber": "1"}`)
	m.change(m.buyer, orderID, "close", "")
	return orderID
}

func (m market) change(who token.User, orderID, action, body string) {
	webtest.Decode[order.WholeOrder](m.Call(who, "POST", "/orders/"+orderID+"/"+action, body), http.StatusOK)
	m.Settle()
}
