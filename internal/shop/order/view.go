package order

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// WholeOrder is an order as people see it.
// Its fields are an export's columns, so a new one goes last.
type WholeOrder struct {
	Order
	Items               []ShownItem `json:"items" nullable:"false"`
	CancelledReasonText *string     `json:"cancelledReasonText" doc:"The reason in the reader's language."`
	ExpiresAt           *time.Time  `json:"expiresAt" doc:"While it is unpaid: when its payment window ends."`
	RefundedAmount      int64       `json:"refundedAmount" doc:"What has gone back to the customer so far, in whole or in part."`
	RefundPending       bool        `json:"refundPending" doc:"The customer has paid, will not get the goods, and has yet to get all the money back."`
}

// ShownItem is one line of an order. Lines of the same product are merged.
type ShownItem struct {
	event.Item
	Name  *string `json:"name"`
	Price *int64  `json:"price" doc:"Of one unit. Null until stock is reserved."`
}

// baseView returns the view of an order without names and prices, which need further queries.
func (s *Service) baseView(o Order, language lang.Code) WholeOrder {
	whole := WholeOrder{Order: o, RefundedAmount: o.refunded, RefundPending: o.awaitsRefund()}
	whole.Items = make([]ShownItem, len(o.asked))
	for i, item := range o.asked {
		whole.Items[i].Item = item
	}
	if o.CancelledReason != nil {
		whole.CancelledReasonText = new(o.CancelledReason.Words(cmp.Or(language, s.options.Language)))
	}
	if o.Unpaid() {
		whole.ExpiresAt = new(o.CreatedAt.Add(s.options.PaymentWindow))
	}
	return whole
}

// namedAtOnce bounds the look-up for a page of large orders that were never priced.
const namedAtOnce = 2048

// whole returns the views of orders with their reserved lines. An order without any gets its names from the read model.
func (s *Service) whole(ctx context.Context, some []Order, language lang.Code) ([]WholeOrder, error) {
	var priced, unnamed []string
	for _, o := range some {
		if o.TotalAmount != nil {
			priced = append(priced, o.ID)
			continue
		}
		for _, item := range o.asked {
			unnamed = append(unnamed, item.ProductID)
		}
	}
	lines, err := linesOf(ctx, s.db, priced...)
	if err != nil {
		return nil, err
	}
	unnamed = slices.Compact(slices.Sorted(slices.Values(unnamed)))
	named, err := s.productsByID(ctx, unnamed[:min(len(unnamed), namedAtOnce)])
	if err != nil {
		return nil, err
	}

	wholes := make([]WholeOrder, len(some))
	for i, o := range some {
		whole := s.baseView(o, language)
		for j, item := range whole.Items {
			if p := named[item.ProductID]; p.StoreID == o.StoreID {
				whole.Items[j].Name = &p.Name
			}
		}
		if reserved := lines[o.ID]; reserved != nil {
			whole.Items = make([]ShownItem, len(reserved))
			for j, line := range reserved {
				whole.Items[j] = ShownItem{Item: line.Item, Name: &line.Name, Price: &line.Price}
			}
		}
		wholes[i] = whole
	}
	return wholes, nil
}

func (s *Service) wholeOne(ctx context.Context, o Order, language lang.Code) (WholeOrder, error) {
	wholes, err := s.whole(ctx, []Order{o}, language)
	if err != nil {
		return WholeOrder{}, err
	}
	return wholes[0], nil
}
