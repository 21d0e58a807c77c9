package shoptest

import (
	"encoding/json"
	"fmt"
	"net/http"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// Customer returns a new customer. Only a token says that they exist, which spares hashing a password.
func Customer() token.User { return token.User{ID: event.NewID(), Role: token.Customer} }

// Owner signs a new user up and makes them an owner.
func (w *World) Owner() token.User {
	w.T.Helper()
	signup := fmt.Sprintf(`{"email": "%s@example.com", "password": "a long enough password"}`, event.NewID())
	id := webtest.Decode[user.Identity](w.Admin.Do("POST /api/v1/auth/signup", signup), http.StatusCreated).UserID
	webtest.Decode[user.Identity](w.Admin.Do("PATCH /api/v1/users/"+id, `{"role": "OWNER"}`), http.StatusOK)
	return token.User{ID: id, Role: token.Owner}
}

// Call sends "METHOD /path", under /api/v1, as a user.
func (w *World) Call(who token.User, method, path, body string, headers ...string) webtest.Answer {
	return w.Admin.As(who).Do(method+" /api/v1"+path, body, headers...)
}

// JSON encodes a request's body.
func JSON[T any](w *World, body T) string {
	encoded, err := json.Marshal(body)
	require.NoError(w.T, err)
	return string(encoded)
}

// OpenStore creates a store and returns its id.
func (w *World) OpenStore(owner token.User) string {
	w.T.Helper()
	return webtest.Decode[store.Store](w.Call(owner, "POST", "/stores", `{"name": "봄날 상회"}`), http.StatusCreated).ID
}

// AddProduct creates a product and returns its id.
func (w *World) AddProduct(storeID string, price, stock int64) string {
	w.T.Helper()
	draft := product.Draft{StoreID: storeID, Name: "모직 코트", Price: price, Stock: stock}
	return webtest.Decode[product.Product](w.Admin.Do("POST /api/v1/products", JSON(w, draft)), http.StatusCreated).ID
}

// Item is one line of an order.
func Item(productID string, qty int64) order.BasketItem {
	return order.BasketItem{ProductID: productID, Qty: qty}
}

// Place places an order and returns its id.
func (w *World) Place(customer token.User, storeID string, items ...order.BasketItem) string {
	w.T.Helper()
	basket := order.Basket{StoreID: storeID, Items: items}
	return webtest.Decode[order.WholeOrder](w.Call(customer, "POST", "/orders", JSON(w, basket)), http.StatusCreated).ID
}

// Product reads a product.
func (w *World) Product(id string) product.Product {
	w.T.Helper()
	return webtest.Get[product.Product](w.Admin, "/api/v1/products/"+id)
}

// Order reads an order.
func (w *World) Order(id string) order.WholeOrder {
	w.T.Helper()
	return webtest.Get[order.WholeOrder](w.Admin, "/api/v1/orders/"+id)
}

// Payment reads the payment of an order, whether or not Order knows its id yet.
func (w *World) Payment(orderID string) payment.WholePayment {
	w.T.Helper()
	found, err := payment.OfOrders(w.T.Context(), w.DB, []string{orderID})
	require.NoError(w.T, err)
	require.Len(w.T, found, 1, "the payment of order %s", orderID)
	return webtest.Get[payment.WholePayment](w.Admin, "/api/v1/payments/"+found[0].ID)
}

// Window goes through Toss's payment window for an order, and returns the paymentKey.
func (w *World) Window(orderID string, card tossbox.Card) string {
	w.T.Helper()
	return w.Toss.Open(orderID, w.Payment(orderID).Amount, card)
}

// Request asks, as its customer, for an order's payment to be confirmed.
func (w *World) Request(orderID, paymentKey string) webtest.Answer {
	w.T.Helper()
	p := w.Payment(orderID)
	request := payment.Request{PaymentID: p.ID, OrderID: orderID, Method: "CARD", PaymentKey: paymentKey}
	return w.Call(token.User{ID: p.UserID, Role: token.Customer}, "POST", "/payments/request", JSON(w, request))
}

// Complete asks, as its customer, whether an order's payment has gone through.
func (w *World) Complete(orderID, approvalNumber string) webtest.Answer {
	w.T.Helper()
	p := w.Payment(orderID)
	completion := payment.Completion{PaymentID: p.ID, ApprovalNumber: approvalNumber}
	return w.Call(token.User{ID: p.UserID, Role: token.Customer}, "POST", "/payments/complete", JSON(w, completion))
}
