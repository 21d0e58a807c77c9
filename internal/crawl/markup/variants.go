package markup

import (
	"cmp"
	"net/url"
	"slices"
	"strings"
)

// choice is an offer, with what might tell it from the product's other offers.
type choice struct {
	offer
	sku, gtin, mpn, url, label string
	isPart                     bool // It is in hasVariant, whose group has only what is true of all.
}

// choicesOf returns the choices of one market, in an order that does not depend on the page's.
func (d *document) choicesOf(product *thing, name string) []choice {
	var parts [][]choice
	for _, part := range d.things(product, "hasvariant") {
		if d.work++; d.work > maxWork {
			break
		}
		var choices []choice
		for _, o := range d.offersOf(part) {
			o.condition = cmp.Or(o.condition, conditionOf(product))
			c := d.choiceOf(o, part, name)
			c.isPart = true
			choices = append(choices, c)
		}
		parts = append(parts, choices)
	}
	if cheapest(offersIn(slices.Concat(parts...))).price == nil {
		parts = nil
		for _, o := range d.offersOf(product) {
			item := o.source
			if offered := d.things(o.source, "itemoffered"); len(offered) > 0 && offered[0] != product {
				item = offered[0]
			}
			parts = append(parts, []choice{d.choiceOf(o, item, name)})
		}
	}
	m := d.marketOf(offersIn(slices.Concat(parts...)))
	var choices []choice
	for _, part := range parts {
		if part = slices.DeleteFunc(part, func(c choice) bool { return m.excludes(c.offer) }); len(part) > 0 {
			c := slices.MinFunc(part, compareChoices)
			c.offer = cheapest(offersIn(part))
			choices = append(choices, c)
		}
	}
	slices.SortFunc(choices, compareChoices)
	return choices
}

func compareChoices(a, b choice) int {
	return cmp.Or(cmp.Compare(a.sku, b.sku), cmp.Compare(a.url, b.url), cmp.Compare(a.gtin, b.gtin),
		cmp.Compare(a.label, b.label), cmp.Compare(a.mpn, b.mpn))
}

func offersIn(choices []choice) []offer {
	offers := make([]offer, len(choices))
	for i, c := range choices {
		offers[i] = c.offer
	}
	return offers
}

func (d *document) choiceOf(o offer, item *thing, product string) choice {
	var traits []string
	for _, key := range []string{"color", "size", "material", "pattern"} {
		if trait := item.text(key); trait != "" {
			traits = append(traits, trait)
		}
	}
	name := cmp.Or(item.text("name"), o.source.text("name"))
	if rest, found := strings.CutPrefix(name, product); found && (rest == "" || strings.IndexAny(rest, " -_,:") == 0) {
		name = strings.TrimLeft(rest, " -–—_,:/|")
	}
	return choice{
		offer: o, label: cmp.Or(line(strings.Join(traits, " / ")), name),
		sku: cmp.Or(idOf(item, "sku"), idOf(o.source, "sku")), mpn: cmp.Or(idOf(item, "mpn"), idOf(o.source, "mpn")),
		gtin: cmp.Or(gtinOf(item), gtinOf(o.source)), url: d.absolute(cmp.Or(item.raw("url"), o.source.raw("url"))),
	}
}

// variantKeys are what can tell choices apart, the most lasting first.
var variantKeys = []func(choice) string{
	func(c choice) string { return c.sku },
	func(c choice) string { return variantInURL(c.url) },
	func(c choice) string { return c.gtin },
	func(c choice) string { return c.label },
	func(c choice) string { return cmp.Or(c.sku, variantInURL(c.url), c.label) },
}

// loneVariant returns the one variant that is left of several, under the key that told it from them. What it shares
// with its product cannot have been that key.
func (d *document) loneVariant(choices []choice, p Product, product *thing) []Variant {
	for _, c := range choices {
		label := fold(c.label)
		isNamed := label != "" && label != fold(p.Name) && label != "default title" && label != "default"
		if !c.isPart && (c.source == product || !isNamed && (c.sku == "" || p.SKU == "" || c.sku == p.SKU)) {
			return nil
		}
	}
	for _, key := range variantKeys {
		variants := groupBy(choices, func(c choice) string {
			if c.sku == p.SKU {
				c.sku = ""
			}
			if c.gtin == p.GTIN {
				c.gtin = ""
			}
			if !d.namesChoice(c.url, p.URL) {
				c.url = ""
			}
			return key(c)
		})
		if len(variants) == 1 {
			return variants
		}
	}
	return nil
}

// namesChoice reports whether an address says more than which product it is.
func (d *document) namesChoice(address, product string) bool {
	u, err := url.Parse(address)
	if err != nil {
		return false
	}
	return u.Query().Has("item_code") || choiceKey.MatchString(u.RawQuery) ||
		address != product && address != d.address && address != d.canonical &&
			(u.RawQuery != "" || u.Fragment != "" || !d.isHere(address))
}

// variantsOf returns nil unless something that lasts tells the choices apart. Their place in the list does not.
func variantsOf(choices []choice) []Variant {
	var best []Variant
	for _, key := range variantKeys {
		if variants := groupBy(choices, key); len(variants) > max(1, len(best)) {
			best = variants
		}
	}
	labels := map[string]int{}
	for _, v := range best {
		labels[v.Label]++
	}
	for i, v := range best {
		if labels[v.Label] > 1 && v.Label != v.ID {
			best[i].Label += " (" + v.ID + ")"
		}
	}
	return best
}

// groupBy makes one variant of the choices with one key, such as several sellers' offers of one size.
func groupBy(choices []choice, key func(choice) string) []Variant {
	var variants []Variant
	offers := map[string][]offer{}
	for _, c := range choices {
		id := key(c)
		if id == "" {
			return nil
		}
		id = strings.ToValidUTF8(id[max(0, len(id)-maxIDBytes):], "") // Long addresses differ at the end.
		if offers[id] == nil {
			variants = append(variants, Variant{ID: id, Label: cmp.Or(c.label, c.sku, id)})
		}
		offers[id] = append(offers[id], c.offer)
	}
	for i, v := range variants {
		best := cheapest(offers[v.ID])
		variants[i].Price, variants[i].SoldOut = best.price, best.soldOut
	}
	slices.SortFunc(variants, func(a, b Variant) int { return cmp.Compare(a.ID, b.ID) })
	return variants
}

func variantInURL(address string) string {
	u, err := url.Parse(address)
	if err != nil || address == "" {
		return ""
	}
	query := u.Query()
	return line(cmp.Or(query.Get("variant"), query.Get("item_code"), u.RawQuery, u.Fragment, u.Path))
}
