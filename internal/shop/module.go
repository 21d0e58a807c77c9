// Package shop is the marketplace application. It builds the services that this process runs, connects their calls to
// each other, and audits them as a whole. Every rule and table belongs to one of the seven services below it.
package shop

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/commands"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/notification"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/pages"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/portal"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

const (
	name = "shop"
	// overloadInterval is how often a server raises or clears the alert of refused orders.
	overloadInterval = 10 * time.Second
)

// Module is the application as the program sees it.
type Module struct {
	Options Options

	// Open sets the services that this process runs. The others stay nil.
	User         *user.Service
	Store        *store.Service
	Product      *product.Service
	Order        *order.Service
	Payment      *payment.Service
	Notification *notification.Service
	Analytics    *analytics.Service

	// Invitations, if they are set before the server starts, make links that sign in to the sites. Only the demo has any.
	Invitations []portal.Invitation

	portal  *portal.Portal // nil unless this process serves the sites
	routes  []func(*web.API)
	closers []func()
}

// Services returns the seven services, in the order of their roles.
func Services() (services []app.Service) {
	for _, schema := range []db.Schema{
		user.Schema(), store.Schema(), product.Schema(), order.Schema(), payment.Schema(), notification.Schema(),
		analytics.Schema(),
	} {
		service := app.Service{Schema: schema, Topics: event.PublishedBy(schema.Name)}
		if schema.Name == payment.Name {
			service.AfterRestore = []string{
				"When the server starts, the job payment-reconcile asks Toss for the charges that the backup lacks.",
				"It finishes or refunds the orders that it knows, and raises an alert for a charge whose order is gone.",
			}
		}
		if schema.Name == order.Name {
			service.OnRestore = order.HoldRestoredBooks
			service.AfterRestore = []string{
				"If the shop has orders, its refunds, payouts and buyers' cancellations wait until you run " +
					"`pabal shop books confirm`.",
			}
		}
		services = append(services, service)
	}
	return services
}

// Describe implements app.Module. All of the shop's records count as personal, so a read token sees none of them.
func (m *Module) Describe() app.Description {
	return app.Description{
		Name: name, Services: Services(), Settings: m.Options.Settings, CheckSetUp: m.Options.checkSetUp,
		Doctor: m.Options.doctorChecks, AuditAcross: m.auditAcross,
		Pages: func(c *console.Console) console.Section {
			m.addSites(c)
			return pages.Add(c, pages.Services{
				User: m.User, Store: m.Store, Product: m.Product, Order: m.Order, Payment: m.Payment,
				Analytics: m.Analytics, HasSites: m.portal != nil,
			})
		},
	}
}

// Command implements cli.Application.
func (m *Module) Command(c *cli.Invocation) *cobra.Command {
	return commands.New(c, func() commands.Services {
		return commands.Services{User: m.User, Store: m.Store, Product: m.Product, Order: m.Order, Payment: m.Payment}
	})
}

// Open implements app.Module.
func (m *Module) Open(_ context.Context, a *app.App) (app.Running, error) {
	running := app.Running{Routes: m.addRoutes, Close: m.close}
	if err := m.openServices(a); err != nil {
		return running, err
	}
	m.openPortal(a)
	running.Start = func(ctx context.Context) error { return m.queueFirstJobs(ctx, a) }
	if m.Product != nil {
		running.Checks = product.Checks()
	}
	if m.Order != nil {
		running.Checks, running.ClockRepairs = append(running.Checks, m.Order.Checks()...), order.ClockRepairs()
		running.Run = func(ctx context.Context) {
			bus.Every(ctx, overloadInterval, a.Log, "reporting refused orders", m.Order.ReportOverload)
		}
	}
	if m.Payment != nil {
		running.Checks = append(running.Checks, m.Payment.Checks()...)
		running.ClockRepairs = append(running.ClockRepairs, m.Payment.ClockRepairs()...)
		running.Gauges = []app.Gauge{{
			Name: "pabal_payments_needing_person", Help: "Payments that no retry will settle.",
			Read: func(ctx context.Context) (float64, error) {
				summary, err := m.Payment.Summarise(ctx)
				return float64(summary.NeedPerson), err
			},
		}}
	}
	if m.Store != nil && m.Product != nil && m.Order != nil && m.Payment != nil {
		running.Checks = append(running.Checks, checksInOneDatabase()...)
	}
	return running, nil
}

