package crawler

import (
	"net/http"
	"regexp"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
)

func (w *world) newToken(scope token.Scope) token.Issued {
	issued, err := token.NewStore(w.db, "").Create(w.t.Context(), "test", scope)
	require.NoError(w.t, err)
	return issued
}

func TestEveryRouteAdmitsOnlyItsScopes(t *testing.T) {
	eachIdle(t, func(t *testing.T, w *world) {
		secrets := map[token.Scope]string{}
		for _, scope := range []token.Scope{token.Admin, token.Read, token.Trigger, token.Feed} {
			secrets[scope] = w.newToken(scope).Secret
		}
		revoked := w.newToken(token.Admin)
		require.NoError(t, token.NewStore(w.db, "").Revoke(t.Context(), revoked.ID))

		document := decoded[struct{ Paths map[string]object }](w.send(http.MethodGet, "/openapi.json", nil), http.StatusOK)
		routes := 0
		for path, operations := range document.Paths {
			if !strings.HasPrefix(path, apiPrefix) {
				continue
			}
			for method := range operations {
				routes++
				w.clock.Advance(time.Hour) // past the limit on wrong tokens
				method, target := strings.ToUpper(method), regexp.MustCompile(`\{\w+\}`).ReplaceAllString(path, "1")
				w.send(method, target, "{}").refused(http.StatusUnauthorized, "UNAUTHORIZED", "")
				w.send(method, target+"?token="+adminToken, "{}").refused(http.StatusUnauthorized, "UNAUTHORIZED", "")
				for _, secret := range []string{"unknown", revoked.Secret} {
					w.send(method, target, "{}", "X-API-Key", secret).refused(http.StatusUnauthorized, "UNAUTHORIZED", "")
				}

				admitted := map[token.Scope]bool{token.Admin: true, token.Read: method == http.MethodGet, token.Trigger: path == apiPrefix+"/tasks/trigger"}
				for scope, secret := range secrets {
					for name, value := range map[string]string{"Authorization": "Bearer " + secret, "X-API-Key": secret} {
						if a := w.send(method, target, "{}", name, value); admitted[scope] {
							// The database is empty and the body says nothing, so only a list succeeds.
							assert.Contains(t, []int{http.StatusOK, http.StatusBadRequest, http.StatusNotFound}, a.Code, "%s as %s", a.request, scope)
						} else {
							a.refused(http.StatusForbidden, "FORBIDDEN", "")
						}
					}
				}
			}
		}
		assert.Equal(t, 31, routes)
	})
}
