package e2e

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

func TestRefundsInABrowser(t *testing.T) {
	w := onSQLite(t)
	b := openBrowser(t)
	s := w.serve()
	console, stall := s.url+"/console/", s.openStall(1)
	customer := s.as(s.signUp("customer").AccessToken)
	stuck, kept := customer.payableOrder(stall), customer.payableOrder(stall)
	require.NoError(t, w.pay(customer, stuck, tossbox.Good))
	require.NoError(t, w.pay(customer, kept, tossbox.Good))
	w.awaitRest(s.process)
	reconcile := func(t *testing.T) {
		require.Equal(t, http.StatusAccepted, s.post("/ops/jobs/payment-reconcile/run", "").status)
	}

	b.step("a refund that is stuck is pending, and all is not well", func(t *testing.T, b browser) {
		w.toss.Inject(tossbox.Fault{Kind: tossbox.Cancel, Effect: tossbox.Garbage()})
		b.open(console + "shop/orders/" + stuck.ID)
		b.typeInto("[name=token]", adminToken+"\n")
		b.sees("#payment .badge", "Paid")
		evaluate[bool](b, `(window.confirm = () => true)()`)
		b.click("#title button", "Cancel and refund")
		b.sees("#title .badge", "Refund pending")
		b.sees("#payment .badge", "Refund pending")
		assert.Empty(t, b.texts("#payment .badge.good"))
		b.sees("#order .times", "token admin_token")

		b.open(console)
		b.sees("#payment-health .badge", "Needs attention")
		assert.NotContains(t, b.texts("#verdict")[0], "All is well")
		b.click("#payment-health a[href*=refund]", "1")
		b.sees("#list .badge", "Refund pending")
		assert.Len(t, b.texts("#list td a"), 1)

		b.open(console + "shop/orders?show=refund")
		b.sees("#list .badge", "Refund pending")
		assert.Len(t, b.texts("#list td a"), 1)
	})
	b.step("once it is made, it is called a refund", func(_ *testing.T, b browser) {
		w.toss.ClearFaults()
		b.open(console + "shop/orders/" + stuck.ID)
		b.sees("#payment .badge", "Refunded")
		b.sees("#title .badge", "Refunded")
		b.sees(".timeline", "The payment was refunded")
	})
	b.step("a partial refund is found, and accepted as final", func(t *testing.T, b browser) {
		require.NoError(t, w.toss.Refund(w.toss.Books()[1].PaymentKey, 2000))
		reconcile(t)
		b.open(console + "shop/orders/" + kept.ID)
		b.sees("#payment .notice", "Partly refunded")
		b.sees("#order .facts", "₩2,000")
		evaluate[bool](b, `(window.confirm = () => true)()`)
		b.click("#payment button", "Accept as final")
		b.sees("#payment .facts", "token admin_token")
		assert.Empty(t, b.texts("#payment .notice"))
		assert.Contains(t, strings.Join(b.texts("#title button"), ""), "Cancel and refund")
	})
	b.step("a charge of no order is listed, and the overview says when the books agreed", func(t *testing.T, b browser) {
		w.toss.Charge(tossKey, "kiosk-0001", 7000)
		reconcile(t)
		b.open(console + "shop/payments")
		b.click("#needy a", "Charges at Toss that belong to no order: 1")
		b.sees("#list tr", "kiosk-0001")
		b.sees("#list tr", "₩7,000")
		b.open(console)
		b.click("#open-alerts button", "Resolve")
		b.sees("#verdict", "All is well")
		b.sees("#payment-health dl", "Books last agreed")
		assert.Len(t, b.texts("#payment-health time"), 1)
	})
}
