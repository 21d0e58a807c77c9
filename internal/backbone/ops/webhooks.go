package ops

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

type newWebhook struct {
	Name   string   `json:"name,omitempty" doc:"What the console and the alerts call it."`
	URL    string   `json:"url" doc:"Where events are posted. A user and password in it are sent as Basic authentication."`
	Topics []string `json:"topics" doc:"Any of those that /webhooks/topics lists."`
}

type createWebhookRequest struct {
	web.Idempotent
	Body newWebhook
}

type webhookChange struct {
	Name   *string         `json:"name,omitempty" doc:"An empty one removes it."`
	URL    *string         `json:"url,omitempty" doc:"Its pending events go there too."`
	Status *webhook.Status `json:"status,omitempty" enum:"ACTIVE,DISABLED"`
}

type deleteWebhookRequest struct {
	ID   int64 `path:"id"`
	Drop bool  `query:"drop" doc:"Delete it even if that loses its backlog or its dead letters."`
}

type changeWebhookRequest struct {
	ID   int64 `path:"id"`
	Body webhookChange
}

type webhookQuery struct {
	web.Paging
	Words  string         `query:"q" doc:"Words of the name, of the shown URL or of a topic."`
	Status webhook.Status `query:"status" enum:"ACTIVE,DISABLED"`
	State  webhook.State  `query:"state" enum:"HEALTHY,FAILING,PAUSED,DEAD_LETTERS,DISABLED"`
}

type webhookTopics struct {
	Topics []string `json:"topics" nullable:"false"`
}

func (b Backbone) addWebhookRoutes(api *web.API, routes web.Group) {
	web.Handle(api, routes.Post("/webhooks", "createWebhook", "Send the events of some topics to a URL", http.StatusCreated),
		func(ctx context.Context, in *createWebhookRequest) (webhook.Created, error) {
			return web.Idempotently(ctx, api, in.Idempotent, func(ctx context.Context, tx *db.Tx) (webhook.Created, error) {
				return b.Webhooks.Create(ctx, tx, webhook.Draft(in.Body))
			})
		})
	web.Handle(api, routes.Get("/webhooks", "listWebhooks", "List webhooks with their state and backlog"),
		func(ctx context.Context, in *webhookQuery) (db.Page[webhook.Hook], error) {
			return b.Webhooks.List(ctx, webhook.Filter{Words: in.Words, Status: in.Status, State: in.State}, in.Window())
		})
	web.Handle(api, routes.Get("/webhooks/topics", "listWebhookTopics", "List the topics that a webhook may subscribe to"),
		func(context.Context, *web.None) (webhookTopics, error) {
			return webhookTopics{Topics: b.Webhooks.Topics()}, nil
		})
	web.Handle(api, routes.Get("/webhooks/{id}", "getWebhook", "Show a webhook"),
		func(ctx context.Context, in *idPath) (webhook.Hook, error) { return b.Webhooks.Get(ctx, in.ID) })
	web.Handle(api, routes.Patch("/webhooks/{id}", "changeWebhook",
		"Switch a webhook on or off, rename it or change its URL"),
		func(ctx context.Context, in *changeWebhookRequest) (webhook.Hook, error) {
			if in.Body == (webhookChange{}) {
				return webhook.Hook{}, apperr.InvalidField("body", "EMPTY_WEBHOOK_CHANGE", "must hold name, url or status")
			}
			return b.Webhooks.Edit(ctx, in.ID, webhook.Change(in.Body))
		})
	web.Handle(api, routes.Post("/webhooks/{id}/retry", "retryWebhook",
		"Try now all that a webhook has not taken", http.StatusAccepted),
		func(ctx context.Context, in *idPath) (webhook.Hook, error) { return b.Webhooks.RetryNow(ctx, in.ID) })
	web.HandleEmpty(api, routes.Delete("/webhooks/{id}", "deleteWebhook", "Delete a webhook"),
		func(ctx context.Context, in *deleteWebhookRequest) error {
			return b.Webhooks.Delete(ctx, in.ID, in.Drop)
		})
}
