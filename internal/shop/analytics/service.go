// Package analytics keeps each day's sales figures, and copies them to Elasticsearch or OpenSearch.
package analytics

import (
	"embed"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Name is the service's role, and starts the names of its subscriptions and tables.
const Name = "analytics"

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

// Service is the Analytics service.
type Service struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
	index   *searchIndex // nil for no indexing
}

// New checks the settings, without calling anybody, and subscribes the service's handlers.
func New(d *db.DB, b *bus.Bus, options Options) (_ *Service, err error) {
	s := &Service{db: d, bus: b, options: options}
	if options.SearchURL != "" {
		if s.index, err = newSearchIndex(options); err != nil {
			return nil, err
		}
		indexRequested.HandleCall(b, bus.Subscription{
			Name: string(indexRequested), Ordered: true, RetryDelays: options.RetryDelays, Timeout: catchUpDeadline,
		}, s.catchUp)
	}
	event.DailyStatistics.Handle(b, event.Subscription(Name, event.DailyStatistics), s.storeDay)
	return s, nil
}

// Close drops the connections to the search server.
func (s *Service) Close() {
	if s.index != nil {
		s.index.http.Close()
	}
}
