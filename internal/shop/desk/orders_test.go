package desk_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

func TestTheDeskOpensOnTodaysWorkWithLateOrdersFirst(t *testing.T) {
	w := newWorld(t)
	late := w.paidOrder()
	w.Clock.Advance(4 * 24 * time.Hour)
	fresh, returned := w.paidOrder(), w.shippedOrder()
	w.askToReturn(returned, "작아요")
	w.AddProduct(w.storeID, 5_000, 4)

	p := w.en.See("/seller/")
	assert.Contains(t, p.Text(), "2 Orders to send 1 Returns to answer 1 Low on stock")
	assert.Regexp(t, console.ShortID(late)+".* Late .*"+console.ShortID(fresh)+".* To send Enter", part(p, "to-send"))
	assert.Contains(t, part(p, "to-answer"), "작아요")
	assert.Contains(t, part(p, "low"), "4 in stock")

	for query, want := range map[string]string{
		"status=SHIPPED": returned, "q=" + console.ShortID(fresh): fresh, "to=2026-03-10": late,
	} {
		listed := w.en.See(w.home + "/orders?" + query).Text()
		assert.Contains(t, listed, console.ShortID(want), query)
		assert.Contains(t, listed, "1–1 of 1", query)
	}
}

func TestALongListIsCountedOnlyAsFarAsItIsAsked(t *testing.T) {
	w := newWorld(t)
	for range 3 {
		w.AddProduct(w.storeID, 5_000, 1)
	}
	for upTo, want := range map[string]int64{"1": 2, "3": 3, "9": 4} {
		page := webtest.Get[db.Page[product.Product]](w.Admin, "/api/v1/products?size=1&countUpTo="+upTo)
		assert.Equal(t, want, page.TotalElements, upTo)
		assert.False(t, page.Last, upTo)
	}
}

func TestShippingCorrectingAndDeliveringAnOrder(t *testing.T) {
	w := newWorld(t)
	id := w.paidOrder()
	at := w.home + "/orders/" + id
	p := w.ko.See("/seller/orders/" + id)
	assert.Contains(t, p.Text(), "서울 중구 지어낸길 77 302호")
	refusedAt(t, p.Submit(at+"/ship", "carrier", "한진택배", "trackingNumber", " "), "trackingNumber", " ", "운송장 번호")

	p = p.Submit(at+"/ship", "carrier", "한진택배", "trackingNumber", "111").OK()
	assert.Empty(t, p.Forms(at+"/cancel"))
	p = p.Submit(at+"/ship", "trackingNumber", "222").OK()
	assert.Contains(t, part(p, "delivery"), "한진택배 222")
	assert.Equal(t, "배송 완료", part(yes(t, press(p.Form(at+"/deliver")), "도착했나요"), "stage"))

	next := w.home + "/orders/" + w.paidOrder()
	assert.Equal(t, "한진택배", w.en.See(next).Form(next+"/ship").Values.Get("carrier"))
	cancelled := yes(t, press(w.en.See(next).Form(next+"/cancel")), "refund ₩23,000?")
	assert.Contains(t, part(cancelled, "stage"), "Cancelled")
}

func TestShippingManyNamesTheRowsThatWereRefused(t *testing.T) {
	w := newWorld(t)
	sent, cancelled, waiting, at := w.paidOrder(), w.paidOrder(), w.paidOrder(), w.home+"/orders/ship"
	form := w.ko.See(at).Form(at)
	assert.Contains(t, form.Submit("carrier", "한진택배").Alerts(), "하나 이상")
	refusedAt(t, form.Submit("carrier", " ", "trackingNumber."+sent, "1"), "carrier", " ", "택배사")
	w.asAdmin("POST /orders/"+cancelled+"/cancel", "")

	tooLong := "123456789012345678901234567890123456789012345678901"
	p := form.Submit("carrier", "한진택배", "trackingNumber."+sent, "1", "trackingNumber."+cancelled, "2", "trackingNumber."+waiting, tooLong)
	assert.Contains(t, p.Alerts(), "1건을 발송 처리했습니다")
	assert.Contains(t, p.Alerts(), console.ShortID(cancelled)+" : 취소된 주문입니다.")
	refusedAt(t, p, "trackingNumber."+waiting, tooLong, "50")
	assert.Equal(t, "1", *w.Order(sent).TrackingNumber)
	assert.Equal(t, "1건을 발송 처리했습니다.", p.Submit(at, "trackingNumber."+waiting, "3").Notice())
}

