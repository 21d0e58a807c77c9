package user

import (
	"context"
	"errors"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Leaving spans three services, so it is three steps, all about one version of the account:
//
//  1. User commits a delayed deletionLapsed.
//  2. Store and Order close the account to new stores and orders, unless something of the user's is still open.
//  3. User erases the account, if the version is unchanged.
//
// If step 3 never comes, user.deletion.undone carries the next version. That opens the account again, and voids a
// step 2 or 3 that is still on its way.
const deletionLapsed bus.Topic[event.Leaver] = "user.deletion.lapsed"

const maxDeletionTries = 3

func (s *Service) leave(ctx context.Context, address, userID, password string) error {
	_, proof, err := s.confirmPassword(ctx, address, userID, password)
	if err != nil {
		return err
	}
	for range maxDeletionTries {
		begun, err := s.beginDeletion(ctx, proof)
		if err != nil {
			return err
		}
		var deleted bool
		if err = s.options.CloseAccount(ctx, begun.leaver()); err == nil {
			deleted, err = s.finishDeletion(ctx, begun)
		}
		if deleted && err == nil {
			return nil
		}
		// A service may have closed the account all the same, and it need not stay so until the deletion lapses.
		undo := func(ctx context.Context, tx *db.Tx) error { return s.undoDeletion(ctx, tx, begun.leaver()) }
		if err = errors.Join(err, s.db.Write(ctx, undo)); err != nil {
			return err
		}
	}
	return apperr.New(apperr.Unavailable, "ACCOUNT_BUSY", "the account kept changing while it was being deleted; try again")
}

func (s *Service) beginDeletion(ctx context.Context, proof storedPassword) (Account, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Account, error) {
		account, err := lockAccount(ctx, tx, proof.userID)
		if err != nil {
			return account, err
		}
		if err := lockPassword(ctx, tx, proof); err != nil {
			return account, db.IfMissing(err, errWrongPassword())
		}
		if account.Suspended {
			return account, errSuspended()
		}
		return account, deletionLapsed.Publish(ctx, s.bus, tx, account.leaver(),
			bus.Meta{Subject: account.ID, Delay: s.options.UndoAfter})
	})
}

func (s *Service) finishDeletion(ctx context.Context, begun Account) (deleted bool, err error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (bool, error) {
		if begun.Role == token.ShopAdmin {
			if err := requireAnotherAdmin(ctx, tx, begun.ID); err != nil {
				return false, err
			}
		}
		account, err := lockAccount(ctx, tx, begun.ID)
		if apperr.Is(err, apperr.NotFound) { // by another request
			return true, nil
		}
		if err != nil || account.version != begun.version {
			return false, err
		}
		if err := s.erase(ctx, tx, account); err != nil {
			return false, err
		}
		account.version++
		return true, event.Publish(ctx, s.bus, tx, event.UserDeleted, account.leaver())
	})
}

// requireAnotherAdmin locks the admins, so that the last two cannot leave at once.
func requireAnotherAdmin(ctx context.Context, tx *db.Tx, leaverID string) error {
	admins, err := accounts.All(ctx, tx, "WHERE role = ? ORDER BY id FOR UPDATE", token.ShopAdmin)
	if err == nil && !slices.ContainsFunc(admins, func(a Account) bool { return a.ID != leaverID && !a.Suspended }) {
		return apperr.New(apperr.Conflict, "LAST_ADMIN", "the last admin cannot leave; make another user an admin first")
	}
	return err
}

// undoDeletion announces the version after begun's, even if another change has raised it already: Store and Order
// follow no other event of the account. The account moves past that version, so the event cannot reopen what a later
// attempt has closed, however late it arrives.
func (s *Service) undoDeletion(ctx context.Context, tx *db.Tx, begun event.Leaver) error {
	account, err := lockAccount(ctx, tx, begun.UserID)
	if apperr.Is(err, apperr.NotFound) {
		return nil
	}
	if err != nil || account.undoneVersion > begun.Version {
		return err
	}
	undone := event.Leaver{UserID: begun.UserID, Version: begun.Version + 1}
	account.version, account.undoneVersion = max(account.version, undone.Version+1), undone.Version
	if err := saveAccount(ctx, tx, account); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.UserDeletionUndone, undone)
}
