package crawler

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

type productQuery struct {
	web.Paging
	SellerID int64                 `query:"sellerId" minimum:"1"`
	Status   catalog.ProductStatus `query:"status" enum:"LISTED,DELISTED"`
	Words    string                `query:"q" maxLength:"200" doc:"Each word must occur in the name, the brand or the item number."`
}

type productPath struct {
	ItemNo int64 `path:"itemNo"`
}

type changeQuery struct {
	web.Paging
	SellerID int64              `query:"sellerId" minimum:"1"`
	ItemNo   int64              `query:"itemNo" minimum:"1"`
	Type     catalog.ChangeType `query:"type" enum:"PRICE,STOCK,SOLD_OUT,RESTOCKED,INFO,NEW,DELISTED,RELISTED"`
	Since    string             `query:"since" doc:"An RFC 3339 time, or a day in the server's time zone."`
}

func (r routes) addProductRoutes() {
	web.Handle(r.api, r.Get("/products", "listCrawledProducts", "List and search products"),
		func(ctx context.Context, in *productQuery) (db.Page[catalog.Product], error) {
			return r.Catalog.ListProducts(ctx, catalog.ProductFilter{SellerID: in.SellerID, Status: in.Status, Words: in.Words}, in.Window())
		})
	handleOne(r, r.Get("/products/{itemNo}", "getCrawledProduct", "Show a product"),
		func(ctx context.Context, in *productPath) (catalog.Product, error) {
			return r.Catalog.FindProduct(ctx, in.ItemNo)
		})
	web.Handle(r.api, r.Get("/changes", "listChanges", "List changes"),
		func(ctx context.Context, in *changeQuery) (db.Page[catalog.Change], error) {
			since, err := r.readTime("since", in.Since)
			if err != nil {
				return db.Page[catalog.Change]{}, err
			}
			return r.Catalog.ListChanges(ctx, catalog.ChangeFilter{SellerID: in.SellerID, ItemNo: in.ItemNo, Type: in.Type, Since: since}, in.Window())
		})
}
