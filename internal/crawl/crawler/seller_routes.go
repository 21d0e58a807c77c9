package crawler

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

type addSellerRequest struct {
	web.Idempotent
	Body struct {
		Login string `json:"mustItSellerName" doc:"The seller's login on MustIt."`
		Name  string `json:"sellerName,omitempty" nullable:"true" doc:"The login, if left out."`
	}
}

type sellerQuery struct {
	web.Paging
	sellers.SellerFilter
}

type sellerPath struct {
	ID int64 `path:"sellerId"`
}

type editSellerRequest struct {
	ID   int64 `path:"sellerId"`
	Body struct {
		Login *string              `json:"mustItSellerName,omitempty" doc:"The products and their history follow. Other than in case, only while the seller has no unfinished run."`
		Name  web.Nullable[string] `json:"sellerName,omitzero"`
	}
}

func (r routes) addSellerRoutes() {
	web.Handle(r.api, r.Post("/sellers", "addSeller", "Register a seller", http.StatusCreated),
		func(ctx context.Context, in *addSellerRequest) (Wrapped[sellers.Seller], error) {
			return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (sellers.Seller, error) {
				return sellers.Add(ctx, tx, in.Body.Login, in.Body.Name)
			})
		})
	web.Handle(r.api, r.Get("/sellers", "listSellers", "List sellers"),
		func(ctx context.Context, in *sellerQuery) (db.Page[sellers.Seller], error) {
			return r.Sellers.ListSellers(ctx, in.SellerFilter, in.Window())
		})
	handleOne(r, r.Get("/sellers/{sellerId}", "getSeller", "Show a seller"),
		func(ctx context.Context, in *sellerPath) (sellers.Seller, error) {
			return r.Sellers.FindSeller(ctx, in.ID)
		})
	handleOne(r, r.Patch("/sellers/{sellerId}", "editSeller", "Rename a seller"),
		func(ctx context.Context, in *editSellerRequest) (sellers.Seller, error) {
			return r.Sellers.EditSeller(ctx, in.ID, sellers.SellerEdit{Login: in.Body.Login, Name: in.Body.Name.Pointer()})
		})
}
