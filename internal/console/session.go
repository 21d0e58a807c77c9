package console

import (
	"context"
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"net/http"
	"net/url"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	signInPath    = Path + "sign-in"
	sessionCookie = "session"
)

// Invitation signs in whoever opens its Link, with Token. The link holds only the Ticket, which keeps the token out
// of the URL. The zero value invites nobody.
type Invitation struct{ Ticket, Token string }

// Link returns the path and query that sign a browser in.
func (i Invitation) Link() string { return Path + "enter?ticket=" + url.QueryEscape(i.Ticket) }

// signedIn serves a route to operators, and sends anybody else to sign in.
func (c *Console) signedIn(pattern string, do Action) {
	c.public(pattern, func(v *Visit) error {
		if c.recognisePeer(v) {
			return do(v)
		}
		session := v.Cookie(sessionCookie)
		err := c.recognise(v, session)
		if apperr.Is(err, apperr.Unauthorized) && v.r.Header.Get(scopeHeader) == "" {
			return v.ToSignIn()
		}
		if err != nil {
			return err
		}
		v.Proof = proofOf(session)
		return do(v)
	})
}

func (c *Console) recognise(v *Visit, session string) error {
	if secret, isStaff := strings.CutPrefix(session, staffPrefix); isStaff && c.admitsStaff() {
		member, err := c.staffSection().Staff.Recognise(v, secret)
		if err == nil {
			v.Scope, v.Actor, v.Member = staffScope, member.Actor, member
		}
		return err
	}
	operator, err := c.Tokens.OfSession(v.Context(), session)
	if err == nil {
		v.Scope, v.Actor = operator.Scope, operator.Label()
	}
	return err
}

type signInForms struct {
	Problem *web.Problem
	// Staff names the section that takes a password, if one does. ByPassword means that its form was sent.
	Staff      string
	ByPassword bool
}

func (c *Console) showSignIn(v *Visit, status int, problem *web.Problem) error {
	forms := signInForms{Problem: problem, ByPassword: v.r.PostForm.Has("email")}
	if c.admitsStaff() {
		forms.Staff = v.Say(c.staffSection().Name)
	}
	return sendPart(v, status, "sign-in", forms)
}

// ToSignIn leads to the site's page sign-in, and from there back to the page that the visitor wanted or was on.
func (v *Visit) ToSignIn() Detour {
	wanted, notice := v.r.URL.RequestURI(), ""
	if v.r.Method == http.MethodPost {
		wanted, notice = v.Back(), v.Say("Your session had ended, so nothing was changed. Sign in and try again.")
	}
	return Detour{v.site.path + "sign-in?next=" + url.QueryEscape(wanted), notice}
}

func proofOf(secret string) string {
	proof := sha256.Sum256([]byte("form " + secret))
	return hex.EncodeToString(proof[:])
}

func (c *Console) addSignIn() {
	c.public("GET "+signInPath, func(v *Visit) error { return c.showSignIn(v, http.StatusOK, nil) })
	c.public("POST "+signInPath, func(v *Visit) error {
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxFormBytes)
		secret, next := strings.Trim(text.Name(v.Posted("token")), `"'`), PageUnder(v.Query("next"), Path)
		var err error
		if v.r.PostForm.Has("email") {
			err = c.signInStaff(v, next)
		} else {
			err = c.signIn(v, secret, next)
		}
		if err == nil {
			return nil
		}
		problem := c.api.Explain(v.Context(), err)
		if wait := problem.GetHeaders().Get("Retry-After"); wait != "" {
			v.w.Header().Set("Retry-After", wait)
		}
		return c.showSignIn(v, problem.Status, problem)
	})
	c.signedIn("POST "+Path+"sign-out", func(v *Visit) error {
		if err := v.readForm(); err != nil {
			return err
		}
		session := v.Cookie(sessionCookie)
		v.SetCookie(sessionCookie, "", 0)
		return v.GoTo(c.closeSession(v, session), signInPath, v.Say("You are signed out."))
	})
	if c.Invitation.Ticket == "" {
		return
	}
	c.public("GET "+Path+"enter", func(v *Visit) error {
		if subtle.ConstantTimeCompare([]byte(v.Query("ticket")), []byte(c.Invitation.Ticket)) != 1 {
			return v.GoTo(nil, signInPath, v.Say("That link is from another run of the demo."))
		}
		return c.signIn(v, c.Invitation.Token, Path)
	})
}

func (c *Console) closeSession(v *Visit, session string) error {
	if secret, isStaff := strings.CutPrefix(session, staffPrefix); isStaff && c.admitsStaff() {
		return c.staffSection().Staff.SignOut(v, secret)
	}
	return c.Tokens.CloseSession(v.Context(), session)
}

func (c *Console) signIn(v *Visit, secret, next string) error {
	session, err := c.Tokens.OpenSession(v.Context(), secret, c.SessionLifetime)
	if err == nil {
		v.SetCookie(sessionCookie, session, c.SessionLifetime)
	}
	return v.GoTo(c.api.CountWrongToken(v.Context(), err), next, "")
}

// ClientAddress returns the address of the visitor for whom a request or a Question is being answered.
func (c *Console) ClientAddress(ctx context.Context) string { return c.api.ClientAddress(ctx) }
