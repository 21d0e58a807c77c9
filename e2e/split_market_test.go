package e2e

import (
	"fmt"
	"net/http"
	"sync"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

const (
	splitFee, splitReturnFee = 3_000, 5_000
	splitGoods               = 2 * splitPrice
	splitTotal               = splitGoods + splitFee

	splitParcel = `{"carrier": "지어낸택배", "trackingNumber": "100200300"}`
)

// splitMarket is a store that sends its goods and pays a commission of a tenth, and one buyer.
type splitMarket struct {
	*splitShop
	t                                 *testing.T
	seller, buyer, storeID, productID string
	// logged are the processes that have run at the debug level.
	logged []*process
}

// splitSale is a paid order of two units, and what should become of it.
type splitSale struct {
	id, paymentID, key string
	// back is the money that is refunded, commissioned the part of the rest that bears commission, and restocked the units.
	back, commissioned, restocked int64
}

func splitMarketplace(t *testing.T, s *splitShop) {
	m := &splitMarket{splitShop: s, t: t}
	var stopping sync.WaitGroup
	for role, service := range s.services {
		service.env["PABAL_LOG_LEVEL"] = "debug"
		stopping.Go(func() { s.stop(role) })
	}
	stopping.Wait()
	m.startLogged(shoptest.Roles()...)
	m.open()

	sales := m.buy(5)
	m.returnWithRestock(sales[0])
	m.refundThroughAKill(sales[1])
	m.refundAgainstTheDashboard(sales[2])
	m.shipAgainstCancel(sales[3])
	m.closeAgainstReturn(sales[4])
	m.settle(sales)
	splitRequireClean(t, s)

	m.leave(sales)
	splitRequireClean(t, s)
}

func (m *splitMarket) startLogged(roles ...string) {
	m.start(roles...)
	for _, role := range roles {
		m.logged = append(m.logged, m.services[role].running)
	}
}

// do is must for a body that is complete.
func (m *splitMarket) do(role, bearer, route, body string) splitReply {
	m.t.Helper()
	return m.must(m.t, role, bearer, route, "%s", body)
}

func splitGet[T any](m *splitMarket, role, path string) T {
	m.t.Helper()
	value, err := answered[T](server{url: m.services[role].url, token: adminToken}.get(shopAPI+path), http.StatusOK)
	require.NoError(m.t, err)
	return value
}

func (m *splitMarket) show(id string) order.WholeOrder {
	return splitGet[order.WholeOrder](m, "order", "/orders/"+id)
}

func (m *splitMarket) signUp(email, name string) (bearer string) {
	account := fmt.Sprintf(`"email": %q, "password": %q`, email, password)
	m.do("user", "", "POST /auth/signup", fmt.Sprintf(`{%s, "name": %q}`, account, name))
	return m.do("user", "", "POST /auth/login", "{"+account+"}").text("accessToken")
}

func (m *splitMarket) open() {
	m.seller, m.buyer = m.signUp("dari@example.com", "고다리"), m.signUp(splitEmail, splitName)
	application := m.do("store", m.seller, "POST /store-applications", fmt.Sprintf(`{"name": "다리 상점",
		"shipping": {"fee": %d, "returnFee": %d}, "profile": {"tradeName": "다리 상점", "representative": "고다리",
		"address": %q, "phone": %q, "email": "shop@example.com", "businessNumber": "123-45-67891"}}`,
		splitFee, splitReturnFee, splitSellersStreet, splitSellersPhone)).text("applicationId")
	m.storeID = m.do("store", adminToken, "POST /store-applications/"+application+"/approve", `{"commissionPercent": 10}`).text("storeId")
	dbtest.Until(m.t, "the applicant is an owner", func() bool {
		return m.do("user", m.seller, "GET /users/me", "").text("role") == "OWNER"
	})
	m.productID = m.must(m.t, "product", m.seller, "POST /products",
		`{"storeId": %q, "name": "접시", "price": %d, "stock": %d}`, m.storeID, splitPrice, splitStock).text("productId")
	m.do("user", m.buyer, "POST /users/me/addresses", splitAddress)
}

func (m *splitMarket) units(qty int) string {
	return fmt.Sprintf(`"items": [{"productId": %q, "qty": %d}]`, m.productID, qty)
}

func (m *splitMarket) placeOrder() (id string) {
	return m.must(m.t, "order", m.buyer, "POST /orders",
		`{"storeId": %q, %s, "shipping": %s}`, m.storeID, m.units(2), splitAddress).text("orderId")
}

func (m *splitMarket) buy(count int) (sales []*splitSale) {
	for range count {
		sales = append(sales, &splitSale{id: m.placeOrder(), commissioned: splitGoods})
	}
	for _, sale := range sales {
		dbtest.Until(m.t, "the order can be paid", func() bool { return m.show(sale.id).Status == order.Waiting })
		sale.paymentID, sale.key = *m.show(sale.id).PaymentID, m.toss.Open(sale.id, splitTotal, tossbox.Good)
		m.must(m.t, "payment", m.buyer, "POST /payments/request",
			`{"paymentId": %q, "orderId": %q, "paymentKey": %q}`, sale.paymentID, sale.id, sale.key)
	}
	for _, sale := range sales {
		dbtest.Until(m.t, "the order is paid", func() bool { return m.show(sale.id).Status == order.Paid })
	}
	return sales
}

// splitAct is a request about an order.
type splitAct struct{ bearer, action, body string }

func (m *splitMarket) act(sale *splitSale, a splitAct) splitReply {
	m.t.Helper()
	return m.do("order", a.bearer, "POST /orders/"+sale.id+"/"+a.action, a.body)
}

func (m *splitMarket) atOnce(sale *splitSale, acts ...splitAct) []reply {
	replies := make([]reply, len(acts))
	var sending sync.WaitGroup
	for i, a := range acts {
		sending.Go(func() {
			replies[i] = server{url: m.services["order"].url, token: a.bearer}.post("/orders/"+sale.id+"/"+a.action, a.body)
		})
	}
	sending.Wait()
	return replies
}

// race requires one winner, and returns both replies.
func (m *splitMarket) race(sale *splitSale, a, b splitAct) (firstWon bool, replies []reply) {
	replies = m.atOnce(sale, a, b)
	require.Less(m.t, min(replies[0].status, replies[1].status), http.StatusMultipleChoices, "%v", replies)
	require.Equal(m.t, http.StatusConflict, max(replies[0].status, replies[1].status), "%v", replies)
	return replies[1].status == http.StatusConflict, replies
}

func (m *splitMarket) shipping() splitAct { return splitAct{m.seller, "ship", splitParcel} }
func (m *splitMarket) closing() splitAct  { return splitAct{m.buyer, "close", ""} }
func (m *splitMarket) goodwill() splitAct {
	return splitAct{m.seller, "refunds", fmt.Sprintf(`{"amount": %d}`, partialRefund)}
}

func (m *splitMarket) returning() splitAct {
	return splitAct{m.buyer, "returns", `{"reason": "CHANGED_MIND", "note": "색이 달라요", ` + m.units(1) + "}"}
}

func (m *splitMarket) acceptReturn(sale *splitSale, returnID string) {
	m.do("order", m.seller, "POST /returns/"+returnID+"/accept", `{"restock": true}`)
	sale.back, sale.commissioned, sale.restocked = splitPrice-splitReturnFee, splitPrice, 1
}

func (m *splitMarket) returnWithRestock(sale *splitSale) {
	m.act(sale, m.shipping())
	m.act(sale, splitAct{m.seller, "deliver", ""})
	m.acceptReturn(sale, m.act(sale, m.returning()).text("returnId"))
}

// refundThroughAKill has Payment die knowing nothing of a refund that Toss has made, with two more behind it.
func (m *splitMarket) refundThroughAKill(sale *splitSale) {
	m.act(sale, m.shipping())
	m.toss.Inject(tossbox.Fault{Kind: tossbox.Cancel, PaymentKey: sale.key, Times: 1, Effect: tossbox.ActThenHang()})
	m.act(sale, m.goodwill())
	dbtest.Until(m.t, "Toss has refunded", func() bool { return m.toss.Entry(sale.key).Refunds == 1 })
	for _, r := range m.atOnce(sale, m.goodwill(), m.goodwill()) {
		require.Equal(m.t, http.StatusCreated, r.status, r.body)
	}
	m.kill("payment")
	m.startLogged("payment")
	sale.back, sale.commissioned = 3*partialRefund, splitGoods-3*partialRefund
}

// refundAgainstTheDashboard has a person refund the same sum between Payment's look-up and its call.
func (m *splitMarket) refundAgainstTheDashboard(sale *splitSale) {
	var once sync.Once
	m.toss.OnRequest(func(r tossbox.Request) {
		if r.Kind == tossbox.Cancel && r.PaymentKey == sale.key {
			once.Do(func() { assert.NoError(m.t, m.toss.Refund(sale.key, partialRefund)) })
		}
	})
	m.act(sale, m.shipping())
	m.act(sale, m.goodwill())
	sale.back, sale.commissioned = 2*partialRefund, splitGoods-2*partialRefund
	dbtest.Until(m.t, "Payment asks for a person", func() bool {
		p := splitGet[payment.WholePayment](m, "payment", "/payments/"+sale.paymentID)
		return p.RefundedAmount >= sale.back && p.Has(payment.PartlyRefunded)
	})
	m.must(m.t, "payment", adminToken, "POST /payments/"+sale.paymentID+"/accept-partial-refund", `{"refundedAmount": %d}`, sale.back)
}

func (m *splitMarket) shipAgainstCancel(sale *splitSale) {
	if shipped, _ := m.race(sale, m.shipping(), splitAct{m.buyer, "cancel", ""}); !shipped {
		sale.back, sale.commissioned, sale.restocked = splitTotal, 0, 2
	}
}

func (m *splitMarket) closeAgainstReturn(sale *splitSale) {
	m.act(sale, m.shipping())
	if closed, replies := m.race(sale, m.closing(), m.returning()); !closed {
		m.acceptReturn(sale, decode[order.Return](m.t, replies[1].body).ID)
	}
}

// settle closes the orders and pays the store. Toss, the stock and the ledger must then agree to the won.
func (m *splitMarket) settle(sales []*splitSale) {
	var kept, commission int64
	stock := int64(splitStock)
	for _, sale := range sales {
		if sale.back < splitTotal {
			m.act(sale, m.closing())
		}
		dbtest.Until(m.t, "the refunds have ended", func() bool {
			o := m.show(sale.id)
			return !o.RefundPending && o.RefundedAmount >= sale.back
		})
		assert.Equal(m.t, sale.back, m.show(sale.id).RefundedAmount)
		assert.Equal(m.t, splitTotal-sale.back, m.toss.Held()[sale.id])
		kept, commission, stock = kept+splitTotal-sale.back, commission+sale.commissioned/10, stock-2+sale.restocked
	}
	dbtest.Until(m.t, "the units are back in stock", func() bool {
		return splitGet[product.Product](m, "product", "/products/"+m.productID).Stock == stock
	})

	payouts := "POST /stores/" + m.storeID + "/payouts"
	tooMuch := m.call(m.t, "order", adminToken, payouts, `{"amount": %d, "reference": "1"}`, kept-commission+1)
	require.Equal(m.t, "PAYOUT_TOO_LARGE", tooMuch.text("code"))
	m.must(m.t, "order", adminToken, payouts, `{"amount": %d, "reference": "1"}`, kept-commission)
	b := splitGet[order.StoreBalance](m, "order", "/stores/"+m.storeID+"/balance")
	assert.Equal(m.t, []int64{kept, commission, kept - commission, 0, 0},
		[]int64{b.Sales - b.Refunds, b.Commission, b.PaidOut, b.Owed, b.Open})
}
