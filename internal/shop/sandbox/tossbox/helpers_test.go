package tossbox

import (
	"context"
	"encoding/json"
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/require"
)

const (
	secret = "test_sk_box"
	order  = "order-1"
	price  = 15000
)

// box is a site with a clock that the test moves.
type box struct {
	*Site
	t     *testing.T
	clock time.Time
}

func newBox(t *testing.T) *box {
	b := &box{t: t, clock: time.Date(2026, 3, 1, 0, 0, 0, 0, time.UTC)}
	b.Site = New(secret, func() time.Time { return b.clock })
	t.Cleanup(b.Close)
	return b
}

type reply struct {
	http int
	raw  string

	Code, PaymentKey, Status   string
	TotalAmount, BalanceAmount int64
	Failure                    struct{ Code string }
}

// outcome is the HTTP status with the error's code or the payment's status.
func (r reply) outcome() string { return fmt.Sprint(r.http, " ", r.Code, r.Status) }

func (b *box) serve(ctx context.Context, method, path, idempotencyKey, body string) *httptest.ResponseRecorder {
	r := httptest.NewRequestWithContext(ctx, method, path, strings.NewReader(body))
	r.SetBasicAuth(secret, "")
	r.Header.Set("Idempotency-Key", idempotencyKey)
	w := httptest.NewRecorder()
	b.ServeHTTP(w, r)
	return w
}

func (b *box) do(method, path, idempotencyKey, body string) reply {
	b.t.Helper()
	w := b.serve(b.t.Context(), method, path, idempotencyKey, body)
	r := reply{http: w.Code, raw: w.Body.String()}
	require.NoError(b.t, json.Unmarshal(w.Body.Bytes(), &r), r.raw)
	return r
}

func confirmation(paymentKey, orderID string, amount int64) string {
	return fmt.Sprintf(`{"paymentKey":%q,"orderId":%q,"amount":%d}`, paymentKey, orderID, amount)
}

func (b *box) postConfirm(idempotencyKey, paymentKey string) reply {
	return b.do(http.MethodPost, "/v1/payments/confirm", idempotencyKey, confirmation(paymentKey, order, price))
}

// loseConfirm confirms for a caller who has already left, and expects no whole answer.
func (b *box) loseConfirm(idempotencyKey, paymentKey string) {
	b.t.Helper()
	ctx, leave := context.WithCancel(b.t.Context())
	leave()
	w := b.serve(ctx, http.MethodPost, "/v1/payments/confirm", idempotencyKey, confirmation(paymentKey, order, price))
	require.False(b.t, json.Valid(w.Body.Bytes()), w.Body.String())
}

func (b *box) postCancel(idempotencyKey, paymentKey string) reply {
	return b.do(http.MethodPost, "/v1/payments/"+paymentKey+"/cancel", idempotencyKey, `{"cancelReason":"why"}`)
}

func (b *box) get(path string) reply { return b.do(http.MethodGet, "/v1/payments/"+path, "", "") }

// listed returns the amounts of the transactions that a query selects.
func (b *box) listed(query string) (amounts []int64) {
	b.t.Helper()
	var rows []struct{ Amount int64 }
	body := b.serve(b.t.Context(), http.MethodGet, "/v1/transactions?"+query, "", "").Body
	require.NoError(b.t, json.Unmarshal(body.Bytes(), &rows), body)
	for _, row := range rows {
		amounts = append(amounts, row.Amount)
	}
	return amounts
}
