package web

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"io"
	"net/http"
	"net/url"
	"slices"
	"strings"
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
	// largeBodyGrace lets a burst of large bodies take turns. Without it, each would evict the one before.
	largeBodyGrace = 2 * time.Second
	// decodedAtOnce counts large bodies only. Decoded, a body can take a hundred times its size.
	decodedAtOnce = 2
	answersAtOnce = 512
)

// limits holds the concurrency limits of one API. Each stage of a request (receiving, decoding, working, answering) has
// its own, so that requests stuck in one stage do not block another.
type limits struct {
	smallBodies, largeBodies evictingSemaphore
	decoding                 chan struct{}
	working                  slots
	answers                  evictingSemaphore
	transfers                transfers
	// shedders holds the checks of Shed, by the pattern of their route.
	shedders map[string]func() error
}

func newLimits(maxInFlight int) *limits {
	return &limits{
		smallBodies: evictingSemaphore{limit: smallBodiesAtOnce},
		largeBodies: evictingSemaphore{limit: largeBodiesAtOnce, grace: largeBodyGrace},
		decoding:    make(chan struct{}, decodedAtOnce),
		working:     slots{limit: int64(maxInFlight)},
		answers:     evictingSemaphore{limit: answersAtOnce},
		transfers:   transfers{byCaller: map[string]int{}, importing: make(chan struct{}, 1)},
		shedders:    map[string]func() error{},
	}
}

// Shed sets up load shedding: the route's requests are refused while overloaded returns an error, before they take a
// slot and before their token or body is read. overloaded must be quick, and must not query the database.
func (a *API) Shed(route Route, overloaded func() error) {
	a.limits.shedders[route.Method+" "+route.Path] = overloaded
}

// admit checks a request's token before anything else is read, and then its limits.
func (a *API) admit(r *http.Request, route Route, lists []string) (err error) {
	e := exchangeOf(r.Context())
	if e.caller, err = a.authorize(r, route.Access); err != nil {
		return err
	}
	if err := checkURL(r.URL, lists); err != nil || route.upload {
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

// checkURL refuses what a router would drop silently or a database would choke on. A parameter may be repeated
// only if it is one of lists, or if its name ends in [], as that of a form's tick boxes does.
func checkURL(u *url.URL, lists []string) error {
	if u.Path != text.Clean(u.Path) {
		return apperr.InvalidField("path", "NOT_TEXT", "must be UTF-8 text with no NUL")
	}
	query, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return apperr.InvalidField("query", "NOT_PERCENT_ENCODED", "must be percent-encoded; write %% as %%25 and ; as %%3B")
	}
	for name, values := range query {
		if len(values) > 1 && !slices.Contains(lists, name) && !strings.HasSuffix(name, "[]") {
			return apperr.InvalidField(text.Excerpt(name, 64), "REPEATED", "may be given only once")
		}
		if slices.ContainsFunc(values, func(value string) bool { return value != text.Clean(value) }) {
			return apperr.InvalidField(text.Excerpt(name, 64), "NOT_TEXT", "must be UTF-8 text with no NUL")
		}
	}
	return nil
}

func bodyTooLarge() error {
	return apperr.New(apperr.TooLarge, "BODY_TOO_LARGE", "the request body is over the limit of 1 MiB")
}

// awaitBody returns once the body has arrived and may be decoded.
func (e *exchange) awaitBody(r *http.Request) ([]byte, error) {
	body, err := e.receive(http.MaxBytesReader(e.ResponseWriter, r.Body, maxBodyBytes))
	switch _, over := errors.AsType[*http.MaxBytesError](err); {
	case over:
		return nil, bodyTooLarge()
	case errors.Is(err, errTooSlow):
		e.Header().Set("Connection", "close")
		return nil, newProblem(r.Context(), http.StatusRequestTimeout, "BODY_TOO_SLOW", err.Error()+"; send it again")
	case errors.Is(err, context.DeadlineExceeded):
		return nil, err
	case err != nil:
		return nil, apperr.InvalidField("body", "CUT_SHORT", "did not arrive whole")
	case len(body) > smallBodyBytes:
		return body, e.awaitDecoding()
	}
	return body, nil
}

func (a *API) readBody(e *exchange, r *http.Request) ([]byte, error) {
	if r.ContentLength > maxBodyBytes {
		return nil, bodyTooLarge()
	}
	if r.ContentLength == 0 {
		return nil, nil
	}
	// The slot is released before it is resumed. Otherwise an evicted request would count as working until
	// it had been refused, and could have the very request refused that it made room for.
	resume := e.slot.yield()
	body, err := e.awaitBody(r)
	held := e.slot.release()
	resume()
	if err != nil {
		return nil, err
	}
	// Take the slot anew, or bodies that finish arriving together could exceed the limit, as a resumed request may.
	// Refusing is still safe here, because no work has been done.
	if held {
		if err := e.slot.take(&e.limits.working); err != nil {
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

// repeatedField returns a field that one object of a document has twice, in any mix of cases. The
// schema would check one of the two values, and the decoder keep the other.
func repeatedField(document []byte) (name string, found bool) {
	type level struct {
		fields    map[string]bool // nil in an array
		wantsName bool
	}
	decoder := json.NewDecoder(bytes.NewReader(document))
	decoder.UseNumber()
	for open := []*level{{}}; ; {
		token, err := decoder.Token()
		if err != nil { // the end, or malformed JSON, which the decoder will describe
			return "", false
		}
		inner := open[len(open)-1]
		if name, isText := token.(string); isText && inner.wantsName {
			folded := strings.ToLower(strings.ToUpper(name))
			if inner.fields[folded] {
				return name, true
			}
			inner.fields[folded], inner.wantsName = true, false
			continue
		}
		inner.wantsName = inner.fields != nil
		switch token {
		case json.Delim('{'):
			open = append(open, &level{fields: map[string]bool{}, wantsName: true})
		case json.Delim('['):
			open = append(open, &level{})
		case json.Delim('}'), json.Delim(']'):
			open = open[:len(open)-1]
		}
	}
}
