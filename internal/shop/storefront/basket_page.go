package storefront

import (
	"cmp"
	"slices"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func addBasket(site portal.Site) {
	site.Page("basket", portal.Show("basket", func(v *portal.Visit) (pricedBasket, error) {
		b, err := priceBasket(v)
		if err == nil && b.shrank {
			return b, reload(v)
		}
		return b, err
	}))
	site.Act("basket/add", addToBasket)
	site.Act("basket/lines/{id}", changeLine)
}

// reload has the browser ask again with the basket that was just saved, from which the header counts.
func reload(v *portal.Visit) error { return console.Detour{Location: v.Request().URL.RequestURI()} }

func addToBasket(v *portal.Visit) error {
	b := basketOf(v)
	p, qty, err := postedLine(v, v.Posted("productId"))
	if err != nil {
		return err
	}
	had := b.qtyOf(p.ID)
	if v.Posted("then") != "checkout" { // a second "Buy now" means the same units, not more
		qty += had
	}
	switch {
	case !p.IsOnSale() || p.Stock == 0 && had == 0:
		return apperr.New(apperr.Conflict, "NOT_TO_BE_HAD", "this product is sold out, or no longer on sale")
	case qty > max(min(p.Stock, limitOf(p)), had):
		return apperr.InvalidField("qty", "MORE_THAN_OFFERED",
			"at most %d can be bought, and your basket has %d", min(p.Stock, limitOf(p)), had)
	}
	if err := b.put(line{p.ID, qty, p.Price}); err != nil {
		return err
	}
	b.save(v)
	if v.Posted("then") == "checkout" {
		return v.GoTo(nil, checkoutPath(p.StoreID, p.ID, ""), "")
	}
	return v.GoTo(nil, basketPath, v.Say("Added to the basket."))
}

func changeLine(v *portal.Visit) error {
	b := basketOf(v)
	if v.Posted("remove") != "" {
		b.remove(v.PathID())
		b.save(v)
		return v.GoTo(nil, basketPath, v.Say("Removed from the basket."))
	}
	p, qty, err := postedLine(v, v.PathID())
	if err != nil {
		return err
	}
	err = b.put(line{p.ID, qty, p.Price})
	b.save(v)
	return v.GoTo(err, basketPath, v.Say("The quantity is changed."))
}

func postedLine(v *portal.Visit, productID string) (p product.Product, qty int64, err error) {
	qty, err = v.PostedNumber("qty")
	if err := cmp.Or(err, checkQty(qty)); err != nil {
		return p, 0, err
	}
	p, err = portal.Get[product.Product](v, portal.Product.At("/products/%s", productID))
	return p, qty, err
}

// pricedBasket is a basket at today's prices and stock.
type pricedBasket struct {
	basket
	Bags []bag
	// Gone are the ids of its products that are no longer on sale.
	Gone []string
	// shrank means that an order turned out to be paid.
	shrank bool
}

// bag is what a basket has from one store, and so one order.
type bag struct {
	Store store.PublicStore
	Lines []pricedLine
	// UnpaidOrderID names the order that was last made from it, while that may still be paid.
	UnpaidOrderID string
}

type pricedLine struct {
	product.Product
	Qty, SeenPrice int64
	// Available counts the units that the buyer's own unpaid order holds, too.
	Available int64
}

func (l pricedLine) Sum() int64 { return l.Price * l.Qty }

func (l pricedLine) OverLimit() bool { return l.Qty > limitOf(l.Product) }

func (b bag) Cost() cost {
	var goods int64
	for _, l := range b.Lines {
		goods += l.Sum()
	}
	return costOf(goods, b.Store, false)
}

// ToFreeShipping is how much more would waive the fee, or 0.
func (b bag) ToFreeShipping() int64 {
	if c := b.Cost(); c.Shipping > 0 {
		return max(b.Store.Shipping.FreeAbove-c.Goods, 0)
	}
	return 0
}

func (b bag) CanBeOrdered() bool {
	return !slices.ContainsFunc(b.Lines, func(l pricedLine) bool { return l.Qty > l.Available || l.OverLimit() })
}

func priceBasket(v *portal.Visit) (pricedBasket, error) {
	b := pricedBasket{basket: basketOf(v)}
	unpaid, err := b.catchUp(v)
	if err != nil {
		return b, err
	}
	products, err := productsOnSale(v, console.Map(b.lines, func(l line) string { return l.productID }))
	if err != nil {
		return b, err
	}
	var storeIDs []string
	for _, p := range products {
		storeIDs = append(storeIDs, p.StoreID)
	}
	stores, err := openStores(v, storeIDs)
	for _, l := range b.lines {
		if p := products[l.productID]; stores[p.StoreID].Open {
			b.pack(stores[p.StoreID], pricedLine{p, l.qty, l.seenPrice, p.Stock}, unpaid[p.StoreID])
		} else {
			b.Gone = append(b.Gone, l.productID)
		}
	}
	return b, err
}

func (b *pricedBasket) bagIndex(storeID string) int {
	return slices.IndexFunc(b.Bags, func(other bag) bool { return other.Store.ID == storeID })
}

func (b *pricedBasket) pack(from store.PublicStore, l pricedLine, unpaid order.WholeOrder) {
	i := b.bagIndex(from.ID)
	if i < 0 {
		i, b.Bags = len(b.Bags), append(b.Bags, bag{Store: from, UnpaidOrderID: unpaid.ID})
	}
	if unpaid.TotalAmount != nil {
		l.Available += unitsIn(unpaid, l.ID)
	}
	b.Bags[i].Lines = append(b.Bags[i].Lines, l)
}

// catchUp learns what has become of the basket's orders, which may have been paid out of this browser's sight. It
// returns those that are still unpaid, by store.
func (b *pricedBasket) catchUp(v *portal.Visit) (map[string]order.WholeOrder, error) {
	unpaid := map[string]order.WholeOrder{}
	if v.User().ID == "" || len(b.placed) == 0 {
		return unpaid, nil
	}
	for _, id := range slices.Clone(b.placed) {
		switch o, err := ownOrder(v, id, ""); {
		case portal.Refused(err, "ORDER_NOT_FOUND", "FORBIDDEN"), err == nil && o.Status == order.Cancelled:
			b.forget(id)
		case err != nil:
			return nil, err
		case o.Status == order.Paid:
			b.shrank = b.notePaid(o)
		default:
			unpaid[o.StoreID] = o
		}
	}
	b.save(v)
	return unpaid, nil
}
