package pages

import (
	"context"
	"net/url"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

func (p pages) addOrders() {
	p.Page("shop/orders", console.Gather(order.Name, "orders", p.orders))
	exportOrders(p, "orders", p.Order.WalkOrders)
	exportOrders(p, "order-lines", p.Order.WalkLines)
	exportOrders(p, "parcels", p.Order.WalkParcels)
}

func exportOrders[T any](p pages, name string, walk func(context.Context, token.User, order.Filter, func([]T) error) error) {
	byCustomers := func(v *console.Visit) (url.Values, error) {
		ids, _, err := p.customersMeant(v)
		return url.Values{"customer": ids}, err
	}
	console.Export(p.Console, name, order.Name, func(v *console.Visit, each func([]T) error) error {
		return walk(v.Context(), operator(v), orderFilter(v, v.Query("store"), v.Queries("customer")), each)
	}, p.byStore, byCustomers)
}

func orderFilter(v *console.Visit, storeID string, customers []string) order.Filter {
	f := order.Filter{
		StoreID: storeID, Status: order.Status(v.Query("status")), Words: v.Words(), Customers: customers,
		Period: period(v), Since: v.Since(),
	}
	if f.RefundPending = v.Query("show") == "refund"; !f.RefundPending {
		f.Fulfilment = event.Fulfilment(v.Query("show"))
	}
	return f
}

// maxCustomers is how many customers' orders one search finds. Their ids must fit in an export's address.
const maxCustomers = 500

// customersMeant asks User whose email or name the search box holds. A bare number is never one, but would be found in
// many an email.
func (p pages) customersMeant(v *console.Visit) (ids []string, more bool, err error) {
	words := v.Words()
	if _, isID := event.ParseID(words); isID || !strings.ContainsFunc(words, unicode.IsLetter) {
		return nil, false, nil
	}
	if ids, err = p.ask.customers(v, words); console.RunsNowhere(err) {
		return nil, false, nil
	}
	return ids[:min(len(ids), maxCustomers)], len(ids) > maxCustomers, err
}

type orderList struct {
	console.Listing[order.WholeOrder]
	names
	Stores console.Pick
	// Unsearched says which customers the search has left out, if any.
	Unsearched string
}

func (p pages) orders(v *console.Visit) (list orderList, err error) {
	if list.Stores, err = p.stores.Load(v); err != nil {
		return list, err
	}
	customers, more, err := p.customersMeant(v)
	switch {
	case apperr.Is(err, apperr.Unavailable):
		list.Unsearched = v.Say("The user service does not answer, so customers' emails and names were not searched.")
	case err != nil:
		return list, err
	case more:
		list.Unsearched = v.Say("Only the newest %d customers who match were searched. Type more of the email or name.",
			maxCustomers)
	}
	page, err := p.ask.orders(v, listOf(v, orderFilter(v, list.Stores.Chosen.Value, customers)))
	list.Listing = console.ListOf(v, page)
	list.names = p.namesOf(v, console.Map(page.Content, func(o order.WholeOrder) string { return o.UserID }),
		console.Map(page.Content, func(o order.WholeOrder) string { return o.StoreID }))
	return list, err
}
