package storefront

import (
	"net/url"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func addOrders(site portal.Site) {
	site.Page("orders", portal.Show("orders", loadOrders))
	site.Page("orders/{id}", portal.Show("order", loadOrder))
	site.Act("orders/{id}/cancel", changeOrder("cancel", console.Phrase("The order is cancelled.")))
	site.Act("orders/{id}/deliver", changeOrder("deliver", console.Phrase("The order is marked as delivered.")))
	site.Act("orders/{id}/close", changeOrder("close", console.Phrase("The purchase is confirmed. Thank you.")))
}

func orderPath(id string) string { return home + "orders/" + url.PathEscape(id) }

// ownOrder leaves out the orders that a seller or an admin may see too: these pages speak to the buyer.
func ownOrder(v *portal.Visit, id, wait string) (order.WholeOrder, error) {
	o, err := portal.Get[order.WholeOrder](v, portal.Order.At("/orders/%s", id).With("wait", wait))
	if err == nil && o.UserID != v.User().ID {
		err = apperr.New(apperr.NotFound, "ORDER_NOT_FOUND", "there is no such order")
	}
	return o, err
}

func changeOrder(change string, done console.Phrase) portal.Action {
	return func(v *portal.Visit) error {
		o, err := ownOrder(v, v.PathID(), "")
		if err == nil {
			_, err = portal.Post[portal.None](v, portal.Order.At("/orders/%s/"+change, o.ID), portal.None{})
		}
		return v.GoTo(err, orderPath(o.ID), v.Say(done))
	}
}

// stageOf returns the one status that tells a buyer the most.
func stageOf(o order.WholeOrder) string {
	if o.Fulfilment != nil {
		return string(*o.Fulfilment)
	}
	return string(o.Status)
}

// pictures are the main ones of products, by the product's id.
type pictures map[string]*product.Picture

// picturesOf does without them if Product is down, since an order matters more than its looks.
func picturesOf(v *portal.Visit, productIDs []string) pictures {
	products, _ := productsOnSale(v, productIDs)
	found := pictures{}
	for id, p := range products {
		if len(p.Pictures) > 0 {
			found[id] = &p.Pictures[0]
		}
	}
	return found
}

type ordersPage struct {
	console.Listing[order.WholeOrder]
	Pictures pictures
}

func loadOrders(v *portal.Visit) (ordersPage, error) {
	list, err := portal.List[order.WholeOrder](v, portal.Order.At("/orders").With("userId", v.User().ID))
	firsts := console.Map(list.Rows, func(o order.WholeOrder) string { return o.Items[0].ProductID })
	return ordersPage{list, picturesOf(v, firsts)}, err
}

type orderPage struct {
	standing
	Pictures pictures
	// Seller is empty for a store that is deleted.
	Seller store.PublicStore
	Why    string
}

func loadOrder(v *portal.Visit) (page orderPage, err error) {
	if page.standing, err = loadStanding(v, ""); err != nil {
		return page, err
	}
	if page.State == ended {
		page.Why = page.whyEnded(v)
	}
	page.Pictures = picturesOf(v, console.Map(page.Items, func(item order.ShownItem) string { return item.ProductID }))
	page.Seller, _ = storeOf(v, page.StoreID) // likewise
	return page, nil
}

// step is one stage of an order's progress. At is nil if the order has not reached it, or has skipped it.
type step struct {
	Stage   string
	At      *time.Time
	Reached bool
}

func (p orderPage) Steps() []step {
	steps := []step{
		{Stage: string(order.Paid), At: p.PaidAt}, {Stage: string(event.Shipped), At: p.ShippedAt},
		{Stage: string(event.Delivered), At: p.DeliveredAt}, {Stage: string(event.Closed), At: p.ClosedAt},
	}
	for i := range steps {
		steps[i].Reached = slices.ContainsFunc(steps[i:], func(later step) bool { return later.At != nil })
	}
	return steps
}

func (s standing) Goods() int64 { return *s.TotalAmount - s.ShippingFee }

func (s standing) UsualShipping() int64 { return s.ShippingFee - s.RemoteFee }

// These choose the buttons to offer. Order decides whether it may be done.

func (s standing) CanCancel() bool {
	return s.State == payable || s.State == reserving || stageOf(s.WholeOrder) == string(event.Unshipped)
}

func (s standing) underWay() bool { return s.ShippedAt != nil && s.ClosedAt == nil && s.State == paid }

func (s standing) CanClose() bool {
	isOpen := func(r order.Return) bool { return r.Status == event.ReturnRequested }
	return s.underWay() && !slices.ContainsFunc(s.Returns, isOpen)
}

func (s standing) CanReturn() bool { return s.underWay() && len(returnable(s.WholeOrder)) > 0 }

// Line returns the order's line for a product.
func (s standing) Line(productID string) (found order.ShownItem) {
	for _, item := range s.Items {
		if item.ProductID == productID {
			found = item
		}
	}
	return found
}
