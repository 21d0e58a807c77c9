package crawler

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

type runQuery struct {
	web.Paging
	RunFilter
}

type runPath struct {
	ID string `path:"runId"`
}

func (r routes) addRunRoutes() {
	web.Handle(r.api, r.Get("/runs", "listRuns", "List runs"),
		func(ctx context.Context, in *runQuery) (db.Page[Run], error) {
			return r.ListRuns(ctx, in.RunFilter, in.Window())
		})
	handleOne(r, r.Get("/runs/{runId}", "getRun", "Show a run with its progress and what it set aside"),
		func(ctx context.Context, in *runPath) (WholeRun, error) { return r.FindRun(ctx, in.ID) })
	handleOne(r, r.Post("/runs/{runId}/cancel", "cancelRun", "Stop a run", http.StatusOK),
		func(ctx context.Context, in *runPath) (Run, error) { return r.CancelRun(ctx, in.ID) })
}
