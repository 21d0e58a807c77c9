package console_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestARefundAsksWithItsFiguresAndSaysWhatIsSent(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin, storeID := frontOf(t, w).admin(), w.OpenStore(w.Owner())
	coat := w.AddProduct(storeID, 12_000, 9)
	id := w.buy(shoptest.Customer(), storeID, coat, 4)
	page := "shop/orders/" + id
	assert.Contains(t, admin.post(page+"/refunds", "amount", "15000").part("question"), "Refund ₩15,000 to the buyer?")
	assert.Contains(t, admin.post(page+"/refunds", coat+".qty", "2").part("question"), "2 of the units, bought for ₩24,000?")
	assert.Empty(t, w.Order(id).Refunds)

	admin.do(page+"/ship", "carrier", "지어낸택배", "trackingNumber", "1", "replaces", "")
	assert.Equal(t, http.StatusConflict, admin.post(page+"/ship", "carrier", "지어낸택배", "trackingNumber", "2", "replaces", "").status)
	require.NoError(t, w.Toss.Refund(*w.Order(id).ApprovalNumber, 5_000))
	admin.do("shop/payments/" + w.Payment(id).ID + "/check")
	asked := w.askReturn(id, coat, "")
	assert.Len(t, admin.see(page).all("select", "name", "paidAtToss"), 2, "for the return, and for a refund")
	assert.Contains(t, admin.do("shop/returns/"+asked+"/accept", "paidAtToss", "true").text(),
		"Toss had refunded ₩5,000 already. The other ₩7,000 is being refunded.")
	w.Settle()
	assert.EqualValues(t, 36_000, w.Toss.Held()[id])
}

func TestAnOrderIsToldInTheReadersLanguage(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin, storeID := w.admin(), w.OpenStore(w.Owner())
	id := w.Place(shoptest.Customer(), storeID,
		shoptest.Item(w.AddProduct(storeID, 1000, 1), 1), shoptest.Item(w.AddProduct(storeID, 1000, 1), 1))
	w.Settle()
	w.Request(id, w.Window(id, tossbox.Good))
	w.Settle()
	assert.Contains(t, admin.see("shop/payments").part("list"), "모직 코트 and 1 more")
	assert.Contains(t, admin.see("shop/orders/"+id).part("payment"), "Method Card")

	admin.do("shop/orders/" + id + "/cancel")
	history := admin.with("Accept-Language", "ko").see("shop/orders/" + id).part("order")
	assert.Contains(t, history, "운영자 · 토큰 admin_token")
	assert.NotRegexp(t, `(order|stock|payment)\.`, history)
}

func TestASaleThatARestoreHasLostIsEnteredWhileTheBooksAreHeld(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin, page := w.admin(), "shop/payouts/"+w.OpenStore(w.Owner())
	w.Settle()
	assert.Empty(t, admin.see(page).part("forgotten-sale"))
	w.Admin.Do("POST /api/v1/books/hold", "")
	require.Contains(t, admin.see(page).targets(), "/console/"+page+"/forgotten-sale")

	for _, commission := range []string{"", "-1", "20,001"} {
		refused := admin.post(page+"/forgotten-sale", "amount", "20,000", "commission", commission, "reference", "lost-1")
		assert.Contains(t, refused.alerts(), "Commission", commission)
	}
	for range 2 {
		admin.do(page+"/forgotten-sale", "key", "one", "amount", "20,000", "commission", "2,000", "reference", "lost-1")
	}
	assert.Equal(t, "₩18,000", admin.see(page).part("owed"))
}

func TestOnlyAReturnForAChangeOfMindIsRestockedByDefault(t *testing.T) {
	t.Parallel()
	w := onSQLite(t)
	admin, storeID := frontOf(t, w).admin(), w.OpenStore(w.Owner())
	coat, buyer := w.AddProduct(storeID, 12_000, 9), shoptest.Customer()
	for reason, ticked := range map[string]int{"CHANGED_MIND": 1, "DEFECTIVE": 0} {
		id := w.buy(buyer, storeID, coat, 1)
		admin.do("shop/orders/"+id+"/ship", "carrier", "지어낸택배", "trackingNumber", "1")
		asked := w.Call(buyer, "POST", "/orders/"+id+"/returns", `{"items": [{"productId": "`+coat+`", "qty": 1}], "reason": "`+reason+`"}`)
		require.Equal(t, http.StatusCreated, asked.Code)
		assert.Equal(t, ticked, strings.Count(admin.see("shop/orders/"+id).body, `name="restock" checked`), reason)
	}
}
