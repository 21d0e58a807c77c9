package collector

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

const prefix = "/api/collector"

type backfillRequest struct {
	web.Idempotent
	Body struct {
		StartDate string  `json:"startDate" minLength:"1" doc:"The first Korean day to read, such as 2026-01-10."`
		DataSet   DataSet `json:"dataSet,omitempty" enum:"ARTICLES,TEXTS" doc:"Without it, each one that has a key."`
	}
}

type backfillReply struct {
	Location string `header:"Location"`
	Body     Run
}

type runQuery struct {
	web.Paging
	RunFilter
}

type runPath struct {
	ID string `path:"runId"`
}

// AddRoutes serves /api/collector.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: prefix, Tag: "News"}

	web.HandleWhole(api, routes.Post("/backfill", "backfillNews", "Queue a sweep from a day on", http.StatusAccepted),
		func(ctx context.Context, in *backfillRequest) (*backfillReply, error) {
			from, err := ParseDay("startDate", in.Body.StartDate)
			if err != nil {
				return nil, err
			}
			start := func(ctx context.Context, tx *db.Tx) (Run, error) {
				return firstRun(s.StartEach(ctx, tx, in.Body.DataSet, from))
			}
			run, err := web.Idempotently(ctx, api, in.Idempotent, start)
			run.DataSet = cmp.Or(run.DataSet, Articles) // an answer that an older release stored has none
			return &backfillReply{Location: prefix + "/runs/" + run.ID, Body: run}, err
		})
	web.Handle(api, routes.Get("/runs", "listCollectorRuns", "List sweeps"),
		func(ctx context.Context, in *runQuery) (db.Page[Run], error) {
			return s.ListRuns(ctx, in.RunFilter, in.Window())
		})
	web.Handle(api, routes.Get("/runs/{runId}", "getCollectorRun", "Show a sweep"),
		func(ctx context.Context, in *runPath) (Run, error) { return s.FindRun(ctx, in.ID) })

	web.Handle(api, routes.Get("/rejected", "listRejectedRows", "List the rows that were set aside"),
		func(ctx context.Context, in *web.Paging) (db.Page[Reject], error) {
			return s.ListRejects(ctx, "", time.Time{}, in.Window())
		})

	s.addReadingRoutes(api, routes)
}
