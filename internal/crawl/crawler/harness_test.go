package crawler

import (
	"context"
	"log/slog"
	"net/http/httptest"
	"slices"
	"testing"
	"time"

	"github.com/prometheus/client_golang/prometheus"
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
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/sandbox/mustitbox"
	"github.com/pabal-dev/pabal/internal/platform/lang"
)

var databases = dbtest.NewTemplate(alert.Schema(), bus.Schema(), cron.Schema(), idempotency.Schema(), token.Schema(),
	watch.Schema(), Schema())

const (
	adminToken = "the-admin-token-of-the-tests"
	userAgent  = "PabalTest/1 (tests@example.com)"
	// lease is so long that moving the clock takes no task from a worker, unless a test means to.
	lease = 1000 * time.Hour
)

// world is one database, one clock and one sandbox site, with a first instance of the service.
// Nothing comes due until a test moves the clock, and no job fires until it calls fireJobs.
type world struct {
	*instance
	t     *testing.T
	url   string
	clock *dbtest.Clock
	site  *mustitbox.Site
	// baseURL is the sandbox's.
	baseURL string
	// damaged excuses a test from the audit that ends every other.
	damaged bool
}

// instance stands for one process.
type instance struct {
	*Service
	t    *testing.T
	cron *cron.Scheduler
	api  *web.API
	stop func()
}

// setting changes one of the product's defaults.
type setting func(*Options)

func pageSize(n int) setting { return func(o *Options) { o.PageSize = n } }

// oneWorker makes the order of requests certain.
func oneWorker(o *Options) { o.Concurrency = 1 }

func noRetries(o *Options) { o.MaxRetries = 0 }

// each runs a test in a world of its own on every database, with the workers started.
func each(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	eachIdle(t, func(t *testing.T, w *world) {
		w.start()
		test(t, w)
	}, settings...)
}

// onSQLite is each for a test of rules whose statements other tests run on the servers, at several times the cost.
func onSQLite(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	t.Parallel()
	w := newWorld(t, databases.NewURL(t, db.SQLite), settings...)
	w.start()
	test(t, w)
}

// runner is each or onSQLite.
type runner func(*testing.T, func(*testing.T, *world), ...setting)

// eachIdle is each with no worker running, so that a triggered run stays as it is.
func eachIdle(t *testing.T, test func(t *testing.T, w *world), settings ...setting) {
	t.Helper()
	databases.Each(t, func(t *testing.T, url string) { test(t, newWorld(t, url, settings...)) })
}

func newWorld(t *testing.T, url string, settings ...setting) *world {
	w := &world{t: t, url: url, site: mustitbox.New(), clock: dbtest.NewClock(time.Date(2026, 1, 10, 3, 0, 0, 0, time.UTC))}
	server := httptest.NewServer(w.site)
	t.Cleanup(server.Close)
	w.baseURL = server.URL
	w.instance = w.newInstance(settings...)
	t.Cleanup(func() {
		if !w.damaged {
			assert.Empty(t, w.audit(), "the audit at the end of the test")
			assert.Zero(t, w.value("SELECT COUNT(*) FROM bus_attempts WHERE outcome IN (?, ?)", bus.Failed, bus.Dead), "handlers that failed")
		}
	})
	return w
}

func (w *world) newInstance(settings ...setting) *instance {
	t := w.t
	seoul, err := time.LoadLocation("Asia/Seoul")
	require.NoError(t, err)
	log := slog.New(slog.NewTextHandler(t.Output(), &slog.HandlerOptions{Level: slog.LevelWarn}))
	options := Options{
		SweepCron: "* * * * *",
		Endpoints: defaultEndpoints(w.baseURL), UserAgent: userAgent, ObeyRobots: true,
		Concurrency: 4, Lanes: 16, MaxRetries: 3, MaxManualRetries: 3, MaxDeaths: 10, PageSize: 500, MaxPasses: 3, FailuresBeforeAlert: 3,
		Timeout: 5 * time.Minute, RetryDelay: 5 * time.Second, RefreshAfter: 6 * time.Hour, StallAfter: 2 * time.Hour,
		MaxPause: time.Hour, RecoverAfter: time.Minute, Retention: 7 * 24 * time.Hour, Zone: seoul, Log: log,
	}
	for _, set := range settings {
		set(&options)
	}

	d := dbtest.Open(t, w.url, db.Options{Now: w.clock.Now, LockWait: time.Minute})
	busOptions := bustest.Options(t)
	busOptions.Lease = lease
	b := bus.New(d, busOptions)
	scheduler := cron.New(d, b, cron.Options{Zone: seoul, Grace: time.Minute, Log: log})
	watches := watch.New(d, b, scheduler, watch.Options{Language: lang.English, Zone: seoul, Retention: options.Retention, Log: log})
	t.Cleanup(watches.Close)
	in := &instance{Service: New(d, b, watches, options), t: t, cron: scheduler}
	t.Cleanup(in.Close)
	in.AddJobs(in.cron, "30 4 * * *")
	require.NoError(t, b.Register(t.Context()))
	require.NoError(t, in.cron.Register(t.Context(), true))

	in.api = web.New(d, web.Options{
		Version: "test", MaxInFlight: 64, Timeout: 5 * time.Minute, Tokens: token.NewStore(d, adminToken), Log: log, Metrics: prometheus.NewRegistry(),
	})
	in.AddRoutes(in.api)
	return in
}

func (in *instance) start() { in.stop = bustest.Run(in.t, in.bus) }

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

func (w *world) fireJobs() {
	w.t.Helper()
	require.NoError(w.t, w.cron.FireDue(w.t.Context()))
	w.settle()
}

// finish takes a run to its end, moving the clock over each wait for a retry or a pause.
func (w *world) finish(runID string) WholeRun {
	w.t.Helper()
	for range 100 {
		w.settle()
		if run := w.run(runID); run.Status != RunRunning {
			return run
		}
		due, err := db.Value[time.Time](w.t.Context(), w.db, "SELECT due_at FROM bus_deliveries WHERE due_at IS NOT NULL ORDER BY due_at LIMIT 1")
		require.NoError(w.t, err, "the run is unfinished, and nothing is queued")
		w.clock.Advance(due.Sub(w.clock.Now()))
	}
	require.FailNow(w.t, "the run does not end")
	return WholeRun{}
}

func (w *world) audit() []audit.Finding {
	report, err := audit.Run(context.Background(), w.db, slices.Concat(bus.Checks(), Checks()))
	require.NoError(w.t, err)
	return report.Findings
}

func (w *world) count(from string, args ...any) int {
	w.t.Helper()
	return w.value("SELECT COUNT(*) FROM "+from, args...)
}

func (w *world) value(query string, args ...any) int {
	w.t.Helper()
	value, err := db.Value[int](context.Background(), w.db, query, args...)
	require.NoError(w.t, err)
	return value
}

func (w *world) exec(query string, args ...any) {
	w.t.Helper()
	dbtest.Exec(w.t, w.db, query, args...)
}

// defaultEndpoints returns those of the default settings, under baseURL.
func defaultEndpoints(baseURL string) mustit.Endpoints {
	var endpoints mustit.Endpoints
	endpoints.Settings().Reset()
	endpoints.BaseURL = baseURL
	return endpoints
}
