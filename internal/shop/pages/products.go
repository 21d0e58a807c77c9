package console

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func (c *console) addProducts() {
	c.page("shop/products", show(product.Name, "shop-products", c.shopProducts))
	c.page("shop/products/{id}", show(product.Name, "ledger", c.ledger))
	c.act("shop/products/{id}/stock", product.Name, c.adjustStock)
	export(c, "shop-products", product.Name, func(v *visit, each func([]product.ExportedProduct) error) error {
		format, _ := sheet.ParseFormat(v.Query("format")) // export has checked it
		return c.Shop.Product.WalkExport(v.ctx(), shopProductFilter(v), format, each)
	})
	upload(c, "products", product.Name, func(v *visit, file sheet.File, dryRun bool) (product.ImportSummary, error) {
		rule, err := product.ParseStockRule(v.form("stock"))
		if err != nil {
			return product.ImportSummary{}, apperr.InField("stock", err)
		}
		return c.Shop.Product.Import(v.ctx(), v.form("storeId"), file, product.ImportOptions{Stock: rule, DryRun: dryRun})
	})

	c.page("shop/stores", show(store.Name, "stores", func(v *visit) (listing[store.Store], error) {
		page, err := c.Shop.Store.ListStores(v.ctx(), v.operator(), store.Filter{Status: store.Status(v.Query("status")), Words: v.words()}, v.paging())
		return listOf(v, page), err
	}))
}

func shopProductFilter(v *visit) product.Filter {
	return product.Filter{StoreID: v.Query("store"), Status: event.ProductStatus(v.Query("status")), Words: v.words(), Since: v.since()}
}

type shopProductList struct {
	listing[product.Product]
	stores
}

func (c *console) shopProducts(v *visit) (list shopProductList, err error) {
	page, err := c.Shop.Product.ListProducts(v.ctx(), v.operator(), shopProductFilter(v), v.paging())
	if err == nil {
		list.listing = listOf(v, page)
		list.stores, err = c.storesToChoose(v, pluck(page.Content, func(p product.Product) string { return p.StoreID }))
	}
	return list, err
}

type ledgerView struct {
	product.Product
	stores
	Ledger listing[product.Movement]
}

func (c *console) ledger(v *visit) (view ledgerView, err error) {
	if view.Product, err = c.Shop.Product.FindProduct(v.ctx(), v.operator(), v.r.PathValue("id")); err != nil {
		return view, err
	}
	filter := product.LedgerFilter{Kind: product.MovementKind(v.Query("kind")), Words: v.words()}
	page, err := c.Shop.Product.Ledger(v.ctx(), v.operator(), view.ID, filter, v.paging())
	if err == nil {
		view.Ledger = listOf(v, page)
		view.stores, err = c.storesNamed(v, view.StoreID)
	}
	return view, err
}

func (c *console) adjustStock(v *visit) error {
	delta, err := strconv.ParseInt(strings.TrimSpace(v.form("delta")), 10, 32)
	if err != nil {
		return apperr.InvalidField("delta", "NOT_A_DELTA", "must be a whole number, such as 10 or -3")
	}
	var adjusted product.Product
	repeated, err := c.onceForForm(v, func(ctx context.Context, tx *db.Tx) (err error) {
		adjusted, err = c.Shop.Product.Adjust(ctx, tx, v.operator(), v.r.PathValue("id"), product.StockChange{Delta: delta, Reason: new(v.form("reason"))})
		return err
	})
	if repeated {
		return v.goBack(err, v.say("This adjustment was sent before, and has counted once."))
	}
	return v.goBack(err, v.say("The stock is now %d.", adjusted.Stock))
}

// stores holds names by id. Where Store runs in another process there are none, and ids stand in.
type stores struct {
	names map[string]string
	note  []option
}

// StoreName returns a store's name, or else the end of its id.
func (s stores) StoreName(id string) string { return cmp.Or(s.names[id], shortID(id)) }

// Stores returns those that have a name, to choose from.
func (s stores) Stores() []option { return append(optionsOf(s.names), s.note...) }

func (c *console) storesNamed(v *visit, ids ...string) (s stores, err error) {
	if c.Shop.Store != nil {
		s.names, err = c.Shop.Store.Names(v.ctx(), ids)
	}
	return s, err
}

// storesToChoose is storesNamed with the newest stores and the chosen one too.
func (c *console) storesToChoose(v *visit, ids []string) (stores, error) {
	if c.Shop.Store == nil {
		return stores{}, nil
	}
	page, err := c.Shop.Store.ListStores(v.ctx(), v.operator(), store.Filter{Status: store.Active}, db.Paging{Size: maxOptions, CountUpTo: maxOptions + 1})
	if err != nil {
		return stores{}, err
	}
	ids = append(ids, pluck(page.Content, func(s store.Store) string { return s.ID })...)
	named, err := c.storesNamed(v, append(ids, v.Query("store"))...)
	named.note = v.noteOfMore(page.Last)
	return named, err
}
