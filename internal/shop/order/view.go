package order

import (
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/contact"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// ExportedOrder is an order without anything personal. Its fields are an export's columns, so a new one goes last.
type ExportedOrder struct {
	Order
	Items               []ShownItem `json:"items" nullable:"false"`
	CancelledReasonText *string     `json:"cancelledReasonText" doc:"The reason in the reader's language."`
	ExpiresAt           *time.Time  `json:"expiresAt" doc:"While it is unpaid: when its payment window ends."`
	RefundedAmount      int64       `json:"refundedAmount" doc:"What has gone back to the customer so far, in whole or in part."`
	RefundPending       bool        `json:"refundPending" doc:"The customer is owed money that has yet to go back."`

	StoreName       string            `json:"storeName" doc:"As it was when the order was placed."`
	ShippingFee     int64             `json:"shippingFee" doc:"It is part of totalAmount."`
	FailedProductID *string           `json:"failedProductId" doc:"The line that could not be filled."`
	Fulfilment      *event.Fulfilment `json:"fulfilment" doc:"UNSHIPPED, SHIPPED, DELIVERED or CLOSED. Null unless it is paid."`
	PaidAt          *time.Time        `json:"paidAt"`
	ApprovalNumber  *string           `json:"pgApprovalNumber" doc:"Toss's paymentKey."`
	Carrier         *string           `json:"carrier"`
	TrackingNumber  *string           `json:"trackingNumber"`
	ShippedAt       *time.Time        `json:"shippedAt"`
	DeliveredAt     *time.Time        `json:"deliveredAt"`
	ClosedAt        *time.Time        `json:"closedAt"`
}

// WholeOrder is an order as its customer, its store and admins see it.
type WholeOrder struct {
	ExportedOrder
	Shipping       *contact.Address `json:"shipping,omitempty"`
	ShipBy         *time.Time       `json:"shipBy" doc:"While it is UNSHIPPED: when it should have been sent."`
	ClosesAt       *time.Time       `json:"closesAt" doc:"Once it has shipped: when it closes by itself, unless a return is open."`
	ReturnFee      int64            `json:"returnFee" doc:"What a return for a change of mind costs."`
	Refundable     int64            `json:"refundableAmount" doc:"What has been paid, less refunds that are made or pending."`
	RefundedAtToss int64            `json:"refundedAtToss" doc:"The part of refundedAmount that none of its refunds accounts for."`
	Refunds        []Refund         `json:"refunds" nullable:"false"`
	Returns        []Return         `json:"returns" nullable:"false"`
	RemoteFee      int64            `json:"remoteFee" doc:"The part of shippingFee that is for Jeju or another island."`
}

// ShownItem is one line of an order. Lines of the same product are merged.
type ShownItem struct {
	event.Item
	Name  *string `json:"name"`
	Price *int64  `json:"price" doc:"Of one unit. Null until stock is reserved."`

	SKU          string `json:"sku,omitempty"`
	Variant      string `json:"variant,omitempty" doc:"Its options, such as 사이즈: M."`
	RefundedQty  int64  `json:"refundedQty,omitempty"`
	ReturningQty int64  `json:"returningQty,omitempty" doc:"Units in returns that await an answer."`
}

// baseView returns the view of an order without names and prices, which need further queries.
func (s *Service) baseView(o Order, language lang.Code) WholeOrder {
	whole := WholeOrder{
		ExportedOrder: ExportedOrder{
			Order: o, RefundedAmount: o.refunded, RefundPending: o.awaitsRefund(), StoreName: o.placement.StoreName,
			ShippingFee: o.placement.Carriage, FailedProductID: db.NullIfZero(o.placement.FailedProductID),
			Fulfilment: db.NullIfZero(o.fulfilment), PaidAt: o.paidAt(), ApprovalNumber: db.NullIfZero(o.sale.PaymentKey),
			Carrier: db.NullIfZero(o.sale.Parcel.Carrier), TrackingNumber: db.NullIfZero(o.sale.Parcel.TrackingNumber),
			ShippedAt: o.reached(event.Shipped), DeliveredAt: o.reached(event.Delivered), ClosedAt: o.reached(event.Closed),
		},
		ReturnFee: o.placement.ReturnFee(), Refundable: o.refundable(), RefundedAtToss: o.refundedAtToss(),
		Refunds: append([]Refund{}, o.sale.Refunds...), Returns: []Return{},
	}
	if o.TotalAmount != nil {
		whole.RemoteFee = o.placement.Carriage - o.placement.ShippingFee(o.Goods(), false)
	}
	switch {
	case o.fulfilment == event.Unshipped:
		whole.ShipBy = new(dispatchDeadline(whole.PaidAt.In(s.options.Zone)))
	case o.fulfilling():
		whole.ClosesAt = o.dueAt
	case o.fulfilment == event.Closed:
		whole.ClosedAt = cmp.Or(whole.ClosedAt, whole.PaidAt)
	}
	whole.Items = make([]ShownItem, len(o.asked))
	for i, item := range o.asked {
		whole.Items[i].Item = item
	}
	whole.CancelledReasonText = s.cancelledReasonText(o, language)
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

	sentTo, badAddresses := addressesOf(ctx, s.db, some)
	shipped := slices.DeleteFunc(slices.Clone(some), func(o Order) bool { return !o.HasShipped() })
	returned, badReturns := returnsOf(ctx, s.db, IDs(shipped)...)
	if err := cmp.Or(badAddresses, badReturns); err != nil {
		return nil, err
	}
	wholes := make([]WholeOrder, len(some))
	for i, o := range some {
		whole := s.baseView(o, language)
		whole.Shipping, whole.Returns = sentTo[o.ID], append(whole.Returns, returned[o.ID]...)
		for j, item := range whole.Items {
			if p := named[item.ProductID]; p.StoreID == o.StoreID {
				whole.Items[j].Name, whole.Items[j].SKU = &p.Name, p.SKU
			}
		}
		if reserved := lines[o.ID]; reserved != nil {
			whole.Items = o.show(reserved, returned[o.ID])
		}
		wholes[i] = whole
	}
	return wholes, nil
}

func (o Order) show(lines []event.Line, returns []Return) []ShownItem {
	shown, kept, free := make([]ShownItem, len(lines)), o.keptItems(), o.freeItems(returns)
	refunded := o.refundedItems(anyRefund)
	for i, line := range lines {
		shown[i] = ShownItem{
			Item: line.Item, Name: &line.Name, Price: &line.Price, SKU: line.SKU, Variant: line.Variant,
			RefundedQty:  unitsOf(refunded, line.ProductID),
			ReturningQty: unitsOf(kept, line.ProductID) - unitsOf(free, line.ProductID),
		}
	}
	return shown
}

func (s *Service) wholeOne(ctx context.Context, o Order, language lang.Code) (WholeOrder, error) {
	whole, err := s.views.Load(ctx, o)
	whole.CancelledReasonText = s.cancelledReasonText(o, language)
	return whole, err
}

func (s *Service) cancelledReasonText(o Order, language lang.Code) *string {
	if o.CancelledReason == nil {
		return nil
	}
	return new(o.CancelledReason.Words(cmp.Or(language, s.options.Language)))
}
