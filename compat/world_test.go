package compat_test

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/integration/programtest"
	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop"
)

// world is Pabal on one database, with a clock that stands still and its own outside.
type world struct {
	*outside
	t         *testing.T
	url       string
	clock     *dbtest.Clock
	variables map[string]string

	app   *app.App
	shop  *shop.Module
	api   string
	close func()
}

func newWorld(t *testing.T, url string, now time.Time) *world {
	clock := dbtest.NewClock(now)
	w := &world{outside: newOutside(t, clock.Now), t: t, url: url, clock: clock}
	base := "http://" + w.address
	w.variables = map[string]string{
		"PABAL_DATABASE_URL": url, "PABAL_DATABASE_MAX_CONNECTIONS": "8",
		"PABAL_BUS_POLL_INTERVAL": "10ms", "PABAL_ALERT_POLL_INTERVAL": "20ms",
		"PABAL_CRON_POLL_INTERVAL": "1h", // pass fires the schedules
		"PABAL_CRAWL_BASE_URL":     base, "PABAL_CRAWL_RATE": "0",
		"PABAL_NEWS_BASE_URL": base, "PABAL_NEWS_API_KEY": newsKey, "PABAL_NEWS_TEXTS_API_KEY": newsbox.TextsKey(newsKey),
		"PABAL_SHOP_TOSS_BASE_URL": base, "PABAL_SHOP_TOSS_SECRET_KEY": tossKey, "PABAL_SHOP_PAYMENT_PATIENCE": "0s",
		"PABAL_ALERT_SLACK_WEBHOOK_URL": base + "/slack", "PABAL_ALERT_SLACK_GATHER": "0s", "PABAL_ALERT_SOURCE": "compat",
		"PABAL_WEBHOOK_RETRY_DELAYS": "1m", "PABAL_PUBLIC_URL": "https://pabal.invalid",
	}
	return w
}

func (w *world) getenv(name string) string { return w.variables[name] }

// open migrates, as a start does.
func (w *world) open() {
	settings, err := programtest.Load(w.getenv)
	require.NoError(w.t, err)
	a, err := app.Open(w.t.Context(), settings.Config, slog.New(slog.NewTextHandler(w.t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn})), w.clock.Now)
	require.NoError(w.t, err)
	w.app, w.shop, w.close = a, settings.Shop, func() {}
	w.onClose(func() { assert.NoError(w.t, a.Close()) })
}

func (w *world) onClose(first func()) {
	then := w.close
	w.close = sync.OnceFunc(func() {
		first()
		then()
	})
	w.t.Cleanup(w.close)
}

// openIdle answers requests, but runs no worker.
func (w *world) openIdle() {
	w.open()
	server := httptest.NewServer(w.app.API())
	w.api = server.URL
	w.onClose(server.Close)
}

func (w *world) serve() {
	w.open()
	listener, err := net.Listen("tcp", "127.0.0.1:0")
	require.NoError(w.t, err)
	a := w.app
	w.api = "http://" + listener.Addr().String()
	w.onClose(bustest.Background(w.t, func(ctx context.Context) { assert.NoError(w.t, a.Serve(ctx, listener)) }))
	w.ok("", "GET /healthz", "")
}

// settle waits until all the work that is due has been done.
func (w *world) settle() {
	w.t.Helper()
	dbtest.Until(w.t, "no work is due", func() bool {
		return dbtest.Count(w.t, w.app.DB, "bus_deliveries WHERE due_at <= ? OR lease_until IS NOT NULL", w.clock.Now()) == 0
	})
}

// pass moves the clock while nothing runs, so that no lease ends under its holder.
func (w *world) pass(d time.Duration) {
	w.t.Helper()
	w.settle()
	w.clock.Advance(d)
	require.NoError(w.t, w.app.Cron.FireDue(w.t.Context()))
	w.settle()
}

// tellOfAnAlert raises one, and waits until Slack has been told of all that are open.
func (w *world) tellOfAnAlert() {
	require.NoError(w.t, w.app.DB.Write(w.t.Context(), func(ctx context.Context, tx *db.Tx) error {
		return alert.Raise(ctx, tx, "invented:"+tx.Now().Format(time.RFC3339), alert.High, "An invented alert.")
	}))
	dbtest.Until(w.t, "Slack is told", func() bool {
		if dbtest.Count(w.t, w.app.DB, "alerts WHERE resolved_at IS NULL AND id NOT IN (SELECT alert_id FROM alert_notices WHERE told_at IS NOT NULL)") == 0 {
			return true
		}
		if dbtest.Count(w.t, w.app.DB, "alert_channels WHERE holder IS NULL AND free_at > ?", w.clock.Now()) > 0 {
			w.pass(time.Second) // the channel's rest between two calls
		}
		return false
	})
}

func (w *world) newToken(scope token.Scope) string {
	issued, err := w.app.Tokens.Create(w.t.Context(), "invented "+string(scope), scope)
	require.NoError(w.t, err)
	return issued.Secret
}

// call sends "METHOD PATH". A path that does not start with a slash is under /api/v1/.
func (w *world) call(secret, route, body string, idempotencyKey ...string) (status int, answer []byte) {
	w.t.Helper()
	method, path, _ := strings.Cut(route, " ")
	if path[0] != '/' {
		path = "/api/v1/" + path
	}
	request, err := http.NewRequestWithContext(w.t.Context(), method, w.api+path, strings.NewReader(body))
	require.NoError(w.t, err)
	request.Header["X-Api-Key"], request.Header["Idempotency-Key"] = []string{secret}, idempotencyKey
	response, err := http.DefaultClient.Do(request)
	require.NoError(w.t, err)
	defer response.Body.Close()
	answer, err = io.ReadAll(response.Body)
	require.NoError(w.t, err)
	return response.StatusCode, answer
}

func (w *world) ok(secret, route, body string, idempotencyKey ...string) []byte {
	w.t.Helper()
	status, answer := w.call(secret, route, body, idempotencyKey...)
	require.Less(w.t, status, http.StatusMultipleChoices, "%s: %s", route, answer)
	return answer
}

// field returns the value at a path in a JSON object; a string without its quotes.
func (w *world) field(value json.RawMessage, path ...string) string {
	w.t.Helper()
	for _, name := range path {
		fields := decode[map[string]json.RawMessage](w.t, value)
		require.Contains(w.t, fields, name, "%s", value)
		value = fields[name]
	}
	return strings.Trim(string(value), `"`)
}

func decode[T any](t *testing.T, encoded []byte) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal(encoded, &value), "%s", encoded)
	return value
}
