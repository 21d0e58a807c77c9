package e2e

import (
	"net/url"
	"testing"

	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

// market is where a journey's three people go. Each has a browser of their own.
type market struct {
	t *testing.T
	// pages serves the storefront and the desk, stores the console's applications, and orders its payouts.
	pages, stores, orders string
	toss                  *tossbox.Site
}

func TestFromApplyingToAPayoutThroughThePages(t *testing.T) {
	w := onSQLite(t).takingPayments(windowKey)
	s := w.serve()
	market{t, s.url, s.url, s.url, w.toss}.journey()
	w.awaitRest(s.process)
	w.run("audit")
}

func splitJourney(t *testing.T, s *splitShop) {
	market{t, s.services["user"].url, s.services["store"].url, s.services["order"].url, s.toss}.journey()
	splitRequireClean(t, s)
}

// reloadUntil is for what another service has yet to hear of.
func (b browser) reloadUntil(address, selector, text string) {
	b.t.Helper()
	dbtest.Until(b.t, "the page shows "+text, func() bool {
		b.open(address)
		return evaluate[bool](b, `Boolean(`+elementWith(selector, text)+`)`)
	})
}

func (m market) journey() {
	const storeName, productName = "겨울 공방", "양털 장갑"
	seller, buyer, support := openBrowser(m.t), openBrowser(m.t), openBrowser(m.t)
	shop, desk := m.pages+"/shop/", server{url: m.pages}
	var orderID string

	seller.step("a seller applies", func(_ *testing.T, b browser) {
		b.shoppingAt(m.pages).signUp("glover")
		b.open(shop + "sell")
		for name, typed := range map[string]string{
			"name": storeName, "profile.tradeName": storeName, "profile.representative": "한겨울", "profile.address": "서울 중구 예시로 1",
			"profile.phone": "021234567", "profile.email": "glover@example.com", "profile.businessNumber": "1234567891",
			"shipping.fee": "3,000", "shipping.returnFee": "5000",
		} {
			b.fill(`[name="`+name+`"]`, typed)
		}
		b.click("button", "Send the application")
		b.sees("section h2", storeName)
	})
	support.step("the founder approves", func(_ *testing.T, b browser) {
		b.signIn(m.stores + "/console/")
		b.approveApplication(m.stores+"/console/", storeName, "10")
	})
	seller.step("the seller adds a product", func(_ *testing.T, b browser) {
		b.deskOf(desk).openSection("Products")
		b.click("a", "Add a product")
		b.sees("h1", "Add a product")
		b.fill("[name=name]", productName)
		b.fill("[name=price]", "12,000")
		b.fill("[name=stock]", "5"+kb.Enter)
		b.sees("h1", productName)
	})
	buyer.step("a guest finds it, signs up and pays", func(_ *testing.T, b browser) {
		b.open(shop + "?q=" + url.QueryEscape("장갑"))
		b.click("main a", productName)
		b.sees("h1", productName)
		b.fill("[name=qty]", "3")
		b.click("button", "Add to basket")
		b.sees("[role=status]", "Added to the basket.")
		at := b.shoppingAt(m.pages)
		at.signUp("walker")
		orderID = at.checkOut()
		at.payWith(goodCard)
		at.seesPaid()
	})
	seller.step("the seller ships", func(_ *testing.T, b browser) {
		b.reloadUntil(m.pages+"/seller/orders/"+orderID, "button", "Mark as sent")
		b.deskOf(desk).ship(orderID, "CJ대한통운", "123456789012")
	})
	buyer.step("the buyer sends one back", func(_ *testing.T, b browser) {
		b.open(shop + "orders/" + orderID)
		b.sees("main", "123456789012")
		b.click("a", "Ask for a return")
		b.sees("h1", "Ask for a return")
		b.fill(`[name$=".qty"]`, "1"+kb.Enter)
		b.sees(".sums", "₩7,000")
		b.click("button", "Send the request")
		b.sees("button", "Withdraw the return")
		b.do(chromedp.EmulateViewport(390, 844))
		b.shoppingAt(m.pages).look("an order with a return")
	})
	seller.step("the seller accepts it", func(t *testing.T, b browser) {
		assert.Contains(t, b.deskOf(desk).acceptReturn(orderID, true), "₩7,000")
	})
	buyer.step("the buyer confirms the rest", func(_ *testing.T, b browser) {
		b.open(shop + "orders/" + orderID)
		b.click("button", "Confirm the purchase")
		b.click("button", "Yes, do it")
		b.sees("[role=status]", "The purchase is confirmed.")
	})
	support.step("the founder records the payout", func(_ *testing.T, b browser) {
		if m.orders != m.stores {
			b.signIn(m.orders + "/console/")
		}
		b.recordPayout(m.orders+"/console/", storeName, 29_600, "bank 1")
	})
	seller.step("the seller's books agree with Toss", func(t *testing.T, b browser) {
		assert.Equal(t, deskBalance{Sales: "₩32,000", Commission: "₩2,400", Refunds: "₩0", PaidOut: "₩29,600", Owed: "₩0", Open: "₩0"},
			b.deskOf(desk).balance())
		dbtest.Until(t, "the refund has reached Toss", func() bool { return m.toss.Held()[orderID] == 32_000 })
	})
}
