// Package shop puts the seven services together: it builds those of this process, connects their
// calls to each other, and audits them as a whole. It has no rules or tables of its own.
package shop

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/breaker"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/notification"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// Schemas returns each service's migrations, under its name.
func Schemas() []db.Schema {
	return []db.Schema{user.Schema(), store.Schema(), product.Schema(), order.Schema(), payment.Schema(), notification.Schema(), analytics.Schema()}
}

// Options hold each service's own, less the calls between them and the cache, which New fills in.
type Options struct {
	// Runs selects the services of this process.
	Runs func(service string) bool
	// URLs holds, by name, the addresses of services that run elsewhere.
	URLs    map[string]string
	Breaker breaker.Options
	// Cache may be nil.
	Cache *cache.Cache
	Crons Crons

	User         user.Options
	Store        store.Options
	Product      product.Options
	Order        order.Options
	Payment      payment.Options
	Notification notification.Options
	Analytics    analytics.Options
}

// Crons say when the jobs run.
type Crons struct {
	Expiry, StockSync, CacheWarm, Statistics, Purge, Prune string
}

// Shop holds the services of this process. The others are nil.
type Shop struct {
	User         *user.Service
	Store        *store.Service
	Product      *product.Service
	Order        *order.Service
	Payment      *payment.Service
	Notification *notification.Service
	Analytics    *analytics.Service

	db        *db.DB
	scheduler *cron.Scheduler
	options   Options
	routes    []func(*web.API)
	closers   []func()
}

// New builds the services, and adds their subscriptions and jobs.
func New(d *db.DB, b *bus.Bus, scheduler *cron.Scheduler, o Options) (_ *Shop, err error) {
	s := &Shop{db: d, scheduler: scheduler, options: o}
	calls := s.newCalls()
	subscribeToRevocations(b, o.Runs)
	if o.Runs(user.Name) {
		s.User = user.New(d, b, o.User)
		s.User.AddJobs(scheduler, o.Crons.Prune)
		s.routes = append(s.routes, s.User.AddRoutes)
	}
	if o.Runs(store.Name) {
		o.Store.RoleOf, o.Store.CloseGate = calls.roleOf, calls.closeGate
		s.Store = store.New(d, b, o.Store)
		s.Store.AddJobs(scheduler, o.Crons.Purge)
		s.routes = append(s.routes, s.Store.AddRoutes)
	}
	if o.Runs(product.Name) {
		o.Product.FindStore, o.Product.Cache = calls.findStore, o.Cache
		s.Product = product.New(d, b, o.Product)
		s.Product.AddJobs(scheduler, o.Crons.StockSync)
		s.routes = append(s.routes, s.Product.AddRoutes)
	}
	if o.Runs(order.Name) {
		o.Order.FindStore, o.Order.FindProduct, o.Order.Cache = calls.findStore, calls.findProduct, o.Cache
		s.Order = order.New(d, b, o.Order)
		s.Order.AddJobs(scheduler, o.Crons.Expiry, o.Crons.CacheWarm, o.Crons.Statistics)
		s.routes = append(s.routes, s.Order.AddRoutes)
	}
	if o.Runs(payment.Name) {
		s.Payment = payment.New(d, b, o.Payment)
		s.Payment.AddJobs(scheduler)
		s.routes, s.closers = append(s.routes, s.Payment.AddRoutes), append(s.closers, s.Payment.Close)
	}
	if o.Runs(notification.Name) {
		if s.Notification, err = notification.New(d, b, o.Notification); err != nil {
			return nil, err
		}
		s.Notification.AddJobs(scheduler, o.Crons.Prune)
		s.routes, s.closers = append(s.routes, s.Notification.AddRoutes), append(s.closers, s.Notification.Close)
	}
	if o.Runs(analytics.Name) {
		if s.Analytics, err = analytics.New(d, b, o.Analytics); err != nil {
			return nil, err
		}
		s.routes, s.closers = append(s.routes, s.Analytics.AddRoutes), append(s.closers, s.Analytics.Close)
	}
	return s, nil
}

// AddRoutes serves the routes of this process's services.
func (s *Shop) AddRoutes(api *web.API) {
	for _, add := range s.routes {
		add(api)
	}
}

// Start queues what a server does once when it starts. The schedules must be registered.
func (s *Shop) Start(ctx context.Context) error {
	var jobs []string
	if s.Payment != nil && s.Payment.Enabled() {
		jobs = append(jobs, payment.ReconcileJob)
	}
	if s.Order != nil && s.options.Cache != nil {
		jobs = append(jobs, order.WarmJob)
	}
	for _, job := range jobs {
		err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			_, err := s.scheduler.RunNow(ctx, tx, job)
			return err
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// Checks returns the invariants of this process's services, and those across services that all run here.
func (s *Shop) Checks() (checks []audit.Check) {
	if s.Product != nil {
		checks = append(checks, product.Checks()...)
	}
	if s.Order != nil {
		checks = append(checks, s.Order.Checks()...)
	}
	if s.Payment != nil {
		checks = append(checks, s.Payment.Checks()...)
	}
	if s.Store != nil && s.Product != nil && s.Order != nil && s.Payment != nil {
		checks = append(checks, checksInOneDatabase()...)
	}
	return checks
}

// Close drops the connections to the outside.
func (s *Shop) Close() {
	for _, drop := range s.closers {
		drop()
	}
}
