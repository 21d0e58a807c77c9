package storefront_test

import (
	"fmt"
	"net/http"
	"net/url"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const seoul, jeju = "04524", "63122"

// world is a running shop with a store, its last two coats at 20,000 won, and a buyer who has not signed in.
type world struct {
	*shoptest.World
	sitetest.Browser
	owner         token.User
	storeID, coat string
}

func newWorld(t *testing.T, adjust ...func(*shoptest.Config)) *world {
	t.Parallel()
	return worldOn(t, shoptest.Databases.NewURL(t, db.SQLite), adjust...)
}

func worldOn(t *testing.T, databaseURL string, adjust ...func(*shoptest.Config)) *world {
	patient := func(c *shoptest.Config) { c.Shop.Payment.Patience = time.Minute }
	w := &world{World: shoptest.New(t, databaseURL, append(adjust, patient)...)}
	w.Run()
	w.Browser, w.owner = sitetest.Guest(w.World), w.Owner()
	w.storeID = w.openStore("봄날 상회")
	w.coat = w.add(product.Draft{Name: "모직 코트", Price: 20_000, Stock: 2})
	return w
}

func (w *world) openStore(name string) string {
	return webtest.Decode[store.Store](w.Call(w.owner, "POST", "/stores", fmt.Sprintf(`{"name": %q,
		"profile": {"tradeName": "봄날상회", "representative": "홍길동", "address": "서울 중구 예시로 1", "phone": "02-123-4567",
			"email": "seller@shop.example", "businessNumber": "123-45-67891"},
		"shipping": {"fee": 3000, "freeAbove": 50000, "remoteFee": 4000, "returnFee": 5000}}`, name)), http.StatusCreated).ID
}

func (w *world) add(draft product.Draft) string {
	draft.StoreID = w.storeID
	return webtest.Decode[product.Product](w.Call(w.owner, "POST", "/products", shoptest.JSON(w.World, draft)), http.StatusCreated).ID
}

// addWith adds a product with further fields.
func (w *world) addWith(name string, price, stock int, fields string) string {
	body := fmt.Sprintf(`{"storeId": %q, "name": %q, "price": %d, "stock": %d, %s}`, w.storeID, name, price, stock, fields)
	return webtest.Decode[product.Product](w.Call(w.owner, "POST", "/products", body), http.StatusCreated).ID
}

// sell makes a call of the seller's that must succeed.
func (w *world) sell(method, path, body string) {
	w.T.Helper()
	webtest.Decode[struct{}](w.Call(w.owner, method, path, body), http.StatusOK)
}

func (w *world) signIn() { w.SignIn(sitetest.NewUser(w.World, token.Customer)) }

func (w *world) addToBasket(productID, qty string) sitetest.Page {
	w.T.Helper()
	return w.See("/shop/products/"+productID).Submit("/shop/basket/add", "qty", qty)
}

func (w *world) checkoutPath() string { return "/shop/checkout/" + w.storeID }

// checkout gives an address, and returns the form that orders.
func (w *world) checkout(postcode string) sitetest.Form {
	w.T.Helper()
	return w.See(w.checkoutPath()+"?address=new").Submit(w.checkoutPath()+"/address",
		"recipient", "김봄", "phone", "01012345678", "postcode", postcode, "address", "예시로 1").OK().Form(w.checkoutPath())
}

// orderBothCoats returns the page that pays 43,000 won.
func (w *world) orderBothCoats() sitetest.Page {
	w.T.Helper()
	w.signIn()
	w.addToBasket(w.coat, "2").OK()
	return w.checkout(seoul).Submit().OK()
}

func orderOf(p sitetest.Page) string { return strings.Split(p.URL.Path, "/")[3] }

// successURL goes through the window of a page that pays, for the amount on its button.
func (w *world) successURL(pay sitetest.Page, card tossbox.Card) string {
	w.T.Helper()
	buttons := pay.All("button", "id", "pay")
	require.Len(w.T, buttons, 1, pay.Text())
	var amount int64
	_, err := fmt.Sscan(buttons[0].Attr("data-amount"), &amount)
	require.NoError(w.T, err)
	return successURL(orderOf(pay), w.Toss.Open(orderOf(pay), amount, card), amount)
}

func successURL(orderID, key string, amount int64) string {
	query := url.Values{"orderId": {orderID}, "paymentKey": {key}, "amount": {fmt.Sprint(amount)}}
	return "/shop/orders/" + orderID + "/confirm?" + query.Encode()
}

// pay pays, and requires that the sandbox holds that amount for this order, and nothing for any other.
func (w *world) pay(pay sitetest.Page, amount int64) (orderID string) {
	w.T.Helper()
	orderID = orderOf(pay)
	require.Contains(w.T, w.See(w.successURL(pay, tossbox.Good)).Text(), "Your order is paid")
	w.await(orderID, order.Paid)
	assert.Equal(w.T, map[string]int64{orderID: amount}, w.Toss.Held())
	assert.Zero(w.T, w.count("orders WHERE unpaid = TRUE"))
	return orderID
}

func (w *world) await(orderID string, status order.Status) {
	w.T.Helper()
	dbtest.Until(w.T, string(status), func() bool { return w.Order(orderID).Status == status })
}

func (w *world) awaitCoats(stock int64) {
	w.T.Helper()
	dbtest.Until(w.T, "the stock", func() bool { return w.Product(w.coat).Stock == stock })
}

func (w *world) count(from string) int { return dbtest.Count(w.T, w.DB, from) }
