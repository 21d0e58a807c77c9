package portal_test

import (
	"net/http"
	"net/url"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/sitetest"
)

func newWorld(t *testing.T, adjust ...func(*shoptest.Config)) *shoptest.World {
	t.Parallel()
	return shoptest.New(t, shoptest.Databases.NewURL(t, db.SQLite), adjust...)
}

func isSignedIn(b sitetest.Browser) bool { return b.See("/seller/").URL.Path == "/seller/" }

func TestOneSignInOpensBothSitesUntilItIsEnded(t *testing.T) {
	// With one slot, a call that counted beside its page would be refused.
	w := newWorld(t, func(c *shoptest.Config) { c.HTTP.MaxInFlight = 1 })
	owner, b := sitetest.NewUser(w, token.Owner), sitetest.Guest(w)
	w.OpenStore(owner.User)

	refused := b.Korean().See("/seller/?page=1").Submit("/seller/sign-in", "email", owner.Email, "password", "a wrong guess")
	assert.Equal(t, "이메일 또는 비밀번호가 맞지 않습니다.", refused.Alerts())
	assert.NotContains(t, refused.Body, "a wrong guess")
	desk := refused.Submit("/seller/sign-in", "password", sitetest.Password).OK()
	assert.Equal(t, "/seller/?page=1", desk.URL.RequestURI())
	assert.Contains(t, desk.Text(), "봄날 상회")

	copied := b.Twin()
	assert.Equal(t, "You are signed out.", b.See("/shop/").Submit("/shop/sign-out").Notice())
	assert.False(t, isSignedIn(b))
	assert.False(t, isSignedIn(copied))
}

func TestSigningInSetsASafeCookieAndStaysOnTheSites(t *testing.T) {
	w := newWorld(t)
	who := sitetest.NewUser(w, token.Customer)
	signIn := func(b sitetest.Browser, next string) sitetest.Page {
		return b.Staying().See("/shop/sign-in?next="+url.QueryEscape(next)).
			Submit("/shop/sign-in", "email", who.Email, "password", sitetest.Password)
	}
	for next, want := range map[string]string{
		"//other.example/": "/shop/", "https://other.example/seller/?a=1": "/seller/?a=1", `/\other.example`: "/shop/",
	} {
		p := signIn(sitetest.Guest(w), next)
		assert.Equal(t, want, p.Header.Get("Location"))
		assert.Regexp(t, "; HttpOnly; SameSite=Lax$", p.Header.Get("Set-Cookie"))
	}
	secure := w.Beside(func(c *shoptest.Config) { c.PublicURL = "https://shop.example" })
	assert.Contains(t, sitetest.Guest(secure).See("/shop/").Header.Get("Set-Cookie"), "; Secure")
}

func TestTokensAreRenewedAlsoForATabThatMissedTheRenewal(t *testing.T) {
	w := newWorld(t)
	b := sitetest.Guest(w).SignIn(sitetest.NewUser(w, token.Owner))
	w.Clock.Advance(time.Hour)
	late, stolen := b.Twin(), b.Twin()
	require.True(t, isSignedIn(b))
	w.Clock.Advance(time.Minute)
	assert.True(t, isSignedIn(late))
	w.Clock.Advance(time.Hour)
	assert.True(t, isSignedIn(b))

	assert.False(t, isSignedIn(stolen))
	assert.False(t, isSignedIn(b), "a token that comes back so late ends the sign-in")
}

func TestSigningUpAndResettingAPassword(t *testing.T) {
	w := newWorld(t)
	b := sitetest.Guest(w)
	short := b.Korean().See("/shop/sign-up").Submit("/shop/sign-up", "email", "kim@example.com", "password", "short")
	assert.Equal(t, "비밀번호 : 8자 이상 입력해 주세요.", short.Alerts())
	short.Submit("/shop/sign-up", "password", sitetest.Password).OK()
	require.True(t, isSignedIn(b))

	link, err := w.Shop.User.ResetLink(t.Context(), "kim@example.com")
	require.NoError(t, err)
	form := sitetest.Guest(w).See("/shop/reset").Form("/shop/reset")
	done := form.Submit("token", "/shop/reset#token="+link.Token, "password", "quite another password").OK()
	assert.False(t, isSignedIn(b))
	assert.Equal(t, http.StatusBadRequest, form.Submit("token", link.Token, "password", sitetest.Password).Status)
	signedIn := done.Submit("/shop/sign-in", "email", "kim@example.com", "password", "quite another password")
	assert.Equal(t, "/shop/", signedIn.OK().URL.Path)
}

func TestTheSitesCanBeSwitchedOffAndHaveNoInvitationsOfTheirOwn(t *testing.T) {
	w := newWorld(t)
	assert.Equal(t, http.StatusNotFound, sitetest.Guest(w).Get("/shop/enter?ticket=").Status)
	off := sitetest.Guest(w.Beside(func(c *shoptest.Config) { c.Shop.Pages = false }))
	for _, path := range []string{"/shop/", "/seller/", "/shop/sign-in"} {
		assert.Equal(t, http.StatusNotFound, off.Get(path).Status, path)
	}
}
