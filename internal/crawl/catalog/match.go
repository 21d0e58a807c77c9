package catalog

import (
	"context"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// The kinds of match key. A key is its kind and then its value. Products that share one are the same item, except
// that a model code also needs the same brand.
const (
	ByCatalog = "catalog:"
	ByGTIN    = "gtin:"
	ByModel   = "model:"
)

var (
	// A code is a word with three digits or more, and any shorter codes after it, as in "Maya (navy) 1A00134 597X2 779".
	codeInName = regexp.MustCompile(`(?:^|[\s(\[/])((?:[A-Z][-A-Z]*)?\d[-_.A-Z]*\d[-_.A-Z]*\d[-_.A-Z\d]*` +
		`(?:[ /][-_.A-Z]*\d[-_.A-Z\d]*)*)[)\]]?\s*$`)
	// These look like codes, but unrelated items share them: measures, seasons, and the serial numbers that shop
	// builders hand out.
	notACode = regexp.MustCompile(`^(?:(?:\d+(?:ML|MM|CM|KG|GB|TB|MAH|PCS|EA|G|L|M|W|X))+\d*|` +
		`(?:(?:19|20)?\d\d){1,2}(?:SS|FW|AW)|(?:19|20)\d\d(?:(?:19|20)?\d\d)?|(?:SS|FW|AW)\d+|` +
		`(?:P0{3}|SKU|ITEM|PRODUCT).*)$`)
	notNew = regexp.MustCompile(`(?i)\b(?:refurbished|renewed|pre-?owned|used|second[- ]?hand|open[- ]box)\b|중고|리퍼`)
)

// modelKey returns the key of a model code however it is punctuated, or "" for one that is too plain to identify an item.
func modelKey(code string, leastDigitsAlone int) string {
	code = strings.ToUpper(lettersAndDigits(code))
	digits := len(code) - len(strings.Map(func(r rune) rune {
		if unicode.IsDigit(r) {
			return -1
		}
		return r
	}, code))
	if len(code) < 6 || len(code) > 60 || digits < 3 || digits == len(code) && digits < leastDigitsAlone ||
		notACode.MatchString(code) {
		return ""
	}
	return ByModel + code
}

// findMatchKeys never returns nil.
func (p *Product) findMatchKeys() []string {
	keys := []string{}
	if p.catalogID != nil {
		keys = append(keys, ByCatalog+strconv.FormatInt(*p.catalogID, 10))
	}
	if p.GTIN != nil && len(*p.GTIN) <= 14 {
		keys = append(keys, ByGTIN+strings.TrimLeft(*p.GTIN, "0"))
	}
	if p.BrandName != nil {
		if p.modelCode != nil {
			keys = append(keys, modelKey(*p.modelCode, 6))
		}
		// A SKU is often the maker's code. A short number is more likely the shop's own count.
		if p.SKU != nil {
			keys = append(keys, modelKey(*p.SKU, 10))
		}
		if found := codeInName.FindStringSubmatch(p.Name); found != nil {
			keys = append(keys, modelKey(found[1], 8))
		}
	}
	slices.Sort(keys)
	keys = slices.DeleteFunc(slices.Compact(keys), func(key string) bool { return key == "" })
	if len(keys) > 0 && notNew.MatchString(p.Name) { // it then matches only others that are not new
		for i := range keys {
			keys[i] += " used"
		}
	}
	return keys
}

// rematch brings a stored product's match keys up to date. The caller saves the product, with its list of them.
func rematch(ctx context.Context, tx *db.Tx, p *Product) error {
	stored, keys := p.matchKeys, p.findMatchKeys()
	p.matchKeys = keys
	if stored == nil || slices.ContainsFunc(stored, func(key string) bool { return !slices.Contains(keys, key) }) {
		if err := tx.Exec(ctx, "DELETE FROM crawl_match_keys WHERE item_no = ?", p.ItemNo); err != nil {
			return err
		}
		stored = nil
	}
	added := slices.DeleteFunc(slices.Clone(keys), func(key string) bool { return slices.Contains(stored, key) })
	return tx.InsertRows(ctx, matchKeysTable, matchKeyRows(p.ItemNo, added))
}

const matchKeysTable = "crawl_match_keys (match_key, item_no)"

func matchKeyRows(itemNo int64, keys []string) (rows [][]any) {
	for _, key := range keys {
		rows = append(rows, []any{key, itemNo})
	}
	return rows
}
