package shop

import (
	"errors"
	"log/slog"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/analytics"
	"github.com/pabal-dev/pabal/internal/shop/notification"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
	"github.com/pabal-dev/pabal/internal/shop/storefront"
	"github.com/pabal-dev/pabal/internal/shop/user"
)

// Options hold the settings of each service, and those that belong to none.
type Options struct {
	User         user.Options
	Store        store.Options
	Product      product.Options
	Order        order.Options
	Payment      payment.Options
	Notification notification.Options
	Analytics    analytics.Options
	Operator     storefront.Operator

	// Pages serves the storefront and the seller's desk.
	Pages                                               bool
	UserURL, StoreURL, OrderURL, ProductURL, PaymentURL string
	RedisURL                                            settings.Secret
	RedisTimeout                                        time.Duration
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return slices.Concat(o.Payment.Settings(), o.Order.Settings(), o.Product.Settings(), o.Store.Settings(),
		o.User.Settings(), o.Notification.Settings(), o.Analytics.Settings(), o.Operator.Settings(), settings.List{
			settings.New("shop.pages", "true", &o.Pages, settings.Bool,
				"Serve the storefront at /shop/ and the seller's desk at /seller/, in a process that runs or can reach user"),
			settings.New("shop.user_url", "", &o.UserURL, settings.Optional(settings.HTTPURL),
				"Address of a process with the role user, for one that has store or serves the pages without it"),
			settings.New("shop.store_url", "", &o.StoreURL, settings.Optional(settings.HTTPURL),
				"Address of a process with the role store, for one that has user, product or order, or serves the pages, without it"),
			settings.New("shop.order_url", "", &o.OrderURL, settings.Optional(settings.HTTPURL),
				"Address of a process with the role order, for one that has user or store, or serves the pages, without it"),
			settings.New("shop.product_url", "", &o.ProductURL, settings.Optional(settings.HTTPURL),
				"Address of a process with the role product, for one that has order or serves the pages without it"),
			settings.New("shop.payment_url", "", &o.PaymentURL, settings.Optional(settings.HTTPURL),
				"Address of a process with the role payment, for one that serves the pages without it"),
			settings.New("redis.url", "", &o.RedisURL, settings.PastedKey,
				"Redis or Valkey, as redis://HOST:PORT/DATABASE or rediss://...; without it, there is no cache").Common(),
			settings.New("redis.timeout", "250ms", &o.RedisTimeout, settings.Duration,
				"Time allowed for one call to Redis"),
		})
}

// share hands each service the settings that the program or another service declares.
func (o *Options) share(c app.Config, log *slog.Logger) {
	o.Order.Language, o.Payment.Language, o.Notification.Language = c.Language, c.Language, c.Language
	o.Order.Zone, o.Notification.Zone, o.Analytics.Zone = c.Timezone, c.Timezone, c.Timezone
	o.Payment.Zone = c.Timezone
	o.Order.PollInterval, o.Payment.PollInterval = c.Bus.PollInterval, c.Bus.PollInterval
	o.Notification.SMTPURL, o.Notification.MailFrom = c.SMTPURL, c.MailFrom
	o.User.Language, o.User.PublicURL, o.User.UndoAfter = c.Language, c.Address(), o.Store.UndoAfter
	o.User.MailTimeout, o.User.MailRetryDelays = o.Notification.Timeout, o.Notification.RetryDelays
	o.User.Log, o.Payment.Log, o.Notification.Log = log, log, log
	o.Store.Log, o.Notification.PaymentWindow = log, o.Order.PaymentWindow
	o.Payment.Window, o.Payment.OverdueAfter = o.Order.PaymentWindow, o.Order.OverdueAfter
	o.Analytics.Timeout, o.Analytics.RetryDelays = o.Notification.Timeout, o.Notification.RetryDelays
}

// urlOf returns the address of a service that another one calls, or "" if it is not set.
func (o *Options) urlOf(service string) string {
	return map[string]string{
		user.Name: o.UserURL, store.Name: o.StoreURL, order.Name: o.OrderURL, product.Name: o.ProductURL,
		payment.Name: o.PaymentURL,
	}[service]
}

// checkSetUp refuses to run Store where it cannot reach User and Order, which it must call.
func (o *Options) checkSetUp(c app.Config) (err error) {
	for _, callee := range []struct{ role, purpose string }{{user.Name, "create"}, {order.Name, "delete"}} {
		if c.HasRole(store.Name) && !c.HasRole(callee.role) && o.urlOf(callee.role) == "" {
			err = errors.Join(err, app.RefuseSetUp(
				"shop.%[1]s_url is empty: the role store must reach %[1]s to %[2]s a store", callee.role, callee.purpose))
		}
	}
	return err
}
