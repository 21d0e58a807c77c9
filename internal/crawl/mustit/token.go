package mustit

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"net/http"
	"sync/atomic"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/site"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// minSecretBytes keeps a token such as "1" from being blanked out of the data. One so short is no secret.
const minSecretBytes = 8

// guestToken is compared by pointer: a renewal counts even if the site gives the same text again.
type guestToken struct {
	value string
	// accepted is set once the API has answered this token with data, and suspect if it then answers with a web page.
	accepted, suspect atomic.Bool
}

// refusedBy notes the API's reply to the token, and reports whether to ask again with a new one: after 400
// or 401, or a redirect that looks like one to a login page. A block or a throttle is never met with a new token.
func (t *guestToken) refusedBy(reply fetch.Reply) bool {
	isPage := bytes.HasPrefix(trimBody(reply.Body), []byte("<"))
	isData := reply.Status == http.StatusOK && !isPage
	switch reply.Status {
	case http.StatusBadRequest, http.StatusUnauthorized:
		return true
	case http.StatusForbidden, http.StatusTooManyRequests, http.StatusServiceUnavailable:
		return false
	}
	switch {
	case reply.Redirected:
		// An API that has moved redirects every token, and still gives data.
		return !isData || t.accepted.Load()
	case isData:
		t.accepted.Store(true)
	case reply.Status == http.StatusOK && t.accepted.Load():
		// This may be a login page or a notice of maintenance. The caller's own retry gets a new token.
		t.suspect.Store(true)
	}
	return false
}

// tokenOtherThan returns the shared token, renewing it only if it is still the refused one. So
// however many goroutines meet an expired token, it is renewed once.
func (c *call) tokenOtherThan(ctx context.Context, refused *guestToken) (*guestToken, error) {
	token, err := c.token.Get(ctx,
		func(held *guestToken) bool { return held != refused && !held.suspect.Load() },
		func(*guestToken) (*guestToken, error) {
			token, err := c.fetchToken(ctx)
			// Hidden here, as those who share this error never saw the cookies.
			return token, c.secrets.hideInError(err)
		})
	if err != nil {
		return nil, fmt.Errorf("get a guest token: %w", err)
	}
	c.secrets = append(c.secrets, token.value)
	return token, nil
}

func (c *call) fetchToken(ctx context.Context) (*guestToken, error) {
	if err := site.MayFetch(c.rules, c.home); err != nil {
		return nil, err
	}
	reply, err := c.send(ctx, c.home, nil)
	if reply.Status == http.StatusOK {
		// The page explains no failure, and may hold a token that no cookie told us of.
		c.reply.Body = nil
	}
	if err != nil && !errors.Is(err, fetch.ErrUndecodable) { // only its cookies are read
		return nil, err
	}
	if err := source.StatusError(reply, c.options.Now()); err != nil {
		return nil, err
	}
	tokens := tokensIn(reply.Cookies)
	if len(tokens) == 0 {
		return nil, errors.New(`the home page set no "token" cookie`)
	}
	return &guestToken{value: tokens[len(tokens)-1]}, nil
}

func tokensIn(cookies []*http.Cookie) []string {
	var tokens []string
	for _, cookie := range cookies {
		if cookie.Name == "token" && cookie.Value != "" {
			tokens = append(tokens, cookie.Value)
		}
	}
	return tokens
}

// secrets are the tokens that a call has seen. Error pages echo requests, and replies get stored.
type secrets []string

func (s secrets) hideIn(body []byte) []byte {
	for _, secret := range s {
		if len(secret) >= minSecretBytes && bytes.Contains(body, []byte(secret)) {
			body = bytes.ReplaceAll(body, []byte(secret), []byte("[token]"))
		}
	}
	return body
}

func (s secrets) hideInError(err error) error {
	if err == nil {
		return nil
	}
	if message := string(s.hideIn([]byte(err.Error()))); message != err.Error() {
		return &redactedError{message: message, cause: err}
	}
	return err
}

type redactedError struct {
	message string
	cause   error
}

func (e *redactedError) Error() string { return e.message }

func (e *redactedError) Unwrap() error { return e.cause }
