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

func (d *document) readProduct(t *thing) Product {
	p := Product{
		Name: t.text("name"), Brand: t.text("brand", "manufacturer"), Category: t.text("category"),
		URL: d.absolute(t.raw("url")), SKU: idOf(t, "sku"), MPN: idOf(t, "mpn"), GTIN: gtinOf(t),
		Images: d.imagesOf(t), From: fromJSONLD,
	}
	if t.node != nil {
		p.From = fromMicrodata
	}
	choices := d.choicesOf(t, p.Name)
	offers := make([]offer, len(choices))
	for i, c := range choices {
		offers[i] = c.offer
	}
	best := cheapest(offers)
	if p.Variants = variantsOf(choices, best.currency); p.Variants != nil {
		differs := func(c choice) bool { return c.gtin != p.GTIN && (c.gtin != "" || !c.isPart) }
		if slices.ContainsFunc(choices, differs) {
			p.GTIN = "" // Shops put the first variant's there.
		}
	} else if len(choices) > 0 {
		only := choices[0]
		p.SKU, p.MPN, p.GTIN = cmp.Or(p.SKU, only.sku), cmp.Or(p.MPN, only.mpn), cmp.Or(p.GTIN, only.gtin)
		p.URL = cmp.Or(p.URL, only.url)
	}
	if parts := d.things(t, "hasvariant"); len(parts) > 0 {
		p.Brand = cmp.Or(p.Brand, parts[0].text("brand"))
		if p.Images == nil {
			p.Images = d.imagesOf(parts[0])
		}
	}
	p.ID = cmp.Or(idOf(t, "productid", "productgroupid"), p.SKU)
	p.Price, p.NormalPrice = best.price, above(best.normal, best.price)
	p.Currency, p.SoldOut = best.currency, best.soldOut
	return p
}

// choice is an offer, with what might tell it from the product's other offers.
type choice struct {
	offer
	sku, gtin, mpn, url, label string
	isPart                     bool // It is in hasVariant, whose group has only what is true of all.
}

func (d *document) choicesOf(product *thing, name string) []choice {
	var choices []choice
	isPriced := false
	for _, part := range d.things(product, "hasvariant") {
		if d.work++; d.work > maxWork {
			break
		}
		o := cheapest(d.offersOf(part))
		c := d.choiceOf(o, part, name)
		c.isPart = true
		choices, isPriced = append(choices, c), isPriced || o.price != nil
	}
	if isPriced {
		return choices
	}
	choices = nil
	for _, o := range d.offersOf(product) {
		item := o.source
		if offered := d.things(o.source, "itemoffered"); len(offered) > 0 && offered[0] != product {
			item = offered[0]
		}
		choices = append(choices, d.choiceOf(o, item, name))
	}
	return choices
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

// variantsOf returns nil unless something that lasts tells the choices apart. Their place in the list does not.
func variantsOf(choices []choice, currency string) []Variant {
	choices = slices.DeleteFunc(slices.Clone(choices), func(c choice) bool {
		return c.price != nil && c.currency != currency
	})
	var best []Variant
	for _, key := range []func(choice) string{
		func(c choice) string { return c.sku },
		func(c choice) string { return variantInURL(c.url) },
		func(c choice) string { return c.gtin },
		func(c choice) string { return c.label },
		func(c choice) string { return cmp.Or(c.sku, variantInURL(c.url), c.label) },
	} {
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
	places := map[string]int{}
	for _, c := range choices {
		id := key(c)
		if id == "" {
			return nil
		}
		id = strings.ToValidUTF8(id[max(0, len(id)-maxIDBytes):], "") // Long addresses differ at the end.
		at, seen := places[id]
		if !seen {
			places[id] = len(variants)
			variants = append(variants, Variant{id, cmp.Or(c.label, c.sku, id), c.price, c.soldOut})
			continue
		}
		v := &variants[at]
		v.SoldOut = allSoldOut([]*bool{v.SoldOut, c.soldOut})
		if lower(c.price, v.Price) {
			v.Price = c.price
		}
	}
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
