package user

import (
	"context"
	"crypto/rand"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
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
	assert.Equal(t, token.User{ID: kim.id, Role: token.Owner, Language: "en", SignIn: refreshToken(first.RefreshToken).signIn(), Version: 2}, signed)

	for _, useless := range []string{second.AccessToken, digest(second.RefreshToken), ""} {
		w.anyone.Do(refresh, object("refreshToken", useless)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")
	}
	w.renew(second)
}

func (w *world) renew(tokens Tokens) Tokens {
	w.t.Helper()
	return webtest.Decode[Tokens](w.anyone.Do(refresh, refreshBody(tokens)), http.StatusOK)
}

func (w *world) statusWith(tokens Tokens) int {
	return w.anyone.With(tokens.AccessToken).Do("GET "+pathOf("me"), "").Code
}

func testRefreshAtOnce(t *testing.T, w *world) {
	shared := w.tokensOf(w.join(token.Customer).email)
	answers := make([]webtest.Answer, 4)
	require.Equal(t, map[int]int{http.StatusOK: len(answers)}, atOnce(len(answers), func(i int) webtest.Answer {
		answers[i] = w.anyone.Do(refresh, refreshBody(shared))
		return answers[i]
	}))
	for _, answer := range answers {
		w.clock.Advance(time.Minute)
		assert.Equal(t, http.StatusOK, w.statusWith(w.renew(webtest.Decode[Tokens](answer, http.StatusOK))))
	}
}

func testSpentRefreshToken(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	spent, laptop := w.tokensOf(kim.email), w.tokensOf(kim.email)
	second := w.renew(spent)
	w.clock.Advance(9 * time.Second)
	sibling, third := w.renew(spent), w.renew(second) // a repeat does not prolong the grace
	w.clock.Advance(time.Second)
	dbtest.Exec(t, w.db, "DELETE FROM user_refresh_tokens WHERE expires_at <= ?", w.db.Now()) // as the job does

	for _, tokens := range []Tokens{spent, sibling, third} {
		w.anyone.Do(refresh, refreshBody(tokens)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")
		assert.Equal(t, http.StatusUnauthorized, w.statusWith(tokens))
	}
	assert.Equal(t, http.StatusOK, w.statusWith(laptop))
	w.renew(laptop)
}

// testTokensWithoutSignIn has tokens as the first schema stored them, and as they were signed then.
func testTokensWithoutSignIn(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	stored := func() Tokens {
		access, err := w.options.Signer.Sign(token.User{ID: kim.id, Role: token.Customer}, time.Hour)
		require.NoError(t, err)
		tokens := Tokens{AccessToken: access, RefreshToken: rand.Text() + rand.Text()}
		dbtest.Exec(t, w.db, "INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at) VALUES (?, ?, ?)",
			digest(tokens.RefreshToken), kim.id, w.db.Now().Add(time.Hour))
		return tokens
	}
	phone, laptop := stored(), stored()
	assert.Equal(t, http.StatusOK, w.statusWith(phone))
	assert.Equal(t, http.StatusNoContent, w.anyone.Do(logout, refreshBody(phone)).Code)
	assert.Equal(t, http.StatusUnauthorized, w.statusWith(phone))
	w.anyone.Do(refresh, refreshBody(phone)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")

	renewed := w.renew(laptop)
	assert.Equal(t, http.StatusOK, w.statusWith(renewed))
	w.clock.Advance(time.Minute)
	w.anyone.Do(refresh, refreshBody(laptop)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")
	assert.Equal(t, http.StatusUnauthorized, w.statusWith(renewed))
}

func testLoginLimitByAddress(t *testing.T, w *world) {
	w = w.limited(Options{MaxFailedLogins: 1})
	kim := w.join(token.Customer)
	for range 5 {
		w.anyone.Do(login, credentials(newEmail(), password), from(1)...).Refused(http.StatusUnauthorized, "INVALID_CREDENTIALS")
	}
	refused := w.anyone.Do(login, credentials(kim.email, password), from(1)...)
	assert.Contains(t, refused.Refused(http.StatusTooManyRequests, "TOO_MANY_FAILED_LOGINS").Detail, "5 failed logins a minute from one address")
	assert.Equal(t, "60", refused.Header().Get("Retry-After"))
	assert.Regexp(t, `http\.trusted_proxies.*address=203\.0\.113\.1`, w.log.String(), "a proxy that sends no header looks just so")
	assert.Equal(t, http.StatusOK, w.anyone.Do(login, credentials(kim.email, password), from(2)...).Code)
	w.clock.Advance(time.Minute)
	assert.Equal(t, http.StatusOK, w.anyone.Do(login, credentials(kim.email, password), from(1)...).Code)
}

func testLoginFlood(t *testing.T, w *world) {
	const slots = 3
	w = newWorld(t, w.db, w.clock, Options{}, func(o *web.Options) { o.MaxInFlight = slots })
	kim := w.join(token.Customer)
	signedIn := w.tokensOf(kim.email)
	w.hasher, w.limits.passwordChecks = newHasher(1), web.NewWaitingRoom("a password to be checked", slots)
	w.hasher.slots <- struct{}{} // so that every login waits
	answered := make(chan webtest.Answer, slots+1)
	logIn := func() { answered <- w.anyone.Do(login, credentials(kim.email, password)) }
	for range slots + 1 {
		go logIn()
	}
	// The room is full once it refuses one. Before that, a login may be shed while the others are on their way in.
	for !strings.Contains((<-answered).Body.String(), "TOO_MANY_WAITING") {
		go logIn()
	}

	assert.Equal(t, http.StatusOK, w.statusWith(w.renew(signedIn)))
	for _, route := range []string{login, signup} {
		refused := w.anyone.Do(route, credentials(newEmail(), password))
		refused.Refused(http.StatusServiceUnavailable, "TOO_MANY_WAITING")
		assert.NotEmpty(t, refused.Header().Get("Retry-After"))
	}
	<-w.hasher.slots
	for range slots {
		assert.Equal(t, http.StatusOK, (<-answered).Code)
	}
}

func testCommonPasswords(t *testing.T, w *world) {
	email := newEmail()
	for _, common := range []string{"12345678", "Password1", "1q2w3e4r!", "jennifer", "00000000", "87654321", "12341234", "ㅋㅋㅋㅋㅋㅋㅋㅋ", email} {
		answer := w.anyone.Do(signup, credentials(email, common))
		if assert.Equal(t, http.StatusBadRequest, answer.Code, common) {
			assert.Equal(t, "password", answer.Refused(http.StatusBadRequest, "VALIDATION_FAILED").Fields[0].Name)
		}
	}
	kim := w.join(token.Customer)
	hash, err := w.hasher.hash(t.Context(), "12345678")
	require.NoError(t, err)
	dbtest.Exec(t, w.db, "UPDATE users SET password_hash = ? WHERE id = ?", hash, kim.id)
	assert.Equal(t, http.StatusOK, w.anyone.Do(login, credentials(kim.email, "12345678")).Code, "one that is in use still logs in")
}

func testLogout(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	phone, laptop := w.tokensOf(kim.email), w.tokensOf(kim.email)
	mixedUp := w.anyone.Do(logout, `{"refreshToken": "`+phone.AccessToken+`"}`).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	assert.Contains(t, mixedUp.Detail, "is an access token")
	for range 2 {
		assert.Equal(t, http.StatusNoContent, w.anyone.Do(logout, refreshBody(phone)).Code)
	}
	w.anyone.Do(refresh, refreshBody(phone)).Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")
	assert.Equal(t, http.StatusOK, w.anyone.Do(refresh, refreshBody(laptop)).Code)
}

func testLogoutBesideRefresh(t *testing.T, w *world) {
	kim := w.join(token.Customer)
	shared := w.tokensOf(kim.email)
	atOnce(7, func(i int) webtest.Answer {
		if i == 3 {
			return w.anyone.Do(logout, refreshBody(shared))
		}
		return w.anyone.Do(refresh, refreshBody(shared))
	})
	assert.Zero(t, dbtest.Count(t, w.db, "user_refresh_tokens WHERE user_id = ?", kim.id))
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
	w.clock.Advance(time.Minute)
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
