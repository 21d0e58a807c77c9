package token_test

import (
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

func TestASessionEndsWithItsLifetimeItsClosingOrItsToken(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		ctx, clock := t.Context(), dbtest.NewClock(time.Date(2026, 1, 12, 0, 0, 0, 0, time.UTC))
		d := dbtest.Open(t, url, db.Options{Now: clock.Now}, token.Schema())
		store := token.NewStore(d, "configured")
		reader, err := store.Create(ctx, "", token.Read)
		require.NoError(t, err)
		open := func(secret string, lifetime time.Duration) string {
			session, err := store.OpenSession(ctx, secret, lifetime)
			require.NoError(t, err)
			return session
		}
		scopeOf := func(store *token.Store, session string) token.Scope {
			opener, err := store.OfSession(ctx, session)
			require.True(t, err == nil || apperr.Is(err, apperr.Unauthorized), err)
			return opener.Scope
		}
		brief, closed, long, configured := open(reader.Secret, time.Minute), open(reader.Secret, time.Hour), open(reader.Secret, time.Hour), open("configured", time.Hour)

		_, err = store.Authenticate(ctx, configured)
		require.Error(t, err, "a session is no token")
		assert.Empty(t, scopeOf(store, reader.Secret), "a token is no session")
		assert.Zero(t, dbtest.Count(t, d, "operator_sessions WHERE secret_hash = ? OR token_hash = ?", long, reader.Secret))

		require.NoError(t, store.CloseSession(ctx, closed))
		assert.Empty(t, scopeOf(store, closed))
		clock.Advance(time.Minute - time.Microsecond)
		assert.Equal(t, token.Read, scopeOf(store, brief))
		clock.Advance(time.Microsecond)
		assert.Empty(t, scopeOf(store, brief))
		assert.Equal(t, token.Read, scopeOf(store, long))
		require.NoError(t, store.Revoke(ctx, reader.ID))
		assert.Empty(t, scopeOf(store, long))
		assert.Equal(t, token.Admin, scopeOf(store, configured))
		assert.Empty(t, scopeOf(token.NewStore(d, "changed"), configured))

		clock.Advance(time.Hour)
		open("configured", time.Hour)
		assert.Equal(t, 1, dbtest.Count(t, d, "operator_sessions"), "those that have expired are cleared away")
	})
}
