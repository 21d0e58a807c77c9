package console

import (
	"context"
	"net/http"

	"github.com/pabal-dev/pabal/internal/bus/webhook"
	"github.com/pabal-dev/pabal/internal/db"
)

type webhookList struct {
	listing[webhook.Hook]
	Topics []string
}

func (c *console) addWebhooks() {
	c.page("webhooks", show(chosenDatabase, "webhooks", func(v *visit) (webhookList, error) {
		page, err := c.Webhooks.List(v.ctx(), webhook.Filter{Words: v.words(), Status: webhook.Status(v.Query("status"))}, v.paging())
		return webhookList{listOf(v, page), c.Webhooks.Topics()}, err
	}))
	c.act("webhooks", chosenDatabase, func(v *visit) error {
		created, _, err := answerOnce(c, v, func(ctx context.Context, tx *db.Tx) (webhook.Created, error) {
			return c.Webhooks.Create(ctx, tx, v.form("url"), v.r.PostForm["topics"])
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
		_, err := c.Webhooks.SetStatus(v.ctx(), v.id(), status)
		return v.goBack(err, v.say("Saved."))
	})
	c.act("webhooks/{id}/delete", chosenDatabase, func(v *visit) error {
		return v.goBack(c.Webhooks.Delete(v.ctx(), v.id()), v.say("The webhook is deleted."))
	})
}
