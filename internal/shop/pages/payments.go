package pages

import (
	"strconv"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

func (p pages) addPayments() {
	p.Page("shop/payments", console.Show(payment.Name, "payments", p.payments))
	p.Act("shop/payments/{id}/check", payment.Name, func(v *console.Visit) error {
		return v.GoBack(p.Payment.CheckNow(v.Context(), v.PathID()), v.Say("Toss is being asked."))
	})
	p.Act("shop/payments/{id}/outside-refund", payment.Name, func(v *console.Visit) error {
		_, err := p.Payment.RecordOutsideRefund(v.Context(), v.PathID(), v.Posted("note"), v.Actor)
		return v.GoBack(err, v.Say("The refund is recorded."))
	})
	p.Act("shop/payments/{id}/accept-partial-refund", payment.Name, func(v *console.Visit) error {
		refunded, _ := strconv.ParseInt(v.Posted("refundedAmount"), 10, 64) // a non-number is refused like 0
		_, err := p.Payment.AcceptPartialRefund(v.Context(), v.PathID(), refunded, v.Actor)
		return v.GoBack(err, v.Say("The partial refund is accepted as final."))
	})
	console.Export(p.Console, "payments", payment.Name,
		func(v *console.Visit, each func([]payment.ExportedPayment) error) error {
			return p.Payment.WalkPayments(v.Context(), paymentFilter(v), each)
		})
	p.Page("shop/payments/unknown-charges", console.Show(payment.Name, "unknown-charges",
		func(v *console.Visit) (console.Listing[payment.UnknownCharge], error) {
			page, err := p.Payment.ListUnknownCharges(v.Context(), v.Paging())
			return console.ListOf(v, page), err
		}))
}

type paymentView struct {
	// Payments has none or one.
	Payments []payment.Payment
	names
}

func (p pages) paymentOfOrder(v *console.Visit) (view paymentView, err error) {
	id, _ := event.ParseID(v.PathID()) // an invalid id matches nothing
	view.Payments, err = payment.OfOrders(v.Context(), p.DB, []string{id})
	if len(view.Payments) > 0 && view.Payments[0].RecordedBy != nil {
		view.names = p.namesOf(v, []string{*view.Payments[0].RecordedBy}, nil)
	}
	return view, err
}

type paymentList struct {
	console.Listing[payment.Payment]
	payment.Summary
}

func paymentFilter(v *console.Visit) payment.Filter {
	return payment.Filter{
		Status: payment.Status(v.Query("status")), Words: v.Words(), Period: period(v),
		NeedsPerson: v.Query("show") == "person", RefundPending: v.Query("show") == "refund",
	}
}

func (p pages) payments(v *console.Visit) (paymentList, error) {
	page, err := p.Payment.ListPayments(v.Context(), paymentFilter(v), v.Paging())
	if err != nil {
		return paymentList{}, err
	}
	summary, err := p.Payment.Summarise(v.Context())
	return paymentList{console.ListOf(v, page), summary}, err
}
