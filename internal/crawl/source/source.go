// Package source holds what every source of products has in common: a page of a list, and the ways in which a
// request can be refused.
package source

import (
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/platform/backoff"
)

// Page is one page of a seller's list. Each row is in exactly one of Items and Rejects.
type Page struct {
	Count   int // how many items the site says the whole shop has
	Rows    int // how many rows this page had, readable or not
	Items   []catalog.Item
	Rejects []Reject
}

// Reject is a row that is malformed, or that repeats an item. Its number may be in Items too.
type Reject struct {
	ItemNo  int64 // 0 if unreadable
	Reason  string
	Excerpt string // the start of the row's JSON
}

// Reply is the outcome of one request to a site. After an error it holds what is known of the request that failed,
// which may be the one for robots.txt or for the token.
type Reply struct {
	Status   int
	Body     []byte
	Requests int // all that the call made, with those for robots.txt and the token
}

var (
	// ErrBlocked is a 403. It says nothing about the item that was asked for.
	ErrBlocked = errors.New("blocked by the site (HTTP 403)")
	// ErrDisallowed means that robots.txt forbids the address, or one that must be fetched before it.
	ErrDisallowed = errors.New("disallowed by robots.txt")
	// ErrNotFound is a 404 of the address asked for, never of the home page or of robots.txt.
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
