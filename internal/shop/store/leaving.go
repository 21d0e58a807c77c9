package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type accountState string

const (
	accountOpen accountState = "OPEN"
	// accountClosed lasts until User has deleted the account, or has given up at a higher version.
	accountClosed accountState = "CLOSED"
	accountErased accountState = "ERASED"
)

// account says whether a user may get a store.
type account struct {
	state   accountState
	version int64
}

// lockAccount comes before any lock on a store or an application.
func lockAccount(ctx context.Context, tx *db.Tx, userID string) (account, error) {
	err := tx.UpsertRows(ctx, "store_accounts (id, state, version)", [][]any{{userID, accountOpen, 0}},
		db.Upsert{Key: "id", Set: "version = store_accounts.version"})
	if err != nil {
		return account{}, err
	}
	return db.One(ctx, tx, func(a *account) []any { return []any{&a.state, &a.version} },
		"SELECT state, version FROM store_accounts WHERE id = ?", userID)
}

func setAccount(ctx context.Context, tx *db.Tx, e event.Leaver, state accountState) error {
	return tx.Exec(ctx, "UPDATE store_accounts SET state = ?, version = ? WHERE id = ?", state, e.Version, e.UserID)
}

// holdAccountOpen keeps a user from leaving until tx ends, and refuses one who is leaving or has left.
func holdAccountOpen(ctx context.Context, tx *db.Tx, userID string) error {
	known, err := lockAccount(ctx, tx, userID)
	if err == nil && known.state != accountOpen {
		err = apperr.New(apperr.Conflict, "OWNER_HAS_LEFT", "this seller's account is deleted, or is being deleted")
	}
	return err
}

// CloseAccount stops a user from getting a store, unless they have one that is not deleted. It locks the account before
// it counts, so no store can come between. A call for an outdated version of the account changes nothing.
func (s *Service) CloseAccount(ctx context.Context, leaver event.Leaver) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		known, err := lockAccount(ctx, tx, leaver.UserID)
		if err != nil {
			return err
		}
		live, err := db.Value[int](ctx, tx, "SELECT COUNT(*) FROM stores WHERE owner_id = ? AND status = ?",
			leaver.UserID, Active)
		switch {
		case err != nil:
			return err
		case live > 0:
			return apperr.New(apperr.Conflict, "HAS_LIVE_STORE", "this account still owns stores (%d); delete them first", live)
		case known.state == accountErased || leaver.Version < known.version:
			return nil
		}
		return setAccount(ctx, tx, leaver, accountClosed)
	})
}

func reopenAccount(ctx context.Context, tx *db.Tx, e event.Leaver) error {
	known, err := lockAccount(ctx, tx, e.UserID)
	if err != nil || known.state == accountErased || e.Version <= known.version {
		return err
	}
	return setAccount(ctx, tx, e, accountOpen)
}

// eraseOwner keeps only the names of a user's deleted stores, which their orders bear too.
func eraseOwner(ctx context.Context, tx *db.Tx, e event.Leaver) error {
	if _, err := lockAccount(ctx, tx, e.UserID); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "DELETE FROM store_applications WHERE user_id = ?", e.UserID); err != nil {
		return err
	}
	err := tx.Exec(ctx, `UPDATE stores SET profile = NULL, description = NULL, suspension_reason = NULL,
		bank_account = NULL, bank_account_set_at = NULL WHERE owner_id = ? AND status = ?`, e.UserID, Deleted)
	if err != nil {
		return err
	}
	return setAccount(ctx, tx, e, accountErased)
}
