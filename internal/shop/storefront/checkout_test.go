package storefront_test

import (
	"net/http"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

func TestPayingEmptiesOnlyThatStoresPartOfAGuestsBasket(t *testing.T) {
	w := newWorld(t)
	w.addToBasket(w.coat, "1").OK()
	basket := w.addToBasket(w.AddProduct(w.openStore("여름 상회"), 50_000, 1), "1")
	assert.Regexp(t, "봄날 상회.*Total ₩23,000 Add ₩30,000 more.*여름 상회.*Free Total ₩50,000", basket.Text())
	assert.Equal(t, "/shop/sign-in", w.See(w.checkoutPath()).URL.Path)
	w.signIn()

	assert.Contains(t, w.See(w.checkoutPath()).Submit(w.checkoutPath()+"/address",
		"recipient", "김봄", "phone", "01012345678", "postcode", "123").Alerts(), "five digits")
	w.checkout(jeju)
	remembered := w.See(w.checkoutPath())
	assert.Contains(t, remembered.Text(), "Island surcharge ₩4,000 Total ₩27,000")
	pay := remembered.Submit(w.checkoutPath()).OK()
	assert.Contains(t, pay.Header.Get("Content-Security-Policy"), "script-src 'self' "+w.Config.Shop.Payment.Toss.BaseURL)
	assert.NotContains(t, remembered.Header.Get("Content-Security-Policy"), "http")
	w.pay(pay, 27_000)
	assert.Equal(t, "여름 상회", sitetest.Text(w.See("/shop/basket").All("h2")...))
}

func TestTheSDKIsTosssOwnByDefault(t *testing.T) {
	w := newWorld(t)
	path := w.orderBothCoats().URL.Path
	// It runs no workers, and nothing is paid through it, so it calls nobody.
	live := w.Beside(func(c *shoptest.Config) { c.Shop.Payment.Toss.BaseURL = "https://api.tosspayments.com/" })
	pay := w.Browser.At(live).See(path)
	assert.Len(t, pay.All("script", "src", "https://js.tosspayments.com/v2/standard"), 1)
	assert.Contains(t, pay.Header.Get("Content-Security-Policy"), "frame-src https://*.tosspayments.com https://toss.im")
}

func TestCheckingOutAgainTakesUpOrReplacesTheOrderThatHoldsTheLastUnits(t *testing.T) {
	w := newWorld(t)
	first := orderOf(w.orderBothCoats())
	assert.NotContains(t, w.See("/shop/basket").Text(), "Sold out")
	form := w.checkout(seoul)
	assert.Equal(t, first, orderOf(form.Submit()))

	moved := w.checkout(jeju).Submit()
	assert.Equal(t, order.Cancelled, w.Order(first).Status)
	late := successURL(first, w.Toss.Open(first, 43_000, tossbox.Good), 43_000)
	dbtest.Until(t, "Payment hears", func() bool { return w.Payment(first).CancelReason != nil })
	assert.Contains(t, w.See(late).Text(), "Nothing was charged.")
	w.pay(moved, 47_000)
	assert.Equal(t, "/shop/basket", form.Submit().URL.Path)
	assert.Equal(t, 2, w.count("orders"))
}

func TestReloadsAndASecondWindowChargeOnce(t *testing.T) {
	w := newWorld(t)
	pay := w.orderBothCoats()
	other := w.Twin()
	first, second := w.successURL(pay, tossbox.Good), w.successURL(pay, tossbox.Good)
	w.See(first)
	w.await(orderOf(pay), order.Paid)
	w.sell("POST", "/products/"+w.coat+"/stock", `{"delta": 1, "reason": "found"}`)
	w.addToBasket(w.coat, "1").OK()

	assert.Contains(t, w.See(first).Text(), "Your order is paid")
	assert.Contains(t, w.See(second).Notice(), "The second one was not charged")
	assert.Contains(t, w.See("/shop/basket").Text(), "₩20,000 × 1")
	assert.Contains(t, other.See("/shop/basket").Text(), "Your basket is empty", "it was paid out of this one's sight")
	assert.Equal(t, map[string]int64{orderOf(pay): 43_000}, w.Toss.Held())
}

func TestATamperedAmountOrFailureMessageIsNotBelieved(t *testing.T) {
	w := newWorld(t)
	pay := w.orderBothCoats()
	id := orderOf(pay)
	forged := w.See(pay.URL.Path + "?code=SEND_MONEY&message=Wire+it+instead")
	assert.Equal(t, "The payment did not go through, and nothing was charged. Try again.", forged.Alerts())
	assert.NotContains(t, forged.Text(), "Wire")

	cheap := w.Toss.Open(id, 100, tossbox.Good)
	assert.Contains(t, w.See(successURL(id, cheap, 100)).Alerts(), "did not match this order")
	assert.Zero(t, w.Toss.RequestCount())
	failed := w.See(successURL(id, cheap, 43_000))
	assert.Contains(t, failed.Text(), "The amount differs")
	assert.Empty(t, w.Toss.Held())

	w.awaitCoats(2)
	again := failed.Form("/shop/orders/" + id + "/again")
	retry := again.Submit()
	assert.Equal(t, orderOf(retry), orderOf(again.Submit()))
	w.pay(retry, 43_000)
	assert.Contains(t, again.Submit().Notice(), "nothing was ordered")
	assert.Equal(t, 2, w.count("orders"))
}

func TestNothingIsOrderedAgainWhileAnOutcomeIsUnknown(t *testing.T) {
	w := newWorld(t)
	pay := w.orderBothCoats()
	w.Toss.Inject(tossbox.Fault{Effect: tossbox.ActThenDrop()})
	assert.Contains(t, w.See(w.successURL(pay, tossbox.Good)).Text(), "Checking your payment")
	for _, p := range []sitetest.Page{w.See(pay.URL.Path), w.checkout(jeju).Submit(), w.See("/shop/orders/" + orderOf(pay))} {
		assert.Contains(t, p.Text(), "Checking your payment")
		assert.NotContains(t, p.Text(), "Pay ")
	}
	assert.Equal(t, 1, w.count("orders"))
	assert.Equal(t, map[string]int64{orderOf(pay): 43_000}, w.Toss.Held())
}

func TestTheSuccessPageKeepsItsKeyWhilePaymentIsOutOfReach(t *testing.T) {
	w := newWorld(t)
	pay := w.orderBothCoats()
	down := w.Listen(func(out http.ResponseWriter, _ *http.Request) { out.WriteHeader(http.StatusBadGateway) })
	cutOff := w.Beside(func(c *shoptest.Config) { c.Shop.PaymentURL = down })
	waiting := w.Browser.At(cutOff).See(w.successURL(pay, tossbox.Good))
	assert.Contains(t, waiting.Text(), "Checking your payment")
	assert.Contains(t, w.See(waiting.URL.RequestURI()).Text(), "Your order is paid")
	assert.Equal(t, map[string]int64{orderOf(pay): 43_000}, w.Toss.Held())
}

func TestAChangeOfPriceOrStockIsShownBeforeAnythingIsOrdered(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	w.addToBasket(w.coat, "2").OK()
	form := w.checkout(seoul)
	w.sell("PATCH", "/products/"+w.coat, `{"price": 21000}`)
	changed := form.Submit()
	assert.Contains(t, changed.Notice(), "nothing was ordered")
	assert.Contains(t, changed.Text(), "The price has changed from ₩20,000 to ₩21,000.")

	for _, want := range []string{"Only 1 left", "Sold out"} {
		w.sell("POST", "/products/"+w.coat+"/stock", `{"delta": -1, "reason": "lost"}`)
		short := changed.Submit(w.checkoutPath())
		assert.Contains(t, short.Text(), want)
		assert.NotContains(t, short.Text(), "Check out")
	}
	w.sell("PATCH", "/products/"+w.coat, `{"status": "DRAFT"}`)
	gone := w.See("/shop/basket")
	assert.Contains(t, gone.Text(), "no longer on sale")
	assert.Contains(t, gone.Submit("/shop/basket/lines/"+w.coat).Text(), "Your basket is empty")
	assert.Zero(t, w.count("orders"))
	assert.Empty(t, w.Toss.Books())
}

func TestAnExpiredOrderIsOrderedAgainAtTheNewPriceOnlyOnceThatIsSeen(t *testing.T) {
	w := newWorld(t)
	pay := w.orderBothCoats()
	w.Clock.Advance(31 * time.Minute)
	expired := w.See(w.successURL(pay, tossbox.Good))
	assert.Contains(t, expired.Text(), "Not paid in time Nothing was charged.")

	w.sell("PATCH", "/products/"+w.coat, `{"price": 21000}`)
	dearer := expired.Submit("/shop/orders/" + orderOf(pay) + "/again")
	require.Regexp(t, "The price has changed Nothing was charged. Order again for ₩45,000", dearer.Text())
	w.awaitCoats(2)
	w.pay(dearer.Submit("/shop/orders/"+orderOf(dearer)+"/again"), 45_000)
}

func TestAnOrderThatLosesTheLastUnitsSaysSo(t *testing.T) {
	w := newWorld(t)
	pay := w.orderBothCoats()
	declined := w.See(w.successURL(pay, "REJECT_CARD_PAYMENT"))
	w.awaitCoats(2)
	w.sell("POST", "/products/"+w.coat+"/stock", `{"delta": -1, "reason": "lost"}`)
	lost := declined.Submit("/shop/orders/" + orderOf(pay) + "/again")
	assert.Contains(t, lost.Text(), "Out of stock : 모직 코트 Nothing was charged. Back to the basket")
	assert.Empty(t, w.Toss.Held())

	w.See("/shop/basket").Submit("/shop/basket/lines/"+w.coat, "qty", "1").OK()
	w.pay(w.checkout(seoul).Submit(), 23_000)
}

func TestWithoutEitherKeyNoOrderIsPlaced(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	w.addToBasket(w.coat, "1").OK()
	form := w.checkout(seoul)
	for _, lack := range []func(*shoptest.Config){
		func(c *shoptest.Config) { c.Shop.Payment.ClientKey = "" },
		func(c *shoptest.Config) { c.Shop.Payment.Toss.SecretKey = "" },
	} {
		refused := form.In(w.Browser.At(w.Beside(lack))).Submit()
		assert.Contains(t, refused.Text(), "not taking payments yet")
		assert.Empty(t, refused.Forms(w.checkoutPath()))
	}
	assert.Zero(t, w.count("orders"))
}

func TestOnlyItsBuyerSeesAnOrder(t *testing.T) {
	w := newWorld(t)
	path := "/shop/orders/" + orderOf(w.orderBothCoats())
	for role, status := range map[token.Role]int{token.Customer: http.StatusForbidden, token.ShopAdmin: http.StatusNotFound} {
		stranger := sitetest.Guest(w.World).SignIn(sitetest.NewUser(w.World, role))
		for _, page := range []string{"", "/pay", "/confirm", "/result", "/return"} {
			assert.Equal(t, status, stranger.Get(path+page).Status, page)
		}
		assert.Contains(t, stranger.See("/shop/orders").Text(), "You have not ordered anything")
	}
}

func TestBuyNowOrdersThatProductAlone(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	w.addToBasket(w.addWith("털모자", 9000, 5, `"category": "모자"`), "1").OK()
	page := w.See("/shop/products/"+w.coat).Submit("/shop/basket/add", "qty", "1", "then", "checkout").
		Submit(w.checkoutPath()+"/address", "recipient", "김봄", "phone", "01012345678", "postcode", seoul, "address", "예시로 1")
	assert.NotContains(t, page.Text(), "털모자")
	assert.Contains(t, page.Text(), "Add the rest of your basket from this store")
	w.pay(page.Submit(w.checkoutPath()).OK(), 23_000)
	assert.Contains(t, w.See("/shop/basket").Text(), "털모자")
}

func TestAnAddressIsMendedAtCheckoutWithoutTypingItAgain(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	w.addToBasket(w.coat, "1").OK()
	id := w.checkout(seoul).Values.Get("addressId")
	path := "/shop/account/addresses/" + id
	require.NotEmpty(t, w.See(w.checkoutPath()).All("a", "href", path+"?store="+w.storeID))

	mistyped := w.See(path+"?store="+w.storeID).Submit(path, "phone", "010", "postcode", "45", "memo", "문 앞")
	assert.Len(t, mistyped.All("input", "aria-invalid", "true"), 2, "every fault is shown at once")
	back := mistyped.Submit(path, "phone", "01099998888", "postcode", seoul).OK()
	assert.Equal(t, w.checkoutPath(), back.URL.Path)
	assert.Regexp(t, "김봄.*010-9999-8888.*예시로 1.*문 앞", back.Text())
	assert.Equal(t, 1, w.count("user_addresses"))
	assert.Equal(t, "문 앞", w.Order(orderOf(back.Submit(w.checkoutPath()).OK())).Shipping.Memo)
}

func TestNoPageOffersToPayBesideAnAddressThatIsNotSavedYet(t *testing.T) {
	w := newWorld(t)
	w.signIn()
	w.addToBasket(w.coat, "1").OK()
	w.checkout(seoul)
	usual := w.See(w.checkoutPath())
	assert.Empty(t, usual.All("input", "name", "recipient"))

	another := w.See(usual.All("a", "id", "new-address")[0].Attr("href"))
	assert.Empty(t, another.All("input", "name", "shown"), "nothing can be ordered from here")
	assert.Contains(t, another.Text(), "예시로 1", "the saved one can still be chosen")
	refused := another.Submit(w.checkoutPath()+"/address", "recipient", "선물", "phone", "x", "postcode", seoul, "address", "선물길 1")
	assert.Empty(t, refused.All("input", "name", "shown"))
	pay := refused.Submit(w.checkoutPath()+"/address", "phone", "01011112222").OK().Submit(w.checkoutPath()).OK()
	assert.Equal(t, "선물", w.Order(orderOf(pay)).Shipping.Recipient)
}
