package collector

import (
	"context"
	"encoding/json"
	"io"
	"log/slog"
	"net/http/httptest"
	"slices"
	"strings"
	"sync"
	"testing"
	"testing/fstest"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/bus/bustest"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/idempotency"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
	"github.com/pabal-dev/pabal/internal/news/tagging"
)

var databases = dbtest.NewTemplate(alert.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(),
	watch.Schema(), Schema(), heardSchema)

const (
	// keyCore reads the same however the key is encoded.
	keyCore = "Zx9SecretOfTheTests"
	apiKey  = keyCore + "+/=="

	oneDay = 24 * time.Hour
)

// noon is when every world begins: 12:00 on 2026-01-12 in Korea.
var noon = time.Date(2026, 1, 12, 3, 0, 0, 0, time.UTC)

// heardSchema is the subscriber's table. Unlike a list in memory, it commits with the acknowledgement.
var heardSchema = db.Schema{Name: "heard", Files: fstest.MapFS{
	"migrations/0001_heard.sql": {Data: []byte("CREATE TABLE heard (id {{id}}, payload {{text}} NOT NULL) {{table}};\n")},
}}

// world is one database, one clock and one sandbox API, with a first instance of the service.
// Nothing comes due until a test moves the clock, and no job fires until it calls fireJobs.
type world struct {
	*instance
	t       *testing.T
	url     string
	clock   *dbtest.Clock
	set     *dataSet
	site    source
	baseURL string
	logs    logBuffer
	// damaged excuses a test from the audit that ends every other.
	damaged bool
}

// instance stands for one process.
type instance struct {
	*Service
	t      *testing.T
	cron   *cron.Scheduler
	client webtest.Client
	stop   func()
}

// setting changes one of the harness's options: the product's, but for pages of 10 and no wait to retry.
type setting func(*Options)

func pageSize(n int) setting { return func(o *Options) { o.PageSize = n } }

// oneAtATime makes the order of calls certain.
func oneAtATime(o *Options) { o.Concurrency = 1 }

func noRetries(o *Options) { o.MaxRetries, o.Rounds = 0, 1 }

// each runs a test in a world of its own on every database, with the workers started.
func each(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	eachIdle(t, func(t *testing.T, w *world) {
		w.start()
		test(t, w)
	}, settings...)
}

// eachIdle is each with no worker running, so that a queued run stays as it is.
func eachIdle(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	databases.Each(t, func(t *testing.T, url string) { test(t, newWorld(t, url, settings...)) })
}

func newWorld(t *testing.T, url string, settings ...setting) *world {
	return newWorldOf(t, Articles, url, settings...)
}

// newWorldOf makes a world in which only that data set has a key.
func newWorldOf(t *testing.T, set DataSet, url string, settings ...setting) *world {
	w := &world{t: t, url: url, set: set.described(), site: newSource(set), clock: dbtest.NewClock(noon)}
	server := httptest.NewServer(w.site)
	t.Cleanup(server.Close)
	w.baseURL = server.URL
	w.instance = w.newInstance(settings...)
	t.Cleanup(func() {
		assert.NotContains(t, w.logs.String(), keyCore)
		if !w.damaged {
			assert.Empty(t, w.audit(), "the audit at the end of the test")
			assert.Zero(t, w.count("bus_attempts WHERE outcome IN (?, ?)", bus.Failed, bus.Dead), "handlers that failed")
			assert.Zero(t, w.count("news_sightings WHERE run_id NOT IN (SELECT id FROM news_runs WHERE status = ?)", RunRunning), "sightings left behind")
		}
	})
	return w
}

