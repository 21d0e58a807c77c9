package pages

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/words"
)

func (p pages) addReturns() {
	p.Page("shop/returns", console.Gather(order.Name, "returns", p.returns))
	p.Act("shop/returns/{id}/accept", order.Name, func(v *console.Visit) error {
		accepted, err := p.Order.AcceptReturn(v.Context(), actor(v), v.PathID(), words.Settlement(v))
		if err != nil {
			return err
		}
		o, _ := p.Order.FindOrder(v.Context(), accepted.OrderID, v.Code) // it is accepted anyway
		return v.GoBack(nil, words.Accepted(v, accepted.ID, o))
	})
	p.Act("shop/returns/{id}/reject", order.Name, func(v *console.Visit) error {
		_, err := p.Order.RejectReturn(v.Context(), actor(v), v.PathID(), v.Posted("note"))
		return v.GoBack(err, v.Say("The return is turned down."))
	})
}

// returnRow is a return with the names of its Items.
type returnRow struct {
	order.Return
	Products []string
}

func (s Services) listReturns(ctx context.Context, viewer token.User, f order.ReturnFilter,
	paging db.Paging) (none db.Page[returnRow], _ error) {
	page, err := s.Order.ListReturns(ctx, viewer, f, paging)
	if err != nil {
		return none, err
	}
	orders, err := s.Order.FindOrders(ctx, console.Map(page.Content, func(r order.Return) string { return r.OrderID }), "")
	byID := map[string]order.WholeOrder{}
	for _, o := range orders {
		byID[o.ID] = o
	}
	return db.WithContent(page, console.Map(page.Content, func(r order.Return) returnRow {
		return returnRow{r, console.Map(r.Items, func(item event.Item) string { return nameIn(byID[r.OrderID], item.ProductID) })}
	})), err
}

type returnList struct {
	console.Listing[returnRow]
	names
	Stores console.Pick
}

func (p pages) returns(v *console.Visit) (list returnList, err error) {
	if list.Stores, err = p.stores.Load(v); err != nil {
		return list, err
	}
	filter := order.ReturnFilter{StoreID: list.Stores.Chosen.Value, Status: event.ReturnStatus(v.Query("status"))}
	page, err := p.ask.returns(v, listOf(v, filter))
	list.Listing = console.ListOf(v, page)
	list.names = p.namesOf(v, console.Map(page.Content, func(r returnRow) string { return r.UserID }),
		console.Map(page.Content, func(r returnRow) string { return r.StoreID }))
	return list, err
}
