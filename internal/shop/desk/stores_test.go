package desk_test

import (
	"net/http"
	"strconv"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

const profile = `{"tradeName": "봄날상회", "representative": "홍길동", "address": "서울 중구 예시로 1", "phone": "02-123-4567",
	"email": "seller@shop.example", "businessNumber": "123-45-67891"}`

func (w *world) store() store.Store {
	return webtest.Get[store.Store](w.Admin, "/api/v1/stores/"+w.storeID)
}

func TestEditingTheStoreFromAStalePage(t *testing.T) {
	w := newWorld(t)
	w.asAdmin("PATCH /stores/"+w.storeID, `{"profile": `+profile+`}`)
	at := w.home + "/settings"
	p := w.ko.See(at)
	assert.Contains(t, p.Text(), "수수료 10%")
	refusedAt(t, p.Submit(at+"/about", "name", " "), "name", " ", "이름")
	refusedAt(t, p.Submit(at+"/profile", "profile.businessNumber", "123-45-67890"), "profile.businessNumber", "123-45-67890", "유효하지 않은")
	refusedAt(t, p.Submit(at+"/shipping", "shipping.remoteFee", "-1"), "shipping.remoteFee", "-1", "제주")

	w.asAdmin("PATCH /stores/"+w.storeID,
		`{"name": "여름 상회", "shipping": {"fee": 2500}, "profile": `+strings.Replace(profile, "홍길동", "홍길순", 1)+`}`)
	p.Submit(at+"/about", "description", "니트와 코트").OK()
	p.Submit(at+"/profile", "profile.phone", "0212345678").OK()
	p.Submit(at+"/shipping", "shipping.freeAbove", "50,000").OK()
	s := w.store()
	assert.Equal(t, []string{"여름 상회", "니트와 코트", "홍길순", "02-1234-5678"},
		[]string{s.Name, s.Description, s.Profile.Representative, s.Profile.Phone})
	assert.Equal(t, &event.ShippingTerms{Fee: 2_500, FreeAbove: 50_000}, s.Shipping)

	yes(t, press(p.Form(at+"/no-shipping")), "배송을 사용하지").OK()
	assert.Nil(t, w.store().Shipping)
}

func TestASellerIsAskedForABankAccountUntilTheyGiveOne(t *testing.T) {
	w := newWorld(t)
	assert.NotEmpty(t, part(w.en.See(w.home), "no-bank-account"))
	give := func(number string) sitetest.Page {
		return w.ko.See(w.home+"/settings").Submit(w.home+"/settings/bank-account",
			"bankAccount.bank", "지어낸은행", "bankAccount.number", number, "bankAccount.holder", "홍길동")
	}
	refusedAt(t, give("12-34"), "bankAccount.number", "12-34", "계좌번호")
	give("110 123 456789").OK()
	assert.Empty(t, part(w.en.See(w.home), "no-bank-account"))
	assert.Contains(t, w.en.See(w.home+"/balance").Text(), "지어낸은행 110-123-456789 · 홍길동")
}

func TestSeveralStoresASuspendedOneAndNone(t *testing.T) {
	w := newWorld(t)
	second := w.OpenStore(w.seller.User)
	w.asAdmin("PATCH /stores/"+w.storeID, `{"name": "첫 가게", "suspended": true, "suspensionReason": "서류 확인 중"}`)
	assert.Regexp(t, "봄날 상회.*첫 가게.*Suspended", w.en.See("/seller/stores").Text())
	w.en.See(w.home)
	assert.Regexp(t, "첫 가게 Switch store.*suspended.*서류 확인 중", sitetest.Text(w.en.See("/seller/").All("header")[0]))
	w.en.See("/seller/stores/" + second)
	assert.NotContains(t, w.en.See("/seller/").Body, "서류 확인 중")

	applicant := sitetest.NewUser(w.World, token.Customer)
	b := sitetest.Guest(w.World).SignIn(applicant)
	assert.Contains(t, b.See("/seller/").Text(), "Apply to sell")
	apply := func() string {
		made := w.Call(applicant.User, "POST", "/store-applications", `{"name": "새 가게", "profile": `+profile+`}`)
		return "POST /store-applications/" + webtest.Decode[store.Application](made, http.StatusCreated).ID
	}
	w.asAdmin(apply()+"/reject", `{"note": "서류 미비"}`)
	assert.Contains(t, b.See("/seller/").Text(), "서류 미비 Apply again")
	again := apply()
	assert.Contains(t, b.See("/seller/").Text(), "being reviewed")
	w.asAdmin(again+"/approve", `{}`)
	assert.Contains(t, b.See("/seller/").Text(), "Today at 새 가게")
}

// fill gives the store something of every kind, with text wherever a person can type, and returns all of its pages.
func (w *world) fill(text string) (pages []sitetest.Page) {
	quoted, product := strconv.Quote(text), w.home+"/products/"+w.productID
	w.asAdmin("PATCH /products/"+w.productID, strings.ReplaceAll(
		`{"name": ?, "sku": ?, "description": ?, "category": ?, "group": ?, "options": {?: ?}}`, "?", quoted))
	w.en.See(product).Form(product+"/pictures").Attach(pictureOf(w.T, 10), pictureOf(w.T, 10)).Submit().OK()
	w.en.See(product+"/stock").Submit(product+"/stock", "delta", "-13", "reason", text).OK()
	closed, sent, waiting := w.shippedOrder(), w.paidOrder(), w.paidOrder()
	w.asAdmin("POST /orders/"+closed+"/close", "")
	w.asAdmin("POST /orders/"+sent+"/ship", `{"carrier": `+quoted+`, "trackingNumber": `+quoted+`}`)
	w.asAdmin("POST /returns/"+w.askToReturn(sent, text)+"/reject", `{"note": `+quoted+`}`)
	w.askToReturn(sent, text)
	w.Call(w.seller.User, "POST", "/orders/"+sent+"/refunds", `{"amount": 100, "reason": `+quoted+`}`)
	w.asAdmin("PATCH /stores/"+w.storeID, strings.ReplaceAll(`{"name": ?, "description": ?, "suspended": true, `+
		`"suspensionReason": ?, "profile": `+strings.Replace(profile, `"홍길동"`, "?", 1)+`}`, "?", quoted))

	w.en.Walk("/seller/", func(p sitetest.Page) { pages = append(pages, p) })
	for _, id := range []string{closed, sent, waiting} {
		pages = append(pages, w.ko.See(w.home+"/orders/"+id))
	}
	require.Greater(w.T, len(pages), 18)
	return pages
}

func TestMarkupStaysTextOnEveryPage(t *testing.T) {
	const markup = `"></textarea><marquee>x</marquee>`
	for _, p := range newWorld(t).fill(markup) {
		assert.Empty(t, p.All("marquee"), p.URL)
		assert.Contains(t, sitetest.Text(p.Element), markup, p.URL)
		assert.Empty(t, p.Alerts(), p.URL)
		assert.NotRegexp(t, `%!|<nil>|&lt;nil|ZgotmplZ|0x[0-9a-f]{6}`, p.Body, p.URL)
	}
}

func TestARivalAndABuyerReachNothingOfAStore(t *testing.T) {
	w := newWorld(t)
	rival, buyer := sitetest.NewUser(w.World, token.Owner), sitetest.NewUser(w.World, token.Customer)
	rivalsHome := "/seller/stores/" + w.OpenStore(rival.User)
	w.buyer = buyer.User
	pages := w.fill("비밀")
	before := w.Product(w.productID)

	for _, who := range []sitetest.User{rival, buyer} {
		b := sitetest.Guest(w.World).SignIn(who)
		proof := b.See("/seller/").Form("/seller/sign-out").Values.Get("proof")
		for _, p := range pages {
			if !strings.HasPrefix(p.URL.Path, w.home) {
				continue
			}
			refused := b.Get(p.URL.RequestURI())
			assert.Equal(t, http.StatusForbidden, refused.Status, p.URL)
			assert.NotContains(t, refused.Body, "비밀", p.URL)
			assert.NotContains(t, b.Get(strings.Replace(p.URL.Path, w.home, rivalsHome, 1)).Body, "비밀", p.URL)
			for _, form := range p.Forms("") {
				if strings.HasPrefix(form.Attr("action"), w.home) {
					assert.Equal(t, http.StatusForbidden, form.In(b).Submit("proof", proof).Status, form.Attr("action"))
				}
			}
		}
		for _, name := range []string{"orders", "lines", "parcels", "products", "statement"} {
			assert.Equal(t, http.StatusForbidden, b.Get("/seller/exports/"+name+"?format=csv&storeId="+w.storeID).Status, name)
		}
	}
	assert.Equal(t, before, w.Product(w.productID))
}
