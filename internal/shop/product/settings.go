package product

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	StockSyncCron string
	CacheLag      time.Duration

	// FindStore asks Store about a store whose events have not arrived yet.
	FindStore func(ctx context.Context, id string) (event.Store, error)
	Cache     *cache.Cache
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.stock_sync_cron", "0 2 * * *", &o.StockSyncCron, settings.Schedule,
			"When stock is compared with its ledger and the cache"),
		settings.New("redis.lag", "2s", &o.CacheLag, settings.DurationOrZero,
			"How long cached stock may trail a sale before stock-sync calls it drift"),
	}
}