func TestAnOlderFormKeepsTheNumberThatSomebodyElseHasEntered(t *testing.T) {
	w := newWorld(t)
	id := w.paidOrder()
	many, one := w.home+"/orders/ship", w.home+"/orders/"+id+"/ship"
	list, page := w.en.See(many), w.en.See(w.home+"/orders/"+id)
	w.asAdmin("POST /orders/"+id+"/ship", `{"carrier": "Post", "trackingNumber": "111"}`)

	assert.Contains(t, list.Submit(many, "carrier", "Post", "trackingNumber."+id, "222").Alerts(), "111 (Post) meanwhile")
	list.Submit(many, "carrier", "Post", "trackingNumber."+id, "111").OK()
	warned := page.Submit(one, "carrier", "Post", "trackingNumber", "333")
	assert.Contains(t, warned.Alerts(), "111 (Post) meanwhile")
	assert.Equal(t, "111", *w.Order(id).TrackingNumber)

	warned.Submit(one).OK()
	assert.Equal(t, "333", *w.Order(id).TrackingNumber)
}

func TestShippingBySpreadsheet(t *testing.T) {
	w := newWorld(t)
	id, at := w.paidOrder(), w.home+"/orders/import"
	assert.Contains(t, w.en.See("/seller/exports/parcels?format=csv&storeId="+w.storeID).Body, "지어낸길 77")
	form := w.ko.See(at).Form(at)
	faulty := form.Attach(sheetOf("주문번호,송장번호\n"+id+",1\n"+event.NewID()+",2\n")).Submit("carrier", "한진택배")
	assert.Regexp(t, "3행.*내 상점의 주문이 아닙니다", faulty.Alerts())

	form = form.Attach(sheetOf("주문번호,송장번호\n" + id + ",1\n"))
	assert.Contains(t, form.Submit("carrier", "한진택배", "dryRun", "1").Notice(), "발송 1건")
	assert.Nil(t, w.Order(id).Carrier)
	form.Submit("carrier", "한진택배").OK()
	assert.Equal(t, "한진택배", *w.Order(id).Carrier)
}

func TestARefundAsksFirstAndTakesEffectOnce(t *testing.T) {
	w := newWorld(t)
	id := w.paidOrder()
	at, qty := w.home+"/orders/"+id, "qty."+w.productID
	p := w.ko.See(at)
	refusedAt(t, p.Submit(at+"/refund-sum", "amount", "천 원"), "amount", "천 원", "정수")
	refusedAt(t, yes(t, p.Submit(at+"/refund-sum", "amount", "99,000"), "99,000원"), "amount", "99,000", "23,000원")
	refusedAt(t, p.Submit(at+"/refund-lines", qty, "3"), qty, "3", "0부터 2까지")
	assert.Contains(t, p.Submit(at+"/refund-lines").Alerts(), "수량을 입력")

	p = w.ko.See(at)
	sum := p.Submit(at+"/refund-sum", "amount", "1,000원", "reason", "늦어서 죄송합니다")
	lines := p.Submit(at+"/refund-lines", qty, "1", "restock", "1")
	assert.Empty(t, w.Order(id).Refunds)
	for range 2 {
		assert.Equal(t, "구매자에게 1,000원을 환불합니다.", yes(t, sum, "1,000원").Notice())
		assert.Equal(t, "구매자에게 10,000원을 환불합니다.", yes(t, lines, "1개(10,000원)").Notice())
	}
	w.Settle()
	assert.EqualValues(t, 11_000, w.Order(id).RefundedAmount)
	assert.EqualValues(t, 19, w.Product(w.productID).Stock)
	assert.Regexp(t, "늦어서 죄송합니다.*1,000원 환불 완료.*재고 복원 10,000원", part(w.ko.See(at), "refunds"))
}

