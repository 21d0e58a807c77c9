package web

import (
	"context"
	"encoding/json"
	"errors"
	"maps"
	"math"
	"net/http"
	"strconv"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Problem is every error's body, as in RFC 9457.
type Problem struct {
	Type      string         `json:"type"`
	Title     string         `json:"title"`
	Headline  string         `json:"error" doc:"The same as title."`
	Status    int            `json:"status"`
	Detail    string         `json:"detail"`
	Instance  string         `json:"instance"`
	Code      string         `json:"code" doc:"Stable: programs may rely on it."`
	ErrorCode string         `json:"errorCode,omitempty"`
	Reason    string         `json:"reason,omitempty" doc:"Why a payment failed."`
	Fields    []apperr.Field `json:"errors,omitempty" nullable:"false" doc:"The fields at fault."`
	RequestID string         `json:"requestId"`
	// Says is Detail as a code and arguments, for the console to translate.
	Says   *apperr.Sentence `json:"-"`
	header http.Header
	// forPage adds the sentences to the JSON.
	forPage bool
}

func (p *Problem) Error() string { return p.Detail }

// GetStatus is for huma.
func (p *Problem) GetStatus() int { return p.Status }

// GetHeaders is for huma.
func (p *Problem) GetHeaders() http.Header { return p.header }

// ContentType is for huma.
func (p *Problem) ContentType(string) string { return "application/problem+json" }

func newProblem(ctx context.Context, status int, code, detail string) *Problem {
	e := exchangeOf(ctx)
	p := &Problem{
		Type: "about:blank", Title: http.StatusText(status), Headline: http.StatusText(status), Status: status,
		Detail: detail, Instance: e.request.URL.EscapedPath(), Code: code, RequestID: e.id, header: http.Header{},
		forPage: e.visitor != "",
	}
	switch status {
	case http.StatusUnauthorized:
		p.header.Set("WWW-Authenticate", "Bearer")
	case http.StatusServiceUnavailable, http.StatusTooManyRequests:
		p.header.Set("Retry-After", "1")
	case http.StatusConflict:
		// EventBridge would retry for a day, and so turn a refused duplicate into a late extra crawl. A negative
		// Retry-After tells it to stop.
		if strings.HasPrefix(e.request.UserAgent(), "Amazon/EventBridge/ApiDestinations") {
			p.header.Set("Retry-After", "-1")
		}
	}
	return p
}

var statuses = map[apperr.Kind]int{
	apperr.Invalid: http.StatusBadRequest, apperr.Unauthorized: http.StatusUnauthorized,
	apperr.Forbidden: http.StatusForbidden, apperr.NotFound: http.StatusNotFound,
	apperr.Conflict: http.StatusConflict, apperr.TooLarge: http.StatusRequestEntityTooLarge,
	apperr.TooMany: http.StatusTooManyRequests, apperr.Unavailable: http.StatusServiceUnavailable,
}

// Explain is the one place where errors become answers. It shows only a refusal's text, and logs the rest.
func (a *API) Explain(ctx context.Context, err error) *Problem {
	if p, ok := errors.AsType[*Problem](err); ok {
		return p
	}
	if refusal, ok := errors.AsType[*apperr.Error](err); ok {
		p := newProblem(ctx, statuses[refusal.Kind], refusal.Code, refusal.Message)
		p.ErrorCode, p.Reason, p.Fields, p.Says = refusal.ErrorCode, refusal.Reason, refusal.Fields, refusal.Says
		if refusal.RetryAfter > 0 {
			p.header.Set("Retry-After", strconv.Itoa(int(math.Ceil(refusal.RetryAfter.Seconds()))))
		}
		return p
	}
	switch {
	case errors.Is(err, db.ErrUnavailable):
		a.options.Log.Warn("request failed", "request", RequestID(ctx), "error", err)
		why := apperr.Say("DATABASE_UNAVAILABLE", "the database is unavailable; try again")
		if errors.Is(err, db.ErrDiskFull) {
			why = apperr.Say("DISK_FULL", "the database's disk is full, or refuses writes; try again once it has room")
		}
		return a.Explain(ctx, apperr.Because(apperr.Unavailable, "DATABASE_UNAVAILABLE", why))
	case ctx.Err() != nil:
		return a.Explain(ctx, apperr.New(apperr.Unavailable, "TIMED_OUT",
			"the request took longer than http.timeout; try again"))
	}
	a.options.Log.Error("request failed", "request", RequestID(ctx), "error", err)
	return newProblem(ctx, http.StatusInternalServerError, "INTERNAL_ERROR",
		"something went wrong; the server's log has the cause under this requestId")
}

func (a *API) writeProblem(w http.ResponseWriter, r *http.Request, err error) {
	p := a.Explain(r.Context(), err)
	maps.Copy(w.Header(), p.header)
	w.Header().Set("Content-Type", p.ContentType(""))
	w.WriteHeader(p.Status)
	_ = json.NewEncoder(w).Encode(p) // the client has left
}
