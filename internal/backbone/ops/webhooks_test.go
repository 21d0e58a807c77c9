package ops_test

import (
	"context"
	"fmt"
	"net/http"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/webhook"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// The fixture does not run the hooks, so nothing is called.
func TestAnOperatorManagesWebhooksAndAReaderSeesNoSecret(t *testing.T) {
	const (
		hooks = prefix + "/webhooks"
		body  = `{"url": "http://me:SECRET@127.0.0.1/in/SECRET?key=SECRET", "topics": ["permanent.failure", "parcel.sent", "parcel.sent"]}`
	)
	databases.Each(t, func(t *testing.T, url string) {
		f := newFixture(t, url)
		topics := []string{"parcel.sent", "permanent.failure"}
		assert.Equal(t, topics, webtest.Get[struct{ Topics []string }](f.Client, hooks+"/topics").Topics)
		for refused, says := range map[string]string{
			`{"url": "http://127.0.0.1/SECRET", "topics": ["Parcels.sent"]}`: "did you mean parcel.sent?",
			`{"url": "http://127.0.0.1/SECRET", "topics": ["cron.prune"]}`:   "is not a topic",
			`{"url": "http://127.0.0.1/SECRET", "topics": []}`:               "at least one of parcel.sent",
			`{"url": "http://127.0.0.1/SECRET"}`:                             "topics",
			`{"url": "127.0.0.1/SECRET", "topics": ["parcel.sent"]}`:         "https://HOST/PATH",
		} {
			answer := f.Do("POST "+hooks, refused)
			assert.Contains(t, answer.Body.String(), says)
			assert.NotContains(t, answer.Body.String(), "SECRET")
			answer.Refused(http.StatusBadRequest, apperr.ValidationFailed)
		}

		create := func() webhook.Created {
			return webtest.Decode[webhook.Created](f.Do("POST "+hooks, body, "Idempotency-Key", "once"), http.StatusCreated)
		}
		created := create()
		assert.Equal(t, created, create())
		assert.Regexp(t, `^whsec_\S{44}$`, created.Secret)
		assert.Equal(t, webhook.Hook{
			ID: created.ID, URL: "http://127.0.0.1/in/***?***", Topics: topics, Status: webhook.Active, State: webhook.Healthy,
			Subscription: fmt.Sprint("webhook.", created.ID), CreatedAt: f.clock.Now(),
		}, created.Hook)
		require.Equal(t, []webhook.Hook{created.Hook}, list[webhook.Hook](f, "/webhooks?q=PARCEL+/in&status=ACTIVE"))
		assert.Empty(t, list[webhook.Hook](f, "/webhooks?q=secret"))

		one, reader := fmt.Sprint(hooks, "/", created.ID), f.With(f.NewToken(token.Read))
		for _, path := range []string{hooks, one} {
			assert.NotRegexp(t, "SECRET|whsec_", reader.Do("GET "+path, "").Body.String())
		}
		assert.Equal(t, created.Hook, webtest.Get[webhook.Hook](reader, one))

		f.Do("PATCH "+one, `{"status": "OFF"}`).Refused(http.StatusBadRequest, apperr.ValidationFailed)
		assert.Equal(t, webhook.Disabled, webtest.Decode[webhook.Hook](f.Do("PATCH "+one, `{"status": "DISABLED"}`), http.StatusOK).Status)
		assert.Empty(t, list[webhook.Hook](f, "/webhooks?status=ACTIVE"))
		f.Do("POST "+one+"/retry", "").Refused(http.StatusConflict, "WEBHOOK_DISABLED")
		for _, refused := range []string{`{}`, `{"url": "SECRET"}`, `{"name": "` + strings.Repeat("가", 101) + `"}`} {
			f.Do("PATCH "+one, refused).Refused(http.StatusBadRequest, apperr.ValidationFailed)
		}
		assert.Equal(t, http.StatusOK, f.Do("PATCH "+one, `{"name": "Ledger"}`).Code)
		assert.Len(t, list[webhook.Hook](f, "/webhooks?q=ledger&state=DISABLED"), 1)
		assert.Empty(t, list[webhook.Hook](f, "/webhooks?state=HEALTHY"))

		require.NoError(t, f.DB.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			return bus.Topic[struct{}](parcels).Publish(ctx, f.Bus, tx, struct{}{}, bus.Meta{})
		}))
		refusal := f.Do("DELETE "+one, "")
		assert.Contains(t, refusal.Body.String(), "events not yet sent: 1, dead letters: 0")
		refusal.Refused(http.StatusConflict, "WEBHOOK_IS_OWED")
		assert.Equal(t, http.StatusNoContent, f.Do("DELETE "+one+"?drop=true", "").Code)
		for request, body := range map[string]string{"GET " + one: "", "PATCH " + one: `{"status": "ACTIVE"}`, "DELETE " + one: "", "POST " + one + "/retry": ""} {
			f.Do(request, body).Refused(http.StatusNotFound, "WEBHOOK_NOT_FOUND")
		}
	})
}
