package crawler

import (
	"context"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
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

// recordChanges stores and publishes what the run has found.
func (r *lockedRun) recordChanges(ctx context.Context, found []Change) error {
	rows := make([][]any, len(found))
	for i, c := range found {
		c.SellerID, c.RunID, c.DetectedAt = r.SellerID, r.ID, r.tx.Now()
		rows[i] = []any{c.ItemNo, c.SellerID, c.Type, c.Field, string(c.Old), string(c.New), c.RunID, c.DetectedAt, db.NullIfZero(c.Option)}
		if err := ProductChanged.Publish(ctx, r.bus, r.tx, c, bus.Meta{Key: strconv.FormatInt(c.ItemNo, 10), Subject: r.ID}); err != nil {
			return err
		}
	}
	r.Changes += len(found)
	return r.tx.InsertRows(ctx, "crawl_changes (item_no, seller_id, change_type, field, old_value, new_value, run_id, detected_at, option_label)", rows)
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

func (s *Service) changesOfItemsNamed(ctx context.Context, words string) (db.Filter, error) {
	named := ProductFilter{Words: words}.sql()
	if named.Where() == "" {
		return db.Filter{}, nil
	}
	items, err := db.Values[int64](ctx, s.db, "SELECT item_no FROM crawl_products"+named.Where()+" LIMIT ?", named.Args(fewItems)...)
	if len(items) < fewItems {
		return db.Filter{}.And("item_no IN (?)", db.List[int64](items)), err
	}
	named = named.And("item_no = crawl_changes.item_no")
	return db.Filter{}.And("(SELECT COUNT(*) FROM crawl_products"+named.Where()+") > 0", named.Args()...), err
}

func (s *Service) selectingChanges(ctx context.Context, f ChangeFilter) (db.Filter, error) {
	named, err := s.changesOfItemsNamed(ctx, f.Words)
	return named.
		AndIf(len(f.Fields) > 0, "field IN (?)", db.List[string](f.Fields)).
		AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(f.ItemNo != 0, "item_no = ?", f.ItemNo).
		AndIf(f.Type != "", "change_type = ?", f.Type).
		AndIf(!f.Since.IsZero(), "detected_at >= ?", f.Since), err
}

// ListChanges returns a page of changes, newest first.
func (s *Service) ListChanges(ctx context.Context, filter ChangeFilter, paging db.Paging) (db.Page[Change], error) {
	selected, err := s.selectingChanges(ctx, filter)
	if err != nil {
		return db.Page[Change]{}, err
	}
	return changes.Page(ctx, s.db, selected, "id DESC", paging)
}

// WalkChanges visits every matching change, a few at a time, oldest first.
func (s *Service) WalkChanges(ctx context.Context, filter ChangeFilter, visit func([]Change) error) error {
	selected, err := s.selectingChanges(ctx, filter)
	if err != nil {
		return err
	}
	return db.Walk(ctx, s.db, changes, selected, "id", func(c Change) int64 { return c.id }, visit)
}

// LastChanges returns, by item number, when the latest change in the history of some products was found.
func (s *Service) LastChanges(ctx context.Context, itemNos []int64) (map[int64]time.Time, error) {
	latest, err := db.All(ctx, s.db, func(c *Change) []any { return []any{&c.ItemNo, &c.DetectedAt} },
		"SELECT item_no, MAX(detected_at) FROM crawl_changes WHERE item_no IN (?) GROUP BY item_no", db.List[int64](itemNos))
	times := make(map[int64]time.Time, len(latest))
	for _, c := range latest {
		times[c.ItemNo] = c.DetectedAt
	}
	return times, err
}
