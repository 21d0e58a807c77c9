package store

import (
	"cmp"
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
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

type editRequest struct {
	ID   string `path:"storeId"`
	Body Edit
}

// AddRoutes serves /api/v1/stores and /api/v1/store-applications.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1/stores", Tag: "Shop: stores", Access: web.Users()}

	web.Handle(api, routes.Post("", "createStore", "Open a store", http.StatusCreated),
		func(ctx context.Context, in *createRequest) (Store, error) { return s.createOnce(ctx, api, in) })
	web.Handle(api, routes.Get("", "listStores", "List your stores, or as an admin all"),
		func(ctx context.Context, in *listQuery) (db.Page[Store], error) {
			return s.ListStores(ctx, web.UserOf(ctx), in.Filter, in.Window())
		})
	web.Handle(api, routes.Get("/{storeId}", "getStore", "Show one of your stores"),
		func(ctx context.Context, in *storePath) (Store, error) {
			store, err := Find(ctx, s.db, in.ID)
			return store, cmp.Or(err, store.checkAccess(web.UserOf(ctx)))
		})
	web.Handle(api, routes.Patch("/{storeId}", "editStore", "Change a store's details or terms, or suspend it"),
		func(ctx context.Context, in *editRequest) (Store, error) {
			return s.edit(ctx, web.UserOf(ctx), in.ID, in.Body)
		})
	web.HandleEmpty(api, routes.Delete("/{storeId}", "deleteStore",
		"Delete a store that has no open order, and retire its products"),
		func(ctx context.Context, in *storePath) error { return s.delete(ctx, web.UserOf(ctx), in.ID) })
	routes.Access = web.Admins()
	web.Handle(api, routes.Post("/{storeId}/restore", "restoreStore", "Bring a deleted store back", http.StatusOK),
		func(ctx context.Context, in *storePath) (Store, error) { return s.restore(ctx, in.ID) })

	routes.Access = web.Anyone()
	web.Handle(api, routes.Get("/directory", "listOpenStores", "List the stores that take orders"), s.listDirectory)
	web.Handle(api, routes.Get("/{storeId}/profile", "getStoreProfile", "Show a store and its seller"), s.showProfile)

	s.addApplicationRoutes(api)

	internal := web.Group{Prefix: "/api/v1/internal", Tag: "Shop: between services", Access: web.Services()}
	web.HandleEmpty(api, internal.Post("/close-owner", "closeOwner",
		"Give no more stores to a user who is leaving", http.StatusNoContent).WithForeignBody(),
		func(ctx context.Context, in *struct{ Body event.Leaver }) error {
			if err := in.Body.Validate(); err != nil {
				return apperr.InField("body", err)
			}
			return s.CloseAccount(ctx, in.Body)
		})
}

func (s *Service) createOnce(ctx context.Context, api *web.API, in *createRequest) (Store, error) {
	caller := web.UserOf(ctx)
	e, err := in.Body.asEdit().checked(caller)
	if err != nil {
		return Store{}, err
	}
	ownerID, err := in.Body.owner(caller)
	if err != nil {
		return Store{}, err
	}
	refusal := s.checkOwner(ctx, ownerID)
	if refusal != nil && in.Key == "" {
		return Store{}, refusal
	}
	first, err := web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (Store, error) {
		if refusal != nil { // checked here, so that a repeated request gets its first answer whatever User says
			return Store{}, refusal
		}
		if err := holdAccountOpen(ctx, tx, ownerID); err != nil {
			return Store{}, err
		}
		terms, err := e, error(nil)
		if !caller.IsAdmin() {
			if terms.Oversight, err = inheritedOversight(ctx, tx, ownerID); err != nil {
				return Store{}, err
			}
		}
		created, err := s.create(ctx, tx, ownerID, terms)
		// The stored answer may outlive the owner's account, so it leaves out what their leaving erases.
		created.Profile, created.Description, created.SuspensionReason = nil, "", ""
		return created, err
	})
	if err != nil {
		return Store{}, err
	}
	return first.with(e) // a repeat has the same body, which supplies the rest
}
