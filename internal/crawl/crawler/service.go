// Package crawler tracks sellers' catalogues, prices and stock on the MustIt marketplace.
//
//	schedule or trigger -> task + outbox -> worker -> MustIt -> products, changes -> events
//
// A task's result, its child tasks and its events commit together, under the lock of its run.
package crawler

import (
	"embed"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "crawl", Files: migrations} }

// WorkerSubscription is the bus subscription that fetches tasks.
const WorkerSubscription = "crawl-worker"

// The topics that crawl publishes on.
const (
	// ProductChanged is keyed by the item number.
	ProductChanged bus.Topic[Change] = "crawl.product.changed"
	// RunFinished is keyed by the seller's id.
	RunFinished bus.Topic[Run] = "crawl.run.finished"

	taskQueued bus.Topic[taskMessage] = "crawl.task.queued"
)

// workerDeadline covers the waits for a turn; each request has its own, far shorter one.
const workerDeadline = time.Hour

// Service is the catalogue tracker.
type Service struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
	site    *mustit.Client
	// relayed says that an outside queue carries the tasks; unreadable takes its garbage.
	relayed    bool
	unreadable bus.Inbox
}

// New returns the service and subscribes its worker. Nothing calls the site until there is a task.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	options.Lanes = max(options.Lanes, options.Concurrency)
	s := &Service{db: d, bus: b, options: options}
	s.site = mustit.NewClient(mustit.Options{
		BaseURL: options.Endpoints.BaseURL, UserAgent: options.UserAgent, Timeout: options.Timeout,
		ObeyRobots: options.ObeyRobots, Now: d.Now, Pace: s.awaitTurn,
	})
	taskQueued.HandleCall(b, bus.Subscription{
		Name: WorkerSubscription, Ordered: true, Concurrency: options.Concurrency, Timeout: workerDeadline,
	}, s.work)
	return s
}

// Close drops the connections to the site.
func (s *Service) Close() { s.site.Close() }
