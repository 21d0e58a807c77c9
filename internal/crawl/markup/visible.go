package markup

import (
	"cmp"
	"slices"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// withVisiblePrice reads the price under the heading, for a page whose markup has none, or only the one crossed out.
func (d *document) withVisiblePrice(own *Product, found []candidate) *Product {
	if own == nil && (d.saysOther() || d.meta["og:type"] == "article" || !d.saysProduct() && d.declares("itemlist")) ||
		own != nil && len(own.Variants) > 1 {
		return own
	}
	anchor := d.anchor(own)
	if anchor == nil {
		return own
	}
	s := scan{document: d, anchor: anchor, currency: currencyCode(d.property("price:currency"))}
	if own != nil {
		s.currency = cmp.Or(own.Currency, s.currency)
	}
	s.run()
	s.settle(own)
	seen, normal := s.headline()
	switch {
	case seen.price == nil:
		return own
	case own == nil:
		for _, c := range found {
			if equal(c.Price, seen.price) && d.likeness(c.Name) == 0 && !d.saysProduct() {
				return nil // It is the price of a product that is not the page's.
			}
		}
		if !d.saysProduct() && !d.declares("offer") && !d.sellsOneThing(anchor) {
			return nil
		}
		own = &Product{Name: line(textOf(anchor)), SoldOut: soldOutBy(d.property("availability"))}
	case own.Price != nil && (!equal(own.Price, normal) || own.Currency != "" && seen.currency != own.Currency):
		return own
	}
	own.Price, own.NormalPrice, own.Currency, own.From = seen.price, normal, seen.currency, fromText
	return own
}

// settle chooses between the markup's price and a different one in OpenGraph: the one that a reader meets first.
func (s *scan) settle(own *Product) {
	if own == nil || own.Price == nil || own.From == fromOpenGraph ||
		currencyCode(s.property("price:currency")) != own.Currency {
		return
	}
	other := s.amount(s.property("price:amount"), forMachines, own.Currency)
	for _, seen := range s.seen {
		switch {
		case seen.isFormer:
		case equal(seen.price, own.Price):
			return
		case equal(seen.price, other):
			// A higher price that comes first may be the one before a discount, crossed out by a style sheet.
			if !slices.ContainsFunc(s.seen, func(next sighting) bool {
				return equal(next.price, own.Price) && next.at <= seen.at+2
			}) {
				own.Price, own.From = other, fromOpenGraph
			}
			return
		}
	}
}

// headline returns the price that the page leads with, and the one before its discount. Two prices side by side with
// nothing to choose between them give none.
func (s *scan) headline() (lead sighting, normal *money.Amount) {
	isDoubtful := false // A theme may call its only price "old", and show it without tax next.
	for _, seen := range s.seen {
		switch {
		case lead.price != nil && seen.at > lead.at+besidePrice:
		case seen.isFormer:
			normal, isDoubtful = cmp.Or(normal, seen.price), !seen.isStruck && !seen.isTax
		case lead.price == nil && (seen.price == nil || seen.isTax && isDoubtful):
			return sighting{}, nil // The price is 0 or in doubt, and a later number is not it.
		case lead.price == nil:
			lead = seen
		case seen.price == nil || equal(seen.price, lead.price) || seen.currency != lead.currency:
		case seen.isTax || lead.isTax:
		case lower(seen.price, lead.price) && seen.isSale && !lead.isSale:
			lead, normal = seen, lead.price
		case lead.isSale && !seen.isSale && lower(lead.price, seen.price):
			normal = cmp.Or(normal, seen.price)
		case seen.at <= lead.at+1 || lower(seen.price, lead.price) && seen.at == lead.at+2:
			return sighting{}, nil
		}
	}
	return lead, above(normal, lead.price)
}
