package portal

import (
	"context"
	"errors"
	"net/http"
	"slices"
	"strings"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const (
	// signInCookie holds both tokens, so that a browser never has one without the other.
	signInCookie     = "user"
	tokenSeparator   = "~"
	codeUnauthorized = "UNAUTHORIZED"
	renewalTimeout   = 10 * time.Second
)

type tokens struct{ refresh, access string }

// signIn is what is known of a visitor. For a guest it is the zero value.
type signIn struct {
	tokens
	user token.User
	// failure says why tokens that may still be good could not be renewed. The visitor is a guest for this request.
	failure error
}

// session is the sign-in of one request. A page may make calls from several goroutines.
type session struct {
	portal *Portal
	visit  *console.Visit

	mu    sync.Mutex
	state signIn
}

// resume reads a request's sign-in, and renews an access token that has expired.
func (p *Portal) resume(v *console.Visit) *session {
	s := &session{portal: p, visit: v}
	refresh, access, signedIn := strings.Cut(v.Cookie(signInCookie), tokenSeparator)
	if !signedIn {
		return s
	}
	who, err := p.options.Signer.Verify(access)
	if s.state = (signIn{tokens: tokens{refresh, access}, user: who}); err != nil {
		s.renew(v.Context(), s.state.tokens)
	}
	return s
}

// ID implements console.Account.
func (s *session) ID() string { return s.current().user.ID }

func (s *session) current() signIn {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.state
}

func (in signIn) accessToken() string {
	if in.user.ID == "" {
		return ""
	}
	return in.access
}

// send calls as the visitor. A token is checked before any work is done, so a call that it failed can be repeated.
func (s *session) send(ctx context.Context, r request) ([]byte, error) {
	in := s.current()
	body, err := s.portal.send(ctx, r, in.accessToken())
	if isStale(err) {
		s.renew(ctx, in.tokens)
		return s.portal.send(ctx, r, s.current().accessToken())
	}
	return body, err
}

// isStale reports whether an access token was refused for having expired or been revoked.
func isStale(err error) bool {
	refusal, ok := errors.AsType[*apperr.Error](err)
	return ok && refusal.Says != nil &&
		slices.Contains([]string{"TOKEN_EXPIRED", "TOKEN_OUTDATED", "SIGN_IN_ENDED"}, refusal.Says.Code)
}

// renew replaces tokens that no longer work. Only User's refusal ends the sign-in; its being down does not.
func (s *session) renew(ctx context.Context, stale tokens) {
	s.mu.Lock()
	defer s.mu.Unlock()
	if s.state.tokens != stale { // another call of this request has done it
		return
	}
	fresh, err := s.portal.renew(ctx, stale)
	if err == nil {
		err = s.keep(fresh)
	}
	switch {
	case Refused(err, "INVALID_REFRESH_TOKEN", "ACCOUNT_SUSPENDED", apperr.ValidationFailed):
		s.drop()
	case err != nil:
		s.state = signIn{tokens: stale, failure: err}
	}
}

// keep and drop need s.mu.
func (s *session) keep(t tokens) error {
	who, err := s.portal.options.Signer.Verify(t.access)
	if err != nil {
		return apperr.New(apperr.Unavailable, "SECRETS_DIFFER",
			"the user service gives tokens that are not valid here; check that both have the same auth_secret and time")
	}
	s.state = signIn{tokens: t, user: who}
	s.visit.SetCookie(signInCookie, t.refresh+tokenSeparator+t.access, s.portal.options.SignInLifetime)
	return nil
}

func (s *session) drop() {
	s.state = signIn{}
	s.visit.SetCookie(signInCookie, "", 0)
}

type refreshBody struct {
	RefreshToken string `json:"refreshToken"`
}

func (p *Portal) renew(ctx context.Context, stale tokens) (tokens, error) {
	latest := p.renewals.latest(stale, p.options.Now())
	if _, err := p.options.Signer.Verify(latest.access); err == nil && latest != stale {
		return latest, nil
	}
	// The old token is spent even if the browser leaves, so the answer must be awaited and remembered.
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), renewalTimeout)
	defer cancel()
	fresh, err := obtain(ctx, p, User.At("/auth/refresh"), refreshBody{latest.refresh})
	if err == nil {
		p.renewals.note(latest, fresh, p.options.Now())
	}
	return fresh, err
}

// obtain calls a route that gives tokens.
func obtain[B any](ctx context.Context, p *Portal, call Call, body B) (tokens, error) {
	r, err := jsonRequest(http.MethodPost, call, body)
	if err != nil {
		return tokens{}, err
	}
	answer, err := p.send(ctx, r, "")
	given, err := decode[user.Tokens](call, answer, err)
	return tokens{given.RefreshToken, given.AccessToken}, err
}

// SignIn makes the visitor the user with those credentials.
func (v *Visit) SignIn(credentials user.Credentials) error {
	s := v.session
	fresh, err := obtain(v.Context(), s.portal, User.At("/auth/login"), credentials)
	if err != nil {
		return err
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.keep(fresh)
}

// SignOut ends the visitor's sign-in. The browser forgets it even if User cannot be told.
func (v *Visit) SignOut() {
	s := v.session
	s.mu.Lock()
	refresh := s.state.refresh
	s.drop()
	s.mu.Unlock()
	if refresh == "" {
		return
	}
	if _, err := Post[None](v, User.At("/auth/logout"), refreshBody{refresh}); err != nil {
		s.portal.options.Log.Warn("a sign-in was forgotten by its browser, but not ended", "error", err)
	}
}

// RequireSignIn returns nil for a user, and for a guest an error that leads to sign in and back.
func (v *Visit) RequireSignIn() error {
	switch in := v.session.current(); {
	case in.user.ID != "":
		return nil
	case in.failure != nil:
		return in.failure
	}
	return v.ToSignIn()
}

// orSignIn leads a guest whom the API has refused to sign in.
func (v *Visit) orSignIn(err error) error {
	if Refused(err, codeUnauthorized) && v.session.ID() == "" {
		return v.RequireSignIn()
	}
	return err
}
