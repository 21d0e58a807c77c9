package pages

import (
	"context"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func (p pages) addProducts() {
	p.Page("shop/products", console.Gather(product.Name, "shop-products", p.products))
	p.Page("shop/products/{id}", console.Gather(product.Name, "shop-product", p.product),
		console.Show(product.Name, "ledger", p.ledger))
	p.Act("shop/products/{id}/stock", product.Name, p.adjustStock)
	p.Act("shop/products/{id}/suspension", product.Name, func(v *console.Visit) error {
		_, err := p.Product.Suspend(v.Context(), operator(v), v.PathID(), suspends(v))
		return v.GoBack(err, v.Say("Saved."))
	})
	console.Export(p.Console, "shop-products", product.Name,
		func(v *console.Visit, each func([]product.ExportedProduct) error) error {
			format, _ := sheet.ParseFormat(v.Query("format")) // export has checked it
			return p.Product.WalkExport(v.Context(), productFilter(v, v.Query("store")), format, each)
		}, p.byStore)
	console.Upload(p.Console, "products", product.Name,
		func(v *console.Visit, file sheet.File, dryRun bool) (product.ImportSummary, error) {
			rule, err := product.ParseStockRule(v.Posted("stock"))
			if err != nil {
				return product.ImportSummary{}, apperr.InField("stock", err)
			}
			store, err := p.stores.Resolve(v, "storeId", v.Posted("storeId"))
			if err != nil {
				return product.ImportSummary{}, err
			}
			options := product.ImportOptions{Stock: rule, DryRun: dryRun}
			return p.Product.Import(v.Context(), store.Value, file, options)
		})
}

func productFilter(v *console.Visit, storeID string) product.Filter {
	status := event.ProductStatus(v.Query("status"))
	return product.Filter{StoreID: storeID, Status: status, Words: v.Words(), Since: v.Since()}
}

type productList struct {
	console.Listing[product.Product]
	names
	Stores console.Pick
}

func (p pages) products(v *console.Visit) (list productList, err error) {
	if list.Stores, err = p.stores.Load(v); err != nil {
		return list, err
	}
	page, err := p.ask.products(v, listOf(v, productFilter(v, list.Stores.Chosen.Value)))
	list.Listing = console.ListOf(v, page)
	list.names = p.namesOf(v, nil, console.Map(page.Content, func(item product.Product) string { return item.StoreID }))
	return list, err
}

type productView struct {
	product.Product
	names
}

func (p pages) product(v *console.Visit) (productView, error) {
	found, err := p.ask.product(v, v.PathID())
	if err != nil {
		return productView{}, err
	}
	if p.Product == nil && !p.HasSites { // then this process serves no pictures
		found.Pictures = nil
	}
	return productView{found, p.namesOf(v, nil, []string{found.StoreID})}, nil
}

type ledgerView struct {
	product.Product
	Ledger console.Listing[product.Movement]
}

func (p pages) ledger(v *console.Visit) (view ledgerView, err error) {
	if view.Product, err = p.Product.FindProduct(v.Context(), operator(v), v.PathID()); err != nil {
		return view, err
	}
	filter := product.LedgerFilter{Kind: product.MovementKind(v.Query("kind")), Words: v.Words()}
	page, err := p.Product.Ledger(v.Context(), operator(v), view.ID, filter, v.Paging())
	view.Ledger = console.ListOf(v, page)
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
