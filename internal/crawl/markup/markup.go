// Package markup reads a product from an HTML page: from its JSON-LD, microdata or OpenGraph, by a seller's selectors,
// or at last from the price beside its heading. A wrong price is worse than none, so doubt gives no price.
package markup

import (
	"cmp"
	"net/url"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// Where a price came from.
const (
	fromJSONLD    = "JSON-LD"
	fromMicrodata = "microdata"
	fromOpenGraph = "OpenGraph"
	fromSelector  = "selector"
	fromText      = "text"
)

// Variant is one choice of a product, such as a colour and a size.
type Variant struct {
	ID, Label string
	Price     *money.Amount
	SoldOut   *bool
}

// Product is what a page says of a product. What it does not say is "" or nil, but there is always a Name.
type Product struct {
	Name, Brand, URL string
	// ID is the shop's id of the product, or else its SKU. GTIN is never that of one variant.
	ID, SKU, GTIN, MPN string
	// Currency is an ISO 4217 code.
	Currency, Category string
	// Price is the lowest of the variants'. NormalPrice is the higher one before a discount.
	Price, NormalPrice *money.Amount
	SoldOut            *bool
	Images             []string
	// Variants are all in Currency, and in the order of their IDs. A plain single offer is not one.
	Variants []Variant
	// From is where Price came from: "JSON-LD", "microdata", "OpenGraph", "selector" or "text".
	From string
}

// Page is what was read from a page.
type Page struct {
	// Own is the product that the page is about. A list, a home page or an article has none.
	Own *Product
	// Others are the products that it lists or recommends.
	Others    []Product
	Canonical string
	// Alternates are its addresses in other languages.
	Alternates []string
	// Why is a sentence that explains why Own is nil or has no price.
	Why         string
	NeedsScript bool
}

// Read reads the raw bytes of a page. The address is nil for a file. It fails only for a page that is too large or
// nested too deeply.
func Read(body []byte, contentType string, address *url.URL, s Selectors) (Page, error) {
	d, err := parse(body, contentType, address)
	if err != nil {
		return Page{}, err
	}
	page := Page{Canonical: d.canonical, Alternates: d.alternates}
	found := d.candidates()
	page.Own, page.Others = d.choose(found)
	page.Own = d.withOpenGraph(page.Own, found)
	if s.Price != "" {
		page.Own = d.withSelectedPrice(page.Own, found, s.Price)
	} else {
		page.Own = d.withVisiblePrice(page.Own, found)
	}
	if page.Own != nil {
		d.complete(page.Own)
		d.selectSoldOut(page.Own, s.SoldOut)
	}
	if page.Own == nil || page.Own.Price == nil {
		page.NeedsScript = d.needsScript(page)
		page.Why = why(page, s)
	}
	return page, nil
}

// complete fills in what the page as a whole says of its own product.
func (d *document) complete(own *Product) {
	own.URL = cmp.Or(own.URL, d.canonical, d.address)
	own.Name = cmp.Or(own.Name, d.name(), own.SKU, line(own.URL), "Unnamed product")
	own.ID = cmp.Or(own.ID, own.SKU)
	if image := d.absolute(d.meta["og:image"]); len(own.Images) == 0 && image != "" {
		own.Images = []string{image}
	}
	if own.Price == nil {
		own.From = ""
	}
	if len(own.Variants) == 1 {
		own.Variants[0].Price = own.Price // The page may have corrected the markup.
	}
	own.NormalPrice = above(own.NormalPrice, own.Price)
}

func why(page Page, s Selectors) string {
	switch {
	case page.NeedsScript:
		return "The page needs JavaScript to show a price, and JavaScript is not run."
	case page.Own != nil && s.Price != "":
		return "The price selector matches no readable price on the page."
	case page.Own != nil:
		return "The page names a product, but gives no price that can be read with certainty."
	case len(page.Others) > 0:
		return "The page lists products, but is not the page of any one of them."
	default:
		return "The page has no product in JSON-LD, microdata or OpenGraph, and no price beside its heading."
	}
}
