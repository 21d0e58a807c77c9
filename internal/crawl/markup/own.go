package markup

import (
	"cmp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// choose parts the page's own product from the others.
func (d *document) choose(found []candidate) (*Product, []Product) {
	var own *Product
	best := d.likeliest(found)
	if best != nil {
		own = new(best.Product)
	}
	var others []Product
	seen := map[[2]string]bool{}
	for i := range found {
		c := &found[i]
		switch key := [2]string{c.Name, c.URL}; {
		case c == best:
		case best != nil && d.isSame(best, c):
			d.merge(own, c.Product)
		case c.Name != "" && !seen[key]:
			seen[key] = true
			others = append(others, c.Product)
		}
	}
	if own != nil && !d.isHere(own.URL) && len(d.here) > 0 {
		own.URL = ""
	}
	return own, others
}

// likeliest returns the candidate with the most evidence, unless a different product has as much.
func (d *document) likeliest(found []candidate) *candidate {
	var best *candidate
	most, isTied := 0, false
	for i := range found {
		c := &found[i]
		switch score := d.evidence(c, found); {
		case score > most:
			best, most, isTied = c, score, false
		case score == most && best != nil && !d.isSame(best, c):
			isTied = true
		}
	}
	if isTied {
		return nil
	}
	return best
}

// evidence weighs what says that a candidate is the page's own. At 0 or less it is not.
func (d *document) evidence(c *candidate, found []candidate) int {
	likeness, holdsHeading := d.likeness(c.Name), d.holdsHeading(c.source.node)
	isHere := d.isHere(c.URL)
	isElsewhere := c.URL != "" && len(d.here) > 0 && !isHere
	score := 2*likeness + 4*count(isHere) + 3*count(holdsHeading) + 3*count(c.isMain)
	switch {
	case d.standsForList(c, found):
		return 0
	case d.isHome() && c.Price == nil:
		return 0
	case c.isListed || d.saysOther():
		// Only the page's very name overrules that, or its address together with a part of its name.
		if likeness == sameName && !isElsewhere || isHere && likeness > 0 && !d.isHome() {
			return score - 3*count(c.isListed)
		}
		return 0
	case isElsewhere && likeness < sameName && !holdsHeading && (likeness == 0 || !d.isAlone(c, found)):
		return 0
	case isElsewhere:
		return score - 1
	case likeness == sameName || isHere || holdsHeading || c.isMain:
		return score
	case !d.saysProduct() && likeness == 0 && (d.meta["og:type"] == "article" || d.linksTo(c.Name)):
		return 0
	case d.isAlone(c, found):
		// A tile is microdata under a heading that is not its own.
		return score + count(c.source.node == nil || d.heading == nil || d.saysProduct())
	case d.saysProduct():
		return score
	}
	return 0
}

func (d *document) isAlone(c *candidate, found []candidate) bool {
	for i := range found {
		if other := &found[i]; other != c && !other.isListed && !d.isSame(c, other) {
			return false
		}
	}
	return true
}

// standsForList reports a category that is marked up as one product, to get a range of prices into search results.
func (d *document) standsForList(c *candidate, found []candidate) bool {
	if c.ID+c.GTIN+c.MPN != "" || d.saysProduct() {
		return false
	}
	isRange := slices.ContainsFunc(d.things(c.source, "offers"), func(t *thing) bool { return t.is("aggregateoffer") })
	return (isRange || c.Price == nil) && (d.declares("itemlist", "collectionpage", "offercatalog") || len(found) > 8)
}

// isSame reports whether two candidates describe one product, as a theme and a plugin often do.
func (d *document) isSame(a, b *candidate) bool {
	switch {
	case a.isListed != b.isListed && !equal(a.Price, b.Price):
		return false
	case a.SKU != "" && a.SKU == b.SKU:
		return true
	case a.URL != "" && b.URL != "" && a.URL != b.URL && (!d.isHere(a.URL) || !d.isHere(b.URL)):
		return false
	case a.Name == "" || b.Name == "":
		return a.From != b.From && d.holdsHeading(cmp.Or(a.source.node, b.source.node))
	}
	return strings.EqualFold(a.Name, b.Name) || a.From != b.From && d.isHere(a.URL) && d.isHere(b.URL)
}

func (d *document) holdsHeading(n *html.Node) bool { return n != nil && contains(n, d.heading) }

// merge fills the gaps of a product from another description of it.
func (d *document) merge(p *Product, other Product) {
	isComparable := p.Currency == "" || other.Currency == "" || p.Currency == other.Currency
	switch {
	case other.Price == nil:
	case p.Price == nil, other.Variants != nil && p.Variants == nil && isComparable,
		// Of two prices, the one that a reader sees is right.
		p.Variants == nil && isComparable && !equal(p.Price, other.Price) && d.shows(other.Price) && !d.shows(p.Price):
		p.Price, p.NormalPrice, p.Variants, p.From = other.Price, other.NormalPrice, other.Variants, other.From
		p.Currency = cmp.Or(other.Currency, p.Currency)
		if other.Variants != nil {
			p.GTIN, p.SoldOut = other.GTIN, other.SoldOut
		}
	case equal(p.Price, other.Price) && isComparable:
		p.Currency, p.NormalPrice = cmp.Or(p.Currency, other.Currency), cmp.Or(p.NormalPrice, other.NormalPrice)
	}
	p.Name, p.Brand, p.URL = cmp.Or(p.Name, other.Name), cmp.Or(p.Brand, other.Brand), cmp.Or(p.URL, other.URL)
	p.Category, p.SoldOut = cmp.Or(p.Category, other.Category), cmp.Or(p.SoldOut, other.SoldOut)
	if p.Variants == nil {
		p.ID, p.SKU = cmp.Or(p.ID, other.ID), cmp.Or(p.SKU, other.SKU)
		p.GTIN, p.MPN = cmp.Or(p.GTIN, other.GTIN), cmp.Or(p.MPN, other.MPN)
	}
	if p.Images == nil {
		p.Images = other.Images
	}
}

// How like the page's headings and titles a name is.
const (
	similarName = 1
	sameName    = 3
)

func (d *document) likeness(name string) int {
	folded := fold(name)
	words, likeness := len(strings.Fields(folded)), 0
	for _, title := range d.names {
		switch {
		case folded == "" || title == "":
		case folded == title:
			return sameName
		case strings.Contains(" "+title+" ", " "+folded+" "):
			likeness = similarName + 1
		case 10*sharedWords(folded, title) >= 7*words:
			likeness = max(likeness, similarName)
		}
	}
	return likeness
}

// fold leaves the words of a text, in lower case.
func fold(s string) string {
	isBreak := func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsNumber(r) }
	return strings.Join(strings.FieldsFunc(text.Fold(s), isBreak), " ")
}

// sharedWords counts the words of one folded text that are in another.
func sharedWords(of, in string) int {
	shared, words := 0, strings.Fields(in)
	for word := range strings.FieldsSeq(of) {
		shared += count(slices.Contains(words, word))
	}
	return shared
}
