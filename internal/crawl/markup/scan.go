package markup

import (
	"cmp"
	"strings"
	"unicode"

	"golang.org/x/net/html"

	"github.com/pabal-dev/pabal/internal/crawl/money"
)

// Distances are counted in pieces of text after the heading.
const (
	nearHeading   = 40
	besideHeading = 4
	besidePrice   = 4
	maxPriceBytes = 70
	maxLabelBytes = 40
	maxScanned    = 3000 // Elements.
)

// sighting is a sum of money that a reader sees.
type sighting struct {
	price                                      *money.Amount
	currency                                   string
	at                                         int
	isStruck, isFormer, isSale, isTax, isPrice bool
}

// scan reads the page from its heading on.
type scan struct {
	*document
	anchor            *html.Node
	currency, label   string // The label is the text just before.
	distance, scanned int
	isOver            bool
	seen              []sighting
}

func (s *scan) run() {
	for n := s.anchor; n != nil; n = n.Parent {
		for next := n.NextSibling; next != nil; next = next.NextSibling {
			walk(next, s.visit)
		}
	}
}

func (s *scan) visit(n *html.Node) bool {
	if s.scanned++; s.isOver || s.distance > nearHeading || s.scanned > maxScanned || isUnseen(n) {
		return false
	}
	if n.Type == html.TextNode {
		s.readText(n)
	}
	if n.Type != html.ElementNode || asideHint.MatchString(hints(n)) {
		return false
	}
	// The largest element that is one price and no more, since signs and cents often have elements of their own.
	if words := textWithout(n, isEcho); len(words) <= maxPriceBytes && isOnlyMoney(words) {
		s.sight(n, words)
		return false
	}
	return true
}

func (s *scan) readText(n *html.Node) {
	words := line(n.Data)
	small := strings.ToLower(words)
	switch {
	case !strings.ContainsFunc(words, func(r rune) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }):
	case askWords.MatchString(small) || asideWords.MatchString(small) || listWords.MatchString(small):
		s.isOver = true
	case len(words) <= maxPriceBytes && hasSum(words):
		s.sight(n, words)
	default:
		s.distance++
		if s.label = small; len(small) > maxLabelBytes || strings.Contains(small, "%") && !taxWords.MatchString(small) {
			s.label = "" // A sentence, or a badge such as "20% off", says nothing of the next sum.
		}
	}
}

// isEcho reports what is not seen, or is the second of two copies of a price, one for eyes and one for ears.
func isEcho(n *html.Node) bool {
	return isUnseen(n) || attr(n, "aria-hidden") == "true" && n.PrevSibling != nil &&
		hasSum(textOf(n.PrevSibling))
}

func hasDigit(s string) bool { return strings.ContainsAny(s, "0123456789") }

func hasSum(s string) bool { return hasDigit(s) && markedNumberIn(s).MatchString(s) }

// hasWord reports more letters in a row than any mark of money has.
func hasWord(s string) bool {
	letters := 0
	for _, r := range s {
		if letters++; !unicode.Is(unicode.Latin, r) {
			letters = 0
		} else if letters > len("USD") {
			return true
		}
	}
	return false
}

func isOnlyMoney(words string) bool {
	if !hasDigit(words) || hasWord(words) { // which settles most texts far sooner
		return false
	}
	at := markedNumberIn(words).FindStringIndex(words)
	return at != nil && strings.Trim(words[:at[0]]+words[at[1]:], " *.,-–") == ""
}

func (s *scan) sight(n *html.Node, words string) {
	own := strings.ToLower(markedNumberIn(words).ReplaceAllString(words, " "))
	label := s.label + " " + own
	s.label = ""
	s.distance++
	classes, struck := surroundings(n, s.anchor)
	if feeWords.MatchString(label) || feeHint.MatchString(classes) || strings.ContainsAny(words, "+") ||
		len(strings.Fields(own)) > 3 {
		return
	}
	if s.inTile(n, s.anchor) {
		s.isOver = true // What follows a tile is more tiles.
		return
	}
	code := cmp.Or(currencyIn(words), s.currency)
	price := s.amount(words, forPeople, code)
	if price == nil {
		price = s.markedAmount(words, code)
	}
	seen := sighting{
		price: price, currency: code, at: s.distance,
		isStruck: struck,
		isFormer: struck || formerWords.MatchString(label) || formerHint.MatchString(classes),
		isSale:   saleWords.MatchString(label) || saleHint.MatchString(classes),
		isTax:    taxWords.MatchString(label + " " + classes),
		isPrice:  priceWords.MatchString(label) || priceHint.MatchString(classes),
	}
	if seen.isPrice || seen.isFormer || s.distance <= besideHeading && bareWords.MatchString(own) {
		s.seen = append(s.seen, seen)
	}
}

// surroundings returns the hints of a price's elements and of the two around them, and whether it is crossed out.
func surroundings(n, anchor *html.Node) (classes string, struck bool) {
	budget := 20
	note := func(c *html.Node) bool {
		if budget--; budget < 0 || isUnseen(c) || c.Type != html.ElementNode || textOf(c) == "" {
			return false
		}
		classes, struck = classes+" | "+hints(c), struck || isStruck(c)
		return true
	}
	for up, level := n.Parent, 0; up != nil && level < 2 && !contains(up, anchor); up, level = up.Parent, level+1 {
		note(up)
	}
	walk(n, note)
	return classes, struck
}
