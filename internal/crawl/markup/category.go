package markup

import (
	"regexp"
	"slices"
	"strconv"

	"github.com/shopspring/decimal"
	"golang.org/x/net/html"
)

const (
	manyOffers = 10
	manyTiles  = 6
	wideRange  = 3 // The highest price, in lowest prices.
)

var (
	categoryPath = regexp.MustCompile(`(?i)/((product[-_])?(categor(y|ies|ie|ia)|kategorien?|tag)|collections?|brands?|` +
		`search|(goods_)?list|shopbrand)(/|\.\w+$|$)`)
	productPath = regexp.MustCompile(`(?i)/(product(s|os?)?|produkte?|produits?|items?|goods|p|dp)/[^/]`)
	listFile    = regexp.MustCompile(`(?i)/((goods_)?list|search)\.\w+$`)
)

// pageSigns is what a page's address and layout say of whether it is a category's.
type pageSigns struct{ hasCategoryPath, hasProductPath, hasTiles, hasBuyButton bool }

// isCategory weighs the signs that a product with a range of prices is a whole category. A real product has a range
// too, when it has many sizes or sellers.
func (d *document) isCategory(c *candidate) bool {
	offers := d.things(c.source, "offers")
	at := slices.IndexFunc(offers, func(t *thing) bool { return t.is("aggregateoffer") })
	if at < 0 || c.isListed {
		return false
	}
	low, high := d.priceOf(offers[at], "lowprice", c.Currency), d.priceOf(offers[at], "highprice", c.Currency)
	offerCount, _ := strconv.Atoi(offers[at].text("offercount"))
	if offerCount < manyOffers && (offerCount == 1 || !lower(low, high)) {
		return false
	}
	isWide := offerCount >= manyOffers && low != nil && high != nil &&
		high.Decimal().GreaterThanOrEqual(low.Decimal().Mul(decimal.NewFromInt(wideRange)))
	isIdentified := c.ID+c.GTIN+c.MPN != "" || c.source.values["hasvariant"] != nil
	page := d.readSigns()
	pro := 2*count(isWide) + 2*count(page.hasCategoryPath) + 2*count(page.hasTiles)
	contra := 3*count(isIdentified) + 2*count(d.saysProduct()) + 2*count(page.hasProductPath) + count(page.hasBuyButton)
	return pro-contra >= 2
}

func (d *document) readSigns() pageSigns {
	if d.signs != nil {
		return *d.signs
	}
	d.signs = &pageSigns{hasBuyButton: d.sellsOneThing(d.heading)}
	// Beside a product's own button, tiles are recommendations.
	d.signs.hasTiles = !d.signs.hasBuyButton && d.countTiles() >= manyTiles
	if len(d.here) > 0 {
		path := d.here[0].Path
		d.signs.hasProductPath = productPath.MatchString(path) && !listFile.MatchString(path)
		d.signs.hasCategoryPath = categoryPath.MatchString(path) && !d.signs.hasProductPath
	}
	return *d.signs
}

// countTiles counts, up to manyTiles, the cards with a price that are not in a box of recommendations.
func (d *document) countTiles() int {
	tiles, budget := 0, maxScanned
	walk(d.root, func(n *html.Node) bool {
		if n.Type == html.TextNode || tiles >= manyTiles || isUnseen(n) {
			return false
		}
		if budget--; budget < 0 {
			return false
		}
		if words := textOf(n); n != d.root && len(words) <= maxPriceBytes && isOnlyMoney(words) {
			tiles += count(d.inTile(n, d.heading) && !d.isAside(n))
			return false
		}
		return true
	})
	return tiles
}
