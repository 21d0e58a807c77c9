package cli_test

import (
	"fmt"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
)

func TestTokensAreCreatedListedAndRevoked(t *testing.T) {
	s := newShell(t)
	s.run("db", "migrate")
	assert.Contains(t, s.run("tokens", "list"), "No tokens")
	assert.JSONEq(t, "[]", s.run("tokens", "list", "--json"))

	plain := s.exits(0, "tokens", "create")
	require.Regexp(t, `^\S+\n$`, plain.stdout, "a script captures the token alone")
	secret := strings.TrimSpace(plain.stdout)
	assert.Contains(t, plain.stderr, "scope read")
	issued := decode[token.Issued](t, s.run("tokens", "create", "이벤트브리지", "--scope", "Trigger", "--json"))
	assert.Contains(t, s.run("tokens", "revoke", fmt.Sprint(issued.ID)), "revoked")

	listed := decode[[]token.Token](t, s.run("tokens", "list", "--json"))
	require.Len(t, listed, 2)
	assert.Equal(t, "이벤트브리지", listed[0].Name)
	assert.Equal(t, token.Trigger, listed[0].Scope)
	assert.NotNil(t, listed[0].RevokedAt)
	assert.Nil(t, listed[1].RevokedAt)
	table := s.run("tokens", "list")
	assert.Regexp(t, `trigger .* KST .* KST +이벤트브리지`, table)
	assert.NotContains(t, plain.stderr+table+s.exits(2, "tokens", "revoke", secret).stderr, secret)
}
