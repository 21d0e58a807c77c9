package shop_test

import (
	"fmt"
	"net/http"
	"regexp"
	"slices"
	"testing"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail/mailtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const firstPassword, secondPassword = "a long enough password", "another, chosen later"

// postOffice is a shop with a mail server.
type postOffice struct {
	*shoptest.World
	smtp *mailtest.Server
}

func newPostOffice(t *testing.T, url string) postOffice {
	smtp := mailtest.Start(t, mailtest.Options{})
	return postOffice{shoptest.New(t, url, mailingThrough("smtp://"+smtp.Address)), smtp}
}

func postOfficeOnSQLite(t *testing.T) postOffice {
	t.Parallel()
	return newPostOffice(t, shoptest.Databases.NewURL(t, db.SQLite))
}

func mailingThrough(url string) func(*shoptest.Config) {
	return func(c *shoptest.Config) { c.SMTPURL, c.PublicURL = settings.Secret(url), "https://shop.example/" }
}

func linkPattern(page string) *regexp.Regexp {
	return regexp.MustCompile(`https://shop\.example/shop/` + page + `#token=(\w+)`)
}

// tokens delivers what is due, and returns the tokens of the links to a page that a person has got, oldest first.
func (o postOffice) tokens(p person, page string) (tokens []string) {
	o.T.Helper()
	o.Settle()
	for _, m := range o.smtp.Mails() {
		if link := linkPattern(page).FindStringSubmatch(m.Body); link != nil && m.To == p.email {
			tokens = append(tokens, link[1])
		}
	}
	return tokens
}

func (o postOffice) resetToken(p person) string {
	o.T.Helper()
	before := o.tokens(p, "reset")
	require.Equal(o.T, http.StatusAccepted, forgot(o.World, p.email).Code)
	after := o.tokens(p, "reset")
	require.Len(o.T, after, len(before)+1)
	return after[len(before)]
}

// fields returns a JSON object of pairs of name and value.
func fields(w *shoptest.World, pairs ...string) string {
	object := map[string]string{}
	for pair := range slices.Chunk(pairs, 2) {
		object[pair[0]] = pair[1]
	}
	return shoptest.JSON(w, object)
}

func anonymously(w *shoptest.World, route string, pairs ...string) webtest.Answer {
	return w.Admin.With("").Do("POST /api/v1/auth/"+route, fields(w, pairs...))
}

func forgot(w *shoptest.World, email string) webtest.Answer {
	return anonymously(w, "password/forgot", "email", email)
}

func resetWith(w *shoptest.World, token, password string) webtest.Answer {
	return anonymously(w, "password/reset", "token", token, "password", password)
}

// person is a user with a name and an address that nobody else has, and one sign-in.
type person struct {
	w           *shoptest.World
	email, name string
	user.Tokens
}

func newPerson(w *shoptest.World, role token.Role) person {
	w.T.Helper()
	unique := event.NewID()[24:]
	p := person{w: w, email: "kim." + unique + "@example.com", name: "김민수" + unique}
	signup := fields(w, "email", p.email, "name", p.name, "password", firstPassword)
	answer := w.Admin.With("").Do("POST /api/v1/auth/signup", signup, "Idempotency-Key", unique)
	p.UserID = webtest.Decode[user.Identity](answer, http.StatusCreated).UserID
	p.patch(fmt.Sprintf(`{"role": %q}`, role))
	return p.signedIn(firstPassword)
}

func (p person) logIn(password string) webtest.Answer {
	return anonymously(p.w, "login", "email", p.email, "password", password)
}

func (p person) signedIn(password string) person {
	p.Tokens = webtest.Decode[user.Tokens](p.logIn(password), http.StatusOK)
	return p
}

func (p person) refresh() webtest.Answer {
	return anonymously(p.w, "refresh", "refreshToken", p.RefreshToken)
}

func (p person) call(method, path, body string, headers ...string) webtest.Answer {
	return p.w.Admin.With(p.AccessToken).Do(method+" /api/v1"+path, body, headers...)
}

func (p person) patch(body string) {
	webtest.Decode[user.Account](p.w.Admin.Do("PATCH /api/v1/users/"+p.UserID, body), http.StatusOK)
}

func (p person) account() user.Account {
	return webtest.Get[user.Account](p.w.Admin, "/api/v1/users/"+p.UserID)
}

func (p person) user() token.User { return token.User{ID: p.UserID, Role: p.Role} }

func (p person) leave() webtest.Answer {
	return p.call("DELETE", "/users/me", fields(p.w, "password", firstPassword))
}

func (p person) requireSignedOut() {
	p.w.T.Helper()
	require.Equal(p.w.T, http.StatusUnauthorized, p.call("GET", "/orders", "").Code)
	p.refresh().Refused(http.StatusUnauthorized, "INVALID_REFRESH_TOKEN")
}
