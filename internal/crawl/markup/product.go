package markup

import (
	"cmp"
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
