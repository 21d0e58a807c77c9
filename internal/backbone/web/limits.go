package web

import (
	"bytes"
	"context"
	"errors"
	"io"
	"net/http"
	"net/url"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxBodyBytes   = 1 << 20
	maxJSONDepth   = 64
	smallBodyBytes = 16 << 10

	smallBodiesAtOnce = 4096
	largeBodiesAtOnce = 32
	// largeBodyGrace lets a burst of large bodies take turns, where each would otherwise cut off the one before.
	largeBodyGrace = 2 * time.Second
	// decodedAtOnce counts large bodies only. Decoded, a body can take a hundred times its size.
	decodedAtOnce = 2
	answersAtOnce = 512
)

// bounds holds what the requests of one API share. Each stage of a request has a bound of its own, so
// that those which are stuck in one stage keep nobody out of another.
type bounds struct {
	smallBodies, largeBodies places
	decoding                 chan struct{}
	working                  slots
	answers                  places
	// shedders holds the checks of Shed, by the pattern of their route.
	shedders map[string]func() error
}

func newBounds(maxInFlight int) *bounds {
	return &bounds{
		smallBodies: places{limit: smallBodiesAtOnce},
		largeBodies: places{limit: largeBodiesAtOnce, grace: largeBodyGrace},
		decoding:    make(chan struct{}, decodedAtOnce),
		working:     slots{limit: int64(maxInFlight)},
		answers:     places{limit: answersAtOnce},
		shedders:    map[string]func() error{},
	}
}

// Shed has a route's requests refused for as long as overloaded fails, before they take a slot and before their
// token or body is read. overloaded must be quick, and ask no database.
func (a *API) Shed(route Route, overloaded func() error) {
	a.bounds.shedders[route.Method+" "+route.Path] = overloaded
}

// admit checks a request's token before anything else is read, and then its limits.
func (a *API) admit(r *http.Request, access Access) (err error) {
	e := exchangeOf(r.Context())
	if e.caller, err = a.authorize(r, access); err != nil {
		return err
	}
	if err := checkURL(r.URL); err != nil {
		return err
	}
	if e.body, err = a.readBody(e, r); err != nil {
		return err
	}
	r.Body = io.NopCloser(bytes.NewReader(e.body))
	// Bodies are JSON whatever they are labelled, so `curl -d` works. No cookie opens a route,
	// so a form on another site gains nothing by it.
	r.Header.Set("Content-Type", "application/json")
	return nil
}

// checkURL refuses what a router would drop silently or a database would choke on.
func checkURL(u *url.URL) error {
	if u.Path != text.Clean(u.Path) {
		return apperr.InvalidField("path", "NOT_TEXT", "must be UTF-8 text with no NUL")
	}
	query, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return apperr.InvalidField("query", "NOT_PERCENT_ENCODED", "must be percent-encoded; write %% as %%25 and ; as %%3B")
	}
	for name, values := range query {
		if len(values) > 1 {
			return apperr.InvalidField(text.Excerpt(name, 64), "REPEATED", "may be given only once")
		}
		if values[0] != text.Clean(values[0]) {
			return apperr.InvalidField(text.Excerpt(name, 64), "NOT_TEXT", "must be UTF-8 text with no NUL")
		}
	}
	return nil
}

func (a *API) readBody(e *exchange, r *http.Request) ([]byte, error) {
	tooLarge := apperr.New(apperr.TooLarge, "BODY_TOO_LARGE", "the request body is over the limit of 1 MiB")
	if r.ContentLength > maxBodyBytes {
		return nil, tooLarge
	}
	if r.ContentLength == 0 {
		return nil, nil
	}
	body, err := e.receive(http.MaxBytesReader(e.ResponseWriter, r.Body, maxBodyBytes))
	switch _, over := errors.AsType[*http.MaxBytesError](err); {
	case over:
		return nil, tooLarge
	case errors.Is(err, errTooSlow):
		e.Header().Set("Connection", "close")
		return nil, newProblem(r.Context(), http.StatusRequestTimeout, "BODY_TOO_SLOW", err.Error()+"; send it again")
	case errors.Is(err, context.DeadlineExceeded):
		return nil, err
	case err != nil:
		return nil, apperr.InvalidField("body", "CUT_SHORT", "did not arrive whole")
	}
	if len(body) > smallBodyBytes {
		if err := e.awaitDecoding(); err != nil {
			return nil, err
		}
	}
	// No work has been done yet, so bodies that end together need not pass the limit as resumed waits may.
	if e.slot.release() {
		if err := e.slot.take(&e.bounds.working); err != nil {
			return nil, err
		}
	}
	body = bytes.TrimPrefix(body, []byte("\uFEFF")) // as Windows tools save it
	if string(body) != text.Clean(string(body)) {
		return nil, apperr.InvalidField("body", "NOT_UTF8_JSON", "must be JSON in UTF-8")
	}
	if jsonDepth(body) > maxJSONDepth {
		return nil, apperr.InvalidField("body", "TOO_DEEP", "is nested deeper than the limit of %d levels", maxJSONDepth)
	}
	if name, repeated := repeatedField(body); repeated {
		return nil, apperr.InvalidField(text.Excerpt(name, 64), "REPEATED", "may be given only once")
	}
	return body, nil
}

func jsonDepth(document []byte) (deepest int) {
	depth, inString := 0, false
	for i := 0; i < len(document); i++ {
		switch c := document[i]; {
		case c == '"':
			inString = !inString
		case inString && c == '\\':
			i++
		case inString:
		case c == '{' || c == '[':
			depth++
			deepest = max(deepest, depth)
		case c == '}' || c == ']':
			depth--
		}
	}
	return deepest
}
