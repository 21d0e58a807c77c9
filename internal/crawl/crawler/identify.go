package crawler

import (
	"cmp"
	"context"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/language"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// A page's id of its product cannot be trusted by itself: shops leave it out, change it with the default variant, and
// give the same one to unrelated items. Taking two products for one would report the difference of their prices as a
// change, so an id counts only together with a second sign.

// identify sets an item's number and id, and returns its product, locked, if that is stored.
func (r *lockedRun) identify(ctx context.Context, page shopPage, item *catalog.Item, found source.ProductPage,
) (p catalog.Product, stored bool, err error) {
	givenID := item.ExternalID
	item.ExternalID = cmp.Or(givenID, addressAsID(page.url, found.Canonical))
	if page.itemNo != nil {
		if p, err = catalog.Lock(ctx, r.tx, *page.itemNo); err != nil {
			return p, false, err
		}
		// A page keeps its product, unless that has been replaced or the address now leads to another.
		samePrice := p.Price != nil && item.Price != nil && *p.Price == *item.Price
		if p.ExternalID == givenID || p.Name == item.Name ||
			givenID == "" && !found.Moved && (samePrice || isRenamed(p, *item)) {
			item.ItemNo, item.ExternalID = p.ItemNo, cmp.Or(givenID, p.ExternalID)
			return p, true, nil
		}
	}
	// The first key is the id, for the product that had it first. The second is for any other with that id.
	for _, key := range []string{item.ExternalID, item.ExternalID + " " + urlKey(item.GTIN+" "+item.Name)} {
		numbers, err := r.writer().Numbers(ctx, []string{key})
		if err != nil {
			return p, false, err
		}
		item.ItemNo = numbers[key]
		p, err = catalog.Lock(ctx, r.tx, item.ItemNo)
		alike := looksAlike(p, *item, page.url, found) || givenID == "" && isRenamed(p, *item)
		if wasReplaced := page.itemNo != nil && *page.itemNo == item.ItemNo; err != nil || alike && !wasReplaced {
			return p, err == nil, db.IfMissing(err, nil)
		}
	}
	return p, true, nil
}

// addressAsID stands in for the id of a product that has none. Some shops give every page one canonical address: the
// home page, or the page without the query that says which product it is.
func addressAsID(address, canonical string) string {
	id, own := withoutLanguage(canonical), withoutLanguage(address)
	if strings.Trim(id, "/") == "" || strings.HasPrefix(own, id+"?") {
		return own
	}
	return id
}

// isRenamed reports whether an item with no id is a product under a new name: it has that product's first
// image, or the shorter name has over half of its words in the other.
func isRenamed(p catalog.Product, item catalog.Item) bool {
	if sameFirstImage(p, item) {
		return true
	}
	words := func(name string) []string {
		return strings.FieldsFunc(text.Fold(name), func(r rune) bool { return !unicode.IsLetter(r) && !unicode.IsDigit(r) })
	}
	was, is := words(p.Name), words(item.Name)
	shorter := min(len(was), len(is))
	return 2*len(slices.DeleteFunc(was, func(word string) bool { return !slices.Contains(is, word) })) > shorter
}

func sameFirstImage(p catalog.Product, item catalog.Item) bool {
	return len(p.Images) > 0 && len(item.Images) > 0 && p.Images[0] == item.Images[0]
}

// looksAlike reports whether an item that has a product's id shows a second sign of being that product.
func looksAlike(p catalog.Product, item catalog.Item, address string, found source.ProductPage) bool {
	if p.GTIN != nil && item.GTIN != "" {
		return *p.GTIN == item.GTIN
	}
	sameAddress := func(other string) bool { return p.URL != nil && withoutLanguage(other) == withoutLanguage(*p.URL) }
	return p.Name == item.Name || sameAddress(address) || slices.ContainsFunc(found.Twins, sameAddress) ||
		sameFirstImage(p, item)
}

var languageFolder = regexp.MustCompile(`^/([a-zA-Z]{2})(?:[-_][a-zA-Z]{2,4})?/`)

// withoutLanguage returns the path and query that the translations of a page share.
func withoutLanguage(address string) string {
	parsed, err := url.Parse(address)
	if err != nil {
		return address
	}
	path, query := parsed.EscapedPath(), parsed.Query()
	if found := languageFolder.FindStringSubmatch(path); found != nil {
		if _, err := language.ParseBase(found[1]); err == nil {
			path = path[len(found[0])-1:]
		}
	}
	for _, name := range []string{"lang", "language", "locale", "hl"} {
		query.Del(name)
	}
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}