func TestAnsweringReturns(t *testing.T) {
	w := newWorld(t)
	id := w.shippedOrder()
	accept := w.home + "/returns/" + w.askToReturn(id, "") + "/accept"
	reject := w.home + "/returns/" + w.askToReturn(id, "") + "/reject"
	p := w.ko.See(w.home + "/orders/" + id)

	refusedAt(t, yes(t, press(p.Form(reject), "note", " "), "거절할까요"), "note", " ", "사유")
	assert.Contains(t, part(yes(t, press(p.Form(reject), "note", "착용 흔적"), "거절할까요"), "refunds"), "거절 사유: 착용 흔적")
	assert.Equal(t, "반품을 승인했습니다. 구매자에게 4,000원을 환불합니다.", yes(t, press(p.Form(accept)), "4,000원").Notice())
	w.Settle()
	assert.EqualValues(t, 4_000, w.Order(id).RefundedAmount)
	assert.EqualValues(t, 19, w.Product(w.productID).Stock)
	assert.Contains(t, w.en.See(w.home+"/returns?status=ACCEPTED").Text(), "₩4,000 Accepted 1–1 of 1")
}

func TestOnlyWhatTossHasNotRefundedIsSent(t *testing.T) {
	w := newWorld(t)
	for i, scene := range []struct {
		isReturn           bool
		atToss             int64
		answer, asks, says string
		refunded           int64
	}{
		{true, 1_000, "true", "less anything", "Toss had refunded ₩1,000 already. The other ₩3,000 is being refunded.", 4_000},
		{true, 4_000, "true", "less anything", "Toss had refunded ₩4,000 already, so nothing more is sent.", 4_000},
		{true, 4_000, "false", "₩4,000", "₩4,000 is being refunded", 8_000},
		{false, 1_000, "true", "₩10,000, less what", "The other ₩9,000 is being refunded.", 10_000},
		{false, 10_000, "false", "₩10,000?", "₩10,000 is being refunded", 20_000},
	} {
		id := w.shippedOrder()
		require.NoError(t, w.Toss.Refund(*w.Order(id).ApprovalNumber, scene.atToss))
		require.NoError(t, w.Shop.Payment.CheckNow(t.Context(), w.Payment(id).ID))
		w.Settle()
		var asked sitetest.Page
		if at := w.home + "/orders/" + id; scene.isReturn {
			accept := w.home + "/returns/" + w.askToReturn(id, "") + "/accept"
			form := w.en.See(at).Form(accept)
			require.Len(t, form.All("select", "name", "paidAtToss"), 1)
			asked = press(form, "paidAtToss", scene.answer)
		} else {
			asked = w.en.See(at).Submit(at+"/refund-lines", "qty."+w.productID, "1", "paidAtToss", scene.answer)
		}
		assert.Contains(t, yes(t, asked, scene.asks).Notice(), scene.says, i)
		w.Settle()
		assert.Equal(t, 23_000-scene.refunded, w.Toss.Held()[id], i)
	}
}

func TestSalesTheBalanceAndStatements(t *testing.T) {
	w := newWorld(t)
	closed := w.shippedOrder()
	w.paidOrder()
	w.asAdmin("POST /orders/"+closed+"/close", "")
	w.Call(w.seller.User, "POST", "/orders/"+closed+"/refunds", `{"amount": 1000}`)
	w.Settle()
	require.Equal(t, order.RefundDone, w.Order(closed).Refunds[0].Status)

	assert.Contains(t, w.en.See(w.home+"/sales").Text(), "2026-03-10 2 ₩45,000")
	backwards := w.ko.Get(w.home + "/sales?from=2026-03-10&to=2026-03-01")
	assert.Equal(t, http.StatusBadRequest, backwards.Status)
	assert.Contains(t, sitetest.Text(backwards.All("form", "role", "search")...), backwards.Alerts())
	balance := w.en.See(w.home + "/balance")
	for id, want := range map[string]string{
		"sales": "₩23,000", "commission": "₩1,900", "refunds": "₩1,000", "owed": "₩20,100", "open": "₩23,000",
	} {
		assert.Equal(t, want, part(balance, id), id)
	}
	assert.Contains(t, w.en.See(w.home+"/balance/statement").Text(), "Owed at the end ₩20,100")
	assert.Contains(t, w.en.See(w.home+"/balance/statement?month=2026-04").Text(), "Owed at the start ₩20,100")

	of := "?storeId=" + w.storeID
	assert.Contains(t, w.en.See("/seller/exports/statement"+of+"&month=2026-03").Header.Get("Content-Disposition"), ".xlsx")
	for _, name := range []string{"orders", "lines"} {
		assert.Contains(t, w.en.See("/seller/exports/"+name+of+"&format=csv&from=2026-03-10").Body, closed)
		assert.NotContains(t, w.en.See("/seller/exports/"+name+of+"&format=csv&to=2026-03-09").Body, closed)
	}
}
