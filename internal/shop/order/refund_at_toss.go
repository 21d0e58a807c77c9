package order

import (
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// refundedAtToss is the money that has gone back although none of the order's refunds accounts for it.
func (o Order) refundedAtToss() int64 {
	if o.Status != Paid {
		return 0
	}
	return max(o.refunded-o.accountedFor(), 0)
}

// accountedFor is the money that has gone back by the order's own refunds, or that they have claimed of Toss's.
func (o Order) accountedFor() (won int64) {
	for _, r := range o.sale.Refunds {
		won += r.PaidAtToss
		if r.Status == RefundDone {
			won += r.Amount
		}
	}
	return won
}

// settleItems prices a refund of items, less what the store says that Toss has given back for them already. If Toss
// has given back their very price, the store must say, since the customer could otherwise be refunded twice.
func (o Order) settleItems(r *Refund, lines []event.Line, returnFee int64, paidAtToss *bool) error {
	atToss, whole, before := o.refundedAtToss(), *r, o
	before.refunded -= atToss
	before.priceItems(&whole, lines, returnFee)
	o.priceItems(r, lines, returnFee)
	switch {
	case paidAtToss == nil && r.Amount > 0 && whole.Amount == atToss:
		return apperr.New(apperr.Conflict, "PERHAPS_REFUNDED",
			"%s won was refunded at Toss, which is the price of these items; say with paidAtToss whether it was for them",
			event.Won(atToss))
	case paidAtToss == nil || !*paidAtToss:
		return nil
	case atToss == 0:
		return apperr.New(apperr.Conflict, "NOT_REFUNDED_AT_TOSS", "this order has no refund at Toss that is unaccounted for")
	}
	whole.PaidAtToss = min(atToss, whole.Amount)
	whole.Amount -= whole.PaidAtToss
	*r = whole
	return nil
}
