package site

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

// statusShutOut is how Shopify blocks a caller from the whole shop.
const statusShutOut = 430

var (
	// ErrWrongKind means that a successful reply is not what its address should give, as a web page in place of JSON.
	ErrWrongKind = errors.New("the reply is not what was asked for")
	// ErrTooLarge means that a reply passed its bound after decompression.
	ErrTooLarge = errors.New("the reply is too large")

	errPace      = errors.New("wait for a turn")
	errRedirects = errors.New("the redirects lead nowhere")
)

// refusal is a status that is no success.
type refusal struct {
	status  int
	message string
	is      error
}

func (r *refusal) Error() string { return r.message }

func (r *refusal) Unwrap() error { return r.is }

func statusError(reply fetch.Reply, now time.Time) error {
	switch reply.Status {
	case http.StatusNotFound, http.StatusGone:
		return &refusal{reply.Status, fmt.Sprintf("not found (HTTP %d)", reply.Status), source.ErrNotFound}
	case statusShutOut:
		return &refusal{reply.Status, "blocked by the site (HTTP 430)", source.ErrBlocked}
	}
	if err := source.StatusError(reply, now); err != nil {
		return &refusal{reply.Status, err.Error(), err}
	}
	return nil
}

// StatusOf returns the HTTP status that caused an error, or 0.
func StatusOf(err error) int {
	if refused, ok := errors.AsType[*refusal](err); ok {
		return refused.status
	}
	return 0
}

// IsAbsent reports whether an error says only that this address has nothing for us, so that another may be tried.
// A throttle, a block of the whole shop, a fault and a timeout say nothing of the address.
func IsAbsent(err error) bool {
	switch status := StatusOf(err); status {
	case 0:
		return errors.Is(err, ErrWrongKind) || errors.Is(err, errRedirects) ||
			errors.Is(err, source.ErrDisallowed) || errors.Is(err, source.ErrOffSite)
	case http.StatusRequestTimeout, http.StatusTooManyRequests, statusShutOut:
		return false
	default:
		return status < http.StatusInternalServerError
	}
}

// Pace waits for the visit's turn to make one request.
func Pace(ctx context.Context, visit *source.Visit, crawlDelay time.Duration) error {
	if err := ctx.Err(); err != nil || visit.Pace == nil {
		return err
	}
	if err := visit.Pace(ctx, crawlDelay); err != nil {
		return fmt.Errorf("%w: %w", errPace, err)
	}
	return nil
}

// isSiteFailure reports whether a request failed because of the site, rather than for its caller's own reasons.
func isSiteFailure(ctx context.Context, err error) bool {
	return ctx.Err() == nil && !errors.Is(err, errPace) && !errors.Is(err, fetch.ErrInTransaction)
}
