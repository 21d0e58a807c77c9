package shop_test

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"maps"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

// audience says whose a page or form is.
type audience string

const (
	forAnyone  audience = "anyone"
	forOneself audience = "any user, about themselves"
	forBuyer   audience = "the buyer"
	forSeller  audience = "the seller"
)

// siteRoutes lists every page and form of the storefront and the desk. ~ stands for /seller/stores/{store}.
var siteRoutes = map[audience]string{
	forAnyone: `GET /shop/{$}, GET /shop/categories, GET /shop/stores, GET /shop/stores/{id}, GET /shop/products/{id},
		GET /shop/terms, GET /shop/sitemap.xml, GET /shop/sitemap-products.xml, GET /shop/basket, POST /shop/basket/add,
		POST /shop/basket/lines/{id}`,
	forOneself: `GET /shop/account, POST /shop/account, POST /shop/account/password, POST /shop/account/verify,
		GET /shop/account/addresses, POST /shop/account/addresses, GET /shop/account/leave, POST /shop/account/leave,
		GET /shop/checkout/{id}, POST /shop/checkout/{id}, POST /shop/checkout/{id}/address, GET /shop/orders,
		GET /shop/sell, POST /shop/sell, GET /seller/{$}, GET /seller/stores`,
	forBuyer: `GET /shop/orders/{id}, GET /shop/orders/{id}/pay, GET /shop/orders/{id}/confirm, GET /shop/orders/{id}/result,
		GET /shop/orders/{id}/return, POST /shop/orders/{id}/return, POST /shop/orders/{id}/again,
		POST /shop/orders/{id}/cancel, POST /shop/orders/{id}/deliver, POST /shop/orders/{id}/close,
		POST /shop/returns/{id}/withdraw, GET /shop/account/addresses/{id}, POST /shop/account/addresses/{id},
		POST /shop/account/addresses/{id}/delete`,
	forSeller: `GET ~, GET /seller/orders/{id}, GET ~/orders, GET ~/orders/{id}, GET ~/orders/ship, POST ~/orders/ship,
		GET ~/orders/import, POST ~/orders/import, POST ~/orders/{id}/ship, POST ~/orders/{id}/deliver,
		POST ~/orders/{id}/cancel, POST ~/orders/{id}/refund-lines, POST ~/orders/{id}/refund-sum,
		GET ~/returns, POST ~/returns/{id}/accept, POST ~/returns/{id}/reject,
		GET ~/products, GET ~/products/new, POST ~/products/new, GET ~/products/import, POST ~/products/import,
		GET ~/products/{id}, POST ~/products/{id}/edit, GET ~/products/{id}/stock, POST ~/products/{id}/stock,
		POST ~/products/{id}/variants, POST ~/products/{id}/variants/add, POST ~/products/{id}/pictures,
		POST ~/products/{id}/pictures/{picture}/move, POST ~/products/{id}/pictures/{picture}/delete,
		GET ~/sales, GET ~/balance, GET ~/balance/statement, GET ~/settings, POST ~/settings/about,
		POST ~/settings/profile, POST ~/settings/shipping, POST ~/settings/no-shipping, POST ~/settings/bank-account,
		GET /seller/exports/orders, GET /seller/exports/lines, GET /seller/exports/parcels, GET /seller/exports/products,
		GET /seller/exports/statement`,
}

// routesOfEachSite are open to anyone.
const routesOfEachSite = `GET sign-in, POST sign-in, GET sign-up, POST sign-up, POST sign-out, GET forgot, POST forgot,
	GET reset, POST reset, GET verify, POST verify, GET {unknown...}, GET assets/{name}`

func audiences() map[string]audience {
	all := map[string]audience{}
	add := func(routes, site string, whose audience) {
		for route := range strings.SplitSeq(routes, ",") {
			method, path, _ := strings.Cut(strings.TrimSpace(route), " ")
			all[method+" "+site+strings.Replace(path, "~", "/seller/stores/{store}", 1)] = whose
		}
	}
	for whose, routes := range siteRoutes {
		add(routes, "", whose)
	}
	add(routesOfEachSite, "/shop/", forAnyone)
	add(routesOfEachSite, "/seller/", forAnyone)
	return all
}

