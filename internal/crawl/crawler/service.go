// Package crawler runs the crawls: it turns a schedule into tasks, fetches each politely, and hands what the site said
// to the catalogue.
//
//	schedule or trigger -> task + outbox -> worker -> source -> catalog -> events
//
// A task's result, its child tasks and its events commit together, under the lock of its run.
package crawler

import (
	"context"
	"embed"
	"errors"
	"log/slog"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "crawl", Files: migrations} }

// WorkerSubscription is the bus subscription that fetches tasks.
const WorkerSubscription = "crawl-worker"

const (
	// RunFinished is keyed by the seller's id.
	RunFinished bus.Topic[Run] = "crawl.run.finished"

	taskQueued bus.Topic[taskMessage] = "crawl.task.queued"
)

// workerDeadline is long because it includes waiting for the rate limit. Each request has its own, short timeout.
const workerDeadline = time.Hour

// Service starts runs, and works through their tasks.
type Service struct {
	Sellers *sellers.Service
	Catalog catalog.Reader

	db      *db.DB
	bus     *bus.Bus
	options Options
	site    *mustit.Client
	pacer   pacer
	// usesSQS means that SQS carries the tasks. Messages from it that cannot be read go to deadLetters.
	usesSQS     bool
	deadLetters bus.Inbox
}

// New returns the service and subscribes its worker. Nothing calls the site until there is a task.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	options.Lanes = max(options.Lanes, options.Concurrency)
	s := &Service{
		Sellers: sellers.New(d, options.Zone, options.RefreshAfter), Catalog: catalog.NewReader(d),
		db: d, bus: b, options: options,
	}
	s.pacer = pacer{d, &s.options}
	s.site = options.NewClient(d.Now, s.pacer.awaitTurn)
	taskQueued.HandleCall(b, bus.Subscription{
		Name: WorkerSubscription, Ordered: true, Concurrency: options.Concurrency, Timeout: workerDeadline,
	}, s.work)
	return s
}

// Close drops the connections to the site.
func (s *Service) Close() { s.site.Close() }

// Options configure the crawler. Settings says what each field means, except the last three, which are shared settings.
type Options struct {
	Endpoints  mustit.Endpoints
	UserAgent  string
	ObeyRobots bool
	Rate       float64

	Concurrency, Lanes                      int
	MaxRetries, MaxManualRetries, MaxDeaths int
	PageSize, MaxPasses                     int
	FailuresBeforeAlert                     int

	Timeout, RetryDelay      time.Duration
	RefreshAfter, StallAfter time.Duration
	MaxPause, RecoverAfter   time.Duration
	SweepCron                string

	Retention time.Duration
	Zone      *time.Location
	Log       *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return slices.Concat(o.Endpoints.Settings(), settings.List{
		settings.New("crawl.rate", "1", &o.Rate, parseRate,
			"Requests a second, for all workers together; 0 lifts the limit").Common(),
		settings.New("crawl.obey_robots", "true", &o.ObeyRobots, settings.Bool,
			"Whether the site's robots.txt is obeyed"),
		settings.New("crawl.concurrency", "4", &o.Concurrency, settings.Between(1, 1024),
			"Requests that one process has under way at once"),
		settings.New("crawl.timeout", "15s", &o.Timeout, settings.Duration, "Time allowed for one request to the site"),
		settings.New("crawl.retry_delay", "5s", &o.RetryDelay, settings.DurationOrZero,
			"Wait before a task's first retry; it doubles each time"),
		settings.New("crawl.user_agent", "Pabal/1 (catalogue tracker)", &o.UserAgent, settings.Line,
			"User-Agent sent to the site").Common(),
		settings.New("crawl.max_retries", "3", &o.MaxRetries, settings.Between(0, 30),
			"Automatic retries of a failed task"),
		settings.New("crawl.max_manual_retries", "3", &o.MaxManualRetries, settings.Between(0, 1000),
			"Times that an operator may retry one task"),
		settings.New("crawl.max_deaths", "10", &o.MaxDeaths, settings.Between(1, 1000),
			"Deaths of its worker before a task fails"),
		settings.New("crawl.page_size", "500", &o.PageSize, settings.Between(1, 10_000),
			"Items asked for in one page of a listing"),
		settings.New("crawl.max_passes", "3", &o.MaxPasses, settings.Between(1, 100),
			"Readings of a listing that comes up short"),
		settings.New("crawl.lanes", "16", &o.Lanes, settings.Between(1, 1024),
			"Tasks of one run that may be in work at once; raised to crawl.concurrency if lower"),
		settings.New("crawl.refresh_after", "6h", &o.RefreshAfter, settings.DurationOrZero,
			"Age at which an unchanged item's detail and options are fetched again").Common(),
		settings.New("crawl.stall_after", "2h", &o.StallAfter, settings.Duration,
			"Time without progress after which a run fails and alerts, unless it only waits its turn"),
		settings.New("crawl.max_pause", "1h", &o.MaxPause, settings.Duration,
			"Longest pause after the site refuses a request, with or without Retry-After"),
		settings.New("crawl.recover_after", "1m", &o.RecoverAfter, settings.Duration,
			"Quiet time after which a pace that the site refused speeds up by 9%"),
		settings.New("crawl.failures_before_alert", "3", &o.FailuresBeforeAlert, settings.Between(1, 1000),
			"Failed runs in a row of one seller before an alert is raised"),
		settings.New("crawl.sweep_cron", "* * * * *", &o.SweepCron, settings.Schedule,
			"When stranded tasks are published again"),
	})
}

// Interval is the least time between two requests, or 0 if there is no limit.
func (o *Options) Interval() time.Duration {
	if o.Rate <= 0 {
		return 0
	}
	return time.Duration(float64(time.Second) / o.Rate)
}

// NewClient returns a client of the site that calls pace before each request.
func (o *Options) NewClient(now func() time.Time, pace func(context.Context, time.Duration) error) *mustit.Client {
	return mustit.NewClient(mustit.Options{
		BaseURL: o.Endpoints.BaseURL, UserAgent: o.UserAgent, Timeout: o.Timeout, ObeyRobots: o.ObeyRobots,
		Now: now, Pace: pace,
	})
}

func parseRate(text string) (float64, error) {
	const slowest = 1.0 / (24 * 60 * 60) // Far enough below this, the gap overflows a time.Duration.
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) || (n != 0 && n < slowest) {
		return 0, errors.New("write a number of requests a second, such as 2 or 0.5 (at least one a day), or 0 for no limit")
	}
	return n, nil
}
