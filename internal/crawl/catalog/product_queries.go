package crawler

import (
	"context"
	"fmt"
	"strings"
	"time"
	"unicode/utf8"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// listedProducts reads only what the list concerns, and so leaves out the long descriptions.
var listedProducts = db.Source[Product]{
	From: "crawl_products",
	Columns: `item_no, seller_id, status, name, brand_name, price, normal_price, images,
		created_at, updated_at, detail_checked_at, options_checked_at, absences, last_known`,
	Fields: func(p *Product) []any {
		return []any{
			&p.ItemNo, &p.SellerID, &p.Status, &p.Name, &p.BrandName, &p.Price, &p.NormalPrice, db.JSON(&p.Images),
			&p.CreatedAt, &p.UpdatedAt, &p.DetailCheckedAt, &p.OptionsCheckedAt, db.JSON(&p.absences), db.JSON(&p.lastKnown),
		}
	},
}

var products = db.Source[Product]{
	From: "crawl_products",
	Columns: listedProducts.Columns +
		", options, selling_price, stock, sold_out, category, shipping, item_condition, origin, detail_images, offers, description, options_renumbered_at",
	Fields: func(p *Product) []any {
		return append(listedProducts.Fields(p), db.JSON(&p.Options), &p.SellingPrice, &p.Stock, &p.SoldOut, &p.Category,
			db.JSON(&p.Shipping), &p.Condition, &p.Origin, db.JSON(&p.DetailImages), db.JSON(&p.Offers), &p.Description, &p.optionsRenumberedAt)
	},
}

// itemNumbers is answered from an index alone.
var itemNumbers = db.Source[int64]{From: "crawl_products", Columns: "item_no", Fields: func(no *int64) []any { return []any{no} }}

func itemNo(p Product) int64 { return p.ItemNo }

func numbersOf(some []Product) db.List[int64] {
	numbers := make(db.List[int64], len(some))
	for i, p := range some {
		numbers[i] = p.ItemNo
	}
	return numbers
}

func countProducts(ctx context.Context, q db.Querier, filter db.Filter) (int, error) {
	return db.Value[int](ctx, q, "SELECT COUNT(*) FROM crawl_products"+filter.Where(), filter.Args()...)
}

func countListed(ctx context.Context, q db.Querier, sellerID int64) (int, error) {
	return countProducts(ctx, q, db.Filter{}.And("seller_id = ? AND status = ?", sellerID, Listed))
}

// walkLocked visits the matching products, a few at a time and locked: another seller's run may be taking them over.
func (r *lockedRun) walkLocked(ctx context.Context, source db.Source[Product], filter db.Filter, visit func([]Product) error) error {
	return db.Walk(ctx, r.tx, itemNumbers, filter, "item_no", func(no int64) int64 { return no }, func(numbers []int64) error {
		still := filter.And("item_no IN (?)", db.List[int64](numbers))
		locked, err := source.All(ctx, r.tx, still.Where()+" ORDER BY item_no FOR UPDATE", still.Args()...)
		if err != nil {
			return err
		}
		return visit(locked)
	})
}

func insertProducts(ctx context.Context, tx *db.Tx, added []Product) error {
	rows := make([][]any, len(added))
	for i, p := range added {
		start, whole := p.searchText()
		rows[i] = []any{p.ItemNo, p.SellerID, p.Status, p.Name, p.BrandName, p.Price, p.NormalPrice, db.JSON(&p.Images), start, whole, tx.Now(), tx.Now()}
	}
	return tx.InsertRows(ctx, `crawl_products (item_no, seller_id, status, name, brand_name, price, normal_price, images,
		search_text, long_search_text, created_at, updated_at)`, rows)
}

// saveListed stores the list's fields.
func saveListed(ctx context.Context, tx *db.Tx, p *Product) error {
	start, whole := p.searchText()
	return tx.Exec(ctx, `UPDATE crawl_products SET seller_id = ?, status = ?, name = ?, brand_name = ?, price = ?, normal_price = ?,
		images = ?, search_text = ?, long_search_text = ?, absences = ?, last_known = ?,
		updated_at = ?, detail_checked_at = ?, options_checked_at = ? WHERE item_no = ?`,
		p.SellerID, p.Status, p.Name, p.BrandName, p.Price, p.NormalPrice,
		db.JSON(&p.Images), start, whole, jsonOrNull(p.absences), jsonOrNull(p.lastKnown),
		p.UpdatedAt, p.DetailCheckedAt, p.OptionsCheckedAt, p.ItemNo)
}

// saveOwed stores the debt of each fetch that is about to be queued. Only a reply that is taken
// in clears it, so it outlasts a 404, a failure and a cancelled run.
func saveOwed(ctx context.Context, tx *db.Tx, fetches []Task) error {
	owed := map[TaskType]db.List[int64]{}
	for _, task := range fetches {
		owed[task.Type] = append(owed[task.Type], *task.ItemNo)
	}
	for kind, column := range map[TaskType]string{DetailTask: "detail_checked_at", OptionTask: "options_checked_at"} {
		if len(owed[kind]) == 0 {
			continue
		}
		if err := tx.Exec(ctx, "UPDATE crawl_products SET "+column+" = NULL WHERE item_no IN (?) AND "+column+" IS NOT NULL", owed[kind]); err != nil {
			return err
		}
	}
	return nil
}

func saveDetail(ctx context.Context, tx *db.Tx, p *Product) error {
	return tx.Exec(ctx, `UPDATE crawl_products SET selling_price = ?, stock = ?, sold_out = ?, category = ?, shipping = ?, item_condition = ?,
		origin = ?, detail_images = ?, offers = ?, description = ?, absences = ?, last_known = ?,
		updated_at = ?, detail_checked_at = ? WHERE item_no = ?`,
		p.SellingPrice, p.Stock, p.SoldOut, p.Category, db.JSON(&p.Shipping), p.Condition,
		p.Origin, db.JSON(&p.DetailImages), db.JSON(&p.Offers), p.Description, jsonOrNull(p.absences), jsonOrNull(p.lastKnown),
		p.UpdatedAt, p.DetailCheckedAt, p.ItemNo)
}

func saveOptions(ctx context.Context, tx *db.Tx, p *Product) error {
	return tx.Exec(ctx, "UPDATE crawl_products SET options = ?, options_renumbered_at = ?, updated_at = ?, options_checked_at = ? WHERE item_no = ?",
		db.JSON(&p.Options), p.optionsRenumberedAt, p.UpdatedAt, tx.Now(), p.ItemNo)
}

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
func (s *Service) ListProducts(ctx context.Context, filter ProductFilter, paging db.Paging) (db.Page[Product], error) {
	found, err := itemNumbers.Page(ctx, s.db, filter.sql(), "item_no DESC", paging)
	if err != nil {
		return db.Page[Product]{}, err
	}
	content, err := products.All(ctx, s.db, "WHERE item_no IN (?) ORDER BY item_no DESC", db.List[int64](found.Content))
	return db.WithContent(found, content), err
}

// FindProduct returns one product.
func (s *Service) FindProduct(ctx context.Context, itemNo int64) (Product, error) {
	product, err := products.One(ctx, s.db, "WHERE item_no = ?", itemNo)
	return product, orRefuse(err, productNotFound(itemNo))
}

// WalkProducts visits every matching product, a few at a time, by item number.
func (s *Service) WalkProducts(ctx context.Context, filter ProductFilter, visit func([]Product) error) error {
	return db.Walk(ctx, s.db, products, filter.sql(), "item_no", itemNo, visit)
}
