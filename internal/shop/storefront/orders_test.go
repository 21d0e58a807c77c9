package storefront_test

import (
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func TestTrackingReturningAndConfirmingAnOrder(t *testing.T) {
	w := newWorld(t)
	id := w.pay(w.orderBothCoats(), 43_000)
	path := "/shop/orders/" + id
	assert.Regexp(t, "Being prepared.*모직 코트 ₩43,000", w.See("/shop/orders").Text())
	w.sell("POST", "/orders/"+id+"/ship", `{"carrier": "동네 퀵", "trackingNumber": "1234-5678-9012"}`)
	assert.Empty(t, w.See(path).All("a", "target", "_blank"))
	w.sell("POST", "/orders/"+id+"/ship", `{"carrier": "CJ 대한통운", "trackingNumber": "1234-5678-9012"}`)
	shipped := w.See(path)
	assert.Len(t, shipped.All("a", "href", "https://trace.cjlogistics.com/next/tracking.html?wblNo=123456789012"), 1)
	assert.Empty(t, shipped.Forms(path+"/cancel"))
	assert.Contains(t, shipped.Submit(path+"/deliver").Notice(), "delivered")

	ask := func(qty, reason string) sitetest.Page {
		return w.See(path+"/return").Submit(path+"/return", w.coat+".qty", qty, "reason", reason)
	}
	assert.Contains(t, ask("0", "DEFECTIVE").Alerts(), "at least one")
	quote := ask("2", "DEFECTIVE")
	assert.Contains(t, quote.Text(), "Shipping fee ₩3,000 To be refunded ₩43,000")
	assert.Empty(t, w.Order(id).Returns)
	quote.Submit(path + "/return").OK()
	asked := quote.Submit(path + "/return").OK()
	assert.Empty(t, asked.Forms(path+"/close"))
	assert.Contains(t, asked.Submit("/shop/returns/"+w.Order(id).Returns[0].ID+"/withdraw").Text(), "Withdrawn")

	quote = ask("1", "CHANGED_MIND")
	assert.Contains(t, quote.Text(), "Return fee −₩5,000 To be refunded ₩15,000")
	quote.Submit(path + "/return").OK()
	w.sell("POST", "/returns/"+w.Order(id).Returns[1].ID+"/accept", `{}`)
	dbtest.Until(t, "the refund shows", func() bool { return strings.Contains(w.See(path).Text(), "Refunded so far ₩15,000") })
	assert.Equal(t, map[string]int64{id: 28_000}, w.Toss.Held())

	closed := w.See(path).Submit(path+"/close", "question", "Sure?").Submit(path + "/close")
	assert.Equal(t, "Purchase confirmed", sitetest.Text(closed.All("h2")[0]))
}

func TestAnOrderShowsItsIslandSurchargeApart(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	w.addToBasket(w.coat, "1").OK()
	pay := w.checkout(jeju).Submit().OK()
	const sums = "Shipping fee ₩3,000 Island surcharge ₩4,000 Total ₩27,000"
	assert.Contains(t, pay.Text(), sums)
	assert.Contains(t, w.See("/shop/orders/"+w.pay(pay, 27_000)).Text(), sums)
}

func TestCancellingAPaidOrderRefundsIt(t *testing.T) {
	w := newWorld(t)
	path := "/shop/orders/" + w.pay(w.orderBothCoats(), 43_000)
	w.See(path).Submit(path + "/cancel").OK()
	dbtest.Until(t, "the refund shows", func() bool { return strings.Contains(w.See(path).Text(), "₩43,000 has been refunded") })
	assert.Empty(t, w.Toss.Held())
}

func TestManagingAndLeavingAnAccount(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	const account, changed = "/shop/account", "quite another password"
	renamed := w.See(account).Submit(account, "name", "김봄", "language", "en")
	assert.Equal(t, "김봄", renamed.Form(account).Values.Get("name"))
	assert.Contains(t, renamed.Submit(account+"/verify").Alerts(), "mail")
	form := renamed.Form(account + "/password")
	assert.Equal(t, http.StatusForbidden, form.Submit("currentPassword", "a wrong guess", "password", changed).Status)
	assert.Contains(t, form.Submit("currentPassword", sitetest.Password, "password", changed).Notice(), "is changed")

	saved := w.See(account+"/addresses").Submit(account+"/addresses",
		"recipient", "김봄", "phone", "01012345678", "postcode", seoul, "address", "예시로 1")
	assert.Contains(t, saved.Text(), "010-1234-5678")
	assert.Len(t, saved.All("button", "value", "Delete this address?"), 1)
	assert.NotContains(t, saved.Forms("")[0].Submit().OK().Text(), "예시로")

	assert.Contains(t, w.See(account).Submit(account, "language", "ko").Text(), "이름과 언어")
	assert.Equal(t, "탈퇴가 완료되었습니다.", w.See(account+"/leave").Submit(account+"/leave", "password", changed).Notice())
	assert.Equal(t, "/shop/sign-in", w.See(account).URL.Path)
}

func TestApplyingToSell(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	const sell = "/shop/sell"
	answer := func(verdict, body string) {
		pending := webtest.Get[struct{ Content []store.Application }](w.Admin, "/api/v1/store-applications?status=PENDING")
		path := "POST /api/v1/store-applications/" + pending.Content[0].ID + "/" + verdict
		webtest.Decode[store.Application](w.Admin.Do(path, body), http.StatusOK)
	}
	mistyped := w.See(sell).Submit(sell, "name", "가을 상회", "profile.tradeName", "가을", "profile.representative", "홍길동",
		"profile.address", "예시로 2", "profile.phone", "021234567", "profile.email", "fall@shop.example",
		"profile.businessNumber", "123-45-67890", "shipping.fee", "2,500")
	assert.Contains(t, mistyped.Alerts(), "Business number")
	sent := mistyped.Submit(sell, "profile.businessNumber", "123-45-67891")
	assert.Contains(t, sent.Text(), "가을 상회 Under review")
	assert.Empty(t, sent.Forms(sell))

	answer("reject", `{"note": "서류가 흐립니다"}`)
	rejected := w.See(sell)
	assert.Contains(t, rejected.Text(), "서류가 흐립니다")
	rejected.Submit(sell).OK()
	answer("approve", `{}`)
	assert.Contains(t, w.See(sell).Text(), "Open the seller's desk")
	opened := webtest.Get[struct{ Content []store.Application }](w.Admin, "/api/v1/store-applications?status=APPROVED").Content[0]
	assert.Len(t, w.See(sell).All("a", "href", "/seller/stores/"+*opened.StoreID), 1)
	assert.Empty(t, w.See(sell).Forms(sell))
	assert.Len(t, w.See(sell+"?another=1").Forms(sell), 1)
	assert.Contains(t, w.See("/shop/stores").Text(), "가을 상회 Shipping ₩2,500")
}
