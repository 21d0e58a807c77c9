// Package collector collects Yonhap's disaster news from safetydata.go.kr, as rows and as events.
//
//	API -> normalise -> validate -> keep the new ones -> table articles + outbox -> article-events
//
// A sweep reads all that the source registered from a day on. It is one bus message, and all sweeps share an ordering
// key, so one runs at a time. Each page commits with the run's progress under the message's lease, so a restart resumes
// there.
package collector

import (
	"embed"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/safetydata"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "news", Files: migrations} }

// The bus subscriptions of this package.
const (
	SweeperSubscription = "news-sweeper"
	IndexerSubscription = "news-indexer"
)

const (
	sweepRequested bus.Topic[sweepMessage] = "news.sweep.requested"
	indexRequested bus.Topic[struct{}]     = "news.index.requested"
	// orderingKey is on every message, so that each topic is handled one message at a time.
	orderingKey = "news"

	// workDeadline is a last resort; each API call has a far shorter timeout.
	workDeadline = 6 * time.Hour
)

// Service is the news collector.
type Service struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
	api     *safetydata.Client
}

// New returns the service and subscribes its workers. Without a key it has no sweeper, and
// only serves what is stored.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, api: safetydata.NewClient(options.API)}
	ordered := func(name string) bus.Subscription {
		return bus.Subscription{Name: name, Ordered: true, Timeout: workDeadline}
	}
	if s.Enabled() {
		sweepRequested.HandleCall(b, ordered(SweeperSubscription), s.sweep)
	}
	indexRequested.HandleCall(b, ordered(IndexerSubscription), s.indexOnRequest)
	return s
}

// Enabled reports whether there is an API key.
func (s *Service) Enabled() bool { return s.options.API.Key != "" }

// Close drops the connections to the API.
func (s *Service) Close() { s.api.Close() }
