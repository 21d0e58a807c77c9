package console_test

import (
	"fmt"
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const password = "a long enough password"

// signUp makes a customer with no password, which spares hashing one.
func (w *world) signUp(email, name string) token.User {
	w.T.Helper()
	created, err := w.Shop.User.Create(w.T.Context(), user.Draft{Email: email, Name: name, Role: token.Customer})
	require.NoError(w.T, err)
	return token.User{ID: created.ID, Role: token.Customer}
}

// hire makes the admin help@example.com.
func (w *world) hire(name string) token.User {
	w.T.Helper()
	draft := user.Draft{Email: "help@example.com", Name: name, Role: token.ShopAdmin, Password: new(password)}
	created, err := w.Shop.User.Create(w.T.Context(), draft)
	require.NoError(w.T, err)
	return token.User{ID: created.ID, Role: draft.Role}
}

func (w *world) staff(email, password string) visitor {
	w.T.Helper()
	v := w.stranger()
	home := v.follow(v.get(v.post("sign-in", "email", email, "password", password).header.Get("Location")))
	v.proof = attribute(home.all("input", "name", "proof")[0], "value")
	return v.with("Referer", home.path)
}

func (w *world) apply(applicant token.User, name string) string {
	w.T.Helper()
	proposal := store.Proposal{Name: name, Description: name, Profile: store.Profile{
		TradeName: name, Representative: "한봄", Address: "서울 중구 지어낸길 1", Phone: "02-555-0100",
		Email: "spring@example.com", BusinessNumber: "123-45-67891",
	}}
	applied := w.Call(applicant, "POST", "/store-applications", shoptest.JSON(w.World, proposal))
	return webtest.Decode[store.Application](applied, http.StatusCreated).ID
}

// placeToSend places an order to 한가을, at 010-5550-0142.
func (w *world) placeToSend(customer token.User, storeID, productID string, qty int64) string {
	w.T.Helper()
	address := shoptest.Address()
	address.Recipient, address.Phone = "한가을", "010-5550-0142"
	basket := order.Basket{StoreID: storeID, Items: []order.BasketItem{shoptest.Item(productID, qty)}, Shipping: &address}
	placed := w.Call(customer, "POST", "/orders", shoptest.JSON(w.World, basket))
	w.Settle()
	return webtest.Decode[order.WholeOrder](placed, http.StatusCreated).ID
}

func (w *world) buy(customer token.User, storeID, productID string, qty int64) string {
	w.T.Helper()
	id := w.placeToSend(customer, storeID, productID, qty)
	w.Request(id, w.Window(id, tossbox.Good))
	w.Settle()
	return id
}

func (w *world) askReturn(orderID, productID, note string) string {
	w.T.Helper()
	customer := token.User{ID: w.Order(orderID).UserID, Role: token.Customer}
	asked := w.Call(customer, "POST", "/orders/"+orderID+"/returns",
		fmt.Sprintf(`{"items": [{"productId": %q, "qty": 1}], "reason": "DEFECTIVE", "note": %q}`, productID, note))
	w.Settle()
	return webtest.Decode[order.Return](asked, http.StatusCreated).ID
}