// openServices builds the services of this process's roles, and adds their subscriptions and jobs.
func (m *Module) openServices(a *app.App) error {
	o, runs, pruneCron := &m.Options, a.Config.HasRole, a.Config.Bus.PruneCron
	o.share(a.Config, a.Log)
	redis, err := cache.Open(o.RedisURL.Reveal(), o.RedisTimeout, a.Log)
	if err != nil {
		return err
	}
	m.closers = append(m.closers, redis.Close)
	calls := m.newCalls(a)
	subscribeToRevocations(a.Bus, runs)
	subscribeToErasure(a.Bus, runs)
	if runs(user.Name) {
		o.User.Signer, o.User.CloseAccount = a.Signer, calls.closeAccount
		if a.Config.SMTPURL != "" {
			if o.User.Mail, err = mail.NewSender(o.Notification.Mail()); err != nil {
				return err
			}
		}
		m.User = user.New(a.DB, a.Bus, o.User)
		m.User.AddJobs(a.Cron, pruneCron)
		m.routes = append(m.routes, m.User.AddRoutes)
	}
	if runs(store.Name) {
		o.Store.RoleOf, o.Store.CloseGate, o.Store.Announce = calls.roleOf, calls.closeGate, calls.announceStore
		m.Store = store.New(a.DB, a.Bus, o.Store)
		m.Store.AddJobs(a.Cron)
		m.routes = append(m.routes, m.Store.AddRoutes)
	}
	if runs(product.Name) {
		o.Product.FindStore, o.Product.Cache = calls.findStore, redis
		o.Product.Zone, o.Product.PublicURL = a.Config.Timezone, a.Config.Address()
		m.Product = product.New(a.DB, a.Bus, o.Product)
		m.Product.AddJobs(a.Cron)
		m.routes = append(m.routes, m.Product.AddRoutes)
	}
	if runs(order.Name) {
		o.Order.FindStore, o.Order.FindProduct, o.Order.Cache = calls.findStore, calls.findProduct, redis
		o.Order.PaymentQueue = payment.CheckSubscription
		m.Order = order.New(a.DB, a.Bus, o.Order)
		m.Order.AddJobs(a.Cron)
		m.routes = append(m.routes, m.Order.AddRoutes)
	}
	if runs(payment.Name) {
		m.Payment = payment.New(a.DB, a.Bus, o.Payment)
		m.Payment.AddJobs(a.Cron)
		m.routes, m.closers = append(m.routes, m.Payment.AddRoutes), append(m.closers, m.Payment.Close)
	}
	if runs(notification.Name) {
		if m.Notification, err = notification.New(a.DB, a.Bus, o.Notification); err != nil {
			return err
		}
		m.Notification.AddJobs(a.Cron, pruneCron)
		m.routes, m.closers = append(m.routes, m.Notification.AddRoutes), append(m.closers, m.Notification.Close)
	}
	if runs(analytics.Name) {
		if m.Analytics, err = analytics.New(a.DB, a.Bus, o.Analytics); err != nil {
			return err
		}
		m.routes, m.closers = append(m.routes, m.Analytics.AddRoutes), append(m.closers, m.Analytics.Close)
	}
	return nil
}

func (m *Module) addRoutes(api *web.API) {
	for _, add := range m.routes {
		add(api)
	}
}

// queueFirstJobs queues a reconciliation with Toss and a cache warm-up when the server starts.
func (m *Module) queueFirstJobs(ctx context.Context, a *app.App) error {
	return a.DB.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		if m.Payment != nil && m.Payment.Enabled() {
			_, err = a.Cron.RunNow(ctx, tx, payment.ReconcileJob)
		}
		if err == nil && m.Order != nil {
			err = order.AlertOfHold(ctx, tx)
		}
		if err == nil && m.Order != nil && m.Options.RedisURL != "" {
			_, err = a.Cron.RunNow(ctx, tx, order.WarmJob)
		}
		return err
	})
}

func (m *Module) close() {
	for _, drop := range m.closers {
		drop()
	}
}

// subscribeToErasure has each service erase a leaver from the events and answers that its own database stores.
func subscribeToErasure(b *bus.Bus, runs func(service string) bool) {
	var running []string
	for _, service := range Services() {
		if runs(service.Name) {
			running = append(running, service.Name)
		}
	}
	user.FollowLeavers(b, running)
}

// subscribeToRevocations has each service copy User's token revocations into its own database, where access tokens are
// checked. A service that shares User's database needs no copy, but subscribes anyway, so that its subscriptions do not
// depend on which services run beside it.
func subscribeToRevocations(b *bus.Bus, runs func(service string) bool) {
	for _, service := range Services() {
		if service.Name != user.Name && runs(service.Name) {
			event.UserAccessRevoked.Handle(b, event.Subscription(service.Name, event.UserAccessRevoked),
				func(ctx context.Context, tx *db.Tx, e event.Revocation) error { return e.Record(ctx, tx) })
		}
	}
}
