package ops

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

const prefix = "/api/v1/ops"

type idPath struct {
	ID int64 `path:"id"`
}

type runJobRequest struct {
	web.Idempotent
	Name string `path:"name"`
}

type alertQuery struct {
	web.Paging
	alert.Filter
}

// forPeers lets a peer call a route too, for an operator whom it has checked itself.
func forPeers(route web.Route) web.Route { return route.For(route.Access.OrServices()) }

// AddRoutes serves /api/v1/ops.
func (b Backbone) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: prefix, Tag: "Operations"}

	web.Handle(api, routes.Get("/subscriptions", "listSubscriptions", "List subscriptions with their backlog and rate"),
		func(ctx context.Context, in *web.Paging) (db.Page[bus.SubscriptionStats], error) {
			stats, err := b.Bus.Stats(ctx)
			return db.PageOf(stats, in.Window()), err
		})

	web.Handle(api, forPeers(routes.Get("/dead-letters", "listDeadLetters", "List dead letters")),
		func(ctx context.Context, in *DeadLetterQuery) (Merged[DeadLetter], error) {
			return b.viewOf(ctx, in.Redact).ListDeadLetters(ctx, in)
		})
	web.Handle(api, forPeers(routes.Get("/dead-letters/{id}", "getDeadLetter",
		"Show a dead letter with its payload and each error")),
		func(ctx context.Context, in *DeadLetterRef) (WholeDeadLetter, error) {
			return b.viewOf(ctx, false).FindDeadLetter(ctx, in)
		})
	web.Handle(api, forPeers(routes.Post("/dead-letters/{id}/retry", "retryDeadLetter",
		"Deliver a dead letter once more", http.StatusAccepted)), b.RetryDeadLetter)
	web.HandleEmpty(api, forPeers(routes.Delete("/dead-letters/{id}", "discardDeadLetter", "Give a dead letter up")),
		b.DiscardDeadLetter)

	web.Handle(api, routes.Get("/jobs", "listJobs", "List scheduled jobs with their last and next run"),
		func(ctx context.Context, in *web.Paging) (db.Page[cron.State], error) {
			return b.viewOf(ctx, false).Jobs(ctx, cron.Filter{}, in.Window())
		})
	web.Handle(api, routes.Post("/jobs/{name}/run", "runJob", "Queue a run of a job", http.StatusAccepted),
		func(ctx context.Context, in *runJobRequest) (cron.Started, error) {
			return web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (cron.Started, error) {
				return b.Cron.RunNow(ctx, tx, in.Name)
			})
		})

	web.Handle(api, routes.Get("/alerts", "listAlerts", "List alerts"),
		func(ctx context.Context, in *alertQuery) (db.Page[alert.Alert], error) {
			return b.viewOf(ctx, false).Alerts(ctx, in.Filter, in.Window())
		})
	web.Handle(api, routes.Post("/alerts/{id}/resolve", "resolveAlert",
		"Close an alert that a person has dealt with", http.StatusOK),
		func(ctx context.Context, in *idPath) (alert.Alert, error) {
			return db.Returning(ctx, b.DB, func(ctx context.Context, tx *db.Tx) (alert.Alert, error) {
				return alert.Dismiss(ctx, tx, in.ID)
			})
		})
	b.addWebhookRoutes(api, routes)
	web.Handle(api, routes.Get("/audit", "audit", "Check every invariant against the stored data"),
		func(ctx context.Context, _ *web.None) (audit.Report, error) { return b.viewOf(ctx, false).Audit(ctx) })
	web.Handle(api, forPeers(routes.Get("/status", "getStatus", "Sum up this process and its database")),
		func(ctx context.Context, _ *statusQuery) (Status, error) { return b.Status(ctx) })
	web.Handle(api, forPeers(routes.Get("/traces/{id}", "getTrace",
		"List a trace's events, oldest first, each with its attempts and errors")),
		func(ctx context.Context, in *TraceQuery) (Merged[bus.TracedEvent], error) {
			return b.viewOf(ctx, in.Redact).Trace(ctx, in)
		})
}

// statusQuery takes the parameter that a peer sends with every request.
type statusQuery struct {
	Local bool `query:"local" doc:"Changes nothing: a status never includes the peers."`
}