func (w *world) newInstance(settings ...setting) *instance {
	t := w.t
	log := slog.New(slog.NewTextHandler(io.MultiWriter(t.Output(), &w.logs), &slog.HandlerOptions{Level: slog.LevelDebug}))
	options := Options{
		CollectCron: "*/10 * * * *",
		API:         safetydata.Options{BaseURL: w.baseURL, Key: apiKey, Timeout: 5 * time.Minute},
		PageSize:    10, Concurrency: 5, MaxRetries: 3, Rounds: 2, MaxPasses: 4, RetryDelay: time.Microsecond,
		StaleAfter: time.Hour, Retention: 7 * oneDay, TrackUpdates: true, Publish: true, Topic: "article-events", Log: log,
	}
	for _, set := range settings {
		set(&options)
	}
	if w.set.name == Texts && options.API.Key != "" {
		options.API.Key, options.TextsKey = "", "texts-"+options.API.Key
	}

	d := dbtest.Open(t, w.url, db.Options{Now: w.clock.Now, LockWait: time.Minute})
	busOptions := bustest.Options(t)
	busOptions.Lease, busOptions.Log = 1000*oneDay, log // moving the clock takes no sweep from its worker
	b := bus.New(d, busOptions)
	b.AddPayloadSources(FirstEvents())
	scheduler := cron.New(d, b, cron.Options{Zone: time.UTC, Grace: time.Minute, Log: log})
	options.Watches = watch.New(d, b, scheduler, watch.Options{Zone: regions.Korea(), Retention: options.Retention, Log: log})
	in := &instance{Service: New(d, b, options), t: t, cron: scheduler}
	t.Cleanup(in.Close)
	in.AddJobs(in.cron, "30 4 * * *")
	bus.Topic[json.RawMessage](either(w, options.Topic, string(TextEvents))).Handle(b, bus.Subscription{Name: "listener", Ordered: true},
		func(ctx context.Context, tx *db.Tx, event json.RawMessage) error {
			return tx.Exec(ctx, "INSERT INTO heard (payload) VALUES (?)", string(event))
		})
	require.NoError(t, b.Register(t.Context()))
	require.NoError(t, in.cron.Register(t.Context(), true))

	webOptions := webtest.Options(t, d)
	webOptions.Log = log
	api := web.New(d, webOptions)
	in.AddRoutes(api)
	in.client = webtest.NewClient(t, api, d)
	return in
}

func (in *instance) start() { in.stop = bustest.Run(in.t, in.bus) }

// startWithoutIndexer leaves indexing to the test.
func (w *world) startWithoutIndexer() {
	w.exec("DELETE FROM bus_subscriptions WHERE name = ?", IndexerSubscription)
	w.stop = bustest.Background(w.t, func(ctx context.Context) {
		w.bus.Run(ctx, []string{SweeperSubscription, tagging.Subscription, "listener"})
	})
}

// settle waits until the workers have nothing to do before the clock moves.
func (w *world) settle() {
	w.t.Helper()
	dbtest.Until(w.t, "the workers are idle", func() bool {
		return w.count("bus_deliveries WHERE due_at <= ? OR lease_until IS NOT NULL", w.clock.Now()) == 0
	})
}

// pass moves the clock, and lets the workers do what has come due.
func (w *world) pass(duration time.Duration) {
	w.t.Helper()
	w.clock.Advance(duration)
	w.settle()
}

// fireJobs moves the clock, and runs the jobs that have come due.
func (w *world) fireJobs(after time.Duration) {
	w.t.Helper()
	w.pass(after)
	require.NoError(w.t, w.cron.FireDue(w.t.Context()))
	w.settle()
}

func (w *world) audit() []audit.Finding {
	report, err := audit.Run(context.Background(), w.db, slices.Concat(bus.Checks(), w.Checks()))
	require.NoError(w.t, err)
	return report.Findings
}

func (w *world) count(from string, args ...any) int {
	w.t.Helper()
	return column[int](w, "SELECT COUNT(*) FROM "+from, args...)[0]
}

// column also works in a cleanup, when the test's context has ended.
func column[T any](w *world, query string, args ...any) []T {
	w.t.Helper()
	values, err := db.Values[T](context.Background(), w.db, query, args...)
	require.NoError(w.t, err)
	return values
}

func (w *world) exec(query string, args ...any) {
	w.t.Helper()
	dbtest.Exec(w.t, w.db, query, args...)
}

func (w *world) tables() []string {
	return column[string](w, map[db.Dialect]string{
		db.SQLite:   "SELECT name FROM sqlite_master WHERE type = 'table'",
		db.Postgres: "SELECT table_name FROM information_schema.tables WHERE table_schema = current_schema()",
		db.MySQL:    "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()",
	}[w.db.Dialect()])
}

func (w *world) columnsOf(table string) []string {
	return column[string](w, map[db.Dialect]string{
		db.SQLite:   "SELECT name FROM pragma_table_info(?) ORDER BY cid",
		db.Postgres: "SELECT column_name FROM information_schema.columns WHERE table_schema = current_schema() AND table_name = ? ORDER BY ordinal_position",
		db.MySQL:    "SELECT column_name FROM information_schema.columns WHERE table_schema = DATABASE() AND table_name = ? ORDER BY ordinal_position",
	}[w.db.Dialect()], table)
}

type logBuffer struct {
	mu   sync.Mutex
	text strings.Builder
}

func (b *logBuffer) Write(p []byte) (int, error) {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.Write(p)
}

func (b *logBuffer) String() string {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.text.String()
}

func mapped[T, U any](values []T, f func(T) U) []U {
	results := make([]U, len(values))
	for i, value := range values {
		results[i] = f(value)
	}
	return results
}
