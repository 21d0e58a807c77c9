// Package product is the shop's Product service: the catalogue, reservations and the stock ledger.
package product

import (
	"context"
	"embed"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/picture"
	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cache"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Name is the service's role.
const Name = "product"

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

// Service is the Product service.
type Service struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
	stock   *cache.Mirror
	resizer *picture.Resizer
	// categories holds countedCategories by store, and under "" those of all stores.
	categories sync.Map
}

// New returns the service and subscribes its handlers.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options, resizer: picture.NewResizer()}
	s.stock = options.Cache.Mirror("stock:", 0, s.loadStock)

	storeTopics := []bus.Topic[event.Store]{event.StoreCreated, event.StoreUpdated, event.StoreDeleted, event.StoreRestored}
	for _, topic := range storeTopics {
		topic.Handle(b, event.Subscription(Name, topic), func(ctx context.Context, tx *db.Tx, e event.Store) error {
			return s.followStore(ctx, tx, e, topic == event.StoreDeleted || (topic == event.StoreUpdated && e.DeletedAt != nil))
		})
	}
	announcementDue.Handle(b, event.Subscription(Name, announcementDue), s.announceProducts)
	stageChecks := event.Subscription(Name, stageCheckDue)
	stageChecks.Bulk = true
	stageCheckDue.Handle(b, stageChecks, s.checkStaged)

	event.OrderCreated.HandleBatch(b, event.Subscription(Name, event.OrderCreated), s.reserveStock)
	event.OrderStockConfirmed.HandleBatch(b, event.Lingering(Name, event.OrderStockConfirmed), confirmStock)
	handleLocked(b, event.OrderCancelled, func(e event.CancelledOrder) []event.Item { return e.Items }, s.releaseStock)
	handleLocked(b, event.OrderStockReturned, func(e event.ReturnedStock) []event.Item { return e.Items }, s.returnStock)
	event.UserDeleted.Handle(b, event.Subscription(Name, event.UserDeleted), forgetCustomer)
	return s
}

// Find returns a product to a service that has not received its events yet.
func (s *Service) Find(ctx context.Context, id string) (event.Product, error) {
	found, err := findProduct(ctx, s.db, id)
	return found.asEvent(), err
}

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	StockSyncCron string
	CacheLag      time.Duration

	// FindStore asks Store about a store whose events have not arrived yet.
	FindStore func(ctx context.Context, id string) (event.Store, error)
	Cache     *cache.Cache
	// Zone is that of the times in a sheet, and PublicURL starts the addresses of its pictures.
	Zone      *time.Location
	PublicURL string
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
