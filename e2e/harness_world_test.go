package e2e

import (
	"encoding/json"
	"maps"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/news/sandbox/newsbox"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	adminToken = "the-admin-token-of-these-tests"
	newsKey    = "THE-NEWS-KEY-OF-THESE-TESTS"
	tossKey    = "test_sk_THE_TOSS_KEY_OF_THESE_TESTS"
	shop       = "hanul"
	// workers is crawl.concurrency: with that many requests held, a process starts nothing more.
	workers = 4
)

// world is a database, the sandboxes and the settings with which processes use them.
type world struct {
	t      testing.TB
	site   *mustitbox.Site
	news   *newsbox.Site
	toss   *tossbox.Site
	folder string
	env    map[string]string
	// db is the test's own connection. It opens at first use, so that processes can start on nothing.
	db func() *db.DB
}

func newWorld(t testing.TB, databaseURL string) *world {
	w := &world{t: t, site: mustitbox.New(), news: newsbox.New(newsKey), toss: tossbox.New(tossKey, time.Now), folder: dbtest.Folder(t)}
	w.db = sync.OnceValue(func() *db.DB { return dbtest.Open(t, databaseURL, db.Options{}) })
	w.env = map[string]string{
		"TMPDIR": w.folder,
		"GORACE": "halt_on_error=1 atexit_sleep_ms=0",

		"PABAL_DATABASE_URL":         databaseURL,
		"PABAL_CRAWL_BASE_URL":       serveOnLoopback(t, w.site),
		"PABAL_NEWS_BASE_URL":        serveOnLoopback(t, w.news),
		"PABAL_SHOP_TOSS_BASE_URL":   serveOnLoopback(t, w.toss),
		"PABAL_SHOP_TOSS_SECRET_KEY": tossKey,
		"PABAL_ADMIN_TOKEN":          adminToken,
		"PABAL_CRAWL_RATE":           "0",
		"PABAL_BUS_POLL_INTERVAL":    "25ms",
		"PABAL_CRON_POLL_INTERVAL":   "100ms",
		// Neither a held reply nor a busy machine may run into a deadline.
		"PABAL_CRAWL_TIMEOUT":         "10m",
		"PABAL_NEWS_TIMEOUT":          "10m",
		"PABAL_HTTP_TIMEOUT":          "10m",
		"PABAL_SHOP_TOSS_TIMEOUT":     "10m",
		"PABAL_SHOP_PAYMENT_PATIENCE": "10m",
		"PABAL_BREAKER_TIMEOUT":       "10m",
	}
	t.Cleanup(w.toss.Close)
	return w
}

// onSQLite makes a parallel test's world, for behaviour that does not depend on the database.
func onSQLite(t *testing.T) *world {
	t.Parallel()
	return newWorld(t, dbtest.NewURL(t, db.SQLite))
}

func serveOnLoopback(t testing.TB, handler http.Handler) (url string) {
	server := httptest.NewServer(handler)
	t.Cleanup(server.Close)
	return server.URL
}

// with returns the same world with one variable changed; "" unsets it.
func (w *world) with(name, value string) *world {
	changed := *w
	changed.env = maps.Clone(w.env)
	changed.env[name] = value
	return &changed
}

// start runs the binary with nothing of the test's own environment.
func (w *world) start(args ...string) *process {
	w.t.Helper()
	for _, site := range []string{"PABAL_CRAWL_BASE_URL", "PABAL_NEWS_BASE_URL", "PABAL_SHOP_TOSS_BASE_URL"} {
		require.True(w.t, strings.HasPrefix(w.env[site], "http://127.0.0.1:"), "a test must never reach a real site")
	}
	var env []string
	for name, value := range w.env {
		env = append(env, name+"="+value)
	}
	return startProcess(w.t, w.folder, env, args)
}

// run runs a command that must succeed, and returns its standard output.
func (w *world) run(args ...string) string {
	w.t.Helper()
	return w.start(args...).succeeds()
}

func (w *world) count(from string, args ...any) int {
	w.t.Helper()
	return dbtest.Count(w.t, w.db(), from, args...)
}

// awaitRunsEnded waits until p has left no run unfinished, and requires that all succeeded.
func (w *world) awaitRunsEnded(p *process) {
	w.t.Helper()
	p.until("every run has ended", func() bool { return w.count("crawl_runs WHERE status = 'RUNNING'") == 0 })
	require.Zero(w.t, w.count("crawl_runs WHERE status <> 'SUCCESS'"), "runs that did not succeed")
}

// hold keeps the sandbox from answering some kinds of request, until it is released.
type hold struct {
	arrived atomic.Int64
	release func()
}

func (w *world) hold(kinds ...mustitbox.Kind) *hold {
	released := make(chan struct{})
	h := &hold{release: sync.OnceFunc(func() { close(released) })}
	w.t.Cleanup(h.release)
	w.site.OnRequest(func(request mustitbox.Request) {
		for _, kind := range kinds {
			if request.Kind == kind {
				h.arrived.Add(1)
				<-released
			}
		}
	})
	return h
}

// holdItems stops a crawl in its middle: the listing is stored, but no detail and no options.
func (w *world) holdItems() *hold { return w.hold(mustitbox.Detail, mustitbox.Options) }

func (h *hold) awaitEveryWorkerOf(p *process) {
	p.t.Helper()
	p.until("every worker waits for a reply", func() bool { return h.arrived.Load() >= workers })
}

// object is a JSON object, for comparing whole rows.
type object = map[string]any

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	require.NoError(t, json.Unmarshal([]byte(text), &value), text)
	return value
}

func decodeLines[T any](t testing.TB, text string) (values []T) {
	t.Helper()
	for line := range strings.Lines(text) {
		values = append(values, decode[T](t, line))
	}
	return values
}
