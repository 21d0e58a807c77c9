// Package store is the shop's Store service: creating, deleting, restoring and purging stores.
package store

import (
	"context"
	"embed"
	"time"

	"github.com/pabal-dev/pabal/internal/bus"
	"github.com/pabal-dev/pabal/internal/cron"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/fault"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/token"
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

// AddJobs adds the purge of stores that can no longer be restored.
func (s *Service) AddJobs(scheduler *cron.Scheduler, purgeCron string) {
	scheduler.Add(cron.Job{Name: "store-purge", Expression: purgeCron, Missed: cron.RunOnce, Run: func(ctx context.Context, _ cron.Slot) error {
		return db.Prune[string](ctx, s.db, "stores", "id", "deleted_at < ?", s.db.Now().Add(-s.options.RestoreWindow))
	}})
}

// Find answers a service that has met a store before its events.
func (s *Service) Find(ctx context.Context, id string) (event.Store, error) {
	found, err := Find(ctx, s.db, id)
	return found.AsEvent(), err
}

// checkOwner asks User, because a token's role may be out of date.
func (s *Service) checkOwner(ctx context.Context, userID string) error {
	role, err := s.options.RoleOf(ctx, userID)
	switch {
	case fault.Is(err, fault.NotFound):
		return fault.New(fault.Forbidden, "NOT_AN_OWNER", "a store needs a user with the role OWNER, and there is no user %s", userID)
	case err == nil && role != token.Owner:
		return fault.New(fault.Forbidden, "NOT_AN_OWNER", "a store needs a user with the role OWNER, and this one is %s; an admin can change that", role)
	}
	return err
}

func (s *Service) create(ctx context.Context, tx *db.Tx, ownerID, name string) (Store, error) {
	created := Store{ID: event.NewID(), OwnerID: ownerID, Name: name, Status: Active, Version: 1, CreatedAt: tx.Now()}
	if err := insertStore(ctx, tx, created); err != nil {
		return created, err
	}
	return created, event.Publish(ctx, s.bus, tx, event.StoreCreated, created.AsEvent())
}

func (s *Service) rename(ctx context.Context, user token.User, id, name string) (Store, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Store, error) {
		store, err := lockStore(ctx, tx, id)
		if err != nil {
			return store, err
		}
		if err := store.checkKeeper(user); err != nil || name == "" {
			return store, err
		}
		if err := store.rename(name); err != nil {
			return store, err
		}
		return store, updateStore(ctx, tx, store)
	})
}

func (s *Service) restore(ctx context.Context, id string) (Store, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Store, error) {
		store, err := lockStore(ctx, tx, id)
		if err != nil || store.Status == Active {
			return store, err
		}
		if err := store.restore(tx.Now(), s.options.RestoreWindow); err != nil {
			return store, err
		}
		return store, s.announce(ctx, tx, event.StoreRestored, store)
	})
}

func (s *Service) announce(ctx context.Context, tx *db.Tx, topic bus.Topic[event.Store], store Store) error {
	if err := updateStore(ctx, tx, store); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, topic, store.AsEvent())
}
