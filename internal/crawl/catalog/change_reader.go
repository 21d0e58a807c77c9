package catalog

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

var changes = db.Source[Change]{
	From: "crawl_changes", Columns: "id, item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at, COALESCE(option_label, '')",
	Fields: func(c *Change) []any {
		return []any{
			&c.id, &c.ItemNo, &c.SellerID, &c.Type, &c.Field, db.JSON(&c.Old), db.JSON(&c.New), &c.RunID, &c.DetectedAt, &c.Option,
		}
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

// fewItems is where looking up the changes of each item becomes dearer than reading the feed until a page is full.
const fewItems = 2048

func (r Reader) changesOfItemsNamed(ctx context.Context, words string) (db.Filter, error) {
	named := ProductFilter{Words: words}.sql()
	if named.Where() == "" {
		return db.Filter{}, nil
	}
	items, err := db.Values[int64](ctx, r.db, "SELECT item_no FROM crawl_products"+named.Where()+" LIMIT ?", named.Args(fewItems)...)
	if len(items) < fewItems {
		return db.Filter{}.And("item_no IN (?)", db.List[int64](items)), err
	}
	named = named.And("item_no = crawl_changes.item_no")
	return db.Filter{}.And("(SELECT COUNT(*) FROM crawl_products"+named.Where()+") > 0", named.Args()...), err
}

func (r Reader) selectingChanges(ctx context.Context, f ChangeFilter) (db.Filter, error) {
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
	selected, err := r.selectingChanges(ctx, filter)
	if err != nil {
		return db.Page[Change]{}, err
	}
	return changes.Page(ctx, r.db, selected, "id DESC", paging)
}

// WalkChanges visits every matching change, a few at a time, oldest first.
func (r Reader) WalkChanges(ctx context.Context, filter ChangeFilter, visit func([]Change) error) error {
	selected, err := r.selectingChanges(ctx, filter)
	if err != nil {
		return err
	}
	return db.Walk(ctx, r.db, changes, selected, "id", func(c Change) int64 { return c.id }, visit)
}

// LastChanges returns, by item number, when the latest change in the history of some products was found.
func (r Reader) LastChanges(ctx context.Context, itemNos []int64) (map[int64]time.Time, error) {
	return db.Pairs[int64, time.Time](ctx, r.db,
		"SELECT item_no, MAX(detected_at) FROM crawl_changes WHERE item_no IN (?) GROUP BY item_no", db.List[int64](itemNos))
}
