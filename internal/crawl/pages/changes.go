package console

import (
	"cmp"
	"encoding/json"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
)

func changeFilter(v *visit) crawler.ChangeFilter {
	return crawler.ChangeFilter{SellerID: v.number("seller"), Type: crawler.ChangeType(v.Query("type")), Words: v.words(), Since: v.since()}
}

type changeList struct {
	listing[changeView]
	ProductNames map[int64]string
	Sellers      []option
}

func (c *console) changeFeed(v *visit) (list changeList, err error) {
	page, err := c.Crawl.ListChanges(v.ctx(), changeFilter(v), v.paging())
	if err != nil {
		return list, err
	}
	list.listing = listOf(v, db.WithContent(page, pluck(page.Content, v.describeChange)))
	if list.ProductNames, err = c.Crawl.ProductNames(v.ctx(), pluck(page.Content, func(c crawler.Change) int64 { return c.ItemNo })); err == nil {
		list.Sellers, err = c.sellerOptions(v)
	}
	return list, err
}

// changeView is a change in words. Was is empty where Is says it all, and both are where its type does.
type changeView struct {
	crawler.Change
	What, Was, Is string
	// Percent is how far a price moved, with its sign.
	Percent string
	Fell    bool
}

func (l *language) describeChange(change crawler.Change) changeView {
	if rest, isOption := strings.CutPrefix(change.Field, "options."); isOption {
		number, part, _ := strings.Cut(rest, ".")
		return l.describeOptionChange(change, number, part)
	}
	view := changeView{Change: change, What: l.changedField(change.Field)}
	switch {
	case change.Type == crawler.PriceChange:
		was, is := numberIn(change.Old), numberIn(change.New)
		view.Was, view.Is = l.priceOrNone(was), l.priceOrNone(is)
		if was != nil && is != nil && *was > 0 {
			view.Percent, view.Fell = l.printer.Sprintf("%+.1f%%", 100*float64(*is-*was)/float64(*was)), *is < *was
		}
	case change.Type != crawler.StockChange && change.Type != crawler.InfoChange:
	case change.Field == "soldOut":
		view.What, view.Is = l.say("Availability"), l.say("not given")
	case change.Field == "description" || change.Field == "images":
		view.Is = l.say("replaced")
		if gone := string(change.New); gone == "null" || gone == "[]" {
			view.Is = l.say("removed")
		}
	case change.Field == "shipping":
		view.Was, view.Is = l.shippingIn(change.Old), l.shippingIn(change.New)
	default:
		view.Was, view.Is = plainValue(change.Old, l.say("not given")), plainValue(change.New, l.say("not given"))
	}
	return view
}

// describeOptionChange names an option by its colour and size, and by its number only if it has neither.
func (l *language) describeOptionChange(change crawler.Change, number, part string) changeView {
	view := changeView{Change: change, What: l.say("Option %s", cmp.Or(change.Option, number))}
	switch part {
	case "soldOut":
		return view
	case "color":
		view.What = l.say("Colour")
	case "size":
		view.What = l.say("Size")
	}
	view.Was, view.Is = plainValue(change.Old, l.say("not offered")), plainValue(change.New, l.say("not offered"))
	return view
}

func (l *language) changedField(field string) string {
	label, known := map[string]phrase{
		"price": phrase("After coupons"), "sellingPrice": phrase("Before coupons"), "normalPrice": phrase("List price"), "stock": phrase("In all"),
		"name": phrase("Name"), "brandName": phrase("Brand"), "images": phrase("Images"), "category": phrase("Category"),
		"shipping": phrase("Shipping"), "description": phrase("Description"), "condition": phrase("Condition"), "origin": phrase("Origin"),
	}[field]
	if !known {
		return ""
	}
	return l.say(label)
}

func (l *language) priceOrNone(won *int64) string {
	if won == nil {
		return l.say("no price")
	}
	return l.inWon(*won)
}

func (l *language) shippingIn(value json.RawMessage) string {
	var shipping *mustit.Shipping
	if json.Unmarshal(value, &shipping) != nil || shipping == nil {
		return plainValue(value, l.say("not given"))
	}
	parts := []string{shipping.Type, shipping.FeeType}
	if shipping.Fee != nil {
		parts = append(parts, l.inWon(*shipping.Fee))
	}
	return strings.Join(slices.DeleteFunc(parts, func(part string) bool { return part == "" }), ", ")
}

func plainValue(value json.RawMessage, forNull string) string {
	words := forNull // null leaves it
	if json.Unmarshal(value, &words) != nil {
		return string(value)
	}
	return words
}
