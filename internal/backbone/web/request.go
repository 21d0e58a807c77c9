package web

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net/http"
	"regexp"
	"runtime/debug"
	"strconv"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// exchange is what the layers of one request share.
type exchange struct {
	http.ResponseWriter
	id      string
	request *http.Request
	// untimed is the request's context before http.timeout was put on it.
	untimed context.Context
	caller  caller
	// visitor is the address of the browser for which a page makes this request, and "" for any other request.
	visitor string
	// nested means that a page of this process makes the request, from within its own.
	nested bool
	body   []byte
	status int

	limits  *limits
	timeout time.Duration
	slot    slot
	// endDecoding gives back the request's turn at decoding a large body, if it has one.
	endDecoding func()
	// transfer is set by Allow.
	transfer *transfer
}

type exchangeKey struct{}

func exchangeOf(ctx context.Context) *exchange { return ctx.Value(exchangeKey{}).(*exchange) }

func (e *exchange) WriteHeader(status int) {
	e.status = status
	e.ResponseWriter.WriteHeader(status)
}

// Write holds no slot, since it waits for as long as the client does not read.
func (e *exchange) Write(content []byte) (int, error) {
	if e.transfer != nil {
		return e.transfer.write(e.ResponseWriter, content)
	}
	defer e.yield()()
	// This never returns nil: answers have no grace period and never call keep, so one can always be evicted.
	answering := e.limits.answers.tryTake(func() {
		_ = http.NewResponseController(e).SetWriteDeadline(time.Now()) // only a writer with no deadlines refuses
	})
	defer answering.release()
	return e.ResponseWriter.Write(content)
}

// yield gives up all that other requests could need while this one waits.
func (e *exchange) yield() (resume func()) {
	e.endDecoding()
	return e.slot.yield()
}

// Unwrap serves http.ResponseController.
func (e *exchange) Unwrap() http.ResponseWriter { return e.ResponseWriter }

// RequestID returns the id of the request that ctx belongs to, as in its X-Request-Id.
func RequestID(ctx context.Context) string { return exchangeOf(ctx).id }

var usableRequestID = regexp.MustCompile(`^[\w.:=-]{1,64}$`)

// ServeHTTP bounds, traces, logs and measures every request.
func (a *API) ServeHTTP(w http.ResponseWriter, r *http.Request) {
	start := time.Now()
	e := &exchange{
		ResponseWriter: w, id: r.Header.Get("X-Request-Id"),
		limits: a.limits, timeout: a.options.Timeout, endDecoding: func() {},
	}
	_, e.nested = r.Context().Value(exchangeKey{}).(*exchange)
	e.visitor = a.visitorOf(r.Header)
	if !usableRequestID.MatchString(e.id) {
		e.id = uuid.NewString()
	}
	fallback, pattern := a.mux.Handler(r)
	route := cmp.Or(pattern, "unmatched")

	e.untimed = context.WithValue(r.Context(), exchangeKey{}, e)
	ctx, cancel := context.WithTimeout(e.untimed, a.options.Timeout)
	defer cancel()
	ctx, end := a.options.Tracer.Start(trace.Extract(ctx, r.Header), route)
	e.request = r.WithContext(ctx)
	w.Header().Set("X-Request-Id", e.id)
	w.Header().Set("X-Content-Type-Options", "nosniff")

	var err error
	switch {
	case a.applyCORS(e, e.request):
		route = "preflight"
	case pattern == "":
		err = unmatched(fallback, e)
	default:
		err = a.dispatch(e, pattern)
	}
	if err != nil {
		a.writeProblem(e, e.request, err)
	}

	status, elapsed := cmp.Or(e.status, http.StatusOK), time.Since(start)
	if status >= http.StatusInternalServerError {
		err = errors.New(http.StatusText(status))
	}
	end(err)
	a.durations.WithLabelValues(route, strconv.Itoa(status)).Observe(elapsed.Seconds())
	// The route, not the URL: a query may hold a secret.
	a.options.Log.LogAttrs(ctx, slog.LevelDebug, "request", slog.String("route", route), slog.Int("status", status),
		slog.Duration("elapsed", elapsed), slog.String("request", e.id))
}

func (a *API) dispatch(e *exchange, pattern string) (err error) {
	if overloaded := a.limits.shedders[pattern]; overloaded != nil {
		if err := overloaded(); err != nil {
			return err
		}
	}
	if !isProbe(pattern) {
		if err := e.slot.take(&a.limits.working); err != nil {
			return err
		}
		defer e.slot.release()
	}
	defer func() {
		e.endDecoding()
		cause := recover()
		if aborted, _ := cause.(error); errors.Is(aborted, http.ErrAbortHandler) {
			panic(cause) // the server then cuts the connection, so that half a download does not look whole
		}
		if cause != nil {
			err = fmt.Errorf("panic: %v\n%s", cause, debug.Stack())
		}
	}()
	a.mux.ServeHTTP(e, e.request)
	return nil
}

// unmatched asks the router's own fallback whether it is the path or only the method that is unknown.
func unmatched(fallback http.Handler, e *exchange) error {
	probe := headersOnly{}
	fallback.ServeHTTP(probe, e.request)
	if allow := probe.Header().Get("Allow"); allow != "" {
		e.Header().Set("Allow", allow)
		return newProblem(e.request.Context(), http.StatusMethodNotAllowed, "METHOD_NOT_ALLOWED", "this path takes "+allow)
	}
	return apperr.New(apperr.NotFound, "ROUTE_NOT_FOUND", "there is no such route; /docs lists them")
}

type headersOnly http.Header

func (h headersOnly) Header() http.Header          { return http.Header(h) }
func (headersOnly) Write(body []byte) (int, error) { return len(body), nil }
func (headersOnly) WriteHeader(int)                {}
