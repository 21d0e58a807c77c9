package catalog

import (
	"context"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

var changes = db.Source[Change]{
	From: "crawl_changes",
	Columns: `id, item_no, seller_id, change_type, field, old_value, new_value,
		run_id, detected_at, COALESCE(option_label, ''), currency, first_crawl`,
	Fields: func(c *Change) []any {
		return []any{&c.id, &c.ItemNo, &c.SellerID, &c.Type, &c.Field, db.JSON(&c.Old), db.JSON(&c.New),
			&c.RunID, &c.DetectedAt, &c.Option, &c.Currency, &c.FirstCrawl}
	},
}

// Direction says which way a price moved.
type Direction string

// The directions.
const (
	Down Direction = "down"
	Up   Direction = "up"
)

// ChangeFilter selects changes; a zero field matches all.
type ChangeFilter struct {
	SellerID, ItemNo int64
	Type             ChangeType
	// Until is the first moment that is left out.
	Since, Until time.Time
	// Fields, if there are any, are the only ones wanted.
	Fields []string
	// Words and Brand are as in a ProductFilter.
	Words, Brand string
	// Option is an option's label, or a whole part of one, in any case: M matches "Black / M", but not "XM".
	Option     string
	Direction  Direction
	MinDropPPM int64
	// MaxPrice bounds the new price of a change in what a buyer pays, and for any other change the product's price now.
	// It is read in each product's own currency, so give Currency too where shops differ.
	MaxPrice *money.Amount
	Currency string
	// ByDrop keeps only moves of a price, and puts the largest drop first.
	ByDrop bool
	// RunID and Noteworthy serve watches and the report. Noteworthy leaves out a shop's first crawl, values that
	// became unknown, and prices that a buyer does not pay.
	RunID      string
	Noteworthy bool
}

// fewItems is the number of items above which it is cheaper to scan the changes until a page is full than to look up
// each item's changes.
const fewItems = 2048

// ofProducts selects the changes of the products that a filter names.
func (r Reader) ofProducts(ctx context.Context, f ChangeFilter) (db.Filter, error) {
	named, err := r.Where(ctx, ProductFilter{Words: f.Words, Brand: f.Brand})
	named = named.AndIf(f.Currency != "", "crawl_products.currency = ?", f.Currency)
	if err != nil || named.Where() == "" {
		return db.Filter{}, err
	}
	if f.RunID == "" { // a run's changes are fewer still
		items, err := db.Values[int64](ctx, r.db, "SELECT item_no FROM crawl_products"+named.Where()+" LIMIT ?",
			named.Args(fewItems)...)
		if len(items) < fewItems {
			return db.Filter{}.And("item_no IN (?)", db.List[int64](items)), err
		}
	}
	named = named.And("item_no = crawl_changes.item_no")
	index := OfferIndex
	if f.Words != "" {
		index = SearchIndex
	}
	return db.Filter{}.And("(SELECT COUNT(*) FROM crawl_products"+r.Via(index)+named.Where()+") > 0", named.Args()...), nil
}

// optionReturned also finds an option that came back together with its whole item, which is then the one RESTOCKED.
const optionReturned = `change_type = 'RESTOCKED' OR (change_type = 'STOCK' AND old_value = '0' AND new_value <> 'null'
	AND NOT EXISTS (SELECT 1 FROM crawl_changes twin WHERE twin.item_no = crawl_changes.item_no
		AND twin.run_id = crawl_changes.run_id AND twin.change_type = 'RESTOCKED'
		AND twin.option_label = crawl_changes.option_label))`

func (r Reader) changeFilter(ctx context.Context, f ChangeFilter) (db.Filter, error) {
	filter, err := r.ofProducts(ctx, f)
	option := text.Fold(strings.TrimSpace(f.Option))
	if option != "" {
		filter = filter.AndContains("CONCAT(' / ', LOWER(option_label), ' / ')", LabelSeparator+option+LabelSeparator)
	}
	if option != "" && !f.Since.IsZero() && f.RunID == "" && f.ItemNo == 0 {
		// Changes are read by id, so a rare option would be sought in all history. "+ 0" keeps this on the time's index.
		filter = filter.And("id >= (SELECT MIN(id + 0) FROM crawl_changes WHERE detected_at >= ?)", f.Since)
	}
	if option != "" && f.Type == Restocked {
		filter, f.Type = filter.And(optionReturned), ""
	}
	return filter.
		AndIf(len(f.Fields) > 0, "field IN (?)", db.List[string](f.Fields)).
		AndIf(f.SellerID != 0, "seller_id = ?", f.SellerID).
		AndIf(f.ItemNo != 0, "item_no = ?", f.ItemNo).
		AndIf(f.Type != "", "change_type = ?", f.Type).
		AndIf(!f.Since.IsZero(), "detected_at >= ?", f.Since).
		AndIf(!f.Until.IsZero(), "detected_at < ?", f.Until).
		AndIf(f.ByDrop, "drop_ppm IS NOT NULL").
		AndIf(f.Direction == Down, "drop_ppm > 0").
		AndIf(f.Direction == Up, "drop_ppm < 0").
		AndIf(f.MinDropPPM > 0, "drop_ppm >= ?", f.MinDropPPM).
		AndIf(f.MaxPrice != nil, `COALESCE(new_price,
			(SELECT p.price FROM crawl_products p`+r.Via(OfferIndex)+` WHERE p.item_no = crawl_changes.item_no)) <= ?`,
			f.MaxPrice).
		AndIf(f.RunID != "", "run_id = ?", f.RunID).
		AndIf(f.Noteworthy, `first_crawl = FALSE AND new_value NOT IN ('null', '[]')
			AND (change_type <> 'PRICE' OR series IS NOT NULL)`), err
}

// ListChanges returns a page of changes, newest first unless the filter says otherwise.
func (r Reader) ListChanges(ctx context.Context, filter ChangeFilter, paging db.Paging) (db.Page[Change], error) {
	selected, err := r.changeFilter(ctx, filter)
	if err != nil {
		return db.Page[Change]{}, err
	}
	order := "id DESC"
	if filter.ByDrop {
		order = "drop_ppm DESC, id DESC"
	}
	page, err := changes.Page(ctx, r.db, selected, order, paging)
	if err != nil {
		return page, err
	}
	return page, r.describe(ctx, page.Content)
}

// WalkChanges visits every matching change, a few at a time, oldest first unless the filter says otherwise.
func (r Reader) WalkChanges(ctx context.Context, filter ChangeFilter, visit func([]Change) error) error {
	selected, err := r.changeFilter(ctx, filter)
	if err != nil {
		return err
	}
	describeAndVisit := func(some []Change) error {
		if err := r.describe(ctx, some); err != nil {
			return err
		}
		return visit(some)
	}
	if !filter.ByDrop {
		return db.Walk(ctx, r.db, changes, selected, "id", func(c Change) int64 { return c.id }, describeAndVisit)
	}
	for step := selected; ; {
		some, err := changes.All(ctx, r.db, step.Where()+" ORDER BY drop_ppm DESC, id DESC LIMIT 500", step.Args()...)
		if err != nil || len(some) == 0 {
			return err
		}
		last := some[len(some)-1]
		step = selected.And("drop_ppm <= ? AND (drop_ppm < ? OR id < ?)", last.dropPPM(), last.dropPPM(), last.id)
		if err := describeAndVisit(some); err != nil {
			return err
		}
	}
}

var productNames = db.Source[Product]{
	From: "crawl_products", Columns: "item_no, name, brand_name, url",
	Fields: func(p *Product) []any { return []any{&p.ItemNo, &p.Name, &p.BrandName, &p.URL} },
}

// describe names the products and sellers of some changes, as they are called now.
func (r Reader) describe(ctx context.Context, some []Change) error {
	var itemNos, sellerIDs db.List[int64]
	for _, c := range some {
		itemNos, sellerIDs = append(itemNos, c.ItemNo), append(sellerIDs, c.SellerID)
	}
	named, err := byNumber(productNames.All(ctx, r.db, "WHERE item_no IN (?)", itemNos))
	if err != nil {
		return err
	}
	sellers, err := db.Pairs[int64, string](ctx, r.db, "SELECT id, name FROM crawl_sellers WHERE id IN (?)", sellerIDs)
	for i, c := range some {
		some[i].describe(new(named[c.ItemNo]), sellers[c.SellerID])
	}
	return err
}

// LastChanges returns, by item number, when the latest change in the history of some products was found.
func (r Reader) LastChanges(ctx context.Context, itemNos []int64) (map[int64]time.Time, error) {
	return db.Pairs[int64, time.Time](ctx, r.db,
		"SELECT item_no, MAX(detected_at) FROM crawl_changes WHERE item_no IN (?) GROUP BY item_no",
		db.List[int64](itemNos))
}
