package catalog

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Reader answers questions about the stored products and their changes.
type Reader struct{ db *db.DB }

// NewReader returns a Reader of a database.
func NewReader(d *db.DB) Reader { return Reader{d} }

// ProductFilter selects products; a zero field matches all.
type ProductFilter struct {
	SellerID int64
	Status   ProductStatus
	// Words must each occur in the name, the brand or the item number.
	Words string
	// Since selects those with a value that changed or was first learnt then or later, as a copy of them needs.
	Since time.Time
	// ChangedSince selects those whose history has a change then or later.
	ChangedSince time.Time
}

// searchedText comes from the index, and from the wide row only where it may have been cut to fit there.
var searchedText = fmt.Sprintf(`CASE WHEN OCTET_LENGTH(search_text) <= %d THEN search_text ELSE (
	SELECT COALESCE(whole.long_search_text, whole.search_text) FROM crawl_products whole WHERE whole.item_no = crawl_products.item_no) END`,
	maxSearchBytes-utf8.UTFMax)

func (f ProductFilter) sql() db.Filter {
	filter := db.Filter{}.
		AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(f.Status != "", "status = ?", f.Status).
		AndIf(!f.Since.IsZero(), "updated_at >= ?", f.Since).
		AndIf(!f.ChangedSince.IsZero(),
			"EXISTS (SELECT 1 FROM crawl_changes c WHERE c.item_no = crawl_products.item_no AND c.detected_at >= ?)", f.ChangedSince)
	for _, word := range strings.Fields(text.Fold(f.Words)) {
		filter = filter.AndContains(searchedText, word)
	}
	return filter
}

// ListProducts returns a page of products, newest first: the site numbers its items upwards.
func (r Reader) ListProducts(ctx context.Context, filter ProductFilter, paging db.Paging) (db.Page[Product], error) {
	found, err := itemNumbers.Page(ctx, r.db, filter.sql(), "item_no DESC", paging)
	if err != nil {
		return db.Page[Product]{}, err
	}
	content, err := products.All(ctx, r.db, "WHERE item_no IN (?) ORDER BY item_no DESC", db.List[int64](found.Content))
	return db.WithContent(found, content), err
}

// FindProduct returns one product.
func (r Reader) FindProduct(ctx context.Context, itemNo int64) (Product, error) {
	product, err := products.One(ctx, r.db, "WHERE item_no = ?", itemNo)
	return product, db.IfMissing(err, apperr.Because(apperr.NotFound, "PRODUCT_NOT_FOUND",
		apperr.Say("ITEM_NOT_CRAWLED", "item %d has not been crawled", itemNo)))
}

// WalkProducts visits every matching product, a few at a time, by item number.
func (r Reader) WalkProducts(ctx context.Context, filter ProductFilter, visit func([]Product) error) error {
	return db.Walk(ctx, r.db, products, filter.sql(), "item_no", itemNo, visit)
}

// ProductNames returns the names of those items that are stored, by number.
func (r Reader) ProductNames(ctx context.Context, itemNos []int64) (map[int64]string, error) {
	return db.Pairs[int64, string](ctx, r.db, "SELECT item_no, name FROM crawl_products WHERE item_no IN (?)", db.List[int64](itemNos))
}
