package watch_test

import (
	"fmt"
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func (w *world) client() webtest.Client {
	api := web.New(w.db, webtest.Options(w.t, w.db))
	watch.AddRoutes(api, web.Group{Prefix: "/api", Tag: "Test"}, w.Watches)
	return webtest.NewClient(w.t, api, w.db)
}

func TestAWatchThroughTheAPI(t *testing.T) {
	each(t, func(t *testing.T, w *world) {
		c, slack, hook := w.client(), newReceiver(t), newReceiver(t)
		body := fmt.Sprintf(`{"name":"Drops","filter":{"brand":"Moncler"},"slackUrl":%q,"webhookUrl":%q}`,
			slack.url, hook.url)
		first := c.Do("POST /api/watches", body, "Idempotency-Key", "one")
		assert.Equal(t, first.Body.String(), c.Do("POST /api/watches", body, "Idempotency-Key", "one").Body.String())
		created := webtest.Decode[web.Wrapped[watch.Created[filter]]](first, http.StatusCreated).Data
		path := fmt.Sprint("/api/watches/", created.ID)
		assert.Len(t, webtest.Get[db.Page[watch.Watch[filter]]](c, "/api/watches?size=5").Content, 1)

		// What was shown of an address may be sent back.
		changed := webtest.Decode[web.Wrapped[watch.Watch[filter]]](
			c.Do("PATCH "+path, fmt.Sprintf(`{"language":"ko","slackUrl":%q}`, *created.SlackURL)), http.StatusOK).Data
		assert.Equal(t, "Moncler", changed.Filter.Brand)
		hook.refuses(http.StatusForbidden, "")
		assert.Equal(t, watch.Tested{Channels: []watch.TestedChannel{
			{Channel: watch.Slack, Delivered: true},
			{Channel: watch.Webhook, Error: new("the answer was HTTP 403 Forbidden")},
		}}, webtest.Decode[web.Wrapped[watch.Tested]](c.Do("POST "+path+"/test", ""), http.StatusOK).Data)
		assert.Contains(t, slack.got()[0].body, "[테스트]")

		w.record(created.ID, drops(0, 1)...)
		w.pass(gathering)
		assert.Len(t, webtest.Get[db.Page[watch.Sent]](c, path+"/messages").Content, 1)
		reader := c.With(c.NewToken(token.Read))
		for _, shown := range []string{"/api/watches", path, path + "/messages"} {
			answer := reader.Do("GET "+shown, "")
			require.Equal(t, http.StatusOK, answer.Code)
			assert.NotContains(t, answer.Body.String(), urlSecret)
			assert.NotContains(t, answer.Body.String(), "whsec_")
		}
		assert.Equal(t, http.StatusForbidden, reader.Do("POST "+path+"/test", "").Code)

		c.Do("PATCH "+path, `{}`).Refused(http.StatusBadRequest, apperr.ValidationFailed)
		c.Do("PATCH "+path, `{"slackUrl":"","webhookUrl":""}`).Refused(http.StatusBadRequest, apperr.ValidationFailed)
		assert.Equal(t, http.StatusNoContent, c.Do("DELETE "+path, "").Code)
		routes := []string{"GET " + path, "DELETE " + path, "GET " + path + "/messages", "POST " + path + "/test"}
		for _, route := range routes {
			c.Do(route, "").Refused(http.StatusNotFound, "WATCH_NOT_FOUND")
		}
	})
}

func TestARefusalNamesItsCause(t *testing.T) {
	w := newWorld(t, databases.NewURL(t, db.SQLite), "")
	c, slack := w.client(), fmt.Sprintf(`"slackUrl":%q`, newReceiver(t).url)
	for fields, cause := range map[string]string{
		`"language":"en"`:                     "at least one of",
		`"email":"analyst@shop.example"`:      "smtp.url is not set",
		`"email":"a@shop.example, b@shop"`:    "must be one address",
		`"webhookUrl":"no ` + urlSecret + `"`: "webhookUrl",
		`"slackUrl":"http://127.0.0.1/***"`:   "hidden part",
		slack + `,"digestCron":"soon"`:        "digestCron",
		slack + `,"filter":{"brand":"?"}`:     "is no brand",
		slack + `,"filter":{"brnad":"A"}`:     "brnad",
	} {
		answer := c.Do("POST /api/watches", `{"name":"Drops",`+fields+`}`)
		assert.Equal(t, http.StatusBadRequest, answer.Code, fields)
		assert.Contains(t, answer.Body.String(), cause)
		assert.NotContains(t, answer.Body.String(), urlSecret)
	}
	assert.Zero(t, w.count("watches"))
}
