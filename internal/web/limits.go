package web

import (
	"bytes"
	"errors"
	"io"
	"net/http"
	"net/url"

	"github.com/pabal-dev/pabal/internal/fault"
	"github.com/pabal-dev/pabal/internal/text"
)

const (
	maxBodyBytes = 1 << 20
	maxJSONDepth = 64
	// Decoded, a body can take a hundred times its size. So one that is over smallBodyBytes, as
	// few are, waits for its turn before the rest of it is read.
	smallBodyBytes    = 16 << 10
	largeBodiesAtOnce = 2
)

// bounds holds what the requests of one API share.
type bounds struct {
	working     slots
	largeBodies chan struct{}
}

func newBounds(maxInFlight int) *bounds {
	return &bounds{working: slots{limit: int64(maxInFlight)}, largeBodies: make(chan struct{}, largeBodiesAtOnce)}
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
		return fault.InvalidField("path", "NOT_TEXT", "must be UTF-8 text with no NUL")
	}
	query, err := url.ParseQuery(u.RawQuery)
	if err != nil {
		return fault.InvalidField("query", "NOT_PERCENT_ENCODED", "must be percent-encoded; write %% as %%25 and ; as %%3B")
	}
	for name, values := range query {
		if len(values) > 1 {
			return fault.InvalidField(text.Excerpt(name, 64), "REPEATED", "may be given only once")
		}
		if values[0] != text.Clean(values[0]) {
			return fault.InvalidField(text.Excerpt(name, 64), "NOT_TEXT", "must be UTF-8 text with no NUL")
		}
	}
	return nil
}

func (a *API) readBody(e *exchange, r *http.Request) ([]byte, error) {
	tooLarge := fault.New(fault.TooLarge, "BODY_TOO_LARGE", "the request body is over the limit of 1 MiB")
	if r.ContentLength > maxBodyBytes {
		return nil, tooLarge
	}
	bounded := http.MaxBytesReader(e.ResponseWriter, r.Body, maxBodyBytes)
	body, err := io.ReadAll(io.LimitReader(bounded, smallBodyBytes+1))
	if len(body) > smallBodyBytes {
		select {
		case a.bounds.largeBodies <- struct{}{}:
			e.hasLargeBody = true
		case <-r.Context().Done():
			return nil, r.Context().Err()
		}
		body, err = io.ReadAll(io.MultiReader(bytes.NewReader(body), bounded))
	}
	if _, over := errors.AsType[*http.MaxBytesError](err); over {
		return nil, tooLarge
	}
	if err != nil {
		return nil, fault.InvalidField("body", "CUT_SHORT", "did not arrive whole")
	}
	body = bytes.TrimPrefix(body, []byte("\uFEFF")) // as Windows tools save it
	if string(body) != text.Clean(string(body)) {
		return nil, fault.InvalidField("body", "NOT_UTF8_JSON", "must be JSON in UTF-8")
	}
	if jsonDepth(body) > maxJSONDepth {
		return nil, fault.InvalidField("body", "TOO_DEEP", "is nested deeper than the limit of %d levels", maxJSONDepth)
	}
	if name, repeated := repeatedField(body); repeated {
		return nil, fault.InvalidField(text.Excerpt(name, 64), "REPEATED", "may be given only once")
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
