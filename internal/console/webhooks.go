package console

import (
	"context"
	"net/http"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

type webhookList struct {
	Listing[webhook.Hook]
	Topics []string
}

func (c *Console) addWebhooks() {
	c.Page("webhooks", Show(chosenDatabase, "webhooks", func(v *Visit) (webhookList, error) {
		filter := webhook.Filter{Words: v.Words(), State: webhook.State(v.Query("state"))}
		page, err := c.Webhooks.List(v.Context(), filter, v.Paging())
		return webhookList{ListOf(v, page), c.Webhooks.Topics()}, err
	}))
	c.Act("webhooks", chosenDatabase, func(v *Visit) error {
		created, _, err := AnswerOnce(c, v, func(ctx context.Context, tx *db.Tx) (webhook.Created, error) {
			draft := webhook.Draft{Name: v.Posted("name"), URL: v.Posted("url"), Topics: v.r.PostForm["topics"]}
			return c.Webhooks.Create(ctx, tx, draft)
		})
		if err != nil {
			return err
		}
		return sendPart(v, http.StatusOK, "webhook-created", created)
	})
	c.Act("webhooks/{id}/status", chosenDatabase, func(v *Visit) error {
		status := webhook.Disabled
		if v.Posted("status") == string(webhook.Active) {
			status = webhook.Active
		}
		_, err := c.Webhooks.Edit(v.Context(), v.ID(), webhook.Change{Status: &status})
		return v.GoBack(err, v.Say("Saved."))
	})
	c.Page("webhooks/{id}", Show(chosenDatabase, "webhook", func(v *Visit) (webhook.Hook, error) {
		return c.Webhooks.Get(v.Context(), v.ID())
	}))
	c.Act("webhooks/{id}", chosenDatabase, func(v *Visit) error {
		_, err := c.Webhooks.Edit(v.Context(), v.ID(), webhook.Change{Name: v.Edited("name"), URL: v.Edited("url")})
		return v.GoBack(err, v.Say("Saved."))
	})
	c.Act("webhooks/{id}/retry", chosenDatabase, func(v *Visit) error {
		_, err := c.Webhooks.RetryNow(v.Context(), v.ID())
		return v.GoBack(err, v.Say("All that the webhook has not taken is being sent again."))
	})
	c.Act("webhooks/{id}/delete", chosenDatabase, func(v *Visit) error {
		// Only a button that warned of undelivered events sends drop, so a stale page cannot discard any.
		err := c.Webhooks.Delete(v.Context(), v.ID(), v.Posted("drop") != "")
		next := v.Back()
		if strings.HasPrefix(next, Path+"webhooks/") { // the hook's own page is gone
			next = v.InDatabase("webhooks")
		}
		return v.GoTo(err, next, v.Say("The webhook is deleted."))
	})
}
