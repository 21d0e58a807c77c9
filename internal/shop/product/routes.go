package product

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

type createRequest struct {
	web.Idempotent
	Body Draft
}

type listQuery struct {
	web.LongPaging
	Filter
}

type productPath struct {
	ID string `path:"productId"`
}

type editRequest struct {
	ID   string `path:"productId"`
	Body Edit
}

type stockRequest struct {
	web.Idempotent
	ID   string `path:"productId"`
	Body StockChange
}

type ledgerQuery struct {
	web.Paging
	ID string `path:"productId"`
}

// AddRoutes serves /api/v1/products, /api/v1/pictures and /api/v1/catalogue.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1/products", Tag: "Shop: products", Access: web.Users()}

	web.Handle(api, routes.Post("", "createProduct", "Add a product to one of your stores", http.StatusCreated),
		func(ctx context.Context, in *createRequest) (Product, error) {
			draft, err := in.Body.checked()
			if err != nil {
				return Product{}, err
			}
			if err := s.syncStore(ctx, draft.StoreID); err != nil {
				return Product{}, err
			}
			return web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Product, error) {
				return s.create(ctx, tx, web.UserOf(ctx), draft)
			})
		})
	web.Handle(api, routes.Get("", "listShopProducts", "List and search the catalogue").For(web.Visitors()),
		func(ctx context.Context, in *listQuery) (db.Page[Product], error) {
			return s.ListProducts(ctx, web.UserOf(ctx), in.Filter, in.Window())
		})
	web.Handle(api, routes.Get("/{productId}", "getShopProduct", "Show a product").For(web.Visitors()),
		func(ctx context.Context, in *productPath) (Product, error) {
			return s.FindProduct(ctx, web.UserOf(ctx), in.ID)
		})
	web.Handle(api, routes.Patch("/{productId}", "editProduct", "Change a product, but never its stock"),
		func(ctx context.Context, in *editRequest) (Product, error) {
			return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Product, error) {
				return s.edit(ctx, tx, web.UserOf(ctx), in.ID, in.Body)
			})
		})
	web.Handle(api, routes.Post("/{productId}/stock", "adjustStock", "Raise or lower a product's stock", http.StatusOK),
		func(ctx context.Context, in *stockRequest) (Product, error) {
			return web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Product, error) {
				return s.Adjust(ctx, tx, web.UserOf(ctx), in.ID, in.Body)
			})
		})
	web.Handle(api, routes.Get("/{productId}/ledger", "listStockMovements", "List every movement of a product's stock"),
		func(ctx context.Context, in *ledgerQuery) (db.Page[Movement], error) {
			return s.Ledger(ctx, web.UserOf(ctx), in.ID, LedgerFilter{}, in.Window())
		})
	s.addPictureRoutes(api, routes)
	s.addFileRoutes(api, routes)
	s.addCatalogueRoutes(api, routes.Tag)
}

type catalogueQuery struct {
	web.Paging
	Search
}

type categoriesQuery struct {
	StoreID string `query:"storeId"`
}

// Categories lists the categories in which something is on sale, the largest first.
type Categories struct {
	Content []Category `json:"content" nullable:"false"`
}

func (s *Service) addCatalogueRoutes(api *web.API, tag string) {
	routes := web.Group{Prefix: "/api/v1/catalogue", Tag: tag, Access: web.Visitors()}
	web.Handle(api, routes.Get("", "listCatalogue", "List what is on sale, each group as one item"),
		func(ctx context.Context, in *catalogueQuery) (db.Page[Item], error) {
			return s.Catalogue(ctx, in.Search, in.Window())
		})
	web.Handle(api, routes.Get("/ids", "listCatalogueIds", "List one product's id for each item, as for a sitemap"), s.itemIDs)
	web.Handle(api, routes.Get("/categories", "listCategories", "List the categories of what is on sale"),
		func(ctx context.Context, in *categoriesQuery) (Categories, error) {
			found, err := s.Categories(ctx, in.StoreID)
			return Categories{found}, err
		})
}
