package e2e

import (
	"fmt"
	"net/http"
	"strings"

	"github.com/chromedp/chromedp/kb"

	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

// The two kinds of client key.
const (
	windowKey = "test_ck_of_these_tests"
	widgetKey = "test_gck_of_these_tests"
)

// The cards of the sandbox's window.
const (
	goodCard          = ""
	declinedInWindow  = "DECLINED_IN_WINDOW"
	declinedAtConfirm = "REJECT_CARD_PAYMENT"
)

const (
	seoulPostcode, jejuPostcode = "04524", "63122"
	shippingFee, islandFee      = 3_000, 4_000
)

// takingPayments returns the world with a client key, without which the storefront takes no order.
func (w *world) takingPayments(clientKey string) *world {
	return w.with("PABAL_SHOP_TOSS_CLIENT_KEY", clientKey)
}

// openShippingStall is openStall for a store that has its legal details, and sends its goods.
func (s server) openShippingStall(products int) stall {
	s.t.Helper()
	opened := s.openStall(products)
	must[store.Store](s, s.send(http.MethodPatch, shopAPI+"/stores/"+opened.id, fmt.Sprintf(`{
		"profile": {"tradeName": "봄날상회", "representative": "홍길동", "address": "서울 중구 예시로 1", "phone": "02-123-4567",
			"email": "seller@shop.example", "businessNumber": "123-45-67891"},
		"shipping": {"fee": %d, "remoteFee": %d, "returnFee": 5000}}`, shippingFee, islandFee)), http.StatusOK)
	return opened
}

// addVariant adds one size to a group.
func (s server) addVariant(storeID, group, size string, price, stock int64) product.Product {
	s.t.Helper()
	return must[product.Product](s, s.post("/products", fmt.Sprintf(
		`{"storeId": %q, "name": %q, "group": %[2]q, "options": {"사이즈": %q}, "price": %d, "stock": %d}`,
		storeID, group, size, price, stock)), http.StatusCreated)
}

// shopper is a tab at the storefront. Its steps expect English.
type shopper struct {
	browser
	// shop is the storefront's address, with its final slash.
	shop string
}

func (b browser) shoppingAt(serverURL string) shopper { return shopper{b, serverURL + "/shop/"} }

// signUp makes the account LOGIN@example.com, which leaves the browser signed in.
func (b shopper) signUp(login string) {
	b.t.Helper()
	b.open(b.shop + "sign-up")
	b.sendCredentials(login)
}

// sendCredentials fills in the page that signs in or up, and waits until it has led on.
func (b shopper) sendCredentials(login string) {
	b.t.Helper()
	b.until(`document.querySelector("main [name=password]")`)
	b.fill("main [name=email]", login+"@example.com")
	b.fill("main [name=password]", password+kb.Enter)
	b.sees("header a", "Account")
}

// addToBasket adds one unit, and ends on the basket.
func (b shopper) addToBasket(productID string) {
	b.t.Helper()
	b.open(b.shop + "products/" + productID)
	b.click("button", "Add to basket")
	b.sees("[role=status]", "Added to the basket.")
}

// checkOut orders the basket's first store, and ends with the sandbox's window open. It gives an address in Seoul
// unless the buyer has one.
func (b shopper) checkOut() (orderID string) {
	b.t.Helper()
	b.open(b.shop + "basket")
	b.click("a", "Check out")
	b.sees("h1", "Checkout")
	if !evaluate[bool](b.browser, `Boolean(document.querySelector("[name=shown]"))`) {
		b.giveAddress(seoulPostcode)
	}
	b.click("button", "Pay ₩")
	return b.awaitWindow()
}

// giveAddress fills in the checkout's form, which must be in sight.
func (b shopper) giveAddress(postcode string) {
	b.t.Helper()
	b.fill("[name=recipient]", "Kim Bom")
	b.fill("[name=phone]", "01012345678")
	b.fill("[name=postcode]", postcode)
	b.fill("[name=address]", "1 Example-ro"+kb.Enter)
	b.sees(".spread > .address", postcode)
}

// awaitWindow waits for the page that pays, and then for the window: that of a _gck_ key needs a further tap.
func (b shopper) awaitWindow() (orderID string) {
	b.t.Helper()
	b.until(`document.querySelector("dialog[open], #pay:enabled")`)
	given := evaluate[map[string]string](b.browser, `({...(document.querySelector("#pay")?.dataset)})`)
	if strings.Contains(given["clientKey"], "_gck_") {
		b.click("#pay:enabled", "Pay")
	}
	b.until(`document.querySelector("dialog[open]")`)
	return b.valueOf("dialog [name=orderId]")
}

// payWith chooses a card in the sandbox's window, and pays. It does not wait for the outcome.
func (b shopper) payWith(card string) {
	b.t.Helper()
	b.until(`document.querySelector("dialog[open]") && getComputedStyle(document.querySelector("dialog form")).display === "grid"`)
	evaluate[string](b.browser, fmt.Sprintf(`document.querySelector("dialog [name=card]").value = %q`, card))
	b.click("dialog button", "Pay")
}

func (b shopper) seesPaid() {
	b.t.Helper()
	b.sees("h1", "Your order is paid")
}
