package store

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// A deletion spans two services, so it is three steps, all about one version of the store:
//
//  1. Store commits a delayed deletionLapsed.
//  2. Order closes the gate, unless an order is open.
//  3. Store deletes, if the version is unchanged.
//
// If step 3 never comes, deletionLapsed raises the version. That reopens the gate, and voids a step 2 or 3 that is
// still on its way. Undoing is the safe choice, because the caller was never told that the deletion succeeded.
//
// An edit that raises the version has the same effect through store.updated, and the deletion then starts again.
const deletionLapsed bus.Topic[event.Store] = "store.deletion.lapsed"

const maxDeletionTries = 3

func (s *Service) delete(ctx context.Context, user token.User, id string) error {
	for range maxDeletionTries {
		store, err := s.beginDeletion(ctx, user, id)
		if err != nil || store.Status == Deleted {
			return err
		}
		if err := s.options.CloseGate(ctx, store.AsEvent()); apperr.Is(err, apperr.Conflict) {
			return err
		} else if err != nil {
			// The gate may have closed all the same, and need not stay so until the deletion lapses.
			undo := func(ctx context.Context, tx *db.Tx) error { return s.undoDeletion(ctx, tx, store.AsEvent()) }
			return errors.Join(err, s.db.Write(ctx, undo))
		}
		if deleted, err := s.finishDeletion(ctx, store); deleted || err != nil {
			return err
		}
	}
	return apperr.New(apperr.Unavailable, "STORE_BUSY", "the store kept changing while it was being deleted; try again")
}

func (s *Service) beginDeletion(ctx context.Context, user token.User, id string) (Store, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Store, error) {
		store, err := Find(ctx, tx, id)
		if err != nil {
			return store, err
		}
		if err := store.checkAccess(user); err != nil || store.Status == Deleted {
			return store, err
		}
		return store, deletionLapsed.Publish(ctx, s.bus, tx, store.AsEvent(),
			bus.Meta{Subject: store.ID, Delay: s.options.UndoAfter})
	})
}

func (s *Service) finishDeletion(ctx context.Context, begun Store) (deleted bool, err error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (bool, error) {
		store, err := lockStore(ctx, tx, begun.ID)
		if err != nil || store.Version != begun.Version {
			return store.Status == Deleted, err
		}
		store.delete(tx.Now())
		return true, s.saveAndPublish(ctx, tx, event.StoreDeleted, store)
	})
}

func (s *Service) undoDeletion(ctx context.Context, tx *db.Tx, begun event.Store) error {
	store, err := lockStore(ctx, tx, begun.StoreID)
	if apperr.Is(err, apperr.NotFound) { // deleted and purged
		return nil
	}
	if err != nil || store.Version != begun.Version {
		return err
	}
	store.Version++
	return s.saveAndPublish(ctx, tx, event.StoreDeletionUndone, store)
}

// AddJobs adds the purge of stores that can no longer be restored.
func (s *Service) AddJobs(scheduler *cron.Scheduler) {
	purge := func(ctx context.Context, _ cron.Slot) error {
		return db.Prune[string](ctx, s.db, "stores", "id", "deleted_at < ?", s.db.Now().Add(-s.options.RestoreWindow))
	}
	scheduler.Add(cron.Job{Name: "store-purge", Expression: s.options.PurgeCron, Missed: cron.RunOnce, Run: purge})
}
