// Package crawler runs the crawls: it turns a schedule into tasks, fetches each politely, and hands what the site said
// to the catalogue.
//
//	schedule or trigger -> task + outbox -> worker -> source -> catalog -> events
//
// A task's result, its child tasks and its events commit together, under the lock of its run.
package crawler

import (
	"embed"
	"time"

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
