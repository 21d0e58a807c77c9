package watch

import (
	"context"
	"net/http"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

type createRequest[F any] struct {
	web.Idempotent
	Body Draft[F]
}

type watchPath struct {
	ID int64 `path:"watchId"`
}

type changeRequest[F any] struct {
	ID   int64 `path:"watchId"`
	Body Change[F]
}

type messagesQuery struct {
	web.Paging
	ID int64 `path:"watchId"`
}

// AddRoutes serves a kind's watches under the group's prefix. The API's schemas are named after F without its package,
// so two kinds need filters of different names.
func AddRoutes[F any](api *web.API, routes web.Group, ws *Watches[F]) {
	const one = "/watches/{watchId}"
	noun := strings.ToUpper(ws.kind.Name[:1]) + ws.kind.Name[1:] + "Watch"
	web.Handle(api, routes.Post("/watches", "create"+noun, "Be told of what matches a filter", http.StatusCreated),
		func(ctx context.Context, in *createRequest[F]) (web.Wrapped[Created[F]], error) {
			return web.Idempotently(ctx, api, in.Idempotent,
				func(ctx context.Context, tx *db.Tx) (web.Wrapped[Created[F]], error) {
					created, err := ws.Create(ctx, tx, in.Body)
					return web.Wrap(ctx, created, tx.Now()), err
				})
		})
	web.Handle(api, routes.Get("/watches", "list"+noun+"es", "List watches"),
		func(ctx context.Context, in *web.Paging) (db.Page[Watch[F]], error) { return ws.List(ctx, in.Window()) })
	web.Handle(api, routes.Get(one, "get"+noun, "Show a watch"),
		func(ctx context.Context, in *watchPath) (web.Wrapped[Watch[F]], error) {
			w, err := ws.Get(ctx, in.ID)
			return web.Wrap(ctx, w, ws.db.Now()), err
		})
	web.Handle(api, routes.Patch(one, "change"+noun, "Change a watch, or switch it on or off"),
		func(ctx context.Context, in *changeRequest[F]) (none web.Wrapped[Watch[F]], _ error) {
			if in.Body == (Change[F]{}) {
				return none, apperr.InvalidField("body", "EMPTY_WATCH_CHANGE", "must hold a field to change")
			}
			w, err := ws.Edit(ctx, in.ID, in.Body)
			return web.Wrap(ctx, w, ws.db.Now()), err
		})
	web.HandleEmpty(api, routes.Delete(one, "delete"+noun, "Delete a watch"),
		func(ctx context.Context, in *watchPath) error { return ws.Delete(ctx, in.ID) })
	web.Handle(api, routes.Post(one+"/test", "test"+noun, "Send a sample to a watch's addresses", http.StatusOK),
		func(ctx context.Context, in *watchPath) (web.Wrapped[Tested], error) {
			outcome, err := ws.Test(ctx, in.ID)
			return web.Wrap(ctx, outcome, ws.db.Now()), err
		})
	web.Handle(api, routes.Get(one+"/messages", "list"+noun+"Messages", "List what a watch has sent"),
		func(ctx context.Context, in *messagesQuery) (db.Page[Sent], error) {
			return ws.Sent(ctx, in.ID, in.Window())
		})
}
