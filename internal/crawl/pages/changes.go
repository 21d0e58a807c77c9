package pages

import (
	"cmp"
	"encoding/json"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// readCriteria reads the filters that lists and watches share. get is the visit's Query or Posted.
func readCriteria(get func(name string) string) (c catalog.Criteria, err error) {
	c = catalog.Criteria{
		Type: catalog.ChangeType(get("type")), Brand: text.Name(get("brand")), Words: text.Name(get("q")),
		Option: text.Name(get("option")), Direction: catalog.Direction(get("direction")), Currency: get("currency"),
	}
	var sellerID, itemNo float64
	for name, number := range map[string]*float64{
		"seller": &sellerID, "item": &itemNo, "minDropPercent": &c.MinDropPercent, "maxPrice": &c.MaxPrice,
	} {
		typed := typedNumber.FindStringSubmatch(cmp.Or(strings.TrimSpace(get(name)), "0"))
		if typed == nil {
			return c, apperr.InvalidField(name, "NOT_A_NUMBER", "must be a number")
		}
		*number, _ = strconv.ParseFloat(strings.ReplaceAll(typed[1], ",", ""), 64) // the pattern admits only numbers
	}
	c.SellerID, c.ItemNo = int64(sellerID), int64(itemNo)
	return c, nil
}

// typedNumber takes commas only between thousands, since 19,99 would otherwise be read as 1999.
var typedNumber = regexp.MustCompile(`^₩?((?:\d{1,15}|[1-9]\d{0,2}(?:,\d{3}){1,4})(?:\.\d+)?) ?[%원]?$`)

// criteriaQuery is the reverse of readCriteria.
func criteriaQuery(c catalog.Criteria) url.Values {
	query := url.Values{}
	for name, value := range map[string]string{
		"seller": fmt.Sprint(c.SellerID), "item": fmt.Sprint(c.ItemNo), "type": string(c.Type), "brand": c.Brand, "q": c.Words,
		"option": c.Option, "direction": string(c.Direction), "currency": c.Currency,
		"minDropPercent": strconv.FormatFloat(c.MinDropPercent, 'f', -1, 64),
		"maxPrice":       strconv.FormatFloat(c.MaxPrice, 'f', -1, 64),
	} {
		if isText := name == "brand" || name == "q" || name == "option"; value != "" && (value != "0" || isText) {
			query.Set(name, value)
		}
	}
	return query
}

func watchLink(c catalog.Criteria) string { return console.NewWatchLink(service, criteriaQuery(c)) }

func (p pages) changeFilter(v *console.Visit) (catalog.Criteria, catalog.ChangeFilter, error) {
	criteria, err := readCriteria(func(name string) string {
		if name == "seller" {
			return v.Picked(p.anySeller)
		}
		return v.Query(name)
	})
	if criteria.Words = v.Words(); err != nil {
		return criteria, catalog.ChangeFilter{}, err
	}
	period := crawler.Period{Since: v.Query("since"), Until: v.Query("until")}
	filter, err := crawler.ChangeQuery{Criteria: criteria, Period: period, Sort: v.Query("sort")}.Read(v.Now(), p.Zone)
	filter.Noteworthy = v.Query("noteworthy") != ""
	return criteria, filter, err
}

type changeList struct {
	console.Listing[changeView]
	WatchLink string
	Sellers   console.Pick
}

func (p pages) changeFeed(v *console.Visit) (list changeList, err error) {
	criteria, filter, err := p.changeFilter(v)
	if err != nil {
		return list, err
	}
	page, err := p.Catalog.ListChanges(v.Context(), filter, v.Paging())
	if err != nil {
		return list, err
	}
	list.Listing, list.WatchLink = describeChanges(v, page), watchLink(criteria)
	list.Sellers, err = p.anySeller.Load(v)
	return list, err
}

// changeView is a change in words. Was is empty if Is says it all, and both are empty if the type does.
type changeView struct {
	catalog.Change
	What, Was, Is string
	// Move is how far a price moved, as a percentage with its sign.
	Move string
	Fell bool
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
	if change.Field == "price" && change.ItemNo >= catalog.FirstOwnNumber { // only MustIt has coupons
		view.What = ""
	}
	switch {
	case change.Type == catalog.PriceChange:
		view.describePrices(v, v.Say("no price"))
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
	case "price":
		view.describePrices(v, v.Say("not offered"))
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
	"condition": console.Phrase("Condition"), "origin": console.Phrase("Origin"), "currency": console.Phrase("Currency"),
}

func (view *changeView) describePrices(v *console.Visit, none string) {
	was, is := view.Prices()
	view.Was, view.Is = cmp.Or(price(v, was, view.Currency), none), cmp.Or(price(v, is, view.Currency), none)
	if view.Percent != nil {
		view.Move, view.Fell = percent(*view.Percent), is.Compare(*was) < 0
	}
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
