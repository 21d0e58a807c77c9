package console

import (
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
		operator, err := c.Tokens.OfSession(v.Context(), session)
		if apperr.Is(err, apperr.Unauthorized) && v.r.Header.Get(scopeHeader) == "" {
			return v.ToSignIn()
		}
		if err != nil {
			return err
		}
		v.Scope, v.Proof, v.Actor = operator.Scope, proofOf(session), operator.Label()
		return do(v)
	})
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
	c.public("GET "+signInPath, func(v *Visit) error { return sendPart[*web.Problem](v, http.StatusOK, "sign-in", nil) })
	c.public("POST "+signInPath, func(v *Visit) error {
		v.r.Body = http.MaxBytesReader(v.w, v.r.Body, maxFormBytes)
		err := c.signIn(v, strings.Trim(text.Name(v.Posted("token")), `"'`), PageUnder(v.Query("next"), Path))
		if err == nil {
			return nil
		}
		problem := c.api.Explain(v.Context(), err)
		if wait := problem.GetHeaders().Get("Retry-After"); wait != "" {
			v.w.Header().Set("Retry-After", wait)
		}
		return sendPart(v, problem.Status, "sign-in", problem)
	})
	c.signedIn("POST "+Path+"sign-out", func(v *Visit) error {
		if err := v.readForm(); err != nil {
			return err
		}
		session := v.Cookie(sessionCookie)
		v.SetCookie(sessionCookie, "", 0)
		return v.GoTo(c.Tokens.CloseSession(v.Context(), session), signInPath, v.Say("You are signed out."))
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

func (c *Console) signIn(v *Visit, secret, next string) error {
	session, err := c.Tokens.OpenSession(v.Context(), secret, c.SessionLifetime)
	if err == nil {
		v.SetCookie(sessionCookie, session, c.SessionLifetime)
	}
	return v.GoTo(c.api.CountWrongToken(v.Context(), err), next, "")
}
