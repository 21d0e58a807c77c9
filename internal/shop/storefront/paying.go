package storefront

import (
	"cmp"
	"errors"
	"net/url"
	"strconv"
	"strings"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

const (
	// reservationWait is how long a page waits for an order's stock before it says that it is still waiting.
	reservationWait = "10s"
	// codeOtherAmount is the storefront's own code, beside those with which Toss leads back to the page that pays.
	codeOtherAmount = "OTHER_AMOUNT"
)

func addPaying(site portal.Site) {
	site.Page("orders/{id}/pay", portal.Show("pay", loadPay))
	site.Page("orders/{id}/confirm", portal.Show("unconfirmed", confirm))
	site.Page("orders/{id}/result", portal.Show("result", loadResult))
	site.Act("orders/{id}/again", orderAgain)
}

func loadStanding(v *portal.Visit, wait string) (standing, error) {
	o, err := ownOrder(v, v.PathID(), wait)
	if err != nil {
		return standing{}, err
	}
	return standingOf(v, o)
}

// payPage opens Toss's window. It is also the window's failUrl, since the order can still be paid.
type payPage struct {
	standing
	Window      payment.Window
	CustomerKey string
	// Setback says why the last try came to nothing.
	Setback string
}

func loadPay(v *portal.Visit) (page payPage, err error) {
	if page.standing, err = loadStanding(v, reservationWait); err != nil {
		return page, err
	}
	if page.State != payable {
		return page, console.Detour{Location: orderPath(page.ID) + "/result"}
	}
	if page.Window, err = paymentWindow(v); page.Window.Ready {
		admitToss(v, page.Window.SDKURL)
	}
	page.CustomerKey, page.Setback = uuid.NewString(), setbackOf(v, v.Query("code"))
	return page, err
}

func (p payPage) UsesWidgets() bool { return strings.Contains(p.Payment.ClientKey, "_gck_") }

// setbackOf never shows the code or the message that came with it: anybody can write those into a link.
func setbackOf(v *portal.Visit, code string) string {
	switch code {
	case "":
		return ""
	case "PAY_PROCESS_CANCELED", "USER_CANCEL":
		return v.Say("You closed the payment window. Nothing was charged.")
	case "REJECT_CARD_COMPANY", "REJECT_CARD_PAYMENT":
		return v.Say("The card was declined, and nothing was charged. Try again, or use another card.")
	case codeOtherAmount:
		return v.Say("The payment window's answer did not match this order, so nothing was charged. Try again.")
	}
	return v.Say("The payment did not go through, and nothing was charged. Try again.")
}

func admitToss(v *portal.Visit, sdkURL string) {
	hosts := []string{"https://*.tosspayments.com", "https://toss.im", "https://*.toss.im"}
	if sdk, err := url.Parse(sdkURL); err == nil && sdkURL != payment.TossSDKURL {
		hosts = []string{sdk.Scheme + "://" + sdk.Host}
	}
	for _, directive := range []string{
		"script-src", "style-src", "img-src", "font-src", "connect-src", "frame-src", "form-action",
	} {
		v.Admit(directive, hosts...)
	}
	// The SDK styles its frames in place, and its window ends by leading to a page of ours.
	v.Admit("style-src", "'unsafe-inline'")
	v.Admit("img-src", "data:")
	v.Admit("frame-src", "'self'")
	v.AdmitPopups()
}

// confirm is the window's successUrl. It can be loaded any number of times, since Payment charges a key once. It leads
// on to the result, unless the request may not have reached Payment: then it stays, to be loaded again.
func confirm(v *portal.Visit) (portal.None, error) {
	err := requestPayment(v)
	result := console.Detour{Location: orderPath(v.PathID()) + "/result"}
	if _, led := errors.AsType[console.Detour](err); led {
		return portal.None{}, err
	}
	switch {
	case err == nil, portal.Refused(err, "PAYMENT_FAILED", "PAYMENT_CANCELLED", "PAYMENT_EXPIRED", "PAYMENT_HELD"):
	case portal.Refused(err, "PAYMENT_ALREADY_REQUESTED"):
		result.Notice = v.Say("Another window had already sent a payment for this order. The second one was not charged.")
	case portal.Refused(err, "PAYMENTS_NOT_CONFIGURED"):
		result.Location = orderPath(v.PathID()) + "/pay"
	case portal.Refused(err, apperr.ValidationFailed):
		result.Location = orderPath(v.PathID()) + "/pay?code=" + codeOtherAmount
	case apperr.Is(err, apperr.Unavailable), apperr.Is(err, apperr.TooMany):
		return portal.None{}, nil
	default:
		return portal.None{}, err
	}
	return portal.None{}, result
}

func requestPayment(v *portal.Visit) error {
	o, err := ownOrder(v, v.PathID(), "")
	if err != nil || o.PaymentID == nil {
		return err
	}
	if v.Query("orderId") != o.ID || v.Query("amount") != strconv.FormatInt(*o.TotalAmount, 10) {
		return console.Detour{Location: orderPath(o.ID) + "/pay?code=" + codeOtherAmount}
	}
	request := payment.Request{PaymentID: *o.PaymentID, OrderID: o.ID, PaymentKey: v.Query("paymentKey")}
	_, err = portal.Post[portal.None](v, portal.Payment.At("/payments/request"), request)
	return err
}

type resultPage struct {
	standing
	// Why and CanOrderAgain are for an order that has ended.
	Why           string
	CanOrderAgain bool
	InBasket      int
}

func loadResult(v *portal.Visit) (page resultPage, err error) {
	if page.standing, err = loadStanding(v, ""); err != nil {
		return page, err
	}
	b := basketOf(v)
	switch {
	case page.State == payable:
		return page, console.Detour{Location: orderPath(page.ID) + "/pay"}
	case page.State == paid && b.notePaid(page.WholeOrder):
		b.save(v)
		return page, reload(v)
	case page.State == ended:
		page.Why, page.CanOrderAgain = page.whyEnded(v), page.canOrderAgain(b)
	}
	page.InBasket = len(b.lines)
	return page, nil
}

func (s standing) whyEnded(v *portal.Visit) string {
	if s.Payment.FailureReason != nil {
		return s.Payment.FailureReason.Words(v.Code)
	}
	if s.Refunding || s.Payment.Status == payment.Cancelled && s.CancelledReason == nil {
		return event.PaymentWithdrawn.Words(v.Code)
	}
	return cmp.Or(s.CancelledReason, new(event.PaymentExpired)).Words(v.Code)
}

// canOrderAgain is false once the units have left the basket, so that an old page cannot buy them a second time.
func (s standing) canOrderAgain(b basket) bool {
	return s.State == ended && s.TotalAmount != nil && s.FailedProductID == nil && b.holds(s.WholeOrder)
}

// MayBeCharged reports whether Toss was ever asked to take the money.
func (s standing) MayBeCharged() bool {
	return s.Payment.Unsettled || s.Payment.ApprovedAt != nil || s.Payment.Status == payment.Requested
}

func orderAgain(v *portal.Visit) error {
	s, err := loadStanding(v, "")
	if err != nil {
		return err
	}
	b := pricedBasket{basket: basketOf(v)}
	if _, err := b.catchUp(v); err != nil {
		return err
	}
	if !s.canOrderAgain(b.basket) {
		return v.GoTo(nil, basketPath, v.Say("Your basket has changed since that order, so nothing was ordered."))
	}
	wanted := order.Basket{StoreID: s.StoreID, Shipping: s.Shipping, ExpectedTotal: s.TotalAmount}
	for _, item := range s.Items {
		wanted.Items = append(wanted.Items, order.BasketItem{ProductID: item.ProductID, Qty: item.Qty})
	}
	return orderAndPay(v, b.basket, wanted)
}
