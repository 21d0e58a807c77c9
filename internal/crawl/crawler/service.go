// Package crawler runs the crawls: it turns a schedule into tasks, fetches each politely, and hands what the site said
// to the catalogue.
//
//	schedule or trigger -> task + outbox -> worker -> source -> catalog -> events
//
// A task's result, its child tasks and its events commit together, under the lock of its run.
package crawler

import (
	"embed"
	"errors"
	"log/slog"
	"math"
	"slices"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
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
	Answers *answers.Service
	Watches *watch.Watches[catalog.Criteria]

	db      *db.DB
	bus     *bus.Bus
	options Options
	sources *sources.Set
	inWork  hostCounts
	pacer   pacer
	// beginnings and groups let the workers share the transactions before and after their requests.
	beginnings *db.Group[*taskClaim]
	groups     groupCommit
	brands     catalog.NotedBrands
	// usesSQS means that SQS carries the tasks. Messages from it that cannot be read go to deadLetters.
	usesSQS     bool
	deadLetters bus.Inbox
}

// New returns the service and subscribes its worker. Nothing calls the site until there is a task.
func New(d *db.DB, b *bus.Bus, watches *watch.Service, options Options) *Service {
	options.Lanes = max(options.Lanes, options.Concurrency)
	s := &Service{
		Sellers: sellers.New(d, options.Endpoints, options.Zone, options.RefreshAfter),
		Catalog: catalog.NewReader(d), Answers: answers.New(d, options.Zone),
		db: d, bus: b, options: options, inWork: hostCounts{counts: map[string]int{}},
		beginnings: db.NewGroup(d, lockClaims), groups: groupCommit{latest: map[string]*group{}},
	}
	s.pacer = pacer{d, &s.options, bus.Pause}
	s.addWatches(watches)
	s.sources = options.NewSources(d.Now)
	sellerDeleted.HandleCall(b, bus.Subscription{Name: DeleterSubscription, Timeout: workerDeadline, Bulk: true}, s.deleteData)
	taskQueued.HandleCall(b, bus.Subscription{
		Name: WorkerSubscription, Ordered: true, Concurrency: options.Concurrency, Timeout: workerDeadline, Bulk: true,
	}, s.work)
	return s
}

// Close drops the connections to the sites.
func (s *Service) Close() { s.sources.Close() }

// Options configure the crawler. Settings says what each field means, except the last five.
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

	// SlowAfter is how long a task may hold a worker before other hosts' tasks get it, or 0 for as long as it takes.
	SlowAfter time.Duration
	Retention time.Duration
	Zone      *time.Location
	Language  lang.Code
	Log       *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return slices.Concat(o.Endpoints.Settings(), settings.List{
		settings.New("crawl.rate", "1", &o.Rate, parseRate,
			"Requests a second to one host, for all workers together; 0 lifts the limit").Common(),
		settings.New("crawl.obey_robots", "true", &o.ObeyRobots, settings.Bool,
			"Whether each site's robots.txt is obeyed"),
		settings.New("crawl.concurrency", "4", &o.Concurrency, settings.Between(1, 1024),
			"Requests that one process has under way to one host at once"),
		settings.New("crawl.timeout", "15s", &o.Timeout, settings.Duration, "Time allowed for one request to the site"),
		settings.New("crawl.retry_delay", "5s", &o.RetryDelay, settings.DurationOrZero,
			"Wait before a task's first retry; it doubles each time"),
		settings.New("crawl.user_agent", "Pabal/1 (catalogue tracker)", &o.UserAgent, settings.Line,
			"User-Agent sent to the shops").Common(),
		settings.New("crawl.max_retries", "3", &o.MaxRetries, settings.Between(0, 30),
			"Automatic retries of a failed task"),
		settings.New("crawl.max_manual_retries", "3", &o.MaxManualRetries, settings.Between(0, 1000),
			"Times that an operator may retry one task"),
		settings.New("crawl.max_deaths", "10", &o.MaxDeaths, settings.Between(1, 1000),
			"Deaths of its worker before a task fails"),
		settings.New("crawl.page_size", "500", &o.PageSize, settings.Between(1, 10_000),
			"Items asked for in one page of a list on MustIt"),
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

// ForClients returns the settings that every source obeys.
func (o *Options) ForClients(now func() time.Time) source.ClientOptions {
	return source.ClientOptions{UserAgent: o.UserAgent, Timeout: o.Timeout, ObeyRobots: o.ObeyRobots, Now: now}
}

// NewSources returns the clients of every kind of shop.
func (o *Options) NewSources(now func() time.Time) *sources.Set {
	return sources.New(sources.Options{MustIt: o.Endpoints, ClientOptions: o.ForClients(now)})
}

func parseRate(text string) (float64, error) {
	const slowest = 1.0 / (24 * 60 * 60) // Far enough below this, the gap overflows a time.Duration.
	n, err := strconv.ParseFloat(text, 64)
	if err != nil || math.IsNaN(n) || math.IsInf(n, 0) || (n != 0 && n < slowest) {
		return 0, errors.New("write a number of requests a second, such as 2 or 0.5 (at least one a day), or 0 for no limit")
	}
	return n, nil
}
