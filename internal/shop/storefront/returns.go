package storefront

import (
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

func addReturns(site portal.Site) {
	site.Page("orders/{id}/return", portal.Show("return", func(v *portal.Visit) (page returnPage, err error) {
		if page.standing, err = loadStanding(v, ""); err == nil && !page.CanReturn() {
			err = console.Detour{Location: orderPath(page.ID)}
		}
		return page, err
	}))
	site.Act("orders/{id}/return", askToReturn)
	site.Act("returns/{id}/withdraw", func(v *portal.Visit) error {
		r, err := portal.Post[order.Return](v, portal.Order.At("/returns/%s/withdraw", v.PathID()), portal.None{})
		return v.GoTo(err, orderPath(r.OrderID), v.Say("The return is withdrawn."))
	})
}

type returnPage struct {
	standing
	Request order.ReturnRequest
	Quote   order.ReturnQuote
}

func (p returnPage) Returnable() []order.ShownItem { return returnable(p.WholeOrder) }

// returnable returns the lines with the units that are neither refunded nor on their way back.
func returnable(o order.WholeOrder) (lines []order.ShownItem) {
	for _, item := range o.Items {
		if item.Qty -= item.RefundedQty + item.ReturningQty; item.Qty > 0 {
			lines = append(lines, item)
		}
	}
	return lines
}

// askToReturn first answers with what would be refunded. That page sends the same form again, with a key.
func askToReturn(v *portal.Visit) (err error) {
	var page returnPage
	if page.standing, err = loadStanding(v, ""); err != nil {
		return err
	}
	if page.Request, err = postedReturn(v, page.WholeOrder); err != nil {
		return err
	}
	if key := v.Posted("key"); key != "" {
		_, err := portal.Post[portal.None](v, portal.Order.At("/orders/%s/returns", page.ID).Once(key), page.Request)
		return v.GoTo(err, orderPath(page.ID), v.Say("The seller has been asked to take the goods back."))
	}
	page.Quote, err = portal.Post[order.ReturnQuote](v, portal.Order.At("/orders/%s/returns/quote", page.ID), page.Request)
	if err != nil {
		return err
	}
	return console.Answer(v.Visit, "return-quote", page)
}

func postedReturn(v *portal.Visit, o order.WholeOrder) (order.ReturnRequest, error) {
	request := order.ReturnRequest{Reason: event.ReturnReason(v.Posted("reason")), Note: v.Posted("note")}
	for _, item := range o.Items {
		qty, err := optionalNumber(v, item.ProductID+".qty")
		if err != nil {
			return request, err
		}
		if qty != 0 {
			request.Items = append(request.Items, order.BasketItem{ProductID: item.ProductID, Qty: qty})
		}
	}
	if len(request.Items) == 0 {
		return request, apperr.New(apperr.Invalid, "NOTHING_TO_RETURN", "choose at least one unit to return")
	}
	return request, nil
}

// optionalNumber reads an empty field as 0.
func optionalNumber(v *portal.Visit, name string) (int64, error) {
	if v.Posted(name) == "" {
		return 0, nil
	}
	return v.PostedNumber(name)
}
