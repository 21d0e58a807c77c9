package pages

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
)

func (p pages) addReconciliation() {
	p.Page("shop/reconciliation", console.Show(payment.Name, "reconciliation", p.reconciliation),
		console.Show(order.Name, "books", func(v *console.Visit) (order.Hold, error) { return p.Order.Books(v.Context()) }),
		console.Show(payment.Name, "discrepancies", p.discrepancies))
	p.Act("shop/reconciliation/run", payment.Name, func(v *console.Visit) error {
		err := p.DB.Write(v.Context(), func(ctx context.Context, tx *db.Tx) error {
			_, err := p.Cron.RunNow(ctx, tx, payment.ReconcileJob)
			return err
		})
		return v.GoBack(err, v.Say("The payments are being compared with Toss's records."))
	})
	p.Act("shop/reconciliation/dismiss", payment.Name, func(v *console.Visit) error {
		return v.GoBack(p.Payment.DismissUnknownCharges(v.Context()), v.Say("The charges are dismissed."))
	})
	p.Act("shop/reconciliation/confirm", order.Name, func(v *console.Visit) error {
		_, err := p.Order.ConfirmBooks(v.Context())
		return v.GoBack(err, v.Say("The books are confirmed. Refunds and payouts go on."))
	})
}

func (p pages) reconciliation(v *console.Visit) (payment.Summary, error) {
	return p.Payment.Summarise(v.Context())
}

// discrepanciesShown is how many of each kind the page lists. Their own lists have the rest.
const discrepanciesShown = 10

type discrepancies struct {
	payment.Summary
	Needy   []payment.Payment
	Charges []payment.UnknownCharge
}

func (p pages) discrepancies(v *console.Visit) (discrepancies, error) {
	first := db.Paging{Size: discrepanciesShown, CountUpTo: discrepanciesShown}
	summary, badSummary := p.Payment.Summarise(v.Context())
	needy, badNeedy := p.Payment.ListPayments(v.Context(), payment.Filter{NeedsPerson: true}, first)
	charges, badCharges := p.Payment.ListUnknownCharges(v.Context(), first)
	return discrepancies{summary, needy.Content, charges.Content}, cmp.Or(badSummary, badNeedy, badCharges)
}
