package user

import (
	"bytes"
	"encoding/json"
	"fmt"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	password = "correct horse battery"

	accessLifetime  = 15 * time.Minute
	refreshLifetime = 30 * 24 * time.Hour

	signup  = "POST /api/v1/auth/signup"
	login   = "POST /api/v1/auth/login"
	refresh = "POST /api/v1/auth/refresh"
	logout  = "POST /api/v1/auth/logout"
)

var noon = time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC)

// world is a service of its own, with no limits, on a database and a clock that subtests share.
type world struct {
	*Service
	t                *testing.T
	clock            *dbtest.Clock
	cron             *cron.Scheduler
	log              *bytes.Buffer
	anyone, operator webtest.Client
}

func TestService(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		clock := dbtest.NewClock(noon)
		d := dbtest.Open(t, url, db.Options{Now: clock.Now}, alert.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(), Schema())
		for _, c := range []struct {
			name string
			test func(*testing.T, *world)
		}{
			{"a sign-up makes a customer", testSignup},
			{"a bad sign-up names its field", testBadSignups},
			{"an email has one account", testEmailTaken},
			{"a repeated sign-up gets the first answer", testRepeatedSignup},
			{"sign-ups are limited by address", testSignupLimit},
			{"a login gives tokens that expire", testLogin},
			{"an unknown email fails like a wrong password", testFailedLogin},
			{"Hangul logs in however it is composed", testHangulPassword},
			{"failed logins are limited", testLoginLimit},
			{"concurrent guesses count and right logins do not", testConcurrentLogins},
			{"failed logins are limited by address alone too", testLoginLimitByAddress},
			{"a flood of logins closes nothing else", testLoginFlood},
			{"the commonest passwords are refused for new use", testCommonPasswords},
			{"a refresh gives the user as they are now", testRefresh},
			{"two tabs refresh at once", testRefreshAtOnce},
			{"a spent refresh token ends its sign-in", testSpentRefreshToken},
			{"tokens that name no sign-in work and can be ended", testTokensWithoutSignIn},
			{"a logout beside a refresh leaves no token", testLogoutBesideRefresh},
			{"a logout ends one sign-in", testLogout},
			{"expired refresh tokens fail and are pruned", testPrune},
			{"no secret is kept or shown", testSecrets},
			{"no hash holds up a transaction", testNoHashInTransaction},
			{"an account is for its user and admins", testShow},
			{"admins find users", testList},
			{"only a real change is published", testUpdate},
			{"concurrent changes lose nothing", testConcurrentUpdates},
			{"a demoted admin's token opens nothing", testDemotion},
		} {
			t.Run(c.name, func(t *testing.T) { c.test(t, newWorld(t, d, clock, Options{})) })
		}
	})
}

func newWorld(t *testing.T, d *db.DB, clock *dbtest.Clock, options Options, adjust ...func(*web.Options)) *world {
	options.Signer, options.AccessLifetime, options.RefreshLifetime = webtest.Signer(t, d), accessLifetime, refreshLifetime
	log := &bytes.Buffer{}
	options.Log = slog.New(slog.NewTextHandler(log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	w := &world{Service: New(d, bus.New(d, bustest.Options(t)), options), t: t, clock: clock, log: log}
	webOptions := webtest.Options(t, d)
	webOptions.Log = options.Log
	// httptest's sender, so that X-Forwarded-For can stand for other clients.
	webOptions.TrustedProxies = []netip.Prefix{netip.MustParsePrefix("192.0.2.1/32")}
	w.cron = cron.New(d, w.bus, cron.Options{Zone: time.UTC, Grace: time.Minute, Log: webOptions.Log})
	for _, change := range adjust {
		change(&webOptions)
	}
	api := web.New(d, webOptions)
	w.AddRoutes(api)
	w.operator = webtest.NewClient(t, api, d)
	w.anyone = w.operator.With("")
	t.Cleanup(func() {
		if t.Failed() {
			t.Log(w.log)
		}
	})
	return w
}

func (w *world) limited(options Options) *world { return newWorld(w.t, w.db, w.clock, options) }

// object returns a JSON object of pairs of name and value.
func object(pairs ...string) string {
	fields := map[string]string{}
	for i := 0; i < len(pairs); i += 2 {
		fields[pairs[i]] = pairs[i+1]
	}
	encoded, _ := json.Marshal(fields) // strings can be encoded
	return string(encoded)
}

func credentials(email, password string) string { return object("email", email, "password", password) }

func refreshBody(t Tokens) string { return object("refreshToken", t.RefreshToken) }

func newEmail() string { return event.NewID() + "@example.com" }

func pathOf(id string) string { return "/api/v1/users/" + id }

type member struct {
	webtest.Client
	id, email string
}

// join signs a user up, and gives them a role and a lasting token that says so.
func (w *world) join(role token.Role) member {
	w.t.Helper()
	email := newEmail()
	id := webtest.Decode[Identity](w.anyone.Do(signup, credentials(email, password)), http.StatusCreated).UserID
	patch(w.operator, id, object("role", string(role)))
	return member{Client: w.anyone.As(token.User{ID: id, Role: role}), id: id, email: email}
}

func (w *world) tokensOf(email string) Tokens {
	w.t.Helper()
	return webtest.Decode[Tokens](w.anyone.Do(login, credentials(email, password)), http.StatusOK)
}

func patch(c webtest.Client, id, body string) Account {
	return webtest.Decode[Account](c.Do("PATCH "+pathOf(id), body), http.StatusOK)
}

func (w *world) published(topic bus.Topic[event.User], id string) []event.User {
	w.t.Helper()
	events, err := db.All(w.t.Context(), w.db, func(u *event.User) []any { return []any{db.JSON(u)} },
		"SELECT payload FROM bus_events WHERE topic = ? AND event_key = ? ORDER BY event_id", string(topic), id)
	require.NoError(w.t, err)
	return events
}

// atOnce sends requests side by side and counts their statuses.
func atOnce(requests int, send func(i int) webtest.Answer) map[int]int {
	codes := make([]int, requests)
	var running sync.WaitGroup
	for i := range requests {
		running.Go(func() { codes[i] = send(i).Code })
	}
	running.Wait()
	counts := map[int]int{}
	for _, code := range codes {
		counts[code]++
	}
	return counts
}

// from returns the header of a request from the nth other client.
func from(n int) []string { return []string{"X-Forwarded-For", fmt.Sprint("203.0.113.", n)} }
