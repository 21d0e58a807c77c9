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
	ranked := d.ranked(found)
	best := d.likeliest(ranked, found)
	if best != nil {
		own = d.joined(best, ranked)
	}
	var others []Product
	seen := map[[2]string]bool{}
	for i := range found {
		c := &found[i]
		switch key := [2]string{c.Name, c.URL}; {
		case c == best, best != nil && d.isSame(best, c):
		case d.isCategory(c):
			d.isList = d.isList || best == nil && (d.likeness(c.Name) > 0 || d.isHere(c.URL))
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

// ranked orders the candidates by what they say, so that their order on the page settles nothing.
func (d *document) ranked(found []candidate) []*candidate {
	ranked := make([]*candidate, len(found))
	for i := range found {
		ranked[i] = &found[i]
	}
	isMixed := slices.ContainsFunc(found, func(c candidate) bool { return c.Currency != found[0].Currency })
	slices.SortStableFunc(ranked, func(a, b *candidate) int {
		x := offer{price: a.Price, normal: a.NormalPrice, currency: a.Currency, soldOut: a.SoldOut}
		y := offer{price: b.Price, normal: b.NormalPrice, currency: b.Currency, soldOut: b.SoldOut}
		order := cmp.Or(count(a.isListed)-count(b.isListed), count(a.From != fromJSONLD)-count(b.From != fromJSONLD),
			count(a.Currency == "")-count(b.Currency == ""))
		if order == 0 && isMixed {
			order = d.compareCurrencies(x, y)
		}
		return cmp.Or(order, len(b.Variants)-len(a.Variants), compareOffers(x, y),
			slices.Compare([]string{a.ID, a.SKU, a.GTIN, a.MPN, a.Name, a.URL, a.Brand, a.Category},
				[]string{b.ID, b.SKU, b.GTIN, b.MPN, b.Name, b.URL, b.Brand, b.Category}),
			slices.Compare(a.Images, b.Images))
	})
	return ranked
}

// joined merges every description of a product. Those of a used item do not count beside one of a new item.
func (d *document) joined(best *candidate, ranked []*candidate) *Product {
	same := []*candidate{best}
	for _, c := range ranked {
		if c != best && d.isSame(best, c) {
			same = append(same, c)
		}
	}
	// A description that states no condition, such as a theme's, may only repeat the used item's price.
	if slices.ContainsFunc(same, func(c *candidate) bool { return !c.isUsed && c.Price != nil }) &&
		slices.ContainsFunc(same, func(c *candidate) bool { return !equal(c.Price, best.Price) }) {
		same = slices.DeleteFunc(same, func(c *candidate) bool { return c.isUsed })
	}
	own := same[0].Product
	for _, c := range same[1:] {
		d.merge(&own, c.Product)
	}
	return &own
}

// likeliest returns the candidate with the most evidence, unless a different product has as much.
func (d *document) likeliest(ranked []*candidate, found []candidate) *candidate {
	var best *candidate
	most, isTied := 0, false
	for _, c := range ranked {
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
	case d.standsForList(c, found), d.isCategory(c):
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
	case p.Price == nil, len(other.Variants) > 1 && len(p.Variants) < 2 && isComparable,
		// Of two prices, the one that a reader sees is right.
		len(p.Variants) < 2 && isComparable && !equal(p.Price, other.Price) && d.shows(other.Price) && !d.shows(p.Price):
		p.Price, p.NormalPrice, p.From = other.Price, other.NormalPrice, other.From
		if other.Variants != nil || len(p.Variants) > 1 {
			p.Variants = other.Variants
		}
		p.Currency = cmp.Or(other.Currency, p.Currency)
		if other.Variants != nil {
			p.GTIN, p.SoldOut = other.GTIN, other.SoldOut
		}
	case equal(p.Price, other.Price) && isComparable:
		p.Currency, p.NormalPrice = cmp.Or(p.Currency, other.Currency), cmp.Or(p.NormalPrice, other.NormalPrice)
		if p.Variants == nil {
			p.Variants = other.Variants
		}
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
