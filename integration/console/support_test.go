package console_test

import (
	"encoding/json"
	"fmt"
	"maps"
	"net/http"
	"net/http/httptest"
	"net/url"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestSupportFindsAnOrderByWhateverTheCustomerKnows(t *testing.T) {
	programtest.Databases.Each(t, func(t *testing.T, database string) {
		w := newWorld(t, database)
		admin, storeID := w.admin(), w.OpenStore(w.Owner())
		w.Settle()
		admin.upload("imports/products", "sku,name,price,stock\nSC-01,Silk scarf,9000,9\nGL-77,가죽 장갑,9000,0\n", "storeId", "봄날상회")
		scarf, gloves := w.value("SELECT id FROM products WHERE sku = 'SC-01'"), w.value("SELECT id FROM products WHERE sku = 'GL-77'")
		w.Settle()
		unfilled := w.Place(w.signUp("park@example.com", "박겨울"), storeID, shoptest.Item(gloves, 1))
		w.Settle()
		w.Clock.Advance(24 * time.Hour)
		admin = w.admin()
		sent := w.buy(w.signUp("Kim.Summer@example.com", "김 여름"), storeID, scarf, 1)
		admin.do("shop/orders/"+sent+"/ship", "carrier", "지어낸택배", "trackingNumber", "6543-2109-8765")

		byUser := map[string]string{"kim.summer@EXAMPLE.com": sent, "여름": sent, "박겨울": unfilled}
		byOrder := map[string]string{
			"010-5550-0142": sent, "01055500142": sent, "+82 10 5550 0142": sent, "0142": sent, "한가을": sent,
			sent[28:]: sent, "#" + strings.ToUpper(unfilled[28:]): unfilled, "주문 " + sent[28:]: sent,
			"silk": sent, "sc-01": sent,
			"장갑": unfilled, "gl-77": unfilled, "654321098765": sent, "6543-2109-8765": sent,
			"지어낸택배 6543-2109-8765": sent, "CJ 대한통운 6543 2109 8765": sent,
			"2026-03-10": unfilled, "2026.3.11": sent, "20260311": sent, "5550": "", "nobody": "",
		}
		for words, want := range byOrder {
			found := webtest.Decode[db.Page[order.WholeOrder]](w.Admin.Do("GET /api/v1/orders?q="+url.QueryEscape(words), ""), http.StatusOK)
			assert.Equal(t, want, strings.Join(event.IDs(found.Content, func(o order.WholeOrder) string { return o.ID }), " "), words)
		}
		maps.Copy(byUser, byOrder)
		for words, want := range byUser {
			assert.Equal(t, want, admin.see("shop/orders?q="+url.QueryEscape(words)).rowKeys(), words)
		}
		stranger := w.Call(shoptest.Customer(), "GET", "/orders?q=0142", "")
		assert.Empty(t, webtest.Decode[db.Page[order.WholeOrder]](stranger, http.StatusOK).Content)

		assert.Regexp(t, "김 여름.*kim.summer@example.com.*한가을.*010-5550-0142", admin.see("shop/orders/"+sent).part("customer"))
		assert.Regexp(t, `Stock could not be reserved: .*\(가죽 장갑\)`, admin.see("shop/orders/"+unfilled).part("timeline"))
	})
}

func TestACustomerIsFoundAndNamedAcrossDatabases(t *testing.T) {
	t.Parallel()
	users, orders := onSQLite(t, onlyRoles("user")), onSQLite(t, onlyRoles("order", "product"))
	storeID, _ := orders.AnnounceStore()
	coat := orders.AddProduct(storeID, 50_000, 9)
	orders.Settle()
	id := orders.Place(users.signUp("kim@example.com", "김여름"), storeID, shoptest.Item(coat, 1))
	orders.Place(users.signUp("park@example.com", "박겨울"), storeID, shoptest.Item(coat, 1))
	orders.Settle()

	admin := frontOf(t, users, orders).admin()
	found := admin.see("shop/orders?q=kim@example.com&store=" + storeID)
	assert.Equal(t, id, found.rowKeys())
	assert.Contains(t, found.part("list"), "김여름")
	assert.Contains(t, admin.see("shop/orders/"+id).part("customer"), "kim@example.com")
	assert.Contains(t, admin.see("shop/users/"+orders.Order(id).UserID).part("orders"), id[28:])
	for _, export := range []string{"orders", "order-lines"} {
		records := recordsOf(t, "csv", admin.see("exports/"+export+"?format=csv&q=김여름").body)
		require.Len(t, records, 1)
		assert.Contains(t, records[0], id)
	}
	assert.Contains(t, admin.with("Accept-Language", "ko").get("shop/orders?from=2026-03-02&to=2026-03-01").alerts(), "2026-03-02")

	users.server.Close()
	found = admin.see("shop/orders?q=코트")
	assert.Equal(t, 2, found.total())
	assert.Contains(t, found.part("unsearched"), "were not searched")
	assert.Equal(t, http.StatusServiceUnavailable, admin.get("exports/orders?format=csv&q=김여름").status)
}

func TestAnAdminSeesAnOrderThroughToItsPayout(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	w.hire("도우미")
	staff := frontOf(t, w).staff("help@example.com", password)

	application := "shop/applications/" + w.apply(w.signUp("seller@example.com", "한봄"), "봄날 상회")
	assert.Contains(t, staff.see("shop/today").part("tasks"), "Applications to sell: 1")
	assert.Regexp(t, "한봄.*123-45-67891", staff.see(application).part("facts"))
	for _, typed := range []string{"", "ten", "NaN", "101", "1.234"} {
		assert.Contains(t, staff.post(application+"/approve", "commissionPercent", typed).alerts(), "Commission", typed)
	}
	staff.do(application+"/approve", "commissionPercent", "10%")
	w.Settle()
	storeID := w.value("SELECT id FROM stores")
	coat := w.AddProduct(storeID, 12_000, 9)
	w.Settle()

	id := w.buy(w.signUp("kim@example.com", "김여름"), storeID, coat, 4)
	page := "shop/orders/" + id
	staff.do(page+"/ship", "carrier", "지어낸택배", "trackingNumber", "11112222")
	staff.do(page + "/deliver")
	asked := "shop/returns/" + w.askReturn(id, coat, "올이 풀렸어요")
	assert.Contains(t, staff.see("shop/returns?status=REQUESTED").part("list"), "모직 코트")
	assert.NotContains(t, staff.see(page).targets(), "/console/"+page+"/close")
	staff.do(asked+"/reject", "note", "착용 흔적")
	assert.Regexp(t, "올이 풀렸어요.*착용 흔적.*Overrule", staff.see(page).part("returns"))
	staff.do(asked+"/accept", "restock", "on")
	w.Settle()
	assert.EqualValues(t, 6, w.Product(coat).Stock)

	for _, field := range [][]string{{"amount", "-5"}, {coat + ".qty", "-1"}, {"amount", ""}} {
		assert.Equal(t, http.StatusBadRequest, staff.post(page+"/refunds", field...).status, field)
	}
	w.Toss.Inject(tossbox.Fault{Kind: tossbox.Cancel, Times: 1, Effect: tossbox.Refuse(http.StatusForbidden, "EXCEED_MAX_REFUND_DUE")})
	for range 2 {
		staff.do(page+"/refunds", "confirmed", "1", "key", "one", coat+".qty", "1")
	}
	w.Settle()
	assert.Contains(t, staff.see(page).part("refund-due"), "₩12,000")
	assert.Contains(t, staff.see("shop/reconciliation").part("needy"), "₩12,000")
	staff.do("shop/payments/"+w.Payment(id).ID+"/outside-refund", "note", "wired")
	assert.Contains(t, staff.see(page).targets(), "/console/"+page+"/close")
	staff.do(page + "/close")
	w.Settle()
	shown := staff.see(page)
	assert.Len(t, w.Order(id).Refunds, 2)
	assert.Contains(t, shown.part("refunds"), "도우미 <help@example.com>")
	assert.Regexp(t, "asked to send.*sent: 지어낸택배 11112222.*arrived.*asked for a return.*turned down.*return was accepted"+
		".*went back: ₩12,000.*closed", shown.part("timeline"))
	assert.NotContains(t, shown.part("timeline"), "Payload")

	payouts := "shop/payouts/" + storeID
	assert.Equal(t, "₩21,600", staff.see("shop/stores/"+storeID).part("owed"))
	assert.Contains(t, staff.see(payouts).part("bank-account"), "has no bank account")
	w.Admin.Do("PATCH /api/v1/stores/"+storeID, `{"bankAccount": {"bank": "지어낸은행", "number": "110-555-987654", "holder": "한봄"}}`)
	assert.Regexp(t, "지어낸은행.*한봄.*110-555-987654.*2026-03-10", staff.see(payouts).part("bank-account"))
	assert.Regexp(t, `봄날 상회,.*,21600,0,지어낸은행,110-555-987654,한봄,2026-03-10`, staff.get("exports/balances?format=csv").body)
	w.Admin.Do("PATCH /api/v1/stores/"+storeID, `{"bankAccount": {"bank": "지어낸은행", "number": "00123456789012", "holder": "한봄"}}`)
	assert.Contains(t, staff.get("exports/balances?format=csv").body, ",00123456789-012,")
	assert.Contains(t, staff.post(payouts+"/payout", "amount", "30000", "reference", "x").alerts(), "owed 21,600 won, not 30,000")
	for _, amount := range []string{"21,601", "0", "-100"} {
		assert.Contains(t, staff.post(payouts+"/payout", "amount", amount, "reference", "x").alerts(), "Amount", amount)
	}
	for range 2 {
		staff.do(payouts+"/payout", "key", "two", "amount", "10,000", "reference", "transfer 1")
		staff.do(payouts+"/repayment", "key", "three", "amount", "400", "reference", "transfer 2")
	}
	assert.Equal(t, "₩12,000", staff.see(payouts).part("owed"))
	assert.Contains(t, staff.see(payouts).part("list"), "transfer 1 도우미")
	assert.Empty(t, w.Audit())

	staff.do("shop/products/"+coat+"/suspension", "suspended", "true")
	assert.True(t, w.Product(coat).Suspended)
	staff.do("shop/stores/"+storeID+"/commission", "commissionPercent", "7.5")
	staff.do("shop/stores/"+storeID+"/suspension", "suspended", "true", "suspensionReason", "서류 확인 중")
	assert.Regexp(t, "Suspended 7.5%", staff.see("shop/stores?show=suspended").part("list"))
	staff.do("shop/stores/"+storeID+"/suspension", "suspended", "false")
	assert.Zero(t, staff.see("shop/stores?show=suspended").total())

	second := "shop/applications/" + w.apply(w.signUp("late@example.com", ""), "늦은 상회")
	staff.do(second+"/reject", "note", "서류 미비")
	assert.Contains(t, staff.see(second).part("facts"), "서류 미비")
}

func TestRepeatedLookUpsAreOneRowOfTheTimeline(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin, storeID := w.admin(), w.OpenStore(w.Owner())
	w.Settle()
	id := w.buy(shoptest.Customer(), storeID, w.AddProduct(storeID, 1000, 1), 1)
	rows := func() int {
		list := admin.see("shop/orders/"+id).all("ol", "class", "timeline")[0]
		return len(slices.DeleteFunc(within(list, "li"), func(row *html.Node) bool { return row.Parent != list }))
	}
	before := rows()
	for range 4 {
		admin.do("shop/payments/" + w.Payment(id).ID + "/check")
		w.Settle()
	}
	assert.Equal(t, before+1, rows())
	assert.Contains(t, admin.see("shop/orders/"+id).part("timeline"), "Look-ups at Toss, made or planned: 4")
}

func TestReconciliationIsRunAndTheHeldBooksAreConfirmed(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin := w.admin()
	webtest.Decode[order.Hold](w.Admin.Do("POST /api/v1/books/hold", ""), http.StatusOK)
	assert.Contains(t, admin.see("").part("shop-lead"), "The books are held")
	assert.Contains(t, admin.see("shop/reconciliation").part("books"), "once the payments have been compared")
	assert.Equal(t, http.StatusConflict, admin.post("shop/reconciliation/confirm").status)

	admin.do("shop/reconciliation/run")
	w.Settle()
	require.Contains(t, admin.see("shop/reconciliation").targets(), "/console/shop/reconciliation/confirm")
	admin.do("shop/reconciliation/confirm")
	agreed := admin.see("shop/reconciliation")
	assert.Empty(t, agreed.part("books"))
	assert.NotContains(t, agreed.part("agreement"), "Not yet")

	w.Clock.Advance(time.Minute)
	chargeWithoutOrder(w, "another-system-1")
	w.Clock.Advance(time.Minute)
	admin.do("shop/reconciliation/run")
	w.Settle()
	require.Contains(t, admin.see("shop/reconciliation").targets(), "/console/shop/reconciliation/dismiss")
	admin.do("shop/reconciliation/dismiss")
	assert.Regexp(t, "another-system-1.*Dismissed", admin.see("shop/reconciliation").part("unknown"))
}

// chargeWithoutOrder pays at Toss as another system with the same secret key would.
func chargeWithoutOrder(w *world, orderID string) {
	send := func(path, kind, body string) []byte {
		request, answer := httptest.NewRequest(http.MethodPost, path, strings.NewReader(body)), httptest.NewRecorder()
		request.Header.Set("Content-Type", kind)
		request.SetBasicAuth(shoptest.TossKey, "")
		w.Toss.ServeHTTP(answer, request)
		require.Less(w.T, answer.Code, http.StatusMultipleChoices, answer.Body.String())
		return answer.Body.Bytes()
	}
	var window struct{ PaymentKey string }
	require.NoError(w.T, json.Unmarshal(send("/window", "application/x-www-form-urlencoded", "amount=5000&orderId="+orderID), &window))
	send("/v1/payments/confirm", "application/json",
		fmt.Sprintf(`{"paymentKey": %q, "orderId": %q, "amount": 5000}`, window.PaymentKey, orderID))
}
