// Package store is the shop's Store service: stores with their profiles and terms, and applications to sell.
package store

import (
	"context"
	"embed"
	"log/slog"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/settings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Name is the service's role.
const Name = "store"

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

// Service is the Store service.
type Service struct {
	db      *db.DB
	bus     *bus.Bus
	options Options
}

// New returns the service and subscribes its handlers.
func New(d *db.DB, b *bus.Bus, options Options) *Service {
	s := &Service{db: d, bus: b, options: options}
	deletionLapsed.Handle(b, event.Subscription(Name, deletionLapsed), s.undoDeletion)
	event.UserDeletionUndone.Handle(b, event.Subscription(Name, event.UserDeletionUndone), reopenAccount)
	event.UserDeleted.Handle(b, event.Subscription(Name, event.UserDeleted), eraseOwner)
	return s
}

// Find returns a store to a service that has not received its events yet.
func (s *Service) Find(ctx context.Context, id string) (event.Store, error) {
	found, err := Find(ctx, s.db, id)
	return found.AsEvent(), err
}

// Options configure the service. Its settings come first, and Settings says what each means.
type Options struct {
	RestoreWindow, UndoAfter time.Duration
	PurgeCron                string

	// RoleOf asks User for a user's current role.
	RoleOf func(ctx context.Context, userID string) (token.Role, error)
	// CloseGate asks Order to take no more orders for a store at this version. It fails if an order is open.
	CloseGate func(ctx context.Context, store event.Store) error
	// Announce, if set, tells Order of a committed change ahead of its event, so that the next order has the new terms.
	Announce func(ctx context.Context, store event.Store) error
	Log      *slog.Logger
}

// Settings binds each setting to its field.
func (o *Options) Settings() settings.List {
	return settings.List{
		settings.New("shop.restore_window", "30d", &o.RestoreWindow, settings.Duration,
			"How long a deleted store can be restored, before it is purged"),
		settings.New("shop.undo_deletion_after", "15s", &o.UndoAfter, settings.Duration,
			"How long after a crash cut a store's deletion short the store takes orders again"),
		settings.New("shop.store_purge_cron", "0 3 * * *", &o.PurgeCron, settings.Schedule,
			"When stores past shop.restore_window are removed"),
	}
}
