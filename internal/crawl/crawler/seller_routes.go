package crawler

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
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
	SellerFilter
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
		func(ctx context.Context, in *addSellerRequest) (Wrapped[Seller], error) {
			return createOnce(ctx, r, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Seller, error) {
				return AddSeller(ctx, tx, in.Body.Login, in.Body.Name)
			})
		})
	web.Handle(r.api, r.Get("/sellers", "listSellers", "List sellers"),
		func(ctx context.Context, in *sellerQuery) (db.Page[Seller], error) {
			return r.ListSellers(ctx, in.SellerFilter, in.Window())
		})
	handleOne(r, r.Get("/sellers/{sellerId}", "getSeller", "Show a seller"),
		func(ctx context.Context, in *sellerPath) (Seller, error) { return r.FindSeller(ctx, in.ID) })
	handleOne(r, r.Patch("/sellers/{sellerId}", "editSeller", "Rename a seller"),
		func(ctx context.Context, in *editSellerRequest) (Seller, error) {
			return r.EditSeller(ctx, in.ID, SellerEdit{Login: in.Body.Login, Name: in.Body.Name.Pointer()})
		})
}
