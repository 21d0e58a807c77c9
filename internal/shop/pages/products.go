package pages

import (
	"cmp"
	"context"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

func (p pages) addProducts() {
	p.Page("shop/products", console.Show(product.Name, "shop-products", p.products))
	p.Page("shop/products/{id}", console.Show(product.Name, "ledger", p.ledger))
	p.Act("shop/products/{id}/stock", product.Name, p.adjustStock)
	console.Export(p.Console, "shop-products", product.Name,
		func(v *console.Visit, each func([]product.ExportedProduct) error) error {
			format, _ := sheet.ParseFormat(v.Query("format")) // export has checked it
			return p.Product.WalkExport(v.Context(), productFilter(v), format, each)
		})
	console.Upload(p.Console, "products", product.Name,
		func(v *console.Visit, file sheet.File, dryRun bool) (product.ImportSummary, error) {
			rule, err := product.ParseStockRule(v.Posted("stock"))
			if err != nil {
				return product.ImportSummary{}, apperr.InField("stock", err)
			}
			options := product.ImportOptions{Stock: rule, DryRun: dryRun}
			return p.Product.Import(v.Context(), v.Posted("storeId"), file, options)
		})

	p.Page("shop/stores", console.Show(store.Name, "stores", func(v *console.Visit) (console.Listing[store.Store], error) {
		filter := store.Filter{Status: store.Status(v.Query("status")), Words: v.Words()}
		page, err := p.Store.ListStores(v.Context(), operator(v), filter, v.Paging())
		return console.ListOf(v, page), err
	}))
}

func productFilter(v *console.Visit) product.Filter {
	status := event.ProductStatus(v.Query("status"))
	return product.Filter{StoreID: v.Query("store"), Status: status, Words: v.Words(), Since: v.Since()}
}

type productList struct {
	console.Listing[product.Product]
	stores
}

func (p pages) products(v *console.Visit) (list productList, err error) {
	page, err := p.Product.ListProducts(v.Context(), operator(v), productFilter(v), v.Paging())
	if err == nil {
		list.Listing = console.ListOf(v, page)
		ids := console.Map(page.Content, func(item product.Product) string { return item.StoreID })
		list.stores, err = p.storesToChoose(v, ids)
	}
	return list, err
}

type ledgerView struct {
	product.Product
	stores
	Ledger console.Listing[product.Movement]
}

func (p pages) ledger(v *console.Visit) (view ledgerView, err error) {
	if view.Product, err = p.Product.FindProduct(v.Context(), operator(v), v.PathID()); err != nil {
		return view, err
	}
	filter := product.LedgerFilter{Kind: product.MovementKind(v.Query("kind")), Words: v.Words()}
	page, err := p.Product.Ledger(v.Context(), operator(v), view.ID, filter, v.Paging())
	if err == nil {
		view.Ledger = console.ListOf(v, page)
		view.stores, err = p.storesNamed(v, view.StoreID)
	}
	return view, err
}

func (p pages) adjustStock(v *console.Visit) error {
	delta, err := strconv.ParseInt(strings.TrimSpace(v.Posted("delta")), 10, 32)
	if err != nil {
		return apperr.InvalidField("delta", "NOT_A_DELTA", "must be a whole number, such as 10 or -3")
	}
	var adjusted product.Product
	repeated, err := p.OnceForForm(v, func(ctx context.Context, tx *db.Tx) (err error) {
		change := product.StockChange{Delta: delta, Reason: new(v.Posted("reason"))}
		adjusted, err = p.Product.Adjust(ctx, tx, operator(v), v.PathID(), change)
		return err
	})
	if repeated {
		return v.GoBack(err, v.Say("This adjustment was sent before, and has counted once."))
	}
	return v.GoBack(err, v.Say("The stock is now %d.", adjusted.Stock))
}

// stores holds names by id. Where Store runs in another process there are none, and ids stand in.
type stores struct {
	names map[string]string
	note  []console.Option
}

// StoreName returns a store's name, or else the end of its id.
func (s stores) StoreName(id string) string { return cmp.Or(s.names[id], console.ShortID(id)) }

// Stores returns those that have a name, to choose from.
func (s stores) Stores() []console.Option { return append(console.OptionsOf(s.names), s.note...) }

func (p pages) storesNamed(v *console.Visit, ids ...string) (s stores, err error) {
	if p.Store != nil {
		s.names, err = p.Store.Names(v.Context(), ids)
	}
	return s, err
}

// storesToChoose is storesNamed with the newest stores and the chosen one too.
func (p pages) storesToChoose(v *console.Visit, ids []string) (stores, error) {
	if p.Store == nil {
		return stores{}, nil
	}
	page, err := p.Store.ListStores(v.Context(), operator(v), store.Filter{Status: store.Active},
		db.Paging{Size: console.MaxOptions, CountUpTo: console.MaxOptions + 1})
	if err != nil {
		return stores{}, err
	}
	ids = append(ids, console.Map(page.Content, func(s store.Store) string { return s.ID })...)
	named, err := p.storesNamed(v, append(ids, v.Query("store"))...)
	named.note = v.NoteOfMore(page.Last)
	return named, err
}
