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
type Reader struct{ db db.Querier }

// NewReader returns a Reader of a database or of a transaction.
func NewReader(q db.Querier) Reader { return Reader{q} }

// An Index of crawl_products holds all that some filters need, so that they read none of the wide rows.
type Index string

// The indexes.
const (
	// OfferIndex has the seller, the status, the brand and the price.
	OfferIndex Index = "crawl_products_offer"
	// SearchIndex has the seller, the status and the words.
	SearchIndex Index = "crawl_products_search"
)

// Via returns what to write after the table's name, to look products up by their numbers in an index. SQLite would
// otherwise take the primary key, whatever the rows behind it cost.
func (r Reader) Via(index Index) string {
	if d, ok := r.db.(interface{ Dialect() db.Dialect }); ok && d.Dialect() == db.SQLite {
		return " INDEXED BY " + string(index)
	}
	return ""
}

// ProductFilter selects products; a zero field matches all.
type ProductFilter struct {
	SellerID int64
	Status   ProductStatus
	// Words must each occur in the name, the brand or the item number.
	Words string
	// Brand may be in any case, or in Korean.
	Brand string
	// Since selects those with a value that changed or was first learnt then or later: what an incremental copy needs.
	Since time.Time
	// ChangedSince selects those whose history has a change then or later.
	ChangedSince time.Time
}

// searchedText reads the indexed column, and the wide row only where the text may have been cut to fit the index.
var searchedText = fmt.Sprintf(`CASE WHEN OCTET_LENGTH(search_text) <= %d THEN search_text ELSE (
	SELECT COALESCE(whole.long_search_text, whole.search_text) FROM crawl_products whole
	WHERE whole.item_no = crawl_products.item_no) END`, maxSearchBytes-utf8.UTFMax)

// Where returns the filter as a condition on crawl_products.
func (r Reader) Where(ctx context.Context, f ProductFilter) (db.Filter, error) {
	filter := db.Filter{}.
		AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(f.Status != "", "status = ?", f.Status).
		AndIf(!f.Since.IsZero(), "updated_at >= ?", f.Since).
		AndIf(!f.ChangedSince.IsZero(), `EXISTS (SELECT 1 FROM crawl_changes c
			WHERE c.item_no = crawl_products.item_no AND c.detected_at >= ?)`, f.ChangedSince)
	if brand := strings.TrimSpace(f.Brand); brand != "" {
		names, err := otherNames(ctx, r.db, brand)
		if err != nil {
			return filter, err
		}
		// A product that has not been listed since format version 1 has its brand merely in lower case.
		filter = filter.And("brand_key IN (?)", append(names, BrandKey(brand), text.Fold(brand)))
	}
	for _, word := range strings.Fields(text.Fold(f.Words)) {
		brands, err := otherNames(ctx, r.db, word)
		if err != nil {
			return filter, err
		}
		either := db.Filter{}.AndContains(searchedText, word).AndIf(len(brands) > 0, "brand_key IN (?)", brands)
		filter = filter.AndAnyOf(either)
	}
	return filter, nil
}

// ListProducts returns a page of products, newest first: the site numbers its items upwards.
func (r Reader) ListProducts(ctx context.Context, filter ProductFilter, paging db.Paging) (db.Page[Product], error) {
	where, err := r.Where(ctx, filter)
	if err != nil {
		return db.Page[Product]{}, err
	}
	found, err := itemNumbers.Page(ctx, r.db, where, "item_no DESC", paging)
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
	where, err := r.Where(ctx, filter)
	if err != nil {
		return err
	}
	return db.Walk(ctx, r.db, products, where, "item_no", itemNo, visit)
}

// Products returns those of the items that are stored, by number.
func (r Reader) Products(ctx context.Context, itemNos []int64) (map[int64]Product, error) {
	return byNumber(products.All(ctx, r.db, "WHERE item_no IN (?)", db.List[int64](itemNos)))
}

func byNumber(some []Product, err error) (map[int64]Product, error) {
	numbered := make(map[int64]Product, len(some))
	for _, p := range some {
		numbered[p.ItemNo] = p
	}
	return numbered, err
}

// ProductNames returns the names of those items that are stored, by number.
func (r Reader) ProductNames(ctx context.Context, itemNos []int64) (map[int64]string, error) {
	return db.Pairs[int64, string](ctx, r.db, "SELECT item_no, name FROM crawl_products WHERE item_no IN (?)",
		db.List[int64](itemNos))
}
