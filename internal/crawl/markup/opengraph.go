package markup

import (
	"cmp"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// withOpenGraph adds what the page's meta elements say, which are about the page's own product if about any.
func (d *document) withOpenGraph(own *Product, found []candidate) *Product {
	p := Product{
		Brand: d.property("brand"), Category: d.property("category"), From: fromOpenGraph,
		SoldOut:  soldOutBy(d.property("availability")),
		Currency: d.declaredCurrency(),
	}
	amount := func(name string) *money.Amount { return d.amount(d.property(name), forMachines, p.Currency) }
	stated, sale := amount("price:amount"), amount("sale_price:amount")
	p.Price, p.NormalPrice = stated, cmp.Or(amount("original_price:amount"), amount("price:standard_amount"))
	// A sale with dates may be over, and the result must not depend on the clock.
	if lower(sale, stated) && (d.property("sale_price_dates:end") == "" || d.shows(sale)) {
		p.Price, p.NormalPrice = sale, stated
	}
	if own == nil {
		isListing := !d.saysProduct() && (len(found) > 1 || d.meta["og:type"] == "article")
		if d.saysOther() || isListing || d.property("price:amount") == "" && sale == nil {
			return nil
		}
		p.SKU = identifier(d.property("retailer_item_id"))
		p.GTIN = validGTIN(cmp.Or(d.property("gtin"), d.property("ean"), d.property("upc")))
		if d.heading == nil || sharedWords(fold(d.name()), fold(line(d.meta["og:title"]))) == 0 {
			p.Name = line(d.meta["og:title"])
		}
		return &p
	}
	if len(own.Variants) < 2 && equal(own.Price, stated) && lower(p.Price, stated) && d.shows(p.Price) {
		own.Price = nil // The markup holds the price before a discount.
	}
	d.merge(own, p)
	return own
}

func (d *document) declaredCurrency() string {
	return cmp.Or(currencyCode(d.property("price:currency")), currencyCode(d.property("sale_price:currency")),
		currencyIn(d.property("price:amount")))
}

func (d *document) property(name string) string {
	return line(cmp.Or(d.meta["product:"+name], d.meta["og:"+name], d.meta["og:product:"+name]))
}
