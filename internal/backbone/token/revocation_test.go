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

func TestALateRevocationUndoesNoNewerOneAndEachIsPrunedInItsTime(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC))
		d := dbtest.Open(t, url, db.Options{Now: clock.Now}, token.Schema())
		newer := token.Revocation{UserID: "kim", Version: 5, Until: clock.Now().Add(2 * time.Hour)}
		older := token.Revocation{UserID: "kim", Version: 1, SignIn: "phone", Until: clock.Now().Add(time.Hour)}
		for _, r := range []token.Revocation{newer, older, older} {
			require.NoError(t, d.Write(t.Context(), r.Record))
		}
		check := func(id, signIn string, version int64) error {
			return token.NewStore(d, "").CheckNotRevoked(t.Context(), token.User{ID: id, SignIn: signIn, Version: version})
		}
		assert.True(t, apperr.Is(check("kim", "phone", 5), apperr.Unauthorized))
		assert.NoError(t, check("kim", "laptop", 5))
		assert.NoError(t, check("lee", "tablet", 1))

		clock.Advance(time.Hour)
		require.NoError(t, token.PruneRevocations(t.Context(), d))
		assert.Equal(t, 1, dbtest.Count(t, d, "token_revocations"))
		assert.True(t, apperr.Is(check("kim", "laptop", 4), apperr.Unauthorized))
	})
}
