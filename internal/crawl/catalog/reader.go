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
	// Since selects those with a value that changed or was first learnt then or later: what an incremental copy needs.
	Since time.Time
	// ChangedSince selects those whose history has a change then or later.
	ChangedSince time.Time
}

// searchedText reads the indexed column, and the wide row only where the text may have been cut to fit the index.
var searchedText = fmt.Sprintf(`CASE WHEN OCTET_LENGTH(search_text) <= %d THEN search_text ELSE (
	SELECT COALESCE(whole.long_search_text, whole.search_text) FROM crawl_products whole
	WHERE whole.item_no = crawl_products.item_no) END`, maxSearchBytes-utf8.UTFMax)

func (f ProductFilter) sql() db.Filter {
	filter := db.Filter{}.
		AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(f.Status != "", "status = ?", f.Status).
		AndIf(!f.Since.IsZero(), "updated_at >= ?", f.Since).
		AndIf(!f.ChangedSince.IsZero(), `EXISTS (SELECT 1 FROM crawl_changes c
			WHERE c.item_no = crawl_products.item_no AND c.detected_at >= ?)`, f.ChangedSince)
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
	return db.Pairs[int64, string](ctx, r.db, "SELECT item_no, name FROM crawl_products WHERE item_no IN (?)",
		db.List[int64](itemNos))
}

var changes = db.Source[Change]{
	From: "crawl_changes",
	Columns: `id, item_no, seller_id, change_type, field, old_value, new_value,
		run_id, detected_at, COALESCE(option_label, '')`,
	Fields: func(c *Change) []any {
		return []any{&c.id, &c.ItemNo, &c.SellerID, &c.Type, &c.Field, db.JSON(&c.Old), db.JSON(&c.New),
			&c.RunID, &c.DetectedAt, &c.Option}
	},
}

// ChangeFilter selects changes; a zero field matches all.
type ChangeFilter struct {
	SellerID, ItemNo int64
	Type             ChangeType
	Since            time.Time
	// Fields, if there are any, are the only ones wanted.
	Fields []string
	// Words must each occur in the product's name, brand or item number.
	Words string
}

// fewItems is the number of items above which it is cheaper to scan the changes until a page is full than to look up
// each item's changes.
const fewItems = 2048

func (r Reader) changesOfItemsNamed(ctx context.Context, words string) (db.Filter, error) {
	named := ProductFilter{Words: words}.sql()
	if named.Where() == "" {
		return db.Filter{}, nil
	}
	items, err := db.Values[int64](ctx, r.db, "SELECT item_no FROM crawl_products"+named.Where()+" LIMIT ?",
		named.Args(fewItems)...)
	if len(items) < fewItems {
		return db.Filter{}.And("item_no IN (?)", db.List[int64](items)), err
	}
	named = named.And("item_no = crawl_changes.item_no")
	return db.Filter{}.And("(SELECT COUNT(*) FROM crawl_products"+named.Where()+") > 0", named.Args()...), err
}

func (r Reader) changeFilter(ctx context.Context, f ChangeFilter) (db.Filter, error) {
	named, err := r.changesOfItemsNamed(ctx, f.Words)
	return named.
		AndIf(len(f.Fields) > 0, "field IN (?)", db.List[string](f.Fields)).
		AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(f.ItemNo != 0, "item_no = ?", f.ItemNo).
		AndIf(f.Type != "", "change_type = ?", f.Type).
		AndIf(!f.Since.IsZero(), "detected_at >= ?", f.Since), err
}

// ListChanges returns a page of changes, newest first.
func (r Reader) ListChanges(ctx context.Context, filter ChangeFilter, paging db.Paging) (db.Page[Change], error) {
	selected, err := r.changeFilter(ctx, filter)
	if err != nil {
		return db.Page[Change]{}, err
	}
	return changes.Page(ctx, r.db, selected, "id DESC", paging)
}

// WalkChanges visits every matching change, a few at a time, oldest first.
func (r Reader) WalkChanges(ctx context.Context, filter ChangeFilter, visit func([]Change) error) error {
	selected, err := r.changeFilter(ctx, filter)
	if err != nil {
		return err
	}
	return db.Walk(ctx, r.db, changes, selected, "id", func(c Change) int64 { return c.id }, visit)
}

// LastChanges returns, by item number, when the latest change in the history of some products was found.
func (r Reader) LastChanges(ctx context.Context, itemNos []int64) (map[int64]time.Time, error) {
	return db.Pairs[int64, time.Time](ctx, r.db,
		"SELECT item_no, MAX(detected_at) FROM crawl_changes WHERE item_no IN (?) GROUP BY item_no",
		db.List[int64](itemNos))
}
