package product

import (
	"cmp"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// onSale is Product.IsOnSale in SQL, spelt as in the index products_on_sale.
const onSale = "status = 'SELLING' AND NOT hidden AND NOT suspended AND NOT store_suspended"

// onSaleToSearch is onSale, but with words it is spelt so that SQLite reads the table straight through. The index lacks
// the words, and would make it jump about.
func onSaleToSearch(words string) string {
	if strings.TrimSpace(words) == "" {
		return onSale
	}
	return "status = 'SELLING' AND NOT (hidden OR suspended OR store_suspended)"
}

// Sort is an order of products.
type Sort string

// The orders. No order is Newest.
const (
	Newest          Sort = "newest"
	PriceAscending  Sort = "priceAsc"
	PriceDescending Sort = "priceDesc"
	ByName          Sort = "name"
)

func (s Sort) sql() string {
	return cmp.Or(map[Sort]string{
		PriceAscending: "price, id", PriceDescending: "price DESC, id", ByName: "name, id",
	}[s], "id DESC")
}

// Refinement narrows and orders a search; a zero field matches all.
type Refinement struct {
	Category string `query:"category" maxLength:"100"`
	Group    string `query:"group" maxLength:"200"`
	MinPrice int64  `query:"minPrice" minimum:"0"`
	MaxPrice int64  `query:"maxPrice" minimum:"1"`
	InStock  bool   `query:"inStock" doc:"If true, what is sold out is left out."`
	Sort     Sort   `query:"sort" enum:"newest,priceAsc,priceDesc,name" doc:"By default newest."`
}

// Search selects items of the catalogue; a zero field matches all.
type Search struct {
	StoreID string `query:"storeId"`
	Words   string `query:"q" maxLength:"200" doc:"As in the list of products."`
	Refinement
}

func (s Search) sql() (db.Filter, error) {
	storeID, err := web.OptionalUUIDField("storeId", s.StoreID)
	if s.MaxPrice != 0 && s.MinPrice > s.MaxPrice {
		err = apperr.InvalidField("minPrice", "OVER_MAX_PRICE", "must not be over maxPrice")
	}
	filter := db.Filter{}.And(notStaged).AndIf(storeID != "", "store_id = ?", storeID).
		AndIf(s.Category != "", "category = ?", text.Name(s.Category)).
		AndIf(s.Group != "", "group_name = ?", text.Name(s.Group)).
		AndIf(s.MinPrice != 0, "price >= ?", s.MinPrice).AndIf(s.MaxPrice != 0, "price <= ?", s.MaxPrice).
		AndIf(s.InStock, "NOT sold_out")
	for word := range strings.FieldsSeq(text.Fold(s.Words)) {
		filter = filter.AndContains("search_text", word)
	}
	return filter, err
}

// Filter selects products; a zero field matches all.
type Filter struct {
	StoreID string `query:"storeId"`
	Words   string `query:"q" maxLength:"200" doc:"Every word must be part of the name, sku, category, group or options."`
	Refinement
	Status     event.ProductStatus `query:"status" enum:"SELLING,DISCONTINUED,DRAFT"`
	IDs        []string            `query:"ids" maxItems:"100" doc:"Only these products, separated by commas."`
	StockBelow int64               `query:"stockBelow" minimum:"1" doc:"Only those with fewer units than this."`
	// Since selects those that changed then or later, if only in stock.
	Since time.Time
}

func (f Filter) sql() (db.Filter, error) {
	filter, err := Search{f.StoreID, f.Words, f.Refinement}.sql()
	ids := make(db.List[string], len(f.IDs))
	for i := 0; i < len(ids) && err == nil; i++ {
		ids[i], err = web.UUIDField("ids", f.IDs[i])
	}
	return filter.AndIf(f.Status != "", "status = ?", f.Status).AndIf(len(ids) > 0, "id IN (?)", ids).
		AndIf(f.StockBelow != 0, "stock < ?", f.StockBelow).AndIf(!f.Since.IsZero(), "updated_at >= ?", f.Since), err
}
