// Package order is the shop's Order service: it takes orders, decides how each one ends, and keeps each store's ledger.
//
// Everything that happens to an order happens under its row's lock: paying, cancelling, shipping, closing, returns
// and refunds. So each race has one winner, and the ledger moves in the same commit as the order.
package order

import (
	"context"
	"embed"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/longpoll"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Name is the service's role.
const Name = "order"

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

const productLifetime = time.Hour

// Service is the Order service.
type Service struct {
	db                 *db.DB
	bus                *bus.Bus
	options            Options
	waiters            *longpoll.Rows
	admission          *admission
	reserved, products *cache.Mirror
	namesAskedFor      sync.Map

	// Every order passes through these, so concurrent ones share their statements.
	placing   *db.Group[*placing]
	views     *db.Loader[Order, WholeOrder]
	findOrder func(ctx context.Context, id string) (Order, error)
	findGate  func(ctx context.Context, id string) (gate, error)
}

// New returns the service and subscribes its handlers.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, waiters: longpoll.New(options.PollInterval), admission: newAdmission()}
	s.placing = db.NewGroup(d, s.lockToPlace)
	s.views = db.NewLoader(func(ctx context.Context, some []Order) ([]WholeOrder, error) { return s.whole(ctx, some, "") })
	s.findOrder = orders.Finder(d, func(o Order) string { return o.ID })
	s.findGate = gates.Finder(d, func(g gate) string { return g.id })
	s.reserved = options.Cache.Mirror("reserved_stock:", s.overdueAge(), s.loadReserved)
	s.products = options.Cache.Mirror("product:", productLifetime, s.loadProducts)

	for _, topic := range []bus.Topic[event.Store]{
		event.StoreCreated, event.StoreUpdated, event.StoreRestored, event.StoreDeletionUndone,
	} {
		topic.Handle(b, event.Subscription(Name, topic), followStore)
	}
	for _, topic := range []bus.Topic[event.Product]{event.ProductCreated, event.ProductUpdated} {
		topic.Handle(b, event.Subscription(Name, topic), s.followProduct)
	}

	event.UserDeleted.Handle(b, event.Subscription(Name, event.UserDeleted), eraseCustomer)
	event.UserDeletionUndone.Handle(b, event.Subscription(Name, event.UserDeletionUndone), reopenCustomer)
	event.PaymentsReconciled.Handle(b, event.Subscription(Name, event.PaymentsReconciled), noteReconciled)
	s.followSaga()

	dayChanged.HandleCall(b, event.Subscription(Name, dayChanged),
		func(ctx context.Context, _ *bus.Lease, e changedDay) (db.Work, error) {
			return nil, s.reportDay(ctx, e.Date)
		})
	return s
}

// The service's jobs.
const (
	ExpiryJob     = "order-expiry"
	WarmJob       = "cache-warm"
	StatisticsJob = "daily-statistics"
	FollowUpJob   = "order-follow-up"
	PruneJob      = "order-prune"
)

// AddJobs adds the service's jobs.
func (s *Service) AddJobs(scheduler *cron.Scheduler) {
	o := s.options
	scheduler.Add(cron.Job{Name: ExpiryJob, Expression: o.ExpiryCron, Missed: cron.RunOnce, Run: s.expireOverdue})
	scheduler.Add(cron.Job{Name: WarmJob, Expression: o.CacheWarmCron, Missed: cron.SkipMissed, Run: s.warmCache})
	scheduler.Add(cron.Job{Name: StatisticsJob, Expression: o.StatisticsCron, Missed: cron.RunOnce, Run: s.reportPastDays})
	scheduler.Add(cron.Job{Name: FollowUpJob, Expression: "7 * * * *", Missed: cron.RunOnce, Run: s.followUpDue})
	scheduler.Add(cron.Job{Name: PruneJob, Expression: "30 3 * * *", Missed: cron.RunOnce, Run: s.pruneAddresses})
}

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	PaymentWindow, OverdueAfter, CorrectionDelay time.Duration
	MaxUnpaid                                    int
	ExpiryCron, CacheWarmCron, StatisticsCron    string

	// FindStore and FindProduct ask the other services about a store or product whose events have not arrived yet.
	FindStore   func(ctx context.Context, id string) (event.Store, error)
	FindProduct func(ctx context.Context, id string) (event.Product, error)
	Cache       *cache.Cache
	// PaymentQueue is the subscription in which payments wait for a worker. New orders give way to them.
	PaymentQueue string
	PollInterval time.Duration
	Language     lang.Code
	Zone         *time.Location
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.payment_window", "30m", &o.PaymentWindow, settings.Duration,
			"How long after it is placed an order can be paid").Common(),
		settings.New("shop.max_unpaid_orders", "20", &o.MaxUnpaid, settings.Between(0, 1_000_000),
			"Unpaid orders of one customer; 0 lifts the limit"),
		settings.New("shop.correction_delay", "2s", &o.CorrectionDelay, settings.DurationOrZero,
			"How long late payments and refunds are gathered before a day's figures are corrected"),
		settings.New("shop.overdue_after", "30m", &o.OverdueAfter, settings.Duration,
			"How far past its time an order or payment may be before the audit reports it"),
		settings.New("shop.order_expiry_cron", "*/10 * * * *", &o.ExpiryCron, settings.Schedule,
			"When orders unpaid past the window are cancelled"),
		settings.New("shop.cache_warm_cron", "0 4 * * *", &o.CacheWarmCron, settings.Schedule,
			"When the most ordered products are put into the cache, besides at start"),
		settings.New("shop.daily_statistics_cron", "0 0 * * *", &o.StatisticsCron, settings.Schedule,
			"When yesterday's figures are reported"),
	}
}
