package markup

import (
	"cmp"
	"slices"
	"strings"
)

// market is the part of a product's offers whose prices can be compared.
type market struct {
	currency string
	isNew    bool // There is a new item, so used ones do not count.
}

func (d *document) marketOf(offers []offer) market {
	m := market{isNew: slices.ContainsFunc(offers, func(o offer) bool {
		return o.condition == brandNew || o.condition == unstated && o.price != nil
	})}
	priced := slices.DeleteFunc(slices.Clone(offers), func(o offer) bool {
		return o.price == nil || m.isNew && o.condition == secondHand
	})
	if len(priced) > 0 {
		m.currency = priced[0].currency
	}
	if slices.ContainsFunc(priced, func(o offer) bool { return o.currency != m.currency }) {
		m.currency = slices.MinFunc(priced, d.compareCurrencies).currency
	}
	return m
}

func (m market) excludes(o offer) bool {
	return m.isNew && o.condition == secondHand || o.price != nil && o.currency != m.currency
}

// compareCurrencies puts first the currency that the page declares, then the one that it shows, then a fixed order.
func (d *document) compareCurrencies(a, b offer) int {
	return cmp.Or(cmp.Compare(d.prominence(b), d.prominence(a)), cmp.Compare(placeOf(a.currency), placeOf(b.currency)),
		cmp.Compare(a.currency, b.currency))
}

// placeOf is 0 for no currency, since an offer that names none is in the shop's own.
func placeOf(code string) int {
	if at := strings.Index(commonCodes, code); at >= 0 {
		return at
	}
	return len(commonCodes)
}

// prominence weighs what says that an offer's currency is the page's.
func (d *document) prominence(o offer) int {
	declared := d.declaredCurrency()
	if declared != "" && o.currency == declared {
		return 3
	}
	seen := d.sightings()
	switch {
	case len(seen) > 0 && seen[0].currency != "" && seen[0].currency == o.currency:
		return 2
	case slices.ContainsFunc(seen, func(s sighting) bool {
		return equal(s.price, o.price) && (s.currency == "" || s.currency == o.currency)
	}):
		return 1
	}
	return 0
}

// sightings returns the prices under the page's heading.
func (d *document) sightings() []sighting {
	if d.underHeading == nil {
		d.underHeading = &scan{document: d, anchor: d.anchor(nil)}
		d.underHeading.run()
	}
	return d.underHeading.seen
}

type condition int

const (
	unstated condition = iota
	brandNew
	secondHand
)

func conditionOf(t *thing) condition {
	switch strings.TrimSuffix(wordBreaks.Replace(term(t.text("itemcondition"))), "condition") {
	case "new":
		return brandNew
	case "used", "refurbished", "damaged", "preowned", "secondhand", "openbox", "중고":
		return secondHand
	}
	return unstated
}
