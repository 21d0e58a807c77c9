package desk

import (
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
	request := order.RefundRequest{Settlement: words.Settlement(v.Posted), Reason: v.Posted("reason")}
	var units, goods int64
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
			units, goods = units+qty, goods+qty*valueOf(line.Price)
		}
	}
	if err := faults.err(v, v.Say("Nothing was refunded.")); err != nil {
		return err
	}
	if units == 0 {
		return apperr.InvalidField("items", "NO_UNITS_TO_REFUND", "type how many units to refund")
	}
	return v.refund(request, v.Say("Refund %d of the units, bought for %s? This cannot be undone.", units, v.InWon(goods)))
}

func refundSum(v visit) error {
	amount, err := v.PostedNumber("amount")
	if err != nil {
		return err
	}
	return v.refund(order.RefundRequest{Amount: amount, Reason: v.Posted("reason")},
		v.Say("Refund %s to the buyer? This cannot be undone.", v.InWon(amount)))
}

func (v visit) refund(request order.RefundRequest, question string) error {
	if !v.confirmed() {
		return v.ask(question)
	}
	call := portal.Order.At("/orders/%s/refunds", v.PathID()).Once(v.Posted("key"))
	made, err := portal.Post[order.Refund](v.Visit, call, request)
	return v.GoBack(err, v.Say("%s is being refunded to the buyer.", v.InWon(made.Amount)))
}

func acceptReturn(v visit) error {
	body := words.Settlement(v.Posted)
	accepted, err := portal.Post[order.Return](v.Visit, portal.Order.At("/returns/%s/accept", v.PathID()), body)
	return v.GoBack(err, v.Say("The return is accepted. %s is being refunded.", v.InWon(accepted.RefundAmount)))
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
