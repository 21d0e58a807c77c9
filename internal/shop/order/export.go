package order

import (
	"cmp"
	"context"
	"fmt"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// ExportedLine is one line of an order, for an accountant. What belongs to the whole order stands on its first line
// only, so that each column can be summed.
type ExportedLine struct {
	OrderID        string            `json:"orderId"`
	CreatedAt      time.Time         `json:"createdAt"`
	PaidAt         *time.Time        `json:"paidAt"`
	StoreID        string            `json:"storeId"`
	StoreName      string            `json:"storeName"`
	Status         Status            `json:"status"`
	Fulfilment     *event.Fulfilment `json:"fulfilment"`
	ApprovalNumber *string           `json:"pgApprovalNumber"`
	ProductID      string            `json:"productId"`
	SKU            string            `json:"sku"`
	Name           *string           `json:"name"`
	Variant        string            `json:"variant"`
	Price          *int64            `json:"price"`
	Qty            int64             `json:"qty"`
	Amount         *int64            `json:"amount"`
	RefundedQty    int64             `json:"refundedQty"`
	ShippingFee    *int64            `json:"shippingFee"`
	TotalAmount    *int64            `json:"totalAmount"`
	PaidAmount     *int64            `json:"paidAmount"`
	RefundedAmount *int64            `json:"refundedAmount"`
	Commission     *int64            `json:"commission"`
}

func exportedLines(o WholeOrder) []ExportedLine {
	rows := make([]ExportedLine, len(o.Items))
	for i, item := range o.Items {
		rows[i] = ExportedLine{
			OrderID: o.ID, CreatedAt: o.CreatedAt, PaidAt: o.PaidAt, StoreID: o.StoreID, StoreName: o.StoreName,
			Status: o.Status, Fulfilment: o.Fulfilment, ApprovalNumber: o.ApprovalNumber, ProductID: item.ProductID,
			SKU: item.SKU, Name: item.Name, Variant: item.Variant, Price: item.Price, Qty: item.Qty, RefundedQty: item.RefundedQty,
		}
		if o.Status == Cancelled && o.refunded > 0 {
			rows[i].RefundedQty = item.Qty
		}
		if item.Price != nil {
			rows[i].Amount = new(*item.Price * item.Qty)
		}
	}
	rows[0].ShippingFee, rows[0].TotalAmount, rows[0].RefundedAmount = &o.ShippingFee, o.TotalAmount, &o.RefundedAmount
	rows[0].PaidAmount, rows[0].Commission = &o.charged, new(o.share().Commission)
	return rows
}

// ExportedParcel is an order for the courier. With its last two columns filled in, the file can be imported.
type ExportedParcel struct {
	OrderID        string `json:"orderId"`
	Recipient      string `json:"recipient"`
	Phone          string `json:"phone"`
	Postcode       string `json:"postcode"`
	Address        string `json:"address"`
	AddressDetail  string `json:"addressDetail"`
	Memo           string `json:"memo"`
	Contents       string `json:"contents"`
	Carrier        string `json:"carrier"`
	TrackingNumber string `json:"trackingNumber"`
}

func exportedParcels(o WholeOrder) []ExportedParcel {
	var contents []string
	for _, item := range o.Items {
		if units := item.Qty - item.RefundedQty; units > 0 && item.Name != nil {
			contents = append(contents, fmt.Sprintf("%s × %d", strings.TrimSpace(*item.Name+" "+item.Variant), units))
		}
	}
	to := o.Shipping
	if to == nil || len(contents) == 0 || (o.Refundable == 0 && o.ShippedAt == nil) {
		return nil
	}
	return []ExportedParcel{{
		OrderID: o.ID, Recipient: to.Recipient, Phone: to.Phone, Postcode: to.Postcode, Address: to.Address,
		AddressDetail: to.AddressDetail, Memo: to.Memo, Contents: strings.Join(contents, " / "),
		Carrier: o.sale.Parcel.Carrier, TrackingNumber: o.sale.Parcel.TrackingNumber,
	}}
}

// WalkOrders visits every matching order of the stores that viewer manages, a few at a time, oldest first.
func (s *Service) WalkOrders(ctx context.Context, viewer token.User, f Filter, visit func([]ExportedOrder) error) error {
	return walkRows(ctx, s, viewer, f, func(o WholeOrder) []ExportedOrder { return []ExportedOrder{o.ExportedOrder} }, visit)
}

// WalkLines is WalkOrders with a row for each line.
func (s *Service) WalkLines(ctx context.Context, viewer token.User, f Filter, visit func([]ExportedLine) error) error {
	return walkRows(ctx, s, viewer, f, exportedLines, visit)
}

// WalkParcels is WalkOrders with the addresses, by default of the orders that are waiting to be sent.
func (s *Service) WalkParcels(ctx context.Context, viewer token.User, f Filter, visit func([]ExportedParcel) error) error {
	f.Fulfilment = cmp.Or(f.Fulfilment, event.Unshipped)
	return walkRows(ctx, s, viewer, f, exportedParcels, visit)
}

func walkRows[T any](ctx context.Context, s *Service, viewer token.User, f Filter,
	rowsOf func(WholeOrder) []T, visit func([]T) error) error {
	filter, err := s.sqlFilter(ctx, f)
	if err != nil {
		return err
	}
	filter = filter.AndIf(!viewer.IsAdmin(), "store_owner_id = ?", viewer.OwnerID())
	return db.Walk(ctx, s.db, orders, filter, "id", func(o Order) string { return o.ID }, func(some []Order) error {
		for i, o := range some {
			some[i] = o.seenBy(viewer)
		}
		wholes, err := s.whole(ctx, some, lang.Code(viewer.Language))
		if err != nil {
			return err
		}
		var rows []T
		for _, o := range wholes {
			rows = append(rows, rowsOf(o)...)
		}
		return visit(rows)
	})
}
