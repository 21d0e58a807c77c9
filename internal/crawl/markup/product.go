package markup

import (
	"cmp"
	"net/url"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxImages   = 20
	maxVariants = 2000
	maxIDBytes  = 100
)

func isProduct(t *thing) bool {
	return t.is("product", "productgroup", "individualproduct", "productmodel", "someproducts", "vehicle", "car") ||
		t.is("book", "softwareapplication", "videogame") && t.values["offers"] != nil
}

func (d *document) readProduct(t *thing) (p Product, isUsed bool) {
	p = Product{
		Name: t.text("name"), Brand: t.text("brand", "manufacturer"), Category: t.text("category"),
		URL: d.absolute(t.raw("url")), SKU: idOf(t, "sku"), MPN: idOf(t, "mpn"), GTIN: gtinOf(t),
		Images: d.imagesOf(t), From: fromJSONLD,
	}
	if t.node != nil {
		p.From = fromMicrodata
	}
	choices := d.choicesOf(t, p.Name)
	offers := offersIn(choices)
	best := cheapest(offers)
	if p.Variants = variantsOf(choices); p.Variants != nil {
		// The price of a product is the lowest of its variants', even of one that is sold out.
		for _, v := range p.Variants {
			if lower(v.Price, best.price) {
				best = cheapest(slices.DeleteFunc(slices.Clone(offers), func(o offer) bool { return !equal(o.price, v.Price) }))
			}
		}
		best.soldOut = stockOf(offers)
		differs := func(c choice) bool { return c.gtin != p.GTIN && (c.gtin != "" || !c.isPart) }
		if slices.ContainsFunc(choices, differs) {
			p.GTIN = "" // Shops put the first variant's there.
		}
	} else if p.Variants = d.loneVariant(choices, p, t); p.Variants == nil {
		for _, c := range choices {
			p.SKU, p.MPN, p.GTIN = cmp.Or(p.SKU, c.sku), cmp.Or(p.MPN, c.mpn), cmp.Or(p.GTIN, c.gtin)
		}
		if i := slices.IndexFunc(choices, func(c choice) bool { return d.isHere(c.url) }); len(choices) > 0 {
			p.URL = cmp.Or(p.URL, choices[max(i, 0)].url)
		}
	}
	if len(p.Variants) == 1 && p.URL == "" {
		// Its address still says whose page this is, but is not the product's own.
		if p.URL = choices[0].url; d.isHere(p.URL) {
			p.URL = cmp.Or(d.canonical, d.address)
		}
	}
	d.borrowFromParts(&p, t)
	p.ID = cmp.Or(idOf(t, "productid", "productgroupid"), p.SKU)
	p.Price, p.NormalPrice = best.price, above(best.normal, best.price)
	p.Currency, p.SoldOut = best.currency, best.soldOut
	return p, best.condition == secondHand
}

// borrowFromParts gives a group the brand and the images that only its variants state.
func (d *document) borrowFromParts(p *Product, group *thing) {
	var brands []string
	var albums [][]string
	for _, part := range d.things(group, "hasvariant") {
		if brand := part.text("brand"); brand != "" {
			brands = append(brands, brand)
		}
		if p.Images == nil && d.work <= maxWork {
			if images := d.imagesOf(part); images != nil {
				albums = append(albums, images)
			}
		}
	}
	if p.Brand == "" && brands != nil {
		p.Brand = slices.Min(brands)
	}
	if albums != nil {
		p.Images = slices.MinFunc(albums, slices.Compare)
	}
}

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
	return line(cmp.Or(u.Query().Get("variant"), u.Query().Get("item_code"), u.RawQuery, u.Fragment, u.Path))
}

func idOf(t *thing, keys ...string) string { return identifier(t.text(keys...)) }

func identifier(id string) string {
	if slices.Contains([]string{"null", "undefined", "n/a", "none", "-", "0"}, strings.ToLower(id)) {
		return "" // Or many products would share it.
	}
	return text.Excerpt(id, maxIDBytes)
}

func gtinOf(t *thing) string {
	for _, key := range []string{"gtin", "gtin13", "gtin14", "gtin12", "gtin8", "isbn", "ean"} {
		if code := validGTIN(t.text(key)); code != "" {
			return code
		}
	}
	return ""
}

func validGTIN(code string) string {
	code = wordBreaks.Replace(code)
	if digitsOf(code) != code || !slices.Contains([]int{8, 12, 13, 14}, len(code)) {
		return ""
	}
	sum := 0
	for i := range len(code) {
		sum += int(code[len(code)-1-i]-'0') * (1 + i%2*2)
	}
	if sum == 0 || sum%10 != 0 {
		return ""
	}
	return code
}

func (d *document) imagesOf(t *thing) []string {
	var images []string
	for _, v := range t.first("image", maxImages) {
		if v.thing != nil {
			v.text = cmp.Or(d.ids[v.thing.raw("@id")], v.thing).raw("contenturl", "url")
		}
		if image := d.absolute(v.text); image != "" && !slices.Contains(images, image) {
			images = append(images, image)
		}
	}
	return images
}
