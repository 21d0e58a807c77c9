package desk

import (
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
)

func addOrders(site portal.Site) {
	site.Page(ofStore+"orders", show("orders", listOrders))
	site.Page(ofStore+"orders/{id}", show("order", showOrder))
	site.Page("orders/{id}", portal.Show("order", leadToOrder))
	site.Act(ofStore+"orders/{id}/cancel", act(func(v visit) error {
		_, err := portal.Post[portal.None](v.Visit, portal.Order.At("/orders/%s/cancel", v.PathID()), portal.None{})
		return v.GoBack(err, v.Say("The order is cancelled. Whatever was paid is being refunded."))
	}))
	export(site, "orders", portal.Order.At("/orders/export"), "from", "to")
	export(site, "lines", portal.Order.At("/orders/export/lines"), "from", "to")
}

func listOrders(v visit) (console.Listing[order.WholeOrder], error) {
	call := portal.Order.At("/orders").With("storeId", v.store.ID).Passing(v.Visit, "q", "from", "to")
	// A seller sees one sequence of states, which the API has in two fields.
	switch state := v.Query("status"); order.Status(state) {
	case order.Waiting, order.Cancelled:
		call = call.With("status", state)
	default:
		call = call.With("fulfilment", state)
	}
	return longList[order.WholeOrder](v, call)
}

// order reads the order in the path. The API also shows sellers what they have bought elsewhere.
func (v visit) order() (order.WholeOrder, error) {
	o, err := portal.Get[order.WholeOrder](v.Visit, portal.Order.At("/orders/%s", v.PathID()))
	if err == nil && o.StoreID != v.store.ID {
		err = apperr.New(apperr.NotFound, "ORDER_NOT_FOUND", "there is no such order")
	}
	return o, err
}

// leadToOrder gives an order an address that needs only its id.
func leadToOrder(v *portal.Visit) (portal.None, error) {
	o, err := portal.Get[order.WholeOrder](v, portal.Order.At("/orders/%s", v.PathID()))
	if err == nil {
		err = console.Detour{Location: href(o.StoreID, "orders", o.ID)}
	}
	return portal.None{}, err
}

type orderPage struct {
	order.WholeOrder
	UsualCarrier string
}

func showOrder(v visit) (orderPage, error) {
	o, err := v.order()
	return orderPage{o, v.usualCarrier()}, err
}

// Stage is the order's fulfilment, or its status while it has none.
func (p orderPage) Stage() string {
	if p.Fulfilment != nil {
		return string(*p.Fulfilment)
	}
	return string(p.Status)
}

// RefundedSince reports whether a refund was recorded after a time.
func (p orderPage) RefundedSince(asked time.Time) bool {
	return slices.ContainsFunc(p.Refunds, func(r order.Refund) bool { return r.CreatedAt.After(asked) })
}

// NameOf names the line of a product, with its options.
func (p orderPage) NameOf(productID string) string {
	for _, line := range p.Items {
		if line.ProductID == productID && line.Name != nil {
			return strings.TrimSuffix(*line.Name+" · "+line.Variant, " · ")
		}
	}
	return console.ShortID(productID)
}
