// Package store is the shop's Store service: creating, deleting, restoring and purging stores.
package store

import (
	"context"
	"embed"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Name is the service's role.
const Name = "store"

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: Name, Files: migrations} }

// Options configure the service.
type Options struct {
	// RoleOf asks User for a role as it is now.
	RoleOf func(ctx context.Context, userID string) (token.Role, error)
	// CloseGate asks Order to take no more orders for a store at this version. It refuses if any is open.
	CloseGate func(ctx context.Context, store event.Store) error

	// RestoreWindow is how long a deleted store is kept.
	RestoreWindow time.Duration
	// UndoAfter is how long a deletion may take before it counts as cut short.
	UndoAfter time.Duration
}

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
	return s
}

// Find answers a service that has met a store before its events.
func (s *Service) Find(ctx context.Context, id string) (event.Store, error) {
	found, err := Find(ctx, s.db, id)
	return found.AsEvent(), err
}
