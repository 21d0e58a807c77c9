// Package store is the shop's Store service: creating, deleting, restoring and purging stores.
package store

import (
	"context"
	"embed"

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
	return s
}

// Find returns a store to a service that has not received its events yet.
func (s *Service) Find(ctx context.Context, id string) (event.Store, error) {
	found, err := Find(ctx, s.db, id)
	return found.AsEvent(), err
}
