package e2e

import (
	"fmt"
	"net/http"
	"os/exec"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

func TestTheFirstAdminIsMadeOnTheCommandLine(t *testing.T) {
	w := onSQLite(t).with("PABAL_HTTP_CORS_ORIGINS", "HTTPS://Shop.Example:443/")
	createOwner := func(stdin string) (string, error) {
		command := exec.CommandContext(t.Context(), binary, "shop", "users", "create", "owner@example.com", "--role", "OWNER", "--password-stdin")
		command.Dir, command.Stdin = w.folder, strings.NewReader(stdin)
		command.Env = []string{"PABAL_DATABASE_URL=" + w.env["PABAL_DATABASE_URL"]}
		output, err := command.CombinedOutput()
		return string(output), err
	}
	admin := decode[user.Created](t, w.run("shop", "users", "create", "admin@example.com", "--role", "ADMIN", "--json"))
	for stdin, cause := range map[string]string{"": "one line", "12345678\n": "guessed"} {
		output, err := createOwner(stdin)
		require.Error(t, err)
		assert.Contains(t, output, cause)
	}
	output, err := createOwner(password + "\r\n")
	require.NoError(t, err, output)
	assert.NotContains(t, output, "Token")

	s := w.serve().as("")
	assert.Equal(t, token.Owner, must[user.Tokens](s, s.post("/auth/login", credentials("owner", password)), http.StatusOK).Role)
	assert.Equal(t, http.StatusUnauthorized, s.post("/auth/login", credentials("admin", password)).status)
	reset := fmt.Sprintf(`{"token": %q, "password": %q}`, admin.Token, password)
	require.Equal(t, http.StatusNoContent, s.post("/auth/password/reset", reset).status)
	signedIn := s.as(must[user.Tokens](s, s.post("/auth/login", credentials("admin", password)), http.StatusOK).AccessToken)
	assert.Equal(t, 2, signedIn.total(shopAPI+"/users"))
	assert.False(t, must[user.Account](s, signedIn.get(shopAPI+"/users/me"), http.StatusOK).EmailVerified, "no mail was sent")

	request, err := http.NewRequestWithContext(t.Context(), http.MethodGet, s.url+shopAPI+"/users/me", nil)
	require.NoError(t, err)
	request.Header.Set("Origin", "https://shop.example")
	response, err := httpClient.Do(request)
	require.NoError(t, err)
	defer response.Body.Close()
	assert.Equal(t, "https://shop.example", response.Header.Get("Access-Control-Allow-Origin"))
}