// holdings are a seller's store with a shipped order, whose buyer has asked for a return.
type holdings struct {
	*shoptest.World
	buyer, seller                                             sitetest.User
	storeID, productID, pictureID, orderID, returnID, address string
	picture                                                   string
}

func holdingsOn(t testing.TB, databaseURL string) holdings {
	w := shoptest.New(t, databaseURL)
	b := holdings{World: w, buyer: sitetest.NewUser(w, token.Customer), seller: sitetest.NewUser(w, token.Owner)}
	b.storeID = w.OpenStore(b.seller.User)
	b.productID = w.AddProduct(b.storeID, 10_000, 20)
	made := func(who sitetest.User, path, body string) (ids struct{ OrderID, ReturnID, AddressID, PictureID string }) {
		defer w.Settle()
		answer := w.Call(who.User, "POST", path, body)
		require.Less(t, answer.Code, http.StatusMultipleChoices, answer.Body.String())
		return webtest.Decode[struct{ OrderID, ReturnID, AddressID, PictureID string }](answer, answer.Code)
	}
	w.Settle()
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 10, 10))))
	b.picture = file.String()
	b.pictureID = made(b.seller, "/products/"+b.productID+"/pictures", b.picture).PictureID
	b.address = made(b.buyer, "/users/me/addresses", shoptest.JSON(w, shoptest.Address())).AddressID
	b.orderID = made(b.buyer, "/orders", shoptest.JSON(w, order.Basket{
		StoreID: b.storeID, Items: []order.BasketItem{shoptest.Item(b.productID, 3)}, Shipping: new(shoptest.Address()),
	})).OrderID
	w.Request(b.orderID, w.Window(b.orderID, tossbox.Good))
	w.Settle()
	made(b.seller, "/orders/"+b.orderID+"/ship", `{"carrier": "지어낸택배", "trackingNumber": "100"}`)
	b.returnID = made(b.buyer, "/orders/"+b.orderID+"/returns", shoptest.JSON(w, order.ReturnRequest{
		Items: []order.BasketItem{shoptest.Item(b.productID, 1)}, Reason: event.Defective,
	})).ReturnID
	return b
}

// state is all that a form could change.
func (b holdings) state() (all []string) {
	b.Settle()
	for _, path := range []string{"/stores/" + b.storeID, "/products?storeId=" + b.storeID, "/products/" + b.productID, "/orders/" + b.orderID} {
		all = append(all, b.Call(b.seller.User, "GET", path, "").Body.String())
	}
	return append(all, b.Call(b.buyer.User, "GET", "/users/me/addresses", "").Body.String())
}

// visit aims a route at the holdings, from within a store, with all that any form needs.
func (b holdings) visit(in sitetest.Browser, route, storeID string) sitetest.Page {
	method, path, _ := strings.Cut(route, " ")
	path = strings.NewReplacer("{store}", storeID, "{picture}", b.pictureID, "{$}", "", "orders/{id}", "orders/"+b.orderID,
		"products/{id}", "products/"+b.productID, "returns/{id}", "returns/"+b.returnID, "addresses/{id}", "addresses/"+b.address,
		"{id}", b.storeID).Replace(path)
	if method == http.MethodGet {
		return in.Get(path + "?format=csv&amount=30000&paymentKey=key&orderId=" + b.orderID + "&storeId=" + b.storeID)
	}
	values, err := url.ParseQuery(fmt.Sprintf("confirmed=1&key=%s&name=x&price=500&stock=1&delta=1&amount=100&place=1&note=x&"+
		"reason=DEFECTIVE&carrier=x&trackingNumber=200&trackingNumber.%s=200&qty.%s=1&%[3]s.qty=1&options=Size:S&shipping.fee=1&"+
		"price.%[3]s=700&original.price.%[3]s=10000&recipient=x&phone=01012345678&postcode=04524&address=x",
		event.NewID(), b.orderID, b.productID))
	require.NoError(b.T, err)
	values.Set("proof", in.See("/shop/forgot").All("input", "name", "proof")[0].Attr("value"))
	var files []sitetest.File
	switch {
	case strings.HasSuffix(path, "/pictures"):
		files = append(files, sitetest.File{Input: "pictures", Name: "coat.png", Content: b.picture})
	case strings.HasSuffix(path, "/import"):
		files = append(files, sitetest.File{Input: "file", Name: "sheet.csv", Content: "orderId,trackingNumber,carrier\n" + b.orderID + ",200,x\n"})
	}
	return in.Post("/"+strings.Split(path, "/")[1]+"/forgot", path, values, files...)
}

