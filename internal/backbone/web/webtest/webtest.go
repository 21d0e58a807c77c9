// Package webtest serves an API inside a test and calls it.
package webtest

import (
	"encoding/json"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
)

// AdminToken opens every route of an API made with Options.
const AdminToken = "admin-token-of-the-tests"

// AuthSecret signs the tokens of users.
const AuthSecret = "auth-secret-of-the-tests-0123456789"

// Options returns roomy limits and a log that goes to the test. d needs token's schema.
func Options(t testing.TB, d *db.DB) web.Options {
	return web.Options{
		Version: "test", MaxInFlight: 4096, Timeout: 2 * time.Minute,
		Tokens: token.NewStore(d, AdminToken), Users: Signer(t, d),
		Log: slog.New(slog.NewTextHandler(t.Output(), nil)), Metrics: prometheus.NewRegistry(),
	}
}

// Signer returns the signer of users' tokens that an API made with Options believes.
func Signer(t testing.TB, d *db.DB) *token.Signer {
	signer, err := token.NewSigner(t.Context(), d, AuthSecret)
	require.NoError(t, err)
	return signer
}

// Client calls an API with one token.
type Client struct {
	t      testing.TB
	api    *web.API
	tokens *token.Store
	users  *token.Signer
	secret string
}

// NewClient returns an admin's client.
func NewClient(t testing.TB, api *web.API, d *db.DB) Client {
	return Client{t: t, api: api, tokens: token.NewStore(d, ""), users: Signer(t, d), secret: AdminToken}
}

// Handler returns the API that the client calls.
func (c Client) Handler() http.Handler { return c.api }

// In returns the same client for a subtest.
func (c Client) In(t testing.TB) Client {
	c.t = t
	return c
}

// With returns a client that sends another token, or none for "".
func (c Client) With(secret string) Client {
	c.secret = secret
	return c
}

// As returns a client that is a user of the shop, with a token that outlasts any test's clock.
func (c Client) As(user token.User) Client {
	signed, err := c.users.Sign(user, 10*365*24*time.Hour)
	require.NoError(c.t, err)
	return c.With(signed)
}

// NewToken issues a token and returns its secret.
func (c Client) NewToken(scope token.Scope) string {
	issued, err := c.tokens.Create(c.t.Context(), "test", scope)
	require.NoError(c.t, err)
	return issued.Secret
}

// Answer is a recorded reply.
type Answer struct {
	*httptest.ResponseRecorder
	t testing.TB
}

// Do sends "METHOD /path" with a body, and headers as pairs of name and value.
func (c Client) Do(route, body string, headers ...string) Answer {
	method, target, _ := strings.Cut(route, " ")
	request := httptest.NewRequestWithContext(c.t.Context(), method, target, strings.NewReader(body))
	if c.secret != "" {
		request.Header.Set("Authorization", "Bearer "+c.secret)
	}
	for i := 0; i < len(headers); i += 2 {
		request.Header.Set(headers[i], headers[i+1])
	}
	answer := Answer{httptest.NewRecorder(), c.t}
	c.api.ServeHTTP(answer.ResponseRecorder, request)
	return answer
}

// Decode requires a status and returns the body.
func Decode[T any](a Answer, status int) (body T) {
	a.t.Helper()
	require.Equal(a.t, status, a.Code, a.Body.String())
	require.NoError(a.t, json.Unmarshal(a.Body.Bytes(), &body))
	return body
}

// Get requires 200 and returns the body.
func Get[T any](c Client, path string) T {
	c.t.Helper()
	return Decode[T](c.Do("GET "+path, ""), http.StatusOK)
}

// Refused requires a well-formed problem with a status and a code.
func (a Answer) Refused(status int, code string) web.Problem {
	a.t.Helper()
	problem := Decode[web.Problem](a, status)
	assert.Equal(a.t, "application/problem+json", a.Header().Get("Content-Type"))
	assert.Equal(a.t, code, problem.Code)
	assert.Equal(a.t, status, problem.Status)
	assert.NotEmpty(a.t, problem.Detail)
	return problem
}

var pathParameter = regexp.MustCompile(`\{\w+\}`)

// CheckAccess tries every documented route under prefix with no token, as the shop's admin and
// with each scope. It must admit admin and the scope that opens names for it (with feed, read
// too), and fails for a route not named.
func (c Client) CheckAccess(prefix string, opens map[string]token.Scope) {
	c.t.Helper()
	secrets := map[token.Scope]string{}
	for _, scope := range token.Scopes() {
		secrets[scope] = c.NewToken(scope)
	}
	document := Get[struct {
		Paths map[string]map[string]json.RawMessage
	}](c, "/openapi.json")

	tried := 0
	for path, operations := range document.Paths {
		rest, under := strings.CutPrefix(path, prefix)
		if !under {
			continue
		}
		for method := range operations {
			tried++
			method = strings.ToUpper(method)
			allowed, named := opens[method+" "+rest]
			assert.True(c.t, named, "%s %s has no expected access", method, path)
			route := method + " " + pathParameter.ReplaceAllString(path, "987654321")
			c.With("").Do(route, "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
			c.As(token.User{ID: "somebody", Role: token.ShopAdmin}).Do(route, "").Refused(http.StatusForbidden, "FORBIDDEN")
			for scope, secret := range secrets {
				status := c.With(secret).Do(route, "").Code
				admitted := scope == token.Admin || scope == allowed || (scope == token.Read && allowed == token.Feed)
				assert.Equal(c.t, !admitted, status == http.StatusForbidden, "%s as %s: %d", route, scope, status)
				assert.NotContains(c.t, []int{http.StatusUnauthorized, http.StatusInternalServerError}, status,
					"%s as %s", route, scope)
			}
		}
	}
	assert.Equal(c.t, len(opens), tried, "every expected route exists")
}
