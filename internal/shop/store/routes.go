package store

import (
	"cmp"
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
	web.Paging
	Filter
}

type storePath struct {
	ID string `path:"storeId"`
}

// Edit holds what can be changed of a store.
type Edit struct {
	Name *string `json:"name,omitempty"`
}

type editRequest struct {
	ID   string `path:"storeId"`
	Body Edit
}

// AddRoutes serves /api/v1/stores.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1/stores", Tag: "Shop: stores", Access: web.Users()}

	web.Handle(api, routes.Post("", "createStore", "Open a store", http.StatusCreated),
		func(ctx context.Context, in *createRequest) (Store, error) {
			draft, err := in.Body.checked(web.UserOf(ctx))
			if err != nil {
				return Store{}, err
			}
			refusal := s.checkOwner(ctx, draft.OwnerID)
			if refusal != nil && in.Key == "" {
				return Store{}, refusal
			}
			return web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Store, error) {
				if refusal != nil { // checked here, so that a repeated request gets its first answer whatever User says
					return Store{}, refusal
				}
				return s.create(ctx, tx, draft.OwnerID, draft.Name)
			})
		})
	web.Handle(api, routes.Get("", "listStores", "List your stores, or as an admin all"),
		func(ctx context.Context, in *listQuery) (db.Page[Store], error) {
			return s.ListStores(ctx, web.UserOf(ctx), in.Filter, in.Window())
		})
	web.Handle(api, routes.Get("/{storeId}", "getStore", "Show one of your stores"),
		func(ctx context.Context, in *storePath) (Store, error) {
			store, err := Find(ctx, s.db, in.ID)
			return store, cmp.Or(err, store.checkAccess(web.UserOf(ctx)))
		})
	web.Handle(api, routes.Patch("/{storeId}", "editStore", "Rename a store"),
		func(ctx context.Context, in *editRequest) (_ Store, err error) {
			var name string
			if in.Body.Name != nil {
				if name, err = web.NameField("name", *in.Body.Name, maxNameLength); err != nil {
					return Store{}, err
				}
			}
			return s.rename(ctx, web.UserOf(ctx), in.ID, name)
		})
	web.HandleEmpty(api, routes.Delete("/{storeId}", "deleteStore",
		"Delete a store that has no open order, and retire its products"),
		func(ctx context.Context, in *storePath) error { return s.delete(ctx, web.UserOf(ctx), in.ID) })
	routes.Access = web.Admins()
	web.Handle(api, routes.Post("/{storeId}/restore", "restoreStore", "Bring a deleted store back", http.StatusOK),
		func(ctx context.Context, in *storePath) (Store, error) { return s.restore(ctx, in.ID) })
}
