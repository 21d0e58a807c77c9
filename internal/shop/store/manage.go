package store

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Draft is a store that is to be created.
type Draft struct {
	OwnerID string `json:"ownerUserId,omitempty" doc:"The caller, unless an admin calls."`
	Name    string `json:"name"`
}

func (d Draft) checked(caller token.User) (_ Draft, err error) {
	if d.Name, err = web.NameField("name", d.Name, maxNameLength); err != nil {
		return d, err
	}
	if d.OwnerID, err = web.UUIDField("ownerUserId", cmp.Or(d.OwnerID, caller.ID)); err != nil {
		return d, err
	}
	switch {
	case !caller.ActsFor(d.OwnerID):
		return d, apperr.New(apperr.Forbidden, "FORBIDDEN", "only an admin can open a store for somebody else")
	case d.OwnerID == token.OperatorUserID:
		return d, apperr.InvalidField("ownerUserId", "OWNER_REQUIRED", "is required with an operator's token")
	}
	return d, nil
}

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
		if err := store.checkAccess(user); err != nil || name == "" {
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
