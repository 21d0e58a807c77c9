package portal

import (
	"crypto/subtle"
	"net/url"
	"strings"

	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// Invitation signs in whoever opens its Link, as one user. The link holds only the Ticket, which must be random.
type Invitation struct {
	Ticket string
	// Site is StorefrontPath or DeskPath.
	Site string
	user.Credentials
}

// Link returns the path and query that sign a browser in.
func (i Invitation) Link() string { return i.Site + "enter?ticket=" + url.QueryEscape(i.Ticket) }

// addAccountPages gives each site the same pages, in its own layout.
func (p *Portal) addAccountPages(s Site, path string) {
	s.Page("sign-in", Show("sign-in", guestsOnly))
	s.Page("sign-up", Show("sign-up", guestsOnly))
	for _, name := range []string{"forgot", "reset", "verify"} {
		s.Page(name, Plain(name))
	}
	s.Act("sign-in", func(v *Visit) error { return v.GoTo(v.SignIn(v.credentials()), v.next(), "") })
	s.Act("sign-up", signUp)
	s.Act("sign-out", func(v *Visit) error {
		v.SignOut()
		return v.GoTo(nil, v.Home(), v.Say("You are signed out."))
	})
	s.Act("forgot", forgot)
	s.Act("reset", reset)
	s.Act("verify", func(v *Visit) error {
		_, err := Post[None](v, User.At("/auth/verify"), linkBody{Token: v.linkToken()})
		return v.GoTo(err, v.Home(), v.Say("Your email address is verified."))
	})
	if len(p.Invitations) > 0 {
		s.Serve(path+"enter", p.enter)
	}
}

// next is where to go after signing in: a page of either site, and never another server.
func (v *Visit) next() string {
	return console.PageUnder(v.Query("next"), v.Home(), StorefrontPath, DeskPath)
}

func (v *Visit) credentials() user.Credentials {
	return user.Credentials{Email: v.Posted("email"), Password: v.Request().PostFormValue("password")}
}

// guestsOnly returns where the form leads. A user goes there at once, if the API agrees that they are signed in.
func guestsOnly(v *Visit) (next string, _ error) {
	if v.User().ID != "" {
		if _, err := Get[None](v, User.At("/users/me")); err == nil {
			return "", console.Detour{Location: v.next()}
		}
	}
	return v.next(), nil
}

func signUp(v *Visit) error {
	signup := user.Signup{Credentials: v.credentials(), Name: v.Posted("name"), Language: string(v.Code)}
	if _, err := Post[None](v, User.At("/auth/signup").Once(v.Posted("key")), signup); err != nil {
		return err
	}
	if v.SignIn(signup.Credentials) != nil {
		return v.GoTo(nil, v.Home()+"sign-in?next="+url.QueryEscape(v.next()), v.Say("Your account is ready. Sign in."))
	}
	return v.GoTo(nil, v.next(), v.Say("Welcome. Your account is ready."))
}

func forgot(v *Visit) error {
	body := struct {
		Email string `json:"email"`
	}{v.Posted("email")}
	_, err := Post[None](v, User.At("/auth/password/forgot"), body)
	return v.GoTo(err, v.Home()+"forgot",
		v.Say("If that address has an account, a link is on its way to it. It works for an hour."))
}

type linkBody struct {
	Token    string  `json:"token"`
	Password *string `json:"password,omitempty"`
}

// linkToken also takes the whole link, which is what a person without scripts is likely to paste.
func (v *Visit) linkToken() string {
	typed := strings.TrimSpace(v.Posted("token"))
	if _, token, whole := strings.Cut(typed, "#token="); whole {
		return token
	}
	return typed
}

func reset(v *Visit) error {
	body := linkBody{v.linkToken(), new(v.credentials().Password)}
	if _, err := Post[None](v, User.At("/auth/password/reset"), body); err != nil {
		return err
	}
	v.SignOut()
	return v.GoTo(nil, v.Home()+"sign-in", v.Say("Your password is set. Sign in with it."))
}

func (p *Portal) enter(v *Visit) error {
	for _, invited := range p.Invitations {
		if invited.Ticket != "" && subtle.ConstantTimeCompare([]byte(v.Query("ticket")), []byte(invited.Ticket)) == 1 {
			return v.GoTo(v.SignIn(invited.Credentials), invited.Site, "")
		}
	}
	return v.GoTo(nil, v.Home()+"sign-in", v.Say("That link is from another run of the demo."))
}
