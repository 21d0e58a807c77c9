package storefront

import (
	"cmp"
	"fmt"
	"maps"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func addCheckout(site portal.Site) {
	site.Page("checkout/{id}", portal.Show("checkout", func(v *portal.Visit) (checkout, error) {
		return loadCheckout(v, v.Query("only"), v.Query("address"))
	}))
	site.Act("checkout/{id}/address", func(v *portal.Visit) error {
		saved, err := saveAddress(v)
		return v.GoTo(err, checkoutPath(v.PathID(), v.Posted("only"), saved.ID), "")
	})
	site.Act("checkout/{id}", submitCheckout)
}

// checkoutPath leads to the checkout of a store's part of the basket, or of only one product. Either id may be empty.
func checkoutPath(storeID, only, addressID string) string {
	query := url.Values{"only": {only}, "address": {addressID}}
	maps.DeleteFunc(query, func(_ string, values []string) bool { return values[0] == "" })
	return strings.TrimSuffix(home+"checkout/"+url.PathEscape(storeID)+"?"+query.Encode(), "?")
}

// checkout is one store's order before it is placed. The address is chosen first, so the total is exact with no script.
type checkout struct {
	bag
	// Only is the product of "Buy now", if the basket has others from the store that this order leaves there.
	Only      string
	Addresses []user.SavedAddress
	// To is nil until the buyer has given an address, and for a store that sends nothing.
	To          *user.SavedAddress
	CanBePaid   bool
	wholeBasket basket
}

// newAddress stands for an address's id while one is being typed. That page cannot order, so no order can go to another
// address than the one in sight.
const newAddress = "new"

func loadCheckout(v *portal.Visit, only, addressID string) (c checkout, _ error) {
	b, err := priceBasket(v)
	i := b.bagIndex(v.PathID())
	if i >= 0 {
		c.bag = b.Bags[i]
	}
	if only != "" {
		all := c.Lines
		if c.Lines = slices.DeleteFunc(slices.Clone(all), func(l pricedLine) bool { return l.ID != only }); len(all) > 1 {
			c.Only = only
		}
	}
	switch {
	case err != nil:
		return c, err
	case len(c.Lines) == 0:
		return c, console.Detour{Location: basketPath, Notice: v.Say("Your basket has nothing more to order from that store.")}
	case !c.CanBeOrdered():
		return c, console.Detour{Location: basketPath}
	}
	window, err := paymentWindow(v)
	c.CanBePaid, c.wholeBasket = window.Ready, b.basket
	if err != nil || c.Store.Shipping == nil {
		return c, err
	}
	if c.Addresses, err = addressesOf(v); len(c.Addresses) > 0 && addressID != newAddress {
		chosen := slices.IndexFunc(c.Addresses, func(a user.SavedAddress) bool { return a.ID == addressID })
		c.To = &c.Addresses[max(chosen, 0)]
	}
	return c, err
}

func paymentWindow(v *portal.Visit) (payment.Window, error) {
	return portal.Get[payment.Window](v, portal.Payment.At("/payments/window"))
}

// SentTo is the address of this checkout with another of the buyer's addresses.
func (c checkout) SentTo(addressID string) string { return checkoutPath(c.Store.ID, c.Only, addressID) }

func (c checkout) SentElsewhere() string { return c.SentTo(newAddress) }

func (c checkout) NeedsAddress() bool { return c.Store.Shipping != nil && c.To == nil }

func (c checkout) Total() int64 {
	return costOf(c.Cost().Goods, c.Store, c.To != nil && event.IsRemote(c.To.Postcode)).Total()
}

func (c checkout) Surcharge() int64 { return c.Total() - c.Cost().Total() }

// Shown sums up what the page shows, so that a form from before any change orders nothing.
func (c checkout) Shown() string {
	var shown strings.Builder
	for _, l := range c.Lines {
		fmt.Fprintln(&shown, l.ID, l.Qty, l.Price)
	}
	fmt.Fprintln(&shown, c.Total(), cmp.Or(c.To, new(user.SavedAddress)).ID)
	return digest(shown.String())
}

func submitCheckout(v *portal.Visit) error {
	c, err := loadCheckout(v, v.Posted("only"), v.Posted("addressId"))
	if err != nil {
		return err
	}
	if c.Shown() != v.Posted("shown") {
		return v.GoTo(nil, checkoutPath(c.Store.ID, c.Only, v.Posted("addressId")),
			v.Say("Something has changed since you saw this page, so nothing was ordered. Check it once more."))
	}
	wanted := order.Basket{StoreID: c.Store.ID, ExpectedTotal: new(c.Total())}
	for _, l := range c.Lines {
		wanted.Items = append(wanted.Items, order.BasketItem{ProductID: l.ID, Qty: l.Qty})
		c.wholeBasket.lines[c.wholeBasket.index(l.ID)].seenPrice = l.Price
	}
	if c.To != nil {
		wanted.Shipping = &c.To.Address
	}
	if c.To != nil && c.To.ID != c.Addresses[0].ID { // to offer it first next time
		if _, err := portal.Post[portal.None](v, portal.User.At(addressesRoute), c.To.Address); err != nil {
			return err
		}
	}
	return orderAndPay(v, c.wholeBasket, wanted)
}
