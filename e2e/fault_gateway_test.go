package e2e

import (
	"bytes"
	"context"
	"crypto/rand"
	"fmt"
	"io"
	"net/http"
	"path"
	"slices"
	"strings"
	"sync/atomic"
	"time"
)

// gateway behaves as a careful client does: it repeats a request under one Idempotency-Key, at
// one process after another, until it has a definite answer. So whatever the load asks for is
// acknowledged in the end, and must have happened exactly once.
type gateway struct {
	// next returns the address of some process with a role, or "" while none is up.
	next     func(role string) string
	complain func(error)
	// ended lets go of the requests of a test that has failed.
	ended   context.Context
	repeats atomic.Int64
}

var roleOfRoute = map[string]string{
	"auth": "user", "users": "user", "stores": "store", "products": "product", "orders": "order", "payments": "payment",
	"returns": "order", "crawl": "crawl-api", "collector": "news",
}

func (g *gateway) ServeHTTP(out http.ResponseWriter, r *http.Request) {
	body, err := io.ReadAll(r.Body)
	if err != nil {
		return
	}
	route, _, _ := strings.Cut(strings.TrimPrefix(strings.TrimPrefix(r.URL.Path, "/api/"), "v1/"), "/")
	role := roleOfRoute[route]
	if slices.Contains([]string{"balance", "payouts", "repayments"}, path.Base(r.URL.Path)) { // a store's ledger is Order's
		role = "order"
	}
	r.Header.Set("Idempotency-Key", rand.Text())
	repeated := false
	// Giving up early leaves the request with a paused process, which wakes to find it done.
	for patience := time.Second; r.Context().Err() == nil && g.ended.Err() == nil; time.Sleep(50 * time.Millisecond) {
		address := g.next(role)
		if address == "" {
			continue
		}
		ctx, cancel := context.WithTimeout(r.Context(), patience)
		answer := forward(ctx, address, r, body)
		if ctx.Err() != nil {
			patience *= 2
		}
		cancel()
		if repeated && answer.status == http.StatusConflict && strings.Contains(answer.body, `"PAYMENT_FAILED"`) {
			answer.status = http.StatusBadRequest // it tells of the decline whose own answer was lost
		}
		switch {
		case answer.status == 0, answer.status == http.StatusServiceUnavailable:
		case answer.status == http.StatusAccepted && role == "payment": // the outcome is not known yet
		case answer.status >= http.StatusInternalServerError:
			g.complain(fmt.Errorf("%s %s: a fault must be answered with 503, not %d: %s", r.Method, r.URL.Path, answer.status, answer.body))
		default:
			out.WriteHeader(answer.status)
			_, _ = io.WriteString(out, answer.body) // the load notices a reply that does not come
			return
		}
		repeated = true
		g.repeats.Add(1)
	}
	panic(http.ErrAbortHandler) // drops the connection
}

func forward(ctx context.Context, address string, r *http.Request, body []byte) reply {
	request, err := http.NewRequestWithContext(ctx, r.Method, address+r.URL.RequestURI(), bytes.NewReader(body))
	if err != nil {
		return reply{body: err.Error()}
	}
	request.Header = r.Header.Clone()
	return exchange(request)
}
