package catalog

import (
	"context"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// listedProducts reads only what the list concerns, and so leaves out the long descriptions.
var listedProducts = db.Source[Product]{
	From: "crawl_products",
	Columns: `item_no, seller_id, status, name, brand_name, price, normal_price, images,
		created_at, updated_at, detail_checked_at, options_checked_at, absences, last_known,
		url, COALESCE(external_id, ''), currency, rate, gtin, sku, model_code, catalog_id, match_keys, read_at, rebased_at,
		selectors`,
	Fields: func(p *Product) []any {
		return []any{
			&p.ItemNo, &p.SellerID, &p.Status, &p.Name, &p.BrandName, &p.Price, &p.NormalPrice, db.JSON(&p.Images),
			&p.CreatedAt, &p.UpdatedAt, &p.DetailCheckedAt, &p.OptionsCheckedAt, db.JSON(&p.absences), db.JSON(&p.lastKnown),
			&p.URL, &p.ExternalID, &p.Currency, &p.rate, &p.GTIN, &p.SKU, &p.modelCode, &p.catalogID, db.JSON(&p.matchKeys),
			&p.ReadAt, &p.rebasedAt, &p.selectors,
		}
	},
}

var products = db.Source[Product]{
	From: "crawl_products",
	Columns: listedProducts.Columns + `, options, selling_price, stock, sold_out, category, shipping,
		item_condition, origin, detail_images, offers, description, options_renumbered_at`,
	Fields: func(p *Product) []any {
		return append(listedProducts.Fields(p), db.JSON(&p.Options), &p.SellingPrice, &p.Stock, &p.SoldOut,
			&p.Category, db.JSON(&p.Shipping), &p.Condition, &p.Origin, db.JSON(&p.DetailImages), db.JSON(&p.Offers),
			&p.Description, &p.optionsRenumberedAt)
	},
}

// itemNumbers is answered from an index alone.
var itemNumbers = db.Source[int64]{
	From: "crawl_products", Columns: "item_no", Fields: func(no *int64) []any { return []any{no} },
}

func itemNo(p Product) int64 { return p.ItemNo }

func numbersOf(some []Product) db.List[int64] {
	numbers := make(db.List[int64], len(some))
	for i, p := range some {
		numbers[i] = p.ItemNo
	}
	return numbers
}

// Count counts the products that match a filter on crawl_products.
func Count(ctx context.Context, q db.Querier, filter db.Filter) (int, error) {
	return db.Value[int](ctx, q, "SELECT COUNT(*) FROM crawl_products"+filter.Where(), filter.Args()...)
}

// ListedBy selects a seller's listed products.
func ListedBy(sellerID int64) db.Filter {
	return db.Filter{}.And("seller_id = ? AND status = ?", sellerID, Listed)
}

// walkLocked visits the matching products, a few at a time and locked: another seller's run may be taking them over.
func (w Writer) walkLocked(ctx context.Context, from db.Source[Product], f db.Filter, visit func([]Product) error) error {
	return db.Walk(ctx, w.Tx, itemNumbers, f, "item_no", func(no int64) int64 { return no }, func(numbers []int64) error {
		still := f.And("item_no IN (?)", db.List[int64](numbers))
		locked, err := from.All(ctx, w.Tx, still.Where()+" ORDER BY item_no FOR UPDATE", still.Args()...)
		if err != nil {
			return err
		}
		return visit(locked)
	})
}

// Insert stores products that Writer.NewProduct has made.
func Insert(ctx context.Context, tx *db.Tx, added []Product) error {
	var rows, keys [][]any
	for _, p := range added {
		start, whole := p.searchText()
		p.matchKeys = p.findMatchKeys()
		keys = append(keys, matchKeyRows(p.ItemNo, p.matchKeys)...)
		rows = append(rows, []any{
			p.ItemNo, p.SellerID, p.Status, p.Name, p.BrandName, p.Price, p.NormalPrice, db.JSON(&p.Images), start, whole,
			tx.Now(), tx.Now(), p.URL, p.ExternalID, p.Currency, p.rate, p.GTIN, p.SKU, p.modelCode, p.brandKey(),
			db.JSON(&p.matchKeys), db.JSON(&p.Options), p.SoldOut, p.Category, p.selectors,
			p.lowestPrice(false),
		})
	}
	return errors.Join(tx.InsertRows(ctx, `crawl_products (item_no, seller_id, status, name, brand_name, price,
		normal_price, images, search_text, long_search_text, created_at, updated_at, url, external_id, currency, rate,
		gtin, sku, model_code, brand_key, match_keys, options, sold_out, category, selectors, price_in_stock)`, rows),
		tx.InsertRows(ctx, matchKeysTable, keys))
}

func saveListed(ctx context.Context, tx *db.Tx, p *Product) error {
	start, whole := p.searchText()
	if err := rematch(ctx, tx, p); err != nil {
		return err
	}
	return tx.Exec(ctx, `UPDATE crawl_products SET seller_id = ?, status = ?, name = ?, brand_name = ?,
		price = ?, normal_price = ?, images = ?, search_text = ?, long_search_text = ?, absences = ?, last_known = ?,
		updated_at = ?, detail_checked_at = ?, options_checked_at = ?, url = ?, external_id = ?, currency = ?, rate = ?,
		gtin = ?, sku = ?, model_code = ?, brand_key = ?, rebased_at = ?, match_keys = ? WHERE item_no = ?`,
		p.SellerID, p.Status, p.Name, p.BrandName, p.Price, p.NormalPrice,
		db.JSON(&p.Images), start, whole, jsonOrNull(p.absences), jsonOrNull(p.lastKnown),
		p.UpdatedAt, p.DetailCheckedAt, p.OptionsCheckedAt, p.URL, p.ExternalID, p.Currency, p.rate,
		p.GTIN, p.SKU, p.modelCode, p.brandKey(), p.rebasedAt, db.JSON(&p.matchKeys), p.ItemNo)
}

// saveAvailability stores what an item that comes with its options adds to the list's fields.
func saveAvailability(ctx context.Context, tx *db.Tx, p *Product) error {
	return tx.Exec(ctx, `UPDATE crawl_products SET options = ?, options_renumbered_at = ?, sold_out = ?, category = ?,
		selectors = ?, price_in_stock = ? WHERE item_no = ?`,
		db.JSON(&p.Options), p.optionsRenumberedAt, p.SoldOut, p.Category, p.selectors, p.lowestPrice(false), p.ItemNo)
}

func saveDetail(ctx context.Context, tx *db.Tx, p *Product) error {
	if err := rematch(ctx, tx, p); err != nil {
		return err
	}
	return tx.Exec(ctx, `UPDATE crawl_products SET selling_price = ?, stock = ?, sold_out = ?, category = ?, shipping = ?,
		item_condition = ?, origin = ?, detail_images = ?, offers = ?, description = ?, catalog_id = ?, read_at = ?,
		absences = ?, last_known = ?, updated_at = ?, detail_checked_at = ?, match_keys = ? WHERE item_no = ?`,
		p.SellingPrice, p.Stock, p.SoldOut, p.Category, db.JSON(&p.Shipping), p.Condition,
		p.Origin, db.JSON(&p.DetailImages), db.JSON(&p.Offers), p.Description, p.catalogID, p.ReadAt,
		jsonOrNull(p.absences), jsonOrNull(p.lastKnown), p.UpdatedAt, p.DetailCheckedAt, db.JSON(&p.matchKeys), p.ItemNo)
}

func saveOptions(ctx context.Context, tx *db.Tx, p *Product) error {
	return tx.Exec(ctx, `UPDATE crawl_products
		SET options = ?, options_renumbered_at = ?, updated_at = ?, options_checked_at = ? WHERE item_no = ?`,
		db.JSON(&p.Options), p.optionsRenumberedAt, p.UpdatedAt, p.OptionsCheckedAt, p.ItemNo)
}

func saveAbsences(ctx context.Context, tx *db.Tx, p *Product) error {
	return tx.Exec(ctx, "UPDATE crawl_products SET absences = ? WHERE item_no = ?", jsonOrNull(p.absences), p.ItemNo)
}

// jsonOrNull stores an empty map as NULL, so that a query can find the others.
func jsonOrNull[V any](values map[string]V) any {
	if len(values) == 0 {
		return nil
	}
	return db.JSON(&values)
}

// Lock returns a whole product, locked.
func Lock(ctx context.Context, tx *db.Tx, itemNo int64) (Product, error) {
	p, err := products.One(ctx, tx, "WHERE item_no = ? FOR UPDATE", itemNo)
	if err != nil {
		return p, fmt.Errorf("product %d: %w", itemNo, err)
	}
	return p, nil
}

// LockAll is Lock for those of some items that are stored. It returns them by item number.
func LockAll(ctx context.Context, tx *db.Tx, itemNos db.List[int64]) (map[int64]*Product, error) {
	locked, err := products.All(ctx, tx, "WHERE item_no IN (?) ORDER BY item_no FOR UPDATE", itemNos)
	numbered := make(map[int64]*Product, len(locked))
	for i := range locked {
		numbered[locked[i].ItemNo] = &locked[i]
	}
	return numbered, err
}

// LockListed locks those of the items that are stored, and returns by item number the fields that they concern.
func LockListed(ctx context.Context, tx *db.Tx, items []Item) (map[int64]Product, error) {
	numbers, from := make(db.List[int64], len(items)), listedProducts
	for i, item := range items {
		if numbers[i] = item.ItemNo; item.Options != nil {
			from = products
		}
	}
	return byNumber(from.All(ctx, tx, "WHERE item_no IN (?) ORDER BY item_no FOR UPDATE", numbers))
}
