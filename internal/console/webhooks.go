package console

import (
	"context"
	"net/http"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

type webhookList struct {
	listing[webhook.Hook]
	Topics []string
}

func (c *console) addWebhooks() {
	c.page("webhooks", show(chosenDatabase, "webhooks", func(v *visit) (webhookList, error) {
		page, err := c.Webhooks.List(v.ctx(), webhook.Filter{Words: v.words(), State: webhook.State(v.Query("state"))}, v.paging())
		return webhookList{listOf(v, page), c.Webhooks.Topics()}, err
	}))
	c.act("webhooks", chosenDatabase, func(v *visit) error {
		created, _, err := answerOnce(c, v, func(ctx context.Context, tx *db.Tx) (webhook.Created, error) {
			return c.Webhooks.Create(ctx, tx, webhook.Draft{Name: v.form("name"), URL: v.form("url"), Topics: v.r.PostForm["topics"]})
		})
		if err != nil {
			return err
		}
		return sendPart(c, v, http.StatusOK, "webhook-created", created)
	})
	c.act("webhooks/{id}/status", chosenDatabase, func(v *visit) error {
		status := webhook.Disabled
		if v.form("status") == string(webhook.Active) {
			status = webhook.Active
		}
		_, err := c.Webhooks.Edit(v.ctx(), v.id(), webhook.Change{Status: &status})
		return v.goBack(err, v.say("Saved."))
	})
	c.page("webhooks/{id}", show(chosenDatabase, "webhook", func(v *visit) (webhook.Hook, error) { return c.Webhooks.Get(v.ctx(), v.id()) }))
	c.act("webhooks/{id}", chosenDatabase, func(v *visit) error {
		_, err := c.Webhooks.Edit(v.ctx(), v.id(), webhook.Change{Name: v.edited("name"), URL: v.edited("url")})
		return v.goBack(err, v.say("Saved."))
	})
	c.act("webhooks/{id}/retry", chosenDatabase, func(v *visit) error {
		_, err := c.Webhooks.RetryNow(v.ctx(), v.id())
		return v.goBack(err, v.say("All that the webhook has not taken is being sent again."))
	})
	c.act("webhooks/{id}/delete", chosenDatabase, func(v *visit) error {
		// Only a button that has named the loss sends drop, so a page that is out of date loses nothing.
		err := c.Webhooks.Delete(v.ctx(), v.id(), v.form("drop") != "")
		next := v.Back()
		if strings.HasPrefix(next, Path+"webhooks/") { // the hook's own page is gone
			next = v.InDatabase("webhooks")
		}
		return v.goTo(err, next, v.say("The webhook is deleted."))
	})
}
