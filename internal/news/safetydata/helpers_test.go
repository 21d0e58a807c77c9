package safetydata

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"testing"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/fetch"
)

// testKey has the characters that escaping changes, between runs that it leaves alone.
const testKey = "Zq7Kx9+Wm4Tv2/Hj8Rb5=="

func noon() time.Time { return time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC) }

func newClient(tb testing.TB, options Options) *Client {
	tb.Helper()
	client := NewClient(options)
	tb.Cleanup(client.Close)
	return client
}

func serve(tb testing.TB, handler http.Handler) (baseURL string) {
	tb.Helper()
	server := httptest.NewServer(handler)
	tb.Cleanup(server.Close)
	return server.URL
}

// readReply reads body as the answer to a call for the first page.
func readReply(status int, body string) (Page, error) {
	return NewClient(Options{Key: testKey}).read(fetch.Reply{Status: status, Body: []byte(body)}, 1, MaxPageSize)
}

func success(totalCount, body string) string {
	return fmt.Sprintf(`{"header":{"resultCode":"00"},"totalCount":%s,"body":%s}`, totalCount, body)
}

func failure(code, message string) string {
	return fmt.Sprintf(`{"header":{"resultCode":%s,"errorMsg":"%s"},"body":null}`, code, message)
}
