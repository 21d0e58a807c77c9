package toss

import (
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	secret = "test_sk_0123456789abcdef"
	order  = "order-1"
	price  = 15000
)

var noon = time.Date(2026, 3, 1, 12, 0, 0, 0, time.UTC)

func connect(t *testing.T, handler http.Handler, options Options) *Client {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	options.BaseURL = server.URL + "/"
	client := NewClient(options)
	t.Cleanup(client.Close)
	return client
}

func newSite(t *testing.T) *tossbox.Site {
	site := tossbox.New(secret, func() time.Time { return noon })
	t.Cleanup(site.Close)
	return site
}

func sandbox(t *testing.T) (*tossbox.Site, *Client) {
	site := newSite(t)
	return site, connect(t, site, Options{SecretKey: secret})
}

func TestConfirmFindAndCancel(t *testing.T) {
	site, client := sandbox(t)
	key := site.Open(order, price, tossbox.Good)
	want := Payment{
		PaymentKey: key, OrderID: order, Status: Done, TotalAmount: price, BalanceAmount: new(int64(price)),
		Currency: "KRW", Method: "카드", ApprovedAt: noon, TransactionKeys: []string{key + "_0"},
	}
	check := func(got Payment, err error) {
		t.Helper()
		require.NoError(t, err)
		assert.Equal(t, want, got)
	}
	check(client.Confirm(t.Context(), "a", key, order, price))
	check(client.Find(t.Context(), key))
	check(client.FindByOrder(t.Context(), order))
	_, err := client.Confirm(t.Context(), "b", key, order, price)
	assert.Equal(t, LookItUp, VerdictOf(err))

	want.Status, want.BalanceAmount, want.TransactionKeys = Canceled, new(int64(0)), []string{key + "_1"}
	want.Refunds = []Refund{{Reason: strings.Repeat("사유", 100), Amount: price}}
	check(client.Cancel(t.Context(), "c", key, strings.Repeat("사유", 500)))
	check(client.Cancel(t.Context(), "c", key, "a repeat"))
	assert.Empty(t, site.Held())
}

func TestADeclineIsToldAndFoundAgain(t *testing.T) {
	site, client := sandbox(t)
	key := site.Open(order, price, "INVALID_STOPPED_CARD")
	_, err := client.Confirm(t.Context(), "a", key, order, price)
	assert.Equal(t, Declined, VerdictOf(err))

	found, err := client.Find(t.Context(), key)
	require.NoError(t, err)
	assert.Equal(t, Aborted, found.Status)
	assert.Equal(t, "INVALID_STOPPED_CARD", found.FailureCode)
	assert.NotEmpty(t, found.FailureMessage)
	assert.Zero(t, found.ApprovedAt)
}

func TestALostAnswerIsUnknownAndSafeToRepeat(t *testing.T) {
	for name, c := range map[string]struct {
		effect  tossbox.Effect
		charges int
	}{"drop": {tossbox.Drop(), 0}, "act then drop": {tossbox.ActThenDrop(), 1}, "garbage": {tossbox.Garbage(), 0}} {
		t.Run(name, func(t *testing.T) {
			site, client := sandbox(t)
			key := site.Open(order, price, tossbox.Good)
			// Leaves a connection to reuse, on which net/http would resend by itself.
			_, err := client.Find(t.Context(), "unknown")
			require.True(t, IsNotFound(err), err)

			site.Inject(tossbox.Fault{Kind: tossbox.Confirm, Times: 1, Effect: c.effect})
			_, err = client.Confirm(t.Context(), "a", key, order, price)
			require.Error(t, err)
			assert.Equal(t, Unknown, VerdictOf(err))
			assert.Equal(t, c.charges, site.Entry(key).Charges)

			_, err = client.Confirm(t.Context(), "a", key, order, price)
			require.NoError(t, err)
			assert.Equal(t, 1, site.Entry(key).Charges)
		})
	}
}

func TestATimeOutIsUnknown(t *testing.T) {
	site := newSite(t)
	site.Inject(tossbox.Fault{Effect: tossbox.ActThenHang()})
	client := connect(t, site, Options{SecretKey: secret, Timeout: 50 * time.Millisecond})
	_, err := client.Confirm(t.Context(), "a", site.Open(order, price, tossbox.Good), order, price)
	require.ErrorIs(t, err, fetch.ErrTimeout)
	assert.Equal(t, Unknown, VerdictOf(err))
}

func TestAMissingOrWrongSecretKeyIsOurFault(t *testing.T) {
	for secretKey, requests := range map[string]int{"": 0, "test_sk_wrong": 3} {
		site := newSite(t)
		client := connect(t, site, Options{SecretKey: settings.Secret(secretKey)})
		for _, err := range callAll(t, client, "key") {
			assert.Equal(t, OurFault, VerdictOf(err), err)
		}
		assert.Equal(t, requests, site.RequestCount())
	}
}

// callAll makes each of the three calls about a payment key.
func callAll(t *testing.T, client *Client, id string) (errs [3]error) {
	_, errs[0] = client.Confirm(t.Context(), "a", id, order, price)
	_, errs[1] = client.Cancel(t.Context(), "b", id, "why")
	_, errs[2] = client.Find(t.Context(), id)
	return errs
}

func TestAnAnswerAboutAnotherPaymentIsUnknown(t *testing.T) {
	client := connect(t, http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) {
		_, _ = w.Write([]byte(`{"paymentKey":"other","orderId":"other","status":"DONE"}`))
	}), Options{SecretKey: secret})
	for _, err := range callAll(t, client, "key") {
		assert.ErrorIs(t, err, errOtherPayment)
	}
}
