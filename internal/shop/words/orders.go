package words

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

// Shipment reads the form that records or corrects an order's parcel.
func Shipment(v *console.Visit) order.Shipment {
	parcel := order.Parcel{Carrier: v.Posted("carrier"), TrackingNumber: v.Posted("trackingNumber")}
	return order.Shipment{Parcel: parcel, Replaces: new(v.Posted("replaces"))}
}

// Settlement reads the inputs that every form for refunding items has.
func Settlement(v *console.Visit) order.Settlement {
	how := order.Settlement{Restock: v.Posted("restock") != ""}
	if answer := v.Posted("paidAtToss"); answer != "" {
		how.PaidAtToss = new(answer == "true")
	}
	return how
}

// ConfirmRefund is Visit.Confirm with the figures that were typed. It asks nothing about a request that is malformed.
func ConfirmRefund(v *console.Visit, o order.WholeOrder, request order.RefundRequest) error {
	if err := request.Validate(); err != nil {
		return err
	}
	if len(request.Items) == 0 {
		return v.Confirm(v.Say("Refund %s to the buyer? This cannot be undone.", v.InWon(request.Amount)))
	}
	var units, goods int64
	for _, item := range request.Items {
		units += item.Qty
		for _, line := range o.Items {
			if line.ProductID == item.ProductID && line.Price != nil {
				goods += item.Qty * *line.Price
			}
		}
	}
	question := console.Phrase("Refund %d of the units, bought for %s? This cannot be undone.")
	if request.PaidAtToss != nil && *request.PaidAtToss {
		question = console.Phrase("Refund %d of the units, bought for %s, less what Toss has refunded? This cannot be undone.")
	}
	return v.Confirm(v.Say(question, units, v.InWon(goods)))
}

// Refunding says what money a refund sends.
func Refunding(v *console.Visit, r order.Refund) string {
	switch {
	case r.PaidAtToss == 0:
		return v.Say("%s is being refunded to the buyer.", v.InWon(r.Amount))
	case r.Amount == 0:
		return v.Say("Toss had refunded %s already, so nothing more is sent.", v.InWon(r.PaidAtToss))
	}
	return v.Say("Toss had refunded %s already. The other %s is being refunded.", v.InWon(r.PaidAtToss), v.InWon(r.Amount))
}

// Accepted says what money a return sends. Only its order knows that, since the return's own amount includes what
// Toss had refunded. So it names no sum if the order could not be read.
func Accepted(v *console.Visit, returnID string, o order.WholeOrder) string {
	said := v.Say("The return is accepted.")
	if i := slices.IndexFunc(o.Refunds, func(r order.Refund) bool { return r.ReturnID == returnID }); i >= 0 {
		said += " " + Refunding(v, o.Refunds[i])
	}
	return said
}
