package order

import (
	"cmp"
	"context"
)

// ReturnQuote is what a return would refund if it were accepted now.
type ReturnQuote struct {
	Goods        int64 `json:"goods"`
	ShippingFee  int64 `json:"shippingFee" doc:"What goes back of the order's shipping."`
	ReturnFee    int64 `json:"returnFee" doc:"What is kept for a change of mind."`
	RefundAmount int64 `json:"refundAmount"`
}

type quoteRequest struct {
	ID   string `path:"orderId"`
	Body ReturnRequest
}

// quoteReturn refuses what RequestReturn would, and stores nothing.
func (s *Service) quoteReturn(ctx context.Context, in *quoteRequest) (ReturnQuote, error) {
	r, err := in.Body.checked()
	if err != nil {
		return ReturnQuote{}, err
	}
	o, err := s.find(ctx, in.ID)
	if err != nil {
		return ReturnQuote{}, err
	}
	_, refusal := o.roleOf(actorOf(ctx).User, asCustomer, asAdmin)
	earlier, badReturns := returnsOf(ctx, s.db, o.ID)
	lines, badLines := linesOf(ctx, s.db, o.ID)
	if err := cmp.Or(refusal, badReturns, badLines); err != nil {
		return ReturnQuote{}, err
	}
	if err := r.open(o, lines[o.ID], earlier[o.ID], s.db.Now()); err != nil {
		return ReturnQuote{}, err
	}
	refund, fee := r.refund(o)
	o.priceItems(&refund, lines[o.ID], fee)
	return ReturnQuote{refund.Goods, refund.ShippingFee, refund.ReturnFee, refund.Amount}, nil
}
