package token_test

import (
	"strings"
	"testing"
	"time"

	"github.com/golang-jwt/jwt/v5"
	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

const authSecret = "auth-secret-of-the-tests-0123456789"

var kim = token.User{ID: "kim", Role: token.Owner, Language: "ko"}

func newSigner(t *testing.T) (*token.Signer, *dbtest.Clock) {
	clock := dbtest.NewClock(time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC))
	signer, err := token.NewSigner(t.Context(), dbtest.Open(t, dbtest.NewURL(t, db.SQLite), db.Options{Now: clock.Now}), authSecret)
	require.NoError(t, err)
	return signer, clock
}

func assertRefused(t *testing.T, signer *token.Signer, signed, code string) {
	t.Helper()
	user, err := signer.Verify(signed)
	var refusal *apperr.Error
	require.ErrorAs(t, err, &refusal)
	assert.Equal(t, apperr.Unauthorized, refusal.Kind)
	assert.Equal(t, code, refusal.Code)
	assert.Zero(t, user)
}

func TestAUsersTokenWorksUntilItExpires(t *testing.T) {
	signer, clock := newSigner(t)
	signed, err := signer.Sign(kim, time.Minute)
	require.NoError(t, err)
	assert.True(t, token.LooksSigned(signed))

	clock.Advance(time.Minute - time.Second)
	user, err := signer.Verify(signed)
	require.NoError(t, err)
	assert.Equal(t, kim, user)
	clock.Advance(time.Second)
	assertRefused(t, signer, signed, "TOKEN_EXPIRED")
}

func TestATokenThatWasSignedUnderAClockThatRanAheadHasExpired(t *testing.T) {
	signer, clock := newSigner(t)
	signed, err := signer.Sign(kim, 15*time.Minute)
	require.NoError(t, err)

	clock.Advance(-time.Minute)
	_, err = signer.Verify(signed)
	require.NoError(t, err, "two machines' clocks may differ a little")
	clock.Advance(-24 * time.Hour)
	assertRefused(t, signer, signed, "TOKEN_EXPIRED")
}

func TestOnlyATokenOfOurOwnMakingIsBelieved(t *testing.T) {
	signer, clock := newSigner(t)
	ours := jwt.RegisteredClaims{Issuer: "pabal", Subject: "kim", ExpiresAt: jwt.NewNumericDate(clock.Now().Add(time.Hour))}
	sign := func(method jwt.SigningMethod, secret string, claims jwt.RegisteredClaims) string {
		signed, err := jwt.NewWithClaims(method, claims).SignedString([]byte(secret))
		require.NoError(t, err)
		return signed
	}
	good := sign(jwt.SigningMethodHS256, authSecret, ours)
	_, err := signer.Verify(good)
	require.NoError(t, err, "each case differs from this in one way")

	unsigned, err := jwt.NewWithClaims(jwt.SigningMethodNone, ours).SignedString(jwt.UnsafeAllowNoneSignatureType)
	require.NoError(t, err)
	admin, err := signer.Sign(token.User{ID: "kim", Role: token.ShopAdmin}, time.Hour)
	require.NoError(t, err)
	signature := strings.LastIndex(good, ".")

	for name, signed := range map[string]string{
		"alg none":          unsigned,
		"changed claims":    admin[:strings.LastIndex(admin, ".")] + good[signature:],
		"no signature":      good[:signature+1],
		"another secret":    sign(jwt.SigningMethodHS256, authSecret+"!", ours),
		"another algorithm": sign(jwt.SigningMethodHS512, authSecret, ours),
		"another issuer":    sign(jwt.SigningMethodHS256, authSecret, jwt.RegisteredClaims{Issuer: "other", Subject: "kim", ExpiresAt: ours.ExpiresAt}),
		"no expiry":         sign(jwt.SigningMethodHS256, authSecret, jwt.RegisteredClaims{Issuer: "pabal", Subject: "kim"}),
		"no user":           sign(jwt.SigningMethodHS256, authSecret, jwt.RegisteredClaims{Issuer: "pabal", ExpiresAt: ours.ExpiresAt}),
		"empty":             "",
	} {
		t.Run(name, func(t *testing.T) { assertRefused(t, signer, signed, "UNAUTHORIZED") })
	}
}

func TestProcessesThatStartTogetherShareTheStoredSecret(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		processes := []*db.DB{dbtest.Open(t, url, db.Options{}, token.Schema()), dbtest.Open(t, url, db.Options{})}
		signers := make([]*token.Signer, len(processes))
		var starting errgroup.Group
		for i, d := range processes {
			starting.Go(func() (err error) {
				signers[i], err = token.NewSigner(t.Context(), d, "")
				return err
			})
		}
		require.NoError(t, starting.Wait())

		signed, err := signers[0].Sign(kim, time.Hour)
		require.NoError(t, err)
		user, err := signers[1].Verify(signed)
		require.NoError(t, err)
		assert.Equal(t, kim, user)

		configured, err := token.NewSigner(t.Context(), processes[0], authSecret)
		require.NoError(t, err)
		assertRefused(t, configured, signed, "UNAUTHORIZED")
	})
}

func TestAUserActsForThemselfAndAnAdminForAll(t *testing.T) {
	assert.True(t, kim.ActsFor("kim"))
	assert.False(t, kim.ActsFor("lee"))
	assert.True(t, token.User{ID: "park", Role: token.ShopAdmin}.ActsFor("lee"))
	assert.False(t, token.User{}.ActsFor(""), "nobody")
}
