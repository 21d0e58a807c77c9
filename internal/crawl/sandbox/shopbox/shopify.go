package shopbox

import (
	"fmt"
	"html"
	"net/http"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

const (
	shopifyPath      = "/products.json"
	shopifyListLimit = 25_000
	shopifyMaxPage   = 250
	// defaultVariantOffset makes the id of a product's only variant from the product's.
	defaultVariantOffset = 40_000_000_000_000
)

func (s *Shop) shopifyList(c call) reply {
	if s.switches.listForbidden {
		return errorPage(http.StatusForbidden)
	}
	size := min(positive(c.http.URL.Query().Get("limit"), 30), shopifyMaxPage)
	if limit := s.switches.listLimit; c.Page*size > limit {
		message := fmt.Sprintf("Page * Limit exceeds the %d limit.", limit)
		return reply{http.StatusBadRequest, typeJSON, toJSON(object{"errors": message})}
	}
	shown := s.shown()
	slices.Reverse(shown)
	products := []object{}
	for _, l := range shuffled(s, pageOf(shown, c.Page, size)) {
		products = append(products, s.shopifyProduct(c, l))
	}
	return reply{http.StatusOK, typeJSON, toJSON(object{"products": products})}
}

func (s *Shop) shopifyProduct(c call, l *listing) object {
	variants, names := l.Variants, optionNames
	if len(variants) == 0 {
		variants = []Variant{{l.ID + defaultVariantOffset, "Default Title", l.Price, l.SoldOut}}
		names = []string{"Title"}
	}
	updated := s.spelled(l.modified, time.Now().UTC().Truncate(time.Second))
	var entries, options []object
	for i, v := range variants {
		entry := object{
			"id": v.ID, "title": v.Label, "option1": nil, "option2": nil, "option3": nil, "sku": l.SKU,
			"requires_shipping": true, "taxable": true, "featured_image": nil, "available": !v.SoldOut,
			"price": s.shownPrice(v.Price), "grams": 0, "compare_at_price": nil, "position": i + 1,
			"product_id": l.ID, "created_at": l.created, "updated_at": updated,
		}
		if l.NormalPrice.Compare(v.Price) > 0 {
			entry["compare_at_price"] = s.shownPrice(l.NormalPrice)
		}
		for j, value := range v.values() {
			entry[fmt.Sprint("option", j+1)] = value
		}
		entries = append(entries, entry)
	}
	for i, values := range optionValues(variants) {
		options = append(options, object{"name": names[i], "position": i + 1, "values": values})
	}
	return object{
		"id": l.ID, "title": l.Name, "handle": l.handle, "body_html": "<p>" + html.EscapeString(l.Name) + "</p>",
		"published_at": l.created, "created_at": l.created, "updated_at": updated, "vendor": l.Brand,
		"product_type": "Clothing", "tags": shuffled(s, []string{"clothing", "designer"}),
		"variants": shuffled(s, entries), "options": options,
		"images": []object{{
			"id": l.ID, "position": 1, "product_id": l.ID, "variant_ids": []int64{}, "src": imageURL(c, l),
			"width": 1000, "height": 1000, "created_at": l.created, "updated_at": l.created,
		}},
	}
}

func (s *Shop) shopifyMeta(c call) reply {
	return reply{http.StatusOK, typeJSON, toJSON(object{
		"id": 61_000_001, "name": shopName, "currency": s.switches.currency, "domain": c.http.Host, "url": c.origin,
		"published_products_count": len(s.shown()),
	})}
}

func (s *Shop) shopifyScript() string {
	rate := "1.0"
	if s.converts() {
		rate = s.switches.rate.String()
	}
	return "<script>var Shopify = Shopify || {};\nShopify.locale = \"en\";\nShopify.currency = " +
		toJSON(object{"active": s.shownCurrency(), "rate": rate}) + ";\n</script>\n"
}

func (s *Shop) converts() bool { return s.platform == Shopify && s.switches.active != "" }

func (s *Shop) shownCurrency() string {
	if s.converts() {
		return s.switches.active
	}
	return s.switches.currency
}

// shownPrice is a price as a visitor gets it: decimal text, in shownCurrency.
func (s *Shop) shownPrice(price money.Amount) string {
	number, currency := price.Decimal(), s.shownCurrency()
	noCents := currency == "KRW" || currency == "JPY"
	switch {
	case s.converts() && noCents:
		number = number.Mul(s.switches.rate).RoundCeil(-2)
	case s.converts():
		number = number.Mul(s.switches.rate).Ceil()
	}
	if noCents || !number.Equal(number.Round(2)) {
		return number.String()
	}
	return number.StringFixed(2)
}
