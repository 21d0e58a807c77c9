package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/chromedp/cdproto/emulation"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// till follows what a buyer should have paid, to compare it with the sandbox's books.
type till struct {
	*world
	due map[string]int64
}

// check asserts that the orders so far and this one are each charged once, and that no other is left unpaid.
func (c till) check(t *testing.T, s server, orderID string) {
	c.due[orderID] = unitPrice + shippingFee
	c.awaitRest(s.process)
	assert.Equal(t, c.due, c.toss.Held())
	for _, entry := range c.toss.Books() {
		assert.LessOrEqual(t, entry.Charges, 1)
		assert.Zero(t, entry.Refunds)
	}
	assert.Len(t, c.orderIDs(order.Paid), len(c.due))
	assert.Zero(t, c.count("orders WHERE unpaid = TRUE"))
}

func (b shopper) goBack() { evaluate[bool](b.browser, `history.back(); true`) }

// look checks a page, and saves its picture.
func (b shopper) look(name string) {
	b.t.Helper()
	assert.False(b.t, evaluate[bool](b.browser, `document.documentElement.scrollWidth > innerWidth`), "%s is too wide", name)
	b.checkAccessibility(name)
	b.picture(name)
}

func TestPayingAtTheStorefront(t *testing.T) {
	w := onSQLite(t).takingPayments(windowKey).with("PABAL_SHOP_TOSS_RETRY_DELAY", "50ms").
		with("PABAL_SHOP_TOSS_MAX_RETRY_DELAY", "200ms")
	tab, s := openBrowser(t), w.serve()
	widgets := w.takingPayments(widgetKey).serve()
	from, books := s.openShippingStall(1), till{w, map[string]int64{}}
	scarf := from.products[0]
	tell(tab, emulation.SetDeviceMetricsOverride, emulation.SetDeviceMetricsOverrideParams{Width: 390, Height: 844, DeviceScaleFactor: 1})
	step := func(name string, test func(t *testing.T, b shopper)) {
		tab.step(name, func(t *testing.T, b browser) { test(t, b.shoppingAt(s.url)) })
	}

	step("a guest's basket, a closed window, a reload and going back", func(t *testing.T, b shopper) {
		b.addToBasket(scarf)
		b.look("basket")
		b.signUp("buyer")
		id := b.checkOut()
		b.look("window")
		b.click("dialog button", "Close")
		b.sees("[role=alert]", "You closed the payment window. Nothing was charged.")
		b.look("pay")
		assert.Empty(t, w.toss.Books())

		b.goBack()
		b.sees("h1", "Checkout")
		b.look("checkout")
		b.click("button", "Pay ₩15,000")
		assert.Equal(t, id, b.awaitWindow())
		b.payWith(goodCard)
		b.seesPaid()
		b.look("paid")

		b.open(b.shop + "orders/" + id + "/confirm?amount=15000&orderId=" + id + "&paymentKey=" + w.toss.Books()[0].PaymentKey)
		b.seesPaid()
		evaluate[bool](b.browser, `window.left = true; history.go(-2); true`)
		b.until(`!window.left`)
		assert.NotContains(t, strings.Join(b.texts("button"), " "), "Pay")
		books.check(t, s, id)
	})

	step("a double tap, and a decline in the window and then at confirmation", func(t *testing.T, b shopper) {
		b.addToBasket(scarf)
		b.click("a", "Check out")
		b.sees("h1", "Checkout")
		// The answer to the first tap is lost, with its cookie.
		evaluate[bool](b.browser, `{
			const form = document.querySelector("[name=shown]").form;
			fetch(form.action, {method: "POST", body: new URLSearchParams(new FormData(form)), redirect: "manual", keepalive: true});
			form.requestSubmit();
		}; true`)
		first := b.awaitWindow()
		b.payWith(declinedInWindow)
		b.sees("[role=alert]", "The card was declined, and nothing was charged.")
		b.click("#pay:enabled", "Pay")
		b.payWith(declinedAtConfirm)
		b.sees("main", "Insufficient funds")
		b.look("declined")
		assert.Equal(t, []string{"1"}, b.texts(".to-basket b"))

		b.click("button", "Order again for ₩15,000")
		second := b.awaitWindow()
		b.payWith(goodCard)
		b.seesPaid()
		assert.Empty(t, b.texts(".to-basket b"))
		books.check(t, s, second)
		assert.Equal(t, []string{first}, w.orderIDs(order.Cancelled))
	})

	step("on a phone, an outcome that is not yet known", func(t *testing.T, b shopper) {
		agent := evaluate[string](b.browser, `navigator.userAgent`)
		tell(b.browser, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent + " Mobile"})
		defer tell(b.browser, emulation.SetUserAgentOverride, emulation.SetUserAgentOverrideParams{UserAgent: agent})
		b.addToBasket(scarf)
		id := b.checkOut()
		require.Equal(t, "/v2/window", evaluate[string](b.browser, `location.pathname`))
		b.click("dialog button", "Close")
		b.sees("[role=alert]", "You closed the payment window.")

		w.toss.Inject(tossbox.Fault{Effect: tossbox.ActThenDrop()})
		b.click("#pay:enabled", "Pay")
		b.payWith(goodCard)
		b.sees("h1", "Checking your payment")
		w.toss.ClearFaults()
		b.seesPaid()
		books.check(t, s, id)
	})

	step("a key for the widgets", func(t *testing.T, b shopper) {
		b = b.shoppingAt(widgets.url)
		b.open(b.shop + "sign-in")
		b.look("sign-in")
		b.sendCredentials("buyer")
		b.addToBasket(scarf)
		id := b.checkOut()
		b.click("dialog button", "Close")
		b.sees("[role=alert]", "You closed the payment window.")
		b.look("widgets")
		assert.Equal(t, []string{"NOT_SUPPORTED_WIDGET_KEY", "NOT_SUPPORTED_API_INDIVIDUAL_KEY"}, evaluate[[]string](b.browser,
			`[["test_gck_a", "payment"], ["test_ck_a", "widgets"]].map(([key, call]) => {
				try { TossPayments(key)[call]({customerKey: "a-b"}); } catch (error) { return error.code; }
			})`))
		b.click("#pay:enabled", "Pay")
		b.payWith(goodCard)
		b.seesPaid()
		books.check(t, s, id)
	})

	step("the quantity stays when another size is chosen", func(t *testing.T, b shopper) {
		small := s.addVariant(from.id, "털장갑", "S", 9_000, 5)
		s.addVariant(from.id, "털장갑", "XL", 9_000, 5)
		b.open(b.shop + "products/" + small.ID)
		b.fill("[name=qty]", "3")
		b.click("#options a", "XL")
		b.sees("#options [aria-current]", "XL")
		b.until(`document.readyState === "complete"`)
		assert.Equal(t, "3", b.valueOf("[name=qty]"))
	})

	step("the other kinds of page", func(_ *testing.T, b shopper) {
		id := w.orderIDs(order.Paid)[0]
		must[order.Order](s, s.post("/orders/"+id+"/ship", `{"carrier": "CJ대한통운", "trackingNumber": "123456789012"}`), http.StatusOK)
		unbroken := strings.Repeat("W", 50)
		s.addVariant(from.id, unbroken+unbroken, "S", 9_000, 0)
		long := s.addVariant(from.id, unbroken+unbroken, unbroken, 9_000, 2)
		for name, path := range map[string]string{
			"home": "", "stores": "stores", "store": "stores/" + from.id, "product": "products/" + long.ID, "terms": "terms",
			"orders": "orders", "order": "orders/" + id, "return": "orders/" + id + "/return", "account": "account",
			"addresses": "account/addresses", "leave": "account/leave", "sell": "sell",
		} {
			b.open(b.shop + path)
			b.look(name)
		}
		b.open(b.shop + "account/addresses")
		b.open(evaluate[string](b.browser, `document.querySelector(".pair a").href`))
		b.look("edit-address")
		b.addToBasket(long.ID)
		b.open(b.shop + "checkout/" + from.id)
		b.click("summary", "Use another address")
		b.look("checkout-addresses")
		b.click("a", "Add an address")
		b.sees("button", "Deliver here")
		b.look("checkout-new-address")
	})
}
