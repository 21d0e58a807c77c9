package shopbox

import (
	"cmp"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

const (
	wooPath    = "/wp-json/wc/store/v1/products"
	wooMaxPage = 100
)

// texturize writes text as WordPress does.
var texturize = strings.NewReplacer("&", "&#038;", "'", "&#8217;", "<", "&lt;", ">", "&gt;").Replace

// wooRow is a product, or one of its variations.
type wooRow struct {
	*listing
	id, parent int64
	variation  *Variant
}

func (s *Shop) wooList(c call) reply {
	if s.switches.listForbidden {
		return wooError(http.StatusForbidden, "rest_forbidden", "Sorry, you are not allowed to do that.")
	}
	query := c.http.URL.Query()
	size := positive(cmp.Or(query.Get("per_page"), "10"), 0)
	if size == 0 || size > wooMaxPage {
		return wooError(http.StatusBadRequest, "rest_invalid_param", "Invalid parameter(s): per_page")
	}
	rows := s.wooRows(query)
	c.header.Set("X-WP-Total", strconv.Itoa(len(rows)))
	c.header.Set("X-WP-TotalPages", strconv.Itoa((len(rows)+size-1)/size))
	products := []object{}
	for _, row := range shuffled(s, pageOf(rows, c.Page, size)) {
		products = append(products, s.wooProduct(c, row))
	}
	return reply{http.StatusOK, typeJSON, toJSON(products)}
}

func wooError(status int, code, message string) reply {
	return reply{status, typeJSON, toJSON(object{"code": code, "message": message, "data": object{"status": status}})}
}

// wooRows returns all that a query selects, newest first unless it says order=asc.
func (s *Shop) wooRows(query url.Values) []wooRow {
	parents, included, kind := idFilter(query, "parent"), idFilter(query, "include"), query.Get("type")
	var rows []wooRow
	offer := func(row wooRow) {
		if parents(row.parent) && included(row.id) && (kind == "" || kind == row.kind()) {
			rows = append(rows, row)
		}
	}
	for _, l := range s.shown() {
		if kind != "variation" {
			offer(wooRow{listing: l, id: l.ID})
			continue
		}
		for i, v := range l.Variants {
			offer(wooRow{listing: l, id: v.ID, parent: l.ID, variation: &l.Variants[i]})
		}
	}
	slices.SortFunc(rows, func(a, b wooRow) int { return cmp.Compare(a.id, b.id) })
	if query.Get("order") != "asc" {
		slices.Reverse(rows)
	}
	return rows
}

// idFilter reads "name=1,2" or "name[]=1&name[]=2". As in PHP, only the last of a repeated "name" counts.
func idFilter(query url.Values, name string) func(int64) bool {
	texts := query[name+"[]"]
	if plain := query[name]; len(plain) > 0 {
		texts = strings.Split(plain[len(plain)-1], ",")
	}
	ids := map[int64]bool{}
	for _, text := range texts {
		if id, err := strconv.ParseInt(text, 10, 64); err == nil {
			ids[id] = true
		}
	}
	return func(id int64) bool { return len(ids) == 0 || ids[id] }
}

func (r wooRow) kind() string {
	switch {
	case r.variation != nil:
		return "variation"
	case len(r.Variants) > 0:
		return "variable"
	}
	return "simple"
}

func (s *Shop) wooProduct(c call, row wooRow) object {
	price, soldOut, variants := row.Price, row.SoldOut, row.Variants
	link := c.origin + s.pagePath(row.listing, "")
	var described, selected []string
	if v := row.variation; v != nil {
		price, soldOut, variants = v.Price, v.SoldOut, nil
		for i, value := range v.values() {
			described = append(described, optionNames[i]+": "+texturize(value))
			selected = append(selected, "attribute_pa_"+slug(optionNames[i])+"="+url.QueryEscape(slug(value)))
		}
		link += "?" + strings.Join(selected, "&")
	}
	stock := object{"text": "", "class": "in-stock"}
	if soldOut {
		stock = object{"text": "Out of stock", "class": "out-of-stock"}
	}
	prices := s.wooPrices(price, row.NormalPrice, variants)
	return object{
		"id": row.id, "name": texturize(row.Name), "slug": row.handle, "parent": row.parent, "type": row.kind(),
		"variation": strings.Join(described, ", "), "permalink": link, "sku": row.SKU, "short_description": "",
		"description": "<p>" + texturize(row.Name) + "</p>", "on_sale": prices["price"] != prices["regular_price"],
		"prices": prices, "price_html": `<span class="amount">` + s.shownPrice(price) + "</span>",
		"average_rating": "0", "review_count": 0, "tags": []object{},
		"images":     []object{{"id": row.ID, "src": imageURL(c, row.listing), "name": row.handle, "alt": ""}},
		"categories": []object{{"id": 15, "name": "Clothing", "slug": "clothing", "link": c.origin + categoryPath}},
		"brands": []object{{
			"id": 21 + slices.Index(brands, row.Brand), "name": strings.ReplaceAll(row.Brand, "&", "&amp;"),
			"slug": slug(row.Brand),
		}},
		"attributes": s.wooAttributes(variants), "variations": s.wooVariations(variants),
		"has_options": len(variants) > 0, "is_purchasable": price.AsPrice() != nil, "is_in_stock": !soldOut,
		"is_on_backorder": false, "low_stock_remaining": nil, "stock_availability": stock, "extensions": object{},
	}
}

func (s *Shop) wooPrices(price, normal money.Amount, variants []Variant) object {
	minor := func(a money.Amount) string { return a.Decimal().Shift(int32(s.switches.minorUnit)).StringFixed(0) }
	if normal.Compare(price) < 0 || price.AsPrice() == nil {
		normal = price
	}
	var priceRange any
	if len(variants) > 0 {
		dearest := slices.MaxFunc(variants, func(a, b Variant) int { return a.Price.Compare(b.Price) })
		if dearest.Price != price {
			priceRange = object{"min_amount": minor(price), "max_amount": minor(dearest.Price)}
		}
	}
	currency := s.switches.currency
	return object{
		"price": minor(price), "regular_price": minor(normal), "sale_price": minor(price), "price_range": priceRange,
		"currency_code": currency, "currency_symbol": currency, "currency_minor_unit": s.switches.minorUnit,
		"currency_decimal_separator": ".", "currency_thousand_separator": ",",
		"currency_prefix": "", "currency_suffix": " " + currency,
	}
}

func (s *Shop) wooAttributes(variants []Variant) []object {
	attributes := []object{}
	for i, values := range optionValues(variants) {
		var terms []object
		for j, value := range values {
			terms = append(terms, object{"id": 100*(i+1) + j, "name": texturize(value), "slug": slug(value)})
		}
		attributes = append(attributes, object{
			"id": i + 1, "name": optionNames[i], "taxonomy": fmt.Sprint("pa_", slug(optionNames[i])),
			"has_variations": true, "terms": shuffled(s, terms),
		})
	}
	return attributes
}

func (s *Shop) wooVariations(variants []Variant) []object {
	variations := []object{}
	for _, v := range shuffled(s, variants) {
		var attributes []object
		for i, value := range v.values() {
			attributes = append(attributes, object{"name": optionNames[i], "value": slug(value)})
		}
		variations = append(variations, object{"id": v.ID, "attributes": attributes})
	}
	return variations
}
