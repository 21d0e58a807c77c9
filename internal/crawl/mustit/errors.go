package mustit

import (
	"errors"
	"fmt"
	"math"
	"net/http"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

var (
	// ErrBlocked is a 403 from the home page or the API. It says nothing about the item asked for.
	ErrBlocked = errors.New("blocked by the site (HTTP 403)")
	// ErrDisallowed means that robots.txt forbids the address, or the home page that gives the token.
	ErrDisallowed = errors.New("disallowed by robots.txt")
	// ErrNotFound is a 404 of the address asked for, never of the home page or of robots.txt.
	ErrNotFound = errors.New("not found (HTTP 404)")

	errPace = errors.New("wait for a turn")
)

// Throttled is a 429, or a 503 with Retry-After.
type Throttled struct {
	// RetryAfter is 0 if the site gave no readable time to come. It is not capped.
	RetryAfter time.Duration
}

func (t *Throttled) Error() string {
	if t.RetryAfter == 0 {
		return "throttled by the site"
	}
	return fmt.Sprintf("throttled by the site for %s", t.RetryAfter)
}

// statusError is nil only for 200. What a 404 means is for the caller to say.
func statusError(reply fetch.Reply, now time.Time) error {
	retryAfter := reply.Header.Get("Retry-After")
	switch {
	case reply.Status == http.StatusOK:
		return nil
	case reply.Status == http.StatusForbidden:
		return ErrBlocked
	case reply.Status == http.StatusTooManyRequests, reply.Status == http.StatusServiceUnavailable && retryAfter != "":
		return &Throttled{RetryAfter: parseRetryAfter(retryAfter, now)}
	default:
		return fmt.Errorf("the site answered HTTP %d", reply.Status)
	}
}

// parseRetryAfter reads seconds or an HTTP date. A wait too long for a Duration is the longest one.
func parseRetryAfter(value string, now time.Time) time.Duration {
	value = strings.TrimSpace(value)
	if seconds, err := strconv.ParseUint(value, 10, 63); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(min(seconds, uint64(math.MaxInt64/time.Second))) * time.Second
	}
	if at, err := http.ParseTime(value); err == nil {
		return max(0, at.Sub(now))
	}
	return 0
}
