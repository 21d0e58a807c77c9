package pages

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func changeFilter(v *console.Visit) catalog.ChangeFilter {
	return catalog.ChangeFilter{
		SellerID: v.Number("seller"), Type: catalog.ChangeType(v.Query("type")), Words: v.Words(), Since: v.Since(),
	}
}

type changeList struct {
	console.Listing[changeView]
	ProductNames map[int64]string
	Sellers      []console.Option
}

func (p pages) changeFeed(v *console.Visit) (list changeList, err error) {
	page, err := p.Catalog.ListChanges(v.Context(), changeFilter(v), v.Paging())
	if err != nil {
		return list, err
	}
	list.Listing = describeChanges(v, page)
	itemNos := console.Map(page.Content, func(c catalog.Change) int64 { return c.ItemNo })
	if list.ProductNames, err = p.Catalog.ProductNames(v.Context(), itemNos); err == nil {
		list.Sellers, err = p.sellerOptions(v)
	}
	return list, err
}

// changeView is a change in words. Was is empty if Is says it all, and both are empty if the type does.
type changeView struct {
	catalog.Change
	What, Was, Is string
	// Percent is how far a price moved, with its sign.
	Percent string
	Fell    bool
}

func describeChanges(v *console.Visit, page db.Page[catalog.Change]) console.Listing[changeView] {
	views := console.Map(page.Content, func(c catalog.Change) changeView { return describeChange(v, c) })
	return console.ListOf(v, db.WithContent(page, views))
}

func describeChange(v *console.Visit, change catalog.Change) changeView {
	if rest, isOption := strings.CutPrefix(change.Field, "options."); isOption {
		number, aspect, _ := strings.Cut(rest, ".")
		return describeOptionChange(v, change, number, aspect)
	}
	view := changeView{Change: change}
	if label, known := fieldLabels[change.Field]; known {
		view.What = v.Say(label)
	}
	switch {
	case change.Type == catalog.PriceChange:
		was, is := numberIn(change.Old), numberIn(change.New)
		view.Was, view.Is = priceOrNone(v, was), priceOrNone(v, is)
		if was != nil && is != nil && *was > 0 {
			view.Percent, view.Fell = v.Say("%+.1f", 100*float64(*is-*was)/float64(*was))+"%", *is < *was
		}
	case change.Type != catalog.StockChange && change.Type != catalog.InfoChange:
	case change.Field == "soldOut":
		view.What, view.Is = v.Say("Availability"), v.Say("not given")
	case change.Field == "description" || change.Field == "images":
		view.Is = v.Say("replaced")
		if gone := string(change.New); gone == "null" || gone == "[]" {
			view.Is = v.Say("removed")
		}
	case change.Field == "shipping":
		view.Was, view.Is = shippingIn(v, change.Old), shippingIn(v, change.New)
	default:
		view.Was, view.Is = plainValue(change.Old, v.Say("not given")), plainValue(change.New, v.Say("not given"))
	}
	return view
}

// describeOptionChange names an option by its colour and size, and by its number only if it has neither.
func describeOptionChange(v *console.Visit, change catalog.Change, number, aspect string) changeView {
	view := changeView{Change: change, What: v.Say("Option %s", cmp.Or(change.Option, number))}
	switch aspect {
	case "soldOut":
		return view
	case "color":
		view.What = v.Say("Colour")
	case "size":
		view.What = v.Say("Size")
	}
	view.Was, view.Is = plainValue(change.Old, v.Say("not offered")), plainValue(change.New, v.Say("not offered"))
	return view
}

var fieldLabels = map[string]console.Phrase{
	"price": console.Phrase("After coupons"), "sellingPrice": console.Phrase("Before coupons"),
	"normalPrice": console.Phrase("List price"), "stock": console.Phrase("In all"), "name": console.Phrase("Name"),
	"brandName": console.Phrase("Brand"), "images": console.Phrase("Images"), "category": console.Phrase("Category"),
	"shipping": console.Phrase("Shipping"), "description": console.Phrase("Description"),
	"condition": console.Phrase("Condition"), "origin": console.Phrase("Origin"),
}

func priceOrNone(v *console.Visit, won *int64) string {
	if won == nil {
		return v.Say("no price")
	}
	return v.InWon(*won)
}

func shippingIn(v *console.Visit, value json.RawMessage) string {
	var shipping *catalog.Shipping
	if json.Unmarshal(value, &shipping) != nil || shipping == nil {
		return plainValue(value, v.Say("not given"))
	}
	parts := []string{shipping.Type, shipping.FeeType}
	if shipping.Fee != nil {
		parts = append(parts, v.InWon(*shipping.Fee))
	}
	return strings.Join(slices.DeleteFunc(parts, func(aspect string) bool { return aspect == "" }), ", ")
}

func plainValue(value json.RawMessage, forNull string) string {
	words := forNull // null leaves it
	if json.Unmarshal(value, &words) != nil {
		return string(value)
	}
	return words
}
