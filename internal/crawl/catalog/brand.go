package catalog

import (
	"cmp"
	"context"
	"strings"
	"sync"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const maxBrandKeyBytes = 100

// BrandKey is the form in which brands are compared: Hermès and HERMES are one, as are Max Mara and MaxMara.
func BrandKey(brand string) string {
	// Decomposing parts an accent from its letter, and composing again restores the Hangul.
	bare := norm.NFC.String(lettersAndDigits(norm.NFKD.String(brand)))
	return text.Excerpt(text.Fold(cmp.Or(bare, brand)), maxBrandKeyBytes)
}

func lettersAndDigits(s string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return r
		}
		return -1
	}, s)
}

func (p *Product) brandKey() *string {
	if p.BrandName == nil {
		return nil
	}
	return new(BrandKey(*p.BrandName))
}

// NotedBrands holds the Korean names that this process has stored, so that each costs one statement and not one for
// each product. No name is ever deleted. The zero value is ready.
type NotedBrands struct{ pairs sync.Map }

// note remembers what a site calls a brand in Korean. The name then finds that brand in every shop.
func (n *NotedBrands) note(ctx context.Context, tx *db.Tx, p *Product, korean string) error {
	if p.BrandName == nil || korean == "" {
		return nil
	}
	pair := [2]string{*p.brandKey(), BrandKey(korean)}
	if _, noted := n.pairs.Load(pair); noted {
		return nil
	}
	_, err := tx.InsertIfNew(ctx, "INSERT INTO crawl_brands (brand_key, korean_key) VALUES (?, ?)", pair[0], pair[1])
	tx.AfterCommit(func() { n.pairs.Store(pair, true) })
	return err
}

// otherNames returns the keys under which a brand is known in the other language.
func otherNames(ctx context.Context, q db.Querier, brand string) (db.List[string], error) {
	key := BrandKey(brand)
	return db.Values[string](ctx, q, `SELECT korean_key FROM crawl_brands WHERE brand_key = ?
		UNION SELECT brand_key FROM crawl_brands WHERE korean_key = ?`, key, key)
}
