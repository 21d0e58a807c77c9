package web_test

import (
	"net/http"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

const shopOrigin, allowOrigin = "https://shop.example", "Access-Control-Allow-Origin"

func preflight(f fixture, path, origin string) webtest.Answer {
	return f.With("").Do("OPTIONS "+path, "", "Origin", origin, "Access-Control-Request-Method", "PATCH",
		"Access-Control-Request-Headers", "authorization,content-type,idempotency-key")
}

func TestListedOriginsMayCallTheAPI(t *testing.T) {
	f := newFixture(t, func(o *web.Options) { o.CORSOrigins = []string{shopOrigin} })
	f.api.Mount("GET /console/", func(http.ResponseWriter, *http.Request) {})

	asked := preflight(f, "/api/notes", shopOrigin)
	assert.Equal(t, http.StatusNoContent, asked.Code)
	assert.Equal(t, shopOrigin, asked.Header().Get(allowOrigin))
	assert.Equal(t, "PATCH", asked.Header().Get("Access-Control-Allow-Methods"))
	assert.Equal(t, "authorization,content-type,idempotency-key", asked.Header().Get("Access-Control-Allow-Headers"))
	assert.Empty(t, asked.Header().Get("Access-Control-Allow-Credentials"))

	for status, answer := range map[int]webtest.Answer{
		http.StatusOK:           f.Do("GET /api/notes", "", "Origin", shopOrigin),
		http.StatusBadRequest:   f.Do("POST /api/notes", "{", "Origin", shopOrigin),
		http.StatusUnauthorized: f.With("").Do("GET /api/notes", "", "Origin", shopOrigin),
		http.StatusNotFound:     f.Do("GET /api/nothing", "", "Origin", shopOrigin),
	} {
		assert.Equal(t, status, answer.Code)
		assert.Equal(t, shopOrigin, answer.Header().Get(allowOrigin), status)
		assert.Regexp(t, "Content-Disposition.*Retry-After", answer.Header().Get("Access-Control-Expose-Headers"))
		assert.Contains(t, answer.Header().Values("Vary"), "Origin")
	}
	for _, answer := range []webtest.Answer{
		preflight(f, "/api/notes", "https://other.example"), f.Do("GET /api/notes", "", "Origin", shopOrigin+".other.example"),
		preflight(f, "/console/", shopOrigin), f.Do("GET /console/", "", "Origin", shopOrigin),
	} {
		assert.Empty(t, answer.Header().Get(allowOrigin))
	}
}

func TestNoOtherOriginIsAllowedByDefault(t *testing.T) {
	f := newFixture(t)
	assert.Empty(t, preflight(f, "/api/notes", shopOrigin).Header().Get(allowOrigin))
	assert.Empty(t, f.Do("GET /api/notes", "", "Origin", shopOrigin).Header().Get(allowOrigin))
}
