// Package analytics keeps each day's sales figures, and copies them to Elasticsearch or OpenSearch.
package analytics

import (
	"context"
	"embed"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/settings"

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

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	SearchURL   settings.Secret
	SearchIndex string

	// Timeout and RetryDelays are the delivery.* settings, which Notification declares.
	Timeout     time.Duration
	RetryDelays []time.Duration
	// Zone is where the days begin and end.
	Zone *time.Location
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("search.url", "", &o.SearchURL, settings.PastedKey,
			"Elasticsearch or OpenSearch, as http(s)://[USER:PASSWORD@]HOST:PORT; without it, nothing is indexed"),
		settings.New("search.index", "pabal-daily-statistics", &o.SearchIndex, settings.Verbatim[string],
			"Index of the daily figures"),
	}
}

type daysQuery struct {
	web.Paging
	From string `query:"from" doc:"The first day, such as 2026-01-10."`
	To   string `query:"to" doc:"The last day, which is included."`
}

// AddRoutes serves /api/v1/statistics.
func (s *Service) AddRoutes(api *web.API) {
	routes := web.Group{Prefix: "/api/v1", Tag: "Shop: statistics", Access: web.Admins()}
	web.Handle(api, routes.Get("/statistics/daily", "listDailyStatistics", "List each day's sales"),
		func(ctx context.Context, in *daysQuery) (db.Page[event.Day], error) {
			return s.ListDays(ctx, in.From, in.To, in.Window())
		})
}
