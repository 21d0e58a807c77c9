package tossbox

import (
	"context"
	"encoding/json"
	"io"
	"net/http"
	"net/url"
	"strings"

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

// callKey carries a call through the desk, whose faults are plain handlers.
type callKey struct{}

func withCall(r *http.Request, c call) *http.Request {
	return r.WithContext(context.WithValue(r.Context(), callKey{}, c))
}

func callOf(r *http.Request) call { return r.Context().Value(callKey{}).(call) }
