package user

import (
	"fmt"
	"net/http"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/text/unicode/norm"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func testSignup(t *testing.T, w *world) {
	w.anyone.Do(signup, object("email", newEmail(), "password", password, "role", "ADMIN")).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	created := webtest.Decode[Identity](w.anyone.Do(signup, object(
		"email", " Kim.Minsu+shop@Example.COM\n", "password", password, "name", norm.NFD.String(" 김\n민수 "), "language", "ko-KR",
	)), http.StatusCreated)
	id := created.UserID
	assert.Equal(t, token.Customer, created.Role)
	assert.JSONEq(t, fmt.Sprintf(`{
		"userId": %q, "role": "CUSTOMER", "email": "kim.minsu+shop@example.com", "name": "김 민수", "language": "ko",
		"createdAt": %q, "emailVerified": false, "suspended": false
	}`, id, w.clock.Now().Format(time.RFC3339)), w.operator.Do("GET "+pathOf(id), "").Body.String())
	assert.Equal(t, []event.User{{UserID: id, Email: "kim.minsu+shop@example.com", Name: "김 민수", Language: lang.Korean, Role: token.Customer, Version: 1}},
		w.published(event.UserCreated, id))

	email, name := strings.Repeat("a", 242)+"@example.com", strings.Repeat("🐎", 100)
	longest := webtest.Decode[Identity](w.anyone.Do(signup, object("email", email, "password", strings.Repeat("p", 1023)+"q", "name", name)), http.StatusCreated)
	stored := webtest.Get[Account](w.operator, pathOf(longest.UserID))
	assert.Equal(t, Account{ID: longest.UserID, Role: token.Customer, Email: email, Name: name, CreatedAt: w.clock.Now()}, stored)
}

func testBadSignups(t *testing.T, w *world) {
	before := dbtest.Count(t, w.db, "users")
	for field, values := range map[string][]string{
		"email": {
			"", "kim", "kim@", "@example.com", "Kim <kim@example.com>", "<kim@example.com>", "kim@example.com (Kim)", `"k m"@example.com`,
			"kim@example.com, lee@example.com", "kim@example.com\r\nBcc: lee@example.com", "k\x00m@example.com", "k\u202em@example.com",
			"k\u2028m@example.com", strings.Repeat("a", 243) + "@example.com",
		},
		"password": {"", "1234567", "일곱글자암호다", norm.NFD.String("일곱글자암호다"), strings.Repeat("p", 1025), strings.Repeat("가", 342)},
		"name":     {strings.Repeat("가", 101)},
		"language": {"ja", "kok", "english", "-ko"},
	} {
		for _, value := range values {
			problem := w.anyone.Do(signup, object("email", newEmail(), "password", password, field, value)).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
			require.Len(t, problem.Fields, 1, "%q", value)
			assert.Equal(t, field, problem.Fields[0].Name, "%q", value)
		}
	}
	assert.Len(t, w.anyone.Do(signup, "{}").Refused(http.StatusBadRequest, "VALIDATION_FAILED").Fields, 2)
	assert.Equal(t, before, dbtest.Count(t, w.db, "users"))
}

func testEmailTaken(t *testing.T, w *world) {
	email, events := newEmail(), dbtest.Count(t, w.db, "bus_events")
	assert.Equal(t, map[int]int{http.StatusCreated: 1, http.StatusConflict: 3},
		atOnce(4, func(int) webtest.Answer { return w.anyone.Do(signup, credentials(email, password)) }))
	w.anyone.Do(signup, credentials(" "+strings.ToUpper(email), "another password")).Refused(http.StatusConflict, "EMAIL_TAKEN")
	assert.Equal(t, events+1, dbtest.Count(t, w.db, "bus_events"))
	w.tokensOf(email)
}

func testRepeatedSignup(t *testing.T, w *world) {
	email := newEmail()
	send := func(body string, headers ...string) webtest.Answer {
		return w.anyone.Do(signup, body, append(headers, "Idempotency-Key", "first")...)
	}
	assert.Equal(t, map[int]int{http.StatusCreated: 3}, atOnce(3, func(int) webtest.Answer { return send(credentials(email, password)) }))
	repeat := webtest.Decode[Identity](send(credentials(email, password)), http.StatusCreated)
	assert.Equal(t, w.tokensOf(email).Identity, repeat)
	assert.Len(t, w.published(event.UserCreated, repeat.UserID), 1)

	send(credentials(newEmail(), password)).Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")
	send(credentials(email, "another password")).Refused(http.StatusConflict, "IDEMPOTENCY_KEY_REUSED")

	// Another client's key is its own. Its password differs, but its fingerprint must not.
	send(credentials(email, "another password"), from(1)...).Refused(http.StatusConflict, "EMAIL_TAKEN")
	sharing, err := db.Value[int](t.Context(), w.db,
		"SELECT COUNT(*) FROM idempotency_keys a JOIN idempotency_keys b ON a.fingerprint = b.fingerprint WHERE a.answer LIKE ?", "%"+repeat.UserID+"%")
	require.NoError(t, err)
	assert.Equal(t, 2, sharing)
}

func testSignupLimit(t *testing.T, w *world) {
	w = w.limited(Options{MaxSignups: 2})
	send := func(client int) webtest.Answer {
		return w.anyone.Do(signup, credentials(newEmail(), password), from(client)...)
	}
	w.anyone.Do(signup, credentials(newEmail(), "short"), from(1)...).Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	assert.Equal(t, map[int]int{http.StatusCreated: 2, http.StatusTooManyRequests: 4}, atOnce(6, func(int) webtest.Answer { return send(1) }))

	w.clock.Advance(45 * time.Second)
	refused := send(1)
	assert.Contains(t, refused.Refused(http.StatusTooManyRequests, "TOO_MANY_SIGNUPS").Detail, "2 sign-ups a minute from one address (shop.max_signups)")
	assert.Equal(t, "15", refused.Header().Get("Retry-After"))
	assert.Equal(t, http.StatusCreated, send(2).Code)
	w.clock.Advance(15 * time.Second)
	assert.Equal(t, http.StatusCreated, send(1).Code)
}
