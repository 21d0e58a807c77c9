package tossbox

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

const (
	maxBodyBytes = 16 << 10
	// maxKeptBytes exceeds each of Toss's limits, so a value that was truncated is still refused as too long.
	maxKeptBytes = 320
)

// Kind is what a request asks for.
type Kind string

// The kinds. Find is either look-up, and List asks for transactions.
const (
	Confirm Kind = "confirm"
	Cancel  Kind = "cancel"
	Find    Kind = "find"
	List    Kind = "list"
)

// Request describes a call of the API. What the call did not carry is empty.
type Request struct {
	Kind                                Kind
	PaymentKey, OrderID, IdempotencyKey string
}

// call is a Request with all that its answer depends on.
type call struct {
	Request
	secretKey string
	malformed bool
	body      callBody
	query     url.Values
}

type callBody struct {
	PaymentKey   string `json:"paymentKey"`
	OrderID      string `json:"orderId"`
	Amount       int64  `json:"amount"`
	CancelReason string `json:"cancelReason"`
	CancelAmount *int64 `json:"cancelAmount"`

	RefundableAmount     *int64    `json:"refundableAmount"`
	RefundReceiveAccount *struct{} `json:"refundReceiveAccount"`
}

func readCall(kind Kind, w http.ResponseWriter, r *http.Request) call {
	c := call{query: r.URL.Query()}
	if user, password, ok := r.BasicAuth(); ok && password == "" {
		c.secretKey = user
	}
	paymentKey, orderID, idempotencyKey := r.PathValue("paymentKey"), r.PathValue("orderId"), ""
	if r.Method == http.MethodPost {
		idempotencyKey = r.Header.Get("Idempotency-Key")
		// Read to the end: only then does the server notice that the caller has left a request that hangs.
		body, err := io.ReadAll(http.MaxBytesReader(w, r.Body, maxBodyBytes))
		c.malformed = err != nil || json.Unmarshal(body, &c.body) != nil
	}
	if kind == Confirm {
		paymentKey, orderID = c.body.PaymentKey, c.body.OrderID
	}
	c.Request = Request{kind, keep(paymentKey), keep(orderID), keep(idempotencyKey)}
	return c
}

// keep copies, so that a short excerpt does not hold a long request in memory.
func keep(s string) string { return strings.Clone(text.Excerpt(s, maxKeptBytes)) }

// callKey carries a call through the mock server, whose faults are plain handlers.
type callKey struct{}

func withCall(r *http.Request, c call) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), callKey{}, c))
}

func callOf(r *http.Request) call { return r.Context().Value(callKey{}).(call) }

const (
	maxIdempotencyKey = 300
	idempotencyLife   = 15 * 24 * time.Hour
)

// scope is what makes two calls the same: both keys and the address, but not the body.
type scope struct {
	secretKey, idempotencyKey string
	kind                      Kind
	keyInPath                 string
}

// replay is what a repeated call is told.
type replay struct {
	answer answer
	since  time.Time
}

// once answers a call with do, unless the call is turned away or was answered before.
func (s *Site) once(c call, do func(call) answer) answer {
	s.mu.Lock()
	defer s.mu.Unlock()
	r, first := s.admit(c)
	if first {
		r.answer = do(c)
	}
	return r.answer
}

// admit reports whether a call is to be carried out. If so, repeats are told that it is in flight
// until the caller sets the answer. It needs s.mu.
func (s *Site) admit(c call) (r *replay, first bool) {
	switch {
	case c.secretKey == "" || s.merchantOf(c.secretKey) < 0:
		return &replay{answer: refusal(http.StatusUnauthorized, "UNAUTHORIZED_KEY")}, false
	case len(c.IdempotencyKey) > maxIdempotencyKey:
		return &replay{answer: refusal(http.StatusBadRequest, "INVALID_IDEMPOTENCY_KEY")}, false
	case c.IdempotencyKey == "":
		return &replay{}, true
	}
	key := scope{secretKey: c.secretKey, idempotencyKey: c.IdempotencyKey, kind: c.Kind}
	if c.Kind == Cancel {
		key.keyInPath = c.PaymentKey
	}
	if r = s.replays.values[key]; r != nil && s.now().Sub(r.since) < idempotencyLife {
		return r, false
	}
	r = &replay{answer: refusal(http.StatusConflict, "IDEMPOTENT_REQUEST_PROCESSING"), since: s.now()}
	s.replays.put(key, r)
	return r, true
}
