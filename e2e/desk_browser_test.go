package e2e

import (
	"bytes"
	"fmt"
	"image"
	"image/png"
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func TestASellersDayOnAPhone(t *testing.T) {
	w := onSQLite(t)
	b, s := openBrowser(t), w.serve()
	from, buyer := s.openStall(1), s.as(s.signUp("buyer").AccessToken)
	terms := fmt.Sprintf(`{"name": %q, "shipping": {"fee": 3000, "returnFee": 2000}}`, strings.Repeat("봄날", 50))
	must[store.Store](s, s.send(http.MethodPatch, shopAPI+"/stores/"+from.id, terms), http.StatusOK)
	items := fmt.Sprintf(`"items": [{"productId": %q, "qty": 1}]`, from.products[0])
	var orders []string
	for range 3 {
		placed := buyer.post("/orders", fmt.Sprintf(`{"storeId": %q, %s, "shipping": {"recipient": "한가을",
			"phone": "010-5550-0142", "postcode": "04524", "address": %q}}`, from.id, items, strings.Repeat("x", 150)))
		o, err := buyer.awaitPayable(must[order.Order](s, placed, http.StatusCreated).ID)
		require.NoError(t, err)
		require.NoError(t, w.pay(buyer, o, tossbox.Good))
		orders = append(orders, o.ID)
	}
	s.until("the orders are paid", func() bool { return s.total(shopAPI+"/orders?fulfilment=UNSHIPPED") == len(orders) })
	home := s.url + "/seller/stores/" + from.id
	b.do(chromedp.EmulateViewport(390, 800))

	b.step("upload pictures, and add sizes", func(t *testing.T, b browser) {
		b.deskOf(s).enter("owner@example.com", password)
		var file bytes.Buffer
		require.NoError(t, png.Encode(&file, image.NewGray(image.Rect(0, 0, 40, 40))))
		b.open(home + "/products/" + from.products[0])
		chosen := []string{w.saveFile("front.png", file.String()), w.saveFile("back.png", file.String())}
		b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), chosen))
		b.click("button", "Upload")
		b.until(`document.querySelectorAll(".pictures img")[1]?.naturalWidth === 40`)
		b.fill("[name=options]", "Size: S, M")
		b.click("button", "Add the variants")
		b.sees("#variants", "Size: M")
	})
	b.step("saving one form keeps what was typed in another", func(t *testing.T, b browser) {
		b.open(home + "/settings")
		b.fill(`[name="shipping.freeAbove"]`, "70000")
		b.fill("[name=name]", "봄날 상회"+kb.Enter)
		b.sees(".unsaved", "not saved yet")
		assert.Equal(t, "70000", b.valueOf(`[name="shipping.freeAbove"]`))
		b.fill("[name=name]", strings.Repeat("봄날", 50)+kb.Enter)
		b.until(`document.querySelector("[name=name]").defaultValue.length === 100`)
	})
	b.step("ship one order, and check a sheet before importing it", func(_ *testing.T, b browser) {
		b.deskOf(s).ship(orders[0], "Post", "111")
		b.open(home + "/orders/import")
		sheet := w.saveFile("parcels.csv", "orderId,trackingNumber\n"+orders[1]+",222\n")
		b.do(chromedp.SetUploadFiles(chromedp.CSS("[type=file]"), []string{sheet}))
		b.click("button", "Check only")
		b.sees(".answer", "Nothing is stored yet")
		b.click("button", "Import")
		b.sees(".answer", "The file is imported")
	})
	b.step("every kind of page is accessible, and fits", func(t *testing.T, b browser) {
		must[order.Return](s, buyer.post("/orders/"+orders[0]+"/returns", `{"reason": "CHANGED_MIND", `+items+`}`), http.StatusCreated)
		product := "/products/" + from.products[0]
		for _, path := range []string{
			"", "/orders", "/orders/" + orders[0], "/orders/ship", "/orders/import", "/returns", "/products", "/products/new",
			product, product + "/stock", "/products/import", "/sales", "/balance", "/balance/statement", "/settings",
		} {
			b.open(home + path)
			assert.True(t, evaluate[bool](b, `document.querySelectorAll("details").forEach((part) => (part.open = true));
				document.documentElement.scrollWidth <= innerWidth`), "%s is wider than a phone", path)
			b.checkAccessibility(path)
		}
	})
	b.step("scan a parcel, and accept the return", func(t *testing.T, b browser) {
		b.open(home + "/orders/ship")
		b.fill("[name^=trackingNumber]", "333")
		// One event, as from a keyboard. chromedp sends the character apart, so a page cannot prevent it.
		enter := input.DispatchKeyEventParams{Type: kb.KeyDown, Key: "Enter", Code: "Enter", Text: "\r", WindowsVirtualKeyCode: 13}
		tell(b, input.DispatchKeyEvent, enter)
		assert.Equal(t, "Mark as sent", evaluate[string](b, `document.querySelector("form:not([aria-busy]) :focus").innerText`))
		tell(b, input.DispatchKeyEvent, enter)
		b.sees("[role=status]", "Orders shipped: 1.")
		assert.Contains(t, b.deskOf(s).acceptReturn(orders[0], false), "₩10,000")
		b.deskOf(s).openSection("Sales")
		b.do(chromedp.Focus(chromedp.CSS(".chart svg")), chromedp.KeyEvent(kb.ArrowLeft))
		b.sees(".readout", "₩")
		assert.Equal(t, "₩35,000", b.deskOf(s).balance().Open)
	})
}
