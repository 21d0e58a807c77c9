package web_test

import (
	"bytes"
	"context"
	"log/slog"
	"net/http"
	"net/http/httptest"
	"net/netip"
	"strings"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
)

func loggingTo(log *bytes.Buffer, trusted string) func(*web.Options) {
	return func(o *web.Options) {
		o.Log, o.TrustedProxies = slog.New(slog.NewTextHandler(log, nil)), []netip.Prefix{netip.MustParsePrefix(trusted)}
	}
}

func TestWrongTokensAreLimitedByAddressAndLogged(t *testing.T) {
	var (
		log    bytes.Buffer
		signer *token.Signer
	)
	f := newFixture(t, loggingTo(&log, "192.0.2.1/32"), func(o *web.Options) { signer = o.Users })
	send := func(route, secret, address string) webtest.Answer {
		return f.With(secret).Do(route, "", "X-Forwarded-For", address)
	}
	expired, err := signer.Sign(token.User{ID: "kim", Role: token.Customer}, -time.Minute)
	require.NoError(t, err)
	for range 20 {
		send("GET /api/notes", "", "203.0.113.7").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
		send("GET /api/notes", expired, "203.0.113.7").Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
		send("GET /api/notes", "mistyped", "203.0.113.7").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
	}
	for _, route := range []string{"GET /api/notes", "GET /metrics"} {
		refused := send(route, "mistyped", "203.0.113.7")
		refused.Refused(http.StatusTooManyRequests, "TOO_MANY_WRONG_TOKENS")
		assert.NotEmpty(t, refused.Header().Get("Retry-After"))
	}
	assert.Equal(t, http.StatusOK, send("GET /api/notes", webtest.AdminToken, "203.0.113.7").Code)
	send("GET /api/notes", expired, "203.0.113.7").Refused(http.StatusUnauthorized, "TOKEN_EXPIRED")
	foreign, err := token.SignerOf("the secret of another installation").SignForService()
	require.NoError(t, err)
	send("GET /api/notes", foreign, "203.0.113.7").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
	send("GET /api/notes", "mistyped", "203.0.113.8").Refused(http.StatusUnauthorized, "UNAUTHORIZED")

	assert.Equal(t, 20, strings.Count(log.String(), `msg="a wrong token was sent" address=203.0.113.7`), "the limit bounds the log too")
	assert.NotContains(t, log.String(), "mistyped")
}

func TestAMetricsTokenOpensOnlyTheMetrics(t *testing.T) {
	f := newFixture(t)
	scraper := f.With(f.NewToken("metrics"))
	for _, admitted := range []webtest.Client{scraper, f.With(f.NewToken(token.Read)), f.Client} {
		assert.Equal(t, http.StatusOK, admitted.Do("GET /metrics", "").Code)
	}
	f.With(f.NewToken(token.Trigger)).Do("GET /metrics", "").Refused(http.StatusForbidden, "FORBIDDEN")
	scraper.Do("GET /api/notes", "").Refused(http.StatusForbidden, "FORBIDDEN")
}

func TestAProxyThatIsNotTrustedIsNamedInTheLog(t *testing.T) {
	var log bytes.Buffer
	f := newFixture(t, loggingTo(&log, "10.0.0.1/32"))
	f.get("/address", func(ctx context.Context) error {
		f.api.ClientAddress(ctx)
		return nil
	})
	logged := func(peer, forwarded string) string {
		log.Reset()
		request := httptest.NewRequestWithContext(t.Context(), http.MethodGet, "/api/address", nil)
		request.RemoteAddr, request.Header = peer, http.Header{"X-Api-Key": {webtest.AdminToken}, "X-Forwarded-For": {forwarded}}
		f.api.ServeHTTP(httptest.NewRecorder(), request)
		return log.String()
	}
	assert.Empty(t, logged("10.0.0.2:4000", ""), "a client")
	assert.Empty(t, logged("10.0.0.1:4000", "198.51.100.1, 203.0.113.7"), "a client's own word, behind a trusted proxy")
	assert.Regexp(t, `http\.trusted_proxies.* proxy=203\.0\.113\.9`, logged("203.0.113.9:4000", "203.0.113.7"))
	assert.Regexp(t, `http\.trusted_proxies.* proxy=10\.0\.0\.2`, logged("10.0.0.1:4000", "203.0.113.7, 10.0.0.2"), "the outer of two proxies")
	assert.Empty(t, logged("10.0.0.2:4000", "203.0.113.7"), "it is not said at every request")
}
