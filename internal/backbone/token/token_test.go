package token_test

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

func TestATokenWorksUntilItIsRevoked(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		store := token.NewStore(dbtest.Open(t, url, db.Options{}, token.Schema()), "")
		issued, err := store.Create(t.Context(), "대시보드", token.Read)
		require.NoError(t, err)

		found, err := store.Authenticate(t.Context(), issued.Secret)
		require.NoError(t, err)
		assert.Equal(t, issued.Token, found)

		require.NoError(t, store.Revoke(t.Context(), issued.ID))
		for _, secret := range []string{issued.Secret, "", "guess"} {
			_, err = store.Authenticate(t.Context(), secret)
			require.ErrorContains(t, err, "unknown or revoked")
		}
		require.ErrorContains(t, store.Revoke(t.Context(), issued.ID+1), "there is no token")
		_, err = store.Create(t.Context(), "x", "root")
		require.ErrorContains(t, err, "admin, read, metrics, trigger and feed")
	})
}

func TestTheFirstAdminTokenIsMadeOnceAndOnlyIfNoneIsConfigured(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{}, token.Schema())
		configured, plain := token.NewStore(d, "from-the-settings"), token.NewStore(d, "")
		firstAdmin := func(store *token.Store) string {
			secret, err := store.CreateFirstAdmin(t.Context())
			require.NoError(t, err)
			return secret
		}
		assert.Empty(t, firstAdmin(configured))
		secret := firstAdmin(plain)
		assert.Empty(t, firstAdmin(plain))

		for _, admin := range []string{secret, "from-the-settings"} {
			found, err := configured.Authenticate(t.Context(), admin)
			require.NoError(t, err)
			assert.Equal(t, token.Admin, found.Scope)
		}
		_, err := plain.Authenticate(t.Context(), "from-the-settings")
		require.Error(t, err, "taking the setting away revokes its token")
	})
}
