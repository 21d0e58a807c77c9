package order

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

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
