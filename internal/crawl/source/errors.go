package source

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
)

var (
	// ErrBlocked is a 403. It says nothing about the item that was asked for.
	ErrBlocked = errors.New("blocked by the site (HTTP 403)")
	// ErrDisallowed means that robots.txt forbids the address, or one that must be fetched before it.
	ErrDisallowed = errors.New("disallowed by robots.txt")
	// ErrOffSite means that an address or a redirect leads out of the shop's site, or to a private address.
	ErrOffSite = errors.New("not followed")
	// ErrUnreadable means that the shop cannot be read as it is, so a retry is of no use.
	ErrUnreadable = errors.New("the shop cannot be read")
	// ErrNotFound is a 404 or 410 of the address asked for, never of the home page or of robots.txt.
	ErrNotFound = errors.New("not found (HTTP 404)")
)

// Throttled is a 429, or a 503 with Retry-After.
type Throttled struct {
	// RetryAfter is 0 unless the site named a readable time in the future. It is not capped.
	RetryAfter time.Duration
}

func (t *Throttled) Error() string {
	if t.RetryAfter == 0 {
		return "throttled by the site"
	}
	return fmt.Sprintf("throttled by the site for %s", t.RetryAfter)
}

// StatusError is nil only for 200. What a 404 means is for the caller to say.
func StatusError(reply fetch.Reply, now time.Time) error {
	retryAfter := reply.Header.Get("Retry-After")
	wait, _ := backoff.RetryAfter(retryAfter, now)
	switch {
	case reply.Status == http.StatusOK:
		return nil
	case reply.Status == http.StatusForbidden:
		return ErrBlocked
	case reply.Status == http.StatusTooManyRequests, reply.Status == http.StatusServiceUnavailable && retryAfter != "":
		return &Throttled{RetryAfter: wait}
	default:
		return fmt.Errorf("the site answered HTTP %d", reply.Status)
	}
}