func TestEachReachesOnlyWhatIsTheirsOnEveryPageAndForm(t *testing.T) {
	t.Parallel()
	b, table := holdingsOn(t, shoptest.Databases.NewURL(t, db.SQLite)), audiences()
	routes := slices.Sorted(maps.Keys(table))
	require.ElementsMatch(t, routes, slices.DeleteFunc(b.Admin.Handler().(*web.API).Mounted(), func(route string) bool {
		return !strings.Contains(route, " /shop/") && !strings.Contains(route, " /seller/")
	}), "the table must list every route")

	rival := sitetest.NewUser(b.World, token.Owner)
	rivalsStore := b.OpenStore(rival.User)
	signedIn := func(who sitetest.User) sitetest.Browser { return sitetest.Guest(b.World).SignIn(who) }
	guest, visitors := sitetest.Guest(b.World), map[audience]sitetest.Browser{
		forBuyer: signedIn(b.buyer), forSeller: signedIn(b.seller),
		"a rival": signedIn(rival), "another buyer": signedIn(sitetest.NewUser(b.World, token.Customer)),
	}
	refused := func(p sitetest.Page, what ...string) {
		assert.Contains(t, []int{http.StatusForbidden, http.StatusNotFound}, p.Status, "%s: %s", what, p.Alerts())
		assert.NotContains(t, p.Body, shoptest.Address().Recipient, what)
	}
	before := b.state()
	for _, route := range routes {
		whose := table[route]
		if whose == forAnyone {
			continue
		}
		assert.Contains(t, b.visit(guest, route, b.storeID).URL.Path, "/sign-in", "a guest at %s", route)
		for who, in := range visitors {
			switch {
			case who == whose:
			case whose != forOneself:
				refused(b.visit(in, route, b.storeID), string(who), route)
			case who != forBuyer && who != forSeller && strings.HasPrefix(route, "GET"):
				assert.NotContains(t, b.visit(in, route, b.storeID).Text(), shoptest.Address().Recipient, "%s at %s", who, route)
			}
		}
		switch {
		case strings.HasSuffix(route, "/variants") || strings.Contains(route, "/orders/ship") || strings.Contains(route, "/orders/import"):
			b.visit(visitors["a rival"], route, rivalsStore) // these refuse row by row
		case strings.Contains(route, "{store}") && strings.Contains(route, "{id}"):
			refused(b.visit(visitors["a rival"], route, rivalsStore), "a rival in their own store", route)
		}
	}
	assert.Equal(t, before, b.state())

	// The same requests by their owners are let through, so it was the visitor who was refused.
	slices.Reverse(routes) // a picture is moved before it is deleted
	const deletion = "POST /shop/account/addresses/{id}/delete"
	routes = append(slices.DeleteFunc(routes, func(route string) bool { return route == deletion }), deletion)
	for _, route := range routes {
		if in, owned := visitors[table[route]]; owned {
			p := b.visit(in, route, b.storeID)
			assert.NotContains(t, []int{http.StatusForbidden, http.StatusNotFound, http.StatusInternalServerError}, p.Status, "%s: %s", route, p.Alerts())
		}
	}
	assert.NotEqual(t, before, b.state())
}
