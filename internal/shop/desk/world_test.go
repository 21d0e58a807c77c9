package desk_test

import (
	"bytes"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

// world is a store with shipping terms, and one product of which it has 20 at 10,000 won.
type world struct {
	*shoptest.World
	seller             sitetest.User
	buyer              token.User
	storeID, productID string
	// home is the path of the store's first page.
	home string
	// en and ko are the seller's browser.
	en, ko sitetest.Browser
}

func newWorld(t *testing.T) *world {
	t.Parallel()
	w := &world{World: shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite)), buyer: shoptest.Customer()}
	w.seller = sitetest.NewUser(w.World, token.Owner)
	w.storeID = w.OpenStore(w.seller.User)
	w.asAdmin("PATCH /stores/"+w.storeID, `{"shipping": {"fee": 3000, "returnFee": 6000}, "commissionPercent": 10}`)
	w.productID, w.home = w.AddProduct(w.storeID, 10_000, 20), "/seller/stores/"+w.storeID
	w.Settle()
	w.en = sitetest.Guest(w.World).SignIn(w.seller)
	w.ko = w.en.Korean()
	return w
}

func (w *world) asAdmin(route, body string) {
	w.T.Helper()
	method, path, _ := strings.Cut(route, " ")
	webtest.Decode[struct{}](w.Call(shoptest.Operator(), method, path, body), http.StatusOK)
	w.Settle()
}

// paidOrder returns the id of an order for two units, which cost 23,000 won with shipping.
func (w *world) paidOrder() string {
	basket := order.Basket{
		StoreID: w.storeID, Items: []order.BasketItem{shoptest.Item(w.productID, 2)}, Shipping: new(shoptest.Address()),
	}
	placed := w.Call(w.buyer, "POST", "/orders", shoptest.JSON(w.World, basket))
	id := webtest.Decode[order.WholeOrder](placed, http.StatusCreated).ID
	w.Settle()
	w.Request(id, w.Window(id, tossbox.Good))
	w.Settle()
	require.Equal(w.T, order.Paid, w.Order(id).Status)
	return id
}

func (w *world) shippedOrder() string {
	id := w.paidOrder()
	w.asAdmin("POST /orders/"+id+"/ship", `{"carrier": "지어낸택배", "trackingNumber": "100"}`)
	return id
}

func (w *world) askToReturn(orderID, note string) string {
	request := order.ReturnRequest{Items: []order.BasketItem{shoptest.Item(w.productID, 1)}, Reason: event.ChangedMind, Note: note}
	asked := w.Call(w.buyer, "POST", "/orders/"+orderID+"/returns", shoptest.JSON(w.World, request))
	return webtest.Decode[order.Return](asked, http.StatusCreated).ID
}

// yes answers the question that a page asks.
func yes(t *testing.T, asked sitetest.Page, question string) sitetest.Page {
	t.Helper()
	require.Contains(t, sitetest.Text(asked.All("h1")...), question, asked.Alerts())
	return asked.Submit(asked.URL.Path)
}

// press sends a form by its button that asks a question.
func press(form sitetest.Form, fields ...string) sitetest.Page {
	return form.Submit(append(fields, "question", form.All("button", "name", "question")[0].Attr("value"))...)
}

// refusedAt checks that a page marks an input, says why, and has kept what was typed there.
func refusedAt(t *testing.T, p sitetest.Page, name, typed, why string) {
	t.Helper()
	marked := p.All("", "aria-invalid", "true")
	require.Len(t, marked, 1, p.Alerts())
	assert.Equal(t, name, marked[0].Attr("name"))
	assert.Equal(t, typed, marked[0].Attr("value")+sitetest.Text(marked[0]))
	assert.Contains(t, sitetest.Text(p.All("p", "role", "alert")...), why)
}

func part(p sitetest.Page, id string) string { return sitetest.Text(p.All("", "id", id)...) }

func sheetOf(content string) sitetest.File {
	return sitetest.File{Input: "file", Name: "sheet.csv", Content: content}
}

func pictureOf(t testing.TB, width int) sitetest.File {
	var file bytes.Buffer
	require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, width, 10))))
	return sitetest.File{Input: "pictures", Name: "coat.png", Content: file.String()}
}
