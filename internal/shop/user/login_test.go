package user

import (
	"context"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/cron"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/db/dbtest"
	"github.com/pabal-dev/pabal/internal/token"
	"github.com/pabal-dev/pabal/internal/web/webtest"
)

func testLogin(t *testing.T, w *world) {
	kim := w.join(token.Owner)
	answer := w.anyone.With("a stale token").Do(login, credentials(strings.ToUpper(kim.email)+" ", password))
	tokens := webtest.Decode[Tokens](answer, http.StatusOK)
	assert.Equal(t, "no-store", answer.Header().Get("Cache-Control"))
	assert.Equal(t, Identity{UserID: kim.id, Role: token.Owner}, tokens.Identity)
	assert.Equal(t, "Bearer", tokens.TokenType)
	assert.EqualValues(t, 900, tokens.ExpiresIn)

	w.clock.Advance(accessLifetime - time.Second)
	assert.Equal(t, kim.id, webtest.Get[Account](w.anyone.With(tokens.AccessToken), pathOf("me")).ID)
	w.anyone.With(tokens.RefreshToken).Do("GET "+pathOf("me"), "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
	w.clock.Advance(time.Second)
	w.anyone.With(tokens.AccessToken).Do("GET "+pathOf("me"), "").Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
}

func testFailedLogin(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	wrong := w.anyone.Do(login, credentials(kim.email, password+" ")).Refused(http.StatusUnauthorized, "INVALID_CREDENTIALS")
	for _, email := range []string{newEmail(), "", "\x00" + strings.Repeat("no address", 1000)} {
		unknown := w.anyone.Do(login, credentials(email, password)).Refused(http.StatusUnauthorized, "INVALID_CREDENTIALS")
		assert.Equal(t, wrong.Detail, unknown.Detail)
	}

	// With no room in the hasher's channel, a hash shows as a send on it.
	w.hasher = newHasher(0)
	answered := make(chan int, 1)
	go func() { answered <- w.anyone.Do(login, credentials(newEmail(), password)).Code }()
	select {
	case <-w.hasher.slots:
		w.hasher.slots <- struct{}{}
		assert.Equal(t, http.StatusUnauthorized, <-answered)
	case <-answered:
		assert.Fail(t, "an unknown email was refused without hashing")
	}
}

func testHangulPassword(t *testing.T, w *world) {
	const typed = "여덟글자비밀번호"
	email := newEmail()
	require.Equal(t, http.StatusCreated, w.anyone.Do(signup, credentials(email, norm.NFD.String(typed))).Code)
	for _, form := range []norm.Form{norm.NFC, norm.NFD} {
		assert.Equal(t, http.StatusOK, w.anyone.Do(login, credentials(email, form.String(typed))).Code)
	}
}

func testLoginLimit(t *testing.T, w *world) {
	w = w.limited(Options{MaxFailedLogins: 2})
	kim, lee := w.join(token.Customer), w.join(token.Customer)
	guess := func(email string) int { return w.anyone.Do(login, credentials(email, "a guess")).Code }

	assert.Equal(t, http.StatusUnauthorized, guess(kim.email))
	w.tokensOf(kim.email) // neither counts nor forgives
	w.clock.Advance(20 * time.Second)
	assert.Equal(t, http.StatusUnauthorized, guess(strings.ToUpper(kim.email)))

	refused := w.anyone.Do(login, credentials(kim.email, password))
	assert.Contains(t, refused.Refused(http.StatusTooManyRequests, "TOO_MANY_FAILED_LOGINS").Detail,
		"2 failed logins a minute for one account and address (shop.max_failed_logins)")
	assert.Equal(t, "40", refused.Header().Get("Retry-After"))
	assert.Equal(t, http.StatusOK, w.anyone.Do(login, credentials(kim.email, password), from(1)...).Code, "another address")
	w.tokensOf(lee.email)

	w.clock.Advance(40 * time.Second)
	assert.Equal(t, http.StatusUnauthorized, guess(kim.email))
	assert.Equal(t, http.StatusTooManyRequests, guess(kim.email), "the second failure is not a minute old")
}

func testConcurrentLogins(t *testing.T, w *world) {
	w = w.limited(Options{MaxFailedLogins: 2})
	kim := w.join(token.Customer)
	burst := func(email, password string) map[int]int {
		return atOnce(8, func(int) webtest.Answer { return w.anyone.Do(login, credentials(email, password)) })
	}
	assert.Equal(t, map[int]int{http.StatusOK: 8}, burst(kim.email, password))
	for _, email := range []string{kim.email, newEmail()} {
		assert.Equal(t, map[int]int{http.StatusUnauthorized: 2, http.StatusTooManyRequests: 6}, burst(email, "a guess"))
	}
}

func testRefresh(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	first := w.tokensOf(kim.email)
	patch(w.operator, kim.id, object("role", "OWNER", "language", "en"))

	answer := w.anyone.Do(refresh, refreshBody(first))
	second := webtest.Decode[Tokens](answer, http.StatusOK)
	assert.Equal(t, "no-store", answer.Header().Get("Cache-Control"))
	assert.Equal(t, token.Owner, second.Role)
	signed, err := w.options.Signer.Verify(second.AccessToken)
	require.NoError(t, err)
	assert.Equal(t, token.User{ID: kim.id, Role: token.Owner, Language: "en"}, signed)

	for _, useless := range []string{first.RefreshToken, second.AccessToken, digest(second.RefreshToken), ""} {
		w.anyone.Do(refresh, object("refreshToken", useless)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")
	}
	assert.Equal(t, map[int]int{http.StatusOK: 1, http.StatusUnauthorized: 9},
		atOnce(10, func(int) webtest.Answer { return w.anyone.Do(refresh, refreshBody(second)) }))
	assert.Equal(t, 1, dbtest.Count(t, w.db, "user_refresh_tokens WHERE user_id = ?", kim.id))
}

func testLogout(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	phone, laptop := w.tokensOf(kim.email), w.tokensOf(kim.email)
	for range 2 {
		assert.Equal(t, http.StatusNoContent, w.anyone.Do(logout, refreshBody(phone)).Code)
	}
	w.anyone.Do(refresh, refreshBody(phone)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")
	assert.Equal(t, http.StatusOK, w.anyone.Do(refresh, refreshBody(laptop)).Code)
}

func testPrune(t *testing.T, w *world) {
	w.AddJobs(w.cron, "30 4 * * *")
	require.NoError(t, w.bus.Register(t.Context()))
	require.NoError(t, w.cron.Register(t.Context(), true))
	kim := w.join(token.Customer)
	old := w.tokensOf(kim.email)
	w.clock.Advance(time.Second)
	recent := w.tokensOf(kim.email)
	w.clock.Advance(refreshLifetime - time.Second)
	w.anyone.Do(refresh, refreshBody(old)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")

	require.NoError(t, w.cron.FireDue(t.Context()))
	require.NoError(t, w.bus.Step(t.Context(), cron.Subscription("user-prune")))
	assert.Equal(t, 1, dbtest.Count(t, w.db, "user_refresh_tokens"))
	assert.Equal(t, http.StatusOK, w.anyone.Do(refresh, refreshBody(recent)).Code)
}

func testSecrets(t *testing.T, w *world) {
	email := newEmail()
	id := webtest.Decode[Identity](w.anyone.Do(signup, credentials(email, password), "Idempotency-Key", email), http.StatusCreated).UserID
	first := w.tokensOf(email)
	second := webtest.Decode[Tokens](w.anyone.Do(refresh, refreshBody(first)), http.StatusOK)
	stored, err := findPassword(t.Context(), w.db, email)
	require.NoError(t, err)

	var seen strings.Builder
	for _, query := range []string{
		"SELECT payload FROM bus_events", "SELECT answer FROM idempotency_keys", "SELECT token_hash FROM user_refresh_tokens", "SELECT name FROM users",
	} {
		values, err := db.Values[string](t.Context(), w.db, query)
		require.NoError(t, err)
		require.NotEmpty(t, values, query)
		seen.WriteString(strings.Join(values, "\n"))
	}
	seen.WriteString(w.operator.Do("GET "+pathOf(id), "").Body.String())
	dbtest.Exec(t, w.db, "UPDATE users SET password_hash = ? WHERE id = ?", stored.hash+"$damaged", id)
	for _, c := range []struct {
		route, body string
		status      int
	}{
		{signup, credentials(email, password), http.StatusConflict},
		{signup, credentials(email, strings.Repeat(password, 100)), http.StatusBadRequest},
		{signup, `{"email":7,"password":["` + password + `"]}`, http.StatusBadRequest},
		{login, `{"password":"` + password, http.StatusBadRequest},
		{login, credentials(password, password), http.StatusUnauthorized},
		{login, credentials(email, password), http.StatusInternalServerError},
		{refresh, refreshBody(first), http.StatusUnauthorized},
	} {
		answer := w.anyone.Do(c.route, c.body)
		assert.Equal(t, c.status, answer.Code, c.body)
		seen.WriteString(answer.Body.String())
	}
	assert.Contains(t, w.log.String(), errUnreadableHash.Error())
	seen.WriteString(w.log.String())

	assert.NotContains(t, stored.hash, password)
	for _, secret := range []string{password, stored.hash, first.AccessToken, first.RefreshToken, second.AccessToken, second.RefreshToken} {
		assert.NotContains(t, seen.String(), secret)
	}
}

func testNoHashInTransaction(t *testing.T, w *world) {
	require.ErrorIs(t, w.db.Write(t.Context(), func(ctx context.Context, _ *db.Tx) error {
		_, err := w.hasher.hash(ctx, password)
		return err
	}), errHashInTransaction)
}
