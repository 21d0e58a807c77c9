package desk

import (
	"cmp"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/words"
)

func addRefunds(site portal.Site) {
	site.Act(ofStore+"orders/{id}/refund-lines", act(refundLines))
	site.Act(ofStore+"orders/{id}/refund-sum", act(refundSum))
	site.Page(ofStore+"returns", show("returns", func(v visit) (console.Listing[order.Return], error) {
		call := portal.Order.At("/returns").With("storeId", v.store.ID).Passing(v.Visit, "status")
		return portal.List[order.Return](v.Visit, call)
	}))
	site.Act(ofStore+"returns/{id}/accept", act(acceptReturn))
	site.Act(ofStore+"returns/{id}/reject", act(rejectReturn))
}

func refundLines(v visit) error {
	o, err := v.order()
	if err != nil {
		return err
	}
	request := order.RefundRequest{Settlement: words.Settlement(v.Visit.Visit), Reason: v.Posted("reason")}
	var faults rowFaults
	for _, line := range o.Items {
		input := "qty." + line.ProductID
		qty, err := v.numberOrZero(input)
		switch {
		case err != nil || qty < 0 || qty > line.Qty:
			faults.add(v, input, v.Say("Quantity"),
				apperr.InvalidField(input, "NOT_UNITS_OF_LINE", "must be a whole number from 0 to %d", line.Qty))
		case qty > 0:
			request.Items = append(request.Items, order.BasketItem{ProductID: line.ProductID, Qty: qty})
		}
	}
	if err := faults.err(v, v.Say("Nothing was refunded.")); err != nil {
		return err
	}
	if len(request.Items) == 0 {
		return apperr.InvalidField("items", "NO_UNITS_TO_REFUND", "type how many units to refund")
	}
	return v.refund(o, request)
}

func refundSum(v visit) error {
	o, badOrder := v.order()
	amount, badAmount := v.PostedCount("amount")
	if err := cmp.Or(badOrder, badAmount); err != nil {
		return err
	}
	return v.refund(o, order.RefundRequest{Amount: amount, Reason: v.Posted("reason")})
}

func (v visit) refund(o order.WholeOrder, request order.RefundRequest) error {
	if err := words.ConfirmRefund(v.Visit.Visit, o, request); err != nil {
		return err
	}
	made, err := portal.Post[order.Refund](v.Visit, portal.Order.At("/orders/%s/refunds", o.ID).Once(v.Posted("key")), request)
	return v.GoBack(err, words.Refunding(v.Visit.Visit, made))
}

func acceptReturn(v visit) error {
	body := words.Settlement(v.Visit.Visit)
	accepted, err := portal.Post[order.Return](v.Visit, portal.Order.At("/returns/%s/accept", v.PathID()), body)
	if err != nil {
		return err
	}
	o, _ := portal.Get[order.WholeOrder](v.Visit, portal.Order.At("/orders/%s", accepted.OrderID)) // it is accepted anyway
	return v.GoBack(nil, words.Accepted(v.Visit.Visit, accepted.ID, o))
}

func rejectReturn(v visit) error {
	body := struct {
		Note string `json:"note"`
	}{v.Posted("note")}
	_, err := portal.Post[portal.None](v.Visit, portal.Order.At("/returns/%s/reject", v.PathID()), body)
	return v.GoBack(err, v.Say("The return is rejected. The buyer can read your reason."))
}

// valueOf returns the zero value in place of nil.
func valueOf[T any](optional *T) (value T) {
	if optional != nil {
		value = *optional
	}
	return value
}
