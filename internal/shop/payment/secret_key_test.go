package payment_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func TestTheSecretKey(t *testing.T) {
	const keyAlert = "CRITICAL toss-secret-key"
	shoptest.Databases.Each(t, func(t *testing.T, url string) {
		w := shoptest.New(t, url, paymentAlone)

		scenario(t, w, "a wrong one holds the payment until it is mended", func(t *testing.T, b *bill) {
			b.Toss.SetSecretKey("another")
			b.open(tossbox.Good).pay()
			for range 3 {
				b.Pass(3 * time.Minute)
			}
			b.is("PAYMENT_REQUEST", uncharged)
			assert.Equal(t, []string{keyAlert}, b.alerts())
			assert.Equal(t, "503 PAYMENT_HELD", gist(t, b.complete()))
			assert.NotEmpty(t, b.request().Header().Get("Retry-After"))

			b.Toss.SetSecretKey(shoptest.TossKey)
			b.retry(1)
			b.is("PAYMENT_COMPLETED", charged)
			assert.Empty(t, b.alerts())
		})

		scenario(t, w, "a wrong one stops two minutes that had begun", func(_ *testing.T, b *bill) {
			b.reach(requested)
			b.Toss.SetSecretKey("another")
			b.Pass(5 * time.Minute)
			b.is("PAYMENT_REQUEST", uncharged)
		})

		scenario(t, w, "a wrong one holds a refund, and settles nothing", func(t *testing.T, b *bill) {
			failed := newBill(b.World)
			failed.reach(unsettled)
			b.reach(completed)
			b.Toss.SetSecretKey("another")
			b.cancelOrder()
			b.Pass(time.Hour)
			b.is("PAYMENT_COMPLETED cancel-requested", charged)
			failed.is("PAYMENT_FAILED PG_TIMEOUT unsettled", uncharged)
			assert.Equal(t, []string{keyAlert}, b.alerts())

			b.Toss.SetSecretKey(shoptest.TossKey)
			b.Pass(10 * time.Minute)
			b.is("PAYMENT_CANCELLED", refunded)
			assert.Empty(t, b.alerts())
		})

		scenario(t, w, "the alert ends also if the held key was another order's", func(t *testing.T, b *bill) {
			stranger := b.open(tossbox.Good).stranger()
			b.Toss.SetSecretKey("another")
			stranger.pay()
			require.Equal(t, []string{keyAlert}, b.alerts())
			b.Toss.SetSecretKey(shoptest.TossKey)
			b.retry(1)
			stranger.is("PAYMENT_FAILED FOREIGN_PAYMENT_KEY", uncharged)
			assert.Empty(t, b.alerts())
		})

		scenario(t, w, "without one nothing is begun, and what was is held", func(t *testing.T, b *bill) {
			keyless := b.open(tossbox.Good).in(b.Beside(func(c *shoptest.Config) { c.Shop.Payment.Toss.SecretKey = "" }))
			assert.Equal(t, "503 PAYMENTS_NOT_CONFIGURED", gist(t, keyless.request()))
			b.is("PAYMENT_WAIT", uncharged)

			require.Equal(t, http.StatusAccepted, b.request().Code)
			keyless.Settle()
			keyless.Pass(5 * time.Minute)
			assert.Equal(t, []string{keyAlert}, b.alerts())
			assert.Empty(t, b.calls(tossbox.Confirm))
			b.retry(1)
			b.is("PAYMENT_COMPLETED", charged)
		})

		scenario(t, w, "it is written nowhere, though Toss echoes it", testSecretKeyStaysSecret)
	})
}

// tape keeps all that is written to it.
type tape struct {
	mu   sync.Mutex
	kept bytes.Buffer
}

func (t *tape) Write(p []byte) (int, error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.kept.Write(p)
}

func (t *tape) String() string {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.kept.String()
}

func testSecretKeyStaysSecret(t *testing.T, b *bill) {
	var logs, spans, answers, tables tape
	collector := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) { _, _ = io.Copy(&spans, r.Body) }))
	defer collector.Close()
	b.Toss.AddFault(func(tossbox.Request) bool { return true }, 0, func(w http.ResponseWriter, r *http.Request) {
		w.WriteHeader(http.StatusUnauthorized)
		fmt.Fprintf(w, `{"code": "UNAUTHORIZED_KEY", "message": "echoed %s %s"}`, shoptest.TossKey, r.Header.Get("Authorization"))
	})
	b.open(tossbox.Good).Watched(&logs, collector.URL, func(watched *shoptest.World) {
		b := b.in(watched)
		b.pay()
		b.retry(1)
		fmt.Fprint(&answers, b.request().Body, shoptest.JSON(b.World, b.payment()), b.Admin.Do("GET /api/v1/ops/traces/"+b.order.OrderID, "").Body)
	})
	for _, query := range []string{
		"SELECT toss_message FROM payments WHERE toss_message IS NOT NULL", "SELECT toss_code FROM payments WHERE toss_code IS NOT NULL",
		"SELECT pursuit FROM payments", "SELECT summary FROM alerts", "SELECT payload FROM bus_events", "SELECT COALESCE(message, '') FROM bus_attempts",
	} {
		values, err := db.Values[string](t.Context(), b.DB, query)
		require.NoError(t, err)
		fmt.Fprint(&tables, values)
	}

	for _, place := range []struct{ written, proof string }{
		{logs.String(), "echoed"}, {answers.String(), "echoed"}, {tables.String(), "echoed"}, {spans.String(), checks},
	} {
		assert.Contains(t, place.written, place.proof)
		assert.NotContains(t, place.written, shoptest.TossKey)
		assert.NotContains(t, place.written, base64.RawStdEncoding.EncodeToString([]byte(shoptest.TossKey+":")))
	}
}
