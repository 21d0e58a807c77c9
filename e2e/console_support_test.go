package e2e

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/chromedp/cdproto/input"
	"github.com/chromedp/chromedp"
	"github.com/chromedp/chromedp/kb"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func (s server) sendApplication(store string) {
	must[struct{}](s, s.post("/store-applications", fmt.Sprintf(`{"name": %q, "description": %[1]q, "profile": {
		"tradeName": %[1]q, "representative": "한봄", "address": "서울 중구 지어낸길 1", "phone": "02-555-0100",
		"email": "spring@example.com", "businessNumber": "123-45-67891"}}`, store)), http.StatusCreated)
}

func TestSupportsDayInABrowser(t *testing.T) {
	w := onSQLite(t)
	b := openBrowser(t)
	s := w.serve()
	console, stall := s.url+"/console/", s.openStall(1)
	customer := s.as(s.signUp("customer").AccessToken)
	require.NoError(t, w.pay(customer, customer.payableOrder(stall), tossbox.Good))
	customer.sendApplication("가을 상회")
	w.awaitRest(s.process)
	const email, password = "help@example.com", "a long enough password"
	helper := must[struct{ UserID string }](s, s.post("/auth/signup", fmt.Sprintf(`{"email": %q, "password": %q}`, email, password)), http.StatusCreated)
	require.Equal(t, http.StatusOK, s.send(http.MethodPatch, shopAPI+"/users/"+helper.UserID, `{"role": "ADMIN"}`).status)

	b.step("sign in, and find an order", func(t *testing.T, b browser) {
		b.open(console + "sign-in")
		b.checkAccessibility("sign-in")
		b.signInAsStaff(console, email, password)
		assert.Equal(t, []string{"Shop"}, b.texts(".sections a"))
		b.findOrder(console, "customer@", "모직 목도리")
		b.sees("#customer", "customer@")
		b.checkAccessibility("a paid order")
	})
	b.step("admit a seller, and pay another", func(_ *testing.T, b browser) {
		b.approveApplication(console, "가을 상회", "10")
		b.recordPayout(console, "봄날 상회", 100, "transfer 1")
		b.checkAccessibility("a statement")
	})
	b.step("pick a store by typing", func(_ *testing.T, b browser) {
		b.open(console + "shop/orders")
		b.typeInto("[name=store]", "봄날")
		b.until(`document.querySelectorAll("#suggested-store option").length === 1`)
		b.fill("[name=store]", b.valueOf("#suggested-store option")+kb.Enter)
		b.until(fmt.Sprintf(`location.search.includes("store=%s")`, stall.id))
		b.sees("#list", "모직 목도리")
	})
	b.step("read the chart by touch and by keyboard", func(t *testing.T, b browser) {
		b.open(console + "shop/sales")
		at := evaluate[[2]float64](b, `{ const box = document.querySelector(".bar.unfinished").getBoundingClientRect(); [box.x + 1, box.bottom - 1] }`)
		tell(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchStart", TouchPoints: []*input.TouchPoint{{X: at[0], Y: at[1]}}})
		tell(b, input.DispatchTouchEvent, input.DispatchTouchEventParams{Type: "touchEnd", TouchPoints: []*input.TouchPoint{}})
		b.sees(".readout", b.texts("#list td b")[0])
		b.awaitRefresh()
		assert.Contains(t, b.texts(".readout")[0], b.texts("#list td")[2])
		evaluate[bool](b, `document.querySelector(".chart svg").focus(); true`)
		b.do(chromedp.KeyEvent(kb.ArrowLeft))
		b.sees(".readout", "₩0")
	})
	b.step("a refund asks with its figures, and an order with a return passes axe", func(t *testing.T, b browser) {
		from := stall
		require.Equal(t, http.StatusOK, s.send(http.MethodPatch, shopAPI+"/products/"+from.products[0], `{"sku": "SCARF-GREY-01"}`).status)
		items := fmt.Sprintf(`"items": [{"productId": %q, "qty": 1}]`, from.products[0])
		placed := customer.post("/orders", fmt.Sprintf(`{"storeId": %q, %s, "shipping": {"recipient": "한가을",
			"phone": "010-5550-0142", "postcode": "04524", "address": "서울 중구 지어낸길 1"}}`, from.id, items))
		o, err := customer.awaitPayable(must[order.Order](s, placed, http.StatusCreated).ID)
		require.NoError(t, err)
		require.NoError(t, w.pay(customer, o, tossbox.Good))
		s.until("the order is sent", func() bool {
			return s.post("/orders/"+o.ID+"/ship", `{"carrier": "Post", "trackingNumber": "1"}`).status == http.StatusOK
		})
		must[order.Return](s, customer.post("/orders/"+o.ID+"/returns", `{"reason": "DEFECTIVE", `+items+`}`), http.StatusCreated)

		b.open(console + "shop/orders/" + o.ID)
		evaluate[bool](b, `window.asked = []; window.confirm = (question) => asked.push(question) > 1; true`) // no, then yes
		b.click("summary", "Refund a part")
		b.fill("#refund [name=amount]", "1500"+kb.Enter)
		b.until(`asked[0]?.includes("₩1,500") && !document.querySelector("form[aria-busy]")`)
		assert.Empty(t, must[order.WholeOrder](s, s.get(shopAPI+"/orders/"+o.ID), http.StatusOK).Refunds)
		b.click("#refund button", "Make the refund")
		b.sees(".notice", "₩1,500 is being refunded")

		const koreanInTheDark = "?lang=ko&theme=dark"
		for _, page := range []string{
			"orders/" + o.ID + koreanInTheDark, "payouts/" + stall.id + koreanInTheDark, "orders" + koreanInTheDark,
			"orders/" + o.ID + "?lang=en&theme=light",
		} {
			b.open(console + "shop/" + page)
			evaluate[bool](b, `document.querySelectorAll("details").forEach((part) => (part.open = true)); true`)
			b.checkAccessibility(page)
		}
	})
}
