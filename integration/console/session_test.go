package console_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func cookieOf(t *testing.T, p page) *http.Cookie {
	cookie, err := http.ParseSetCookie(p.header.Get("Set-Cookie"))
	require.NoError(t, err)
	return cookie
}

func isSignedOut(v visitor) bool {
	return v.get("jobs?q=x").header.Get("Location") == "/console/sign-in?next=%2Fconsole%2Fjobs%3Fq%3Dx"
}

func (w *world) tokenOfUser(role token.Role) string {
	signed, err := w.Signer.Sign(token.User{ID: event.NewID(), Role: role}, time.Hour)
	require.NoError(w.T, err)
	return signed
}

func TestSessions(t *testing.T) {
	t.Parallel()
	shared := onSQLite(t)
	run := func(name string, test func(t *testing.T, w *world)) {
		t.Run(name, func(t *testing.T) { test(t, shared.in(t)) })
	}

	run("the cookie is for the console alone, and opens no API route", func(t *testing.T, w *world) {
		cookie := cookieOf(t, w.stranger().post("sign-in", "token", " '"+webtest.AdminToken+"'\n"))
		assert.True(t, cookie.HttpOnly)
		assert.False(t, cookie.Secure)
		assert.Equal(t, http.SameSiteLaxMode, cookie.SameSite)
		assert.Equal(t, "/console", cookie.Path)
		assert.EqualValues(t, w.Config.ConsoleSession.Seconds(), cookie.MaxAge)
		assert.NotContains(t, cookie.Value, webtest.AdminToken)
		assert.True(t, cookieOf(t, w.stranger().with("X-Forwarded-Proto", "https").post("sign-in", "token", webtest.AdminToken)).Secure)

		holder := w.stranger().with("Cookie", cookie.Name+"="+cookie.Value)
		holder.see("jobs")
		for _, v := range []visitor{holder, holder.with("Authorization", "Bearer "+cookie.Value), holder.with("X-API-Key", cookie.Value)} {
			assert.Equal(t, http.StatusUnauthorized, v.get("/api/v1/ops/jobs").status)
		}
	})
	run("only an admin or read token signs in", func(t *testing.T, w *world) {
		for secret, status := range map[string]int{
			"": http.StatusUnauthorized, "pabal_GUESS": http.StatusUnauthorized, w.tokenOfUser(token.ShopAdmin): http.StatusUnauthorized,
			w.Admin.NewToken(token.Trigger): http.StatusForbidden, w.Admin.NewToken(token.Feed): http.StatusForbidden,
		} {
			v := w.stranger()
			refused := v.post("sign-in", "token", secret)
			assert.Equal(t, status, refused.status)
			assert.NotEmpty(t, refused.alerts())
			assert.Empty(t, attribute(refused.all("input", "name", "token")[0], "value"))
			assert.True(t, isSignedOut(v))
		}
		assert.Equal(t, http.StatusForbidden, w.stranger().with("Sec-Fetch-Site", "cross-site").post("sign-in", "token", webtest.AdminToken).status)
		assert.Equal(t, http.StatusSeeOther, w.stranger().get("exports/orders?format=csv").status)
	})
	run("only the demo has tickets", func(t *testing.T, w *world) {
		v := w.stranger()
		for _, ticket := range []string{"", webtest.AdminToken} {
			v.get(console.Invitation{Ticket: ticket}.Link())
		}
		assert.True(t, isSignedOut(v))
	})
	run("a redirect stays in the console", func(t *testing.T, w *world) {
		admin := w.admin()
		for next, want := range map[string]string{
			"/console/jobs?q=a+b": "/console/jobs?q=a+b", "": "/console/", "/docs": "/console/", "//other.example/": "/console/", `/\other.example`: "/console/",
			"https://other.example/console/jobs": "/console/jobs", "javascript:alert(1)": "/console/",
		} {
			assert.Equal(t, want, w.stranger().post("sign-in?next="+url.QueryEscape(next), "token", webtest.AdminToken).header.Get("Location"), next)
			assert.Equal(t, want, admin.with("Referer", next).post("jobs/run", "name", "prune").header.Get("Location"), next)
		}
	})
	run("language and theme are remembered", func(t *testing.T, w *world) {
		v := w.stranger()
		assert.Equal(t, "ko", attribute(v.with("Accept-Language", "fr").see("sign-in").all("html")[0], "lang"), "the setting")
		chosen := v.follow(v.get("sign-in?lang=ko&theme=dark&next=x"))
		assert.Equal(t, "/console/sign-in?next=x", chosen.path)
		assert.Contains(t, chosen.body, `<html lang="ko" data-theme="dark">`)
		assert.Contains(t, v.follow(v.get("sign-in?lang=x&theme=x")).body, `<html lang="en">`)
	})
	run("signing out ends a copy of the cookie too, and no other session", func(t *testing.T, w *world) {
		v, other := w.admin(), w.admin()
		address, err := url.Parse(v.url + console.Path)
		require.NoError(t, err)
		copied := w.stranger().with("Cookie", v.client.Jar.Cookies(address)[0].String())
		assert.False(t, isSignedOut(copied))
		assert.Contains(t, v.do("sign-out").text(), "You are signed out.")
		assert.Empty(t, v.client.Jar.Cookies(address))
		assert.True(t, isSignedOut(copied))
		assert.False(t, isSignedOut(other))
	})
	run("a session ends with its token or its lifetime", func(t *testing.T, w *world) {
		issued, err := w.Tokens.Create(t.Context(), "", token.Admin)
		require.NoError(t, err)
		revoked, aging := w.signIn(issued.Secret), w.admin()
		require.NoError(t, w.Tokens.Revoke(t.Context(), issued.ID))
		assert.True(t, isSignedOut(revoked))
		w.Clock.Advance(w.Config.ConsoleSession - time.Second)
		assert.False(t, isSignedOut(aging))
		w.Clock.Advance(time.Second)
		assert.True(t, isSignedOut(aging))
	})
}
