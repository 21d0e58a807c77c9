package store

import (
	"context"
	"reflect"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// checkOwner asks User, because a token's role may be out of date.
func (s *Service) checkOwner(ctx context.Context, userID string) error {
	role, err := s.options.RoleOf(ctx, userID)
	switch {
	case apperr.Is(err, apperr.NotFound):
		return apperr.New(apperr.Forbidden, "NOT_AN_OWNER",
			"a store needs a user with the role OWNER, and there is no user %s", userID)
	case err == nil && role != token.Owner:
		return apperr.New(apperr.Forbidden, "NOT_AN_OWNER",
			"a store needs a user with the role OWNER, and this one is %s; an admin can change that", role)
	}
	return err
}

// create stores a new store with what a checked edit gives it. The caller holds the owner's account open.
func (s *Service) create(ctx context.Context, tx *db.Tx, ownerID string, e Edit) (Store, error) {
	created, err := Store{ID: event.NewID(), OwnerID: ownerID, Status: Active, Version: 1, CreatedAt: tx.Now()}.with(e)
	if err != nil {
		return created, err
	}
	if err := insertStore(ctx, tx, created); err != nil {
		return created, err
	}
	return created, event.Publish(ctx, s.bus, tx, event.StoreCreated, created.AsEvent())
}

func (s *Service) edit(ctx context.Context, user token.User, id string, e Edit) (Store, error) {
	e, err := e.checked(user)
	if err != nil {
		return Store{}, err
	}
	var published bool
	edited, err := db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Store, error) {
		before, err := lockStore(ctx, tx, id)
		if err != nil {
			return before, err
		}
		if err := before.checkAccess(user); err != nil || e == (Edit{}) {
			return before, err
		}
		after, err := before.with(e)
		if err != nil {
			return before, err
		}
		if !reflect.DeepEqual(before.BankAccount, after.BankAccount) {
			after.BankAccountSetAt = new(tx.Now())
		}
		if published = !reflect.DeepEqual(before.AsEvent(), after.AsEvent()); !published {
			return after, updateStore(ctx, tx, after)
		}
		after.Version++
		return after, s.saveAndPublish(ctx, tx, event.StoreUpdated, after)
	})
	if err == nil && published && s.options.Announce != nil {
		if err := s.options.Announce(ctx, edited.AsEvent()); err != nil {
			s.options.Log.Warn("Order will learn of a store's change only from its event", "store", edited.ID, "error", err)
		}
	}
	return edited, err
}

func (s *Service) restore(ctx context.Context, id string) (Store, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Store, error) {
		store, err := Find(ctx, tx, id)
		if err != nil || store.Status == Active {
			return store, err
		}
		if err := holdAccountOpen(ctx, tx, store.OwnerID); err != nil {
			return store, err
		}
		if store, err = lockStore(ctx, tx, id); err != nil || store.Status == Active {
			return store, err
		}
		if err := store.restore(tx.Now(), s.options.RestoreWindow); err != nil {
			return store, err
		}
		return store, s.saveAndPublish(ctx, tx, event.StoreRestored, store)
	})
}

func (s *Service) saveAndPublish(ctx context.Context, tx *db.Tx, topic bus.Topic[event.Store], store Store) error {
	if err := updateStore(ctx, tx, store); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, topic, store.AsEvent())
}
