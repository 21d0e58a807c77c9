package notification

import (
	"context"
	"math"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// tombstone is the version of a user who has left. No event is newer, so none gives them an address again.
const tombstone int64 = math.MaxInt64

// eraseUser leaves a contact with no address, so that a mail which is still queued ends without waiting for one.
func eraseUser(ctx context.Context, tx *db.Tx, e event.Leaver) error {
	if err := saveUser(ctx, tx, event.User{UserID: e.UserID, Version: tombstone}); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "DELETE FROM notification_devices WHERE user_id = ?", e.UserID); err != nil {
		return err
	}
	if err := tx.Exec(ctx, "DELETE FROM notification_notices WHERE reader = ?", e.UserID); err != nil {
		return err
	}
	applications := andAbout(db.Filter{}, e.UserID)
	return tx.Exec(ctx, "DELETE FROM notification_notices"+applications.Where(), applications.Args()...)
}

func hasLeft(ctx context.Context, q db.Querier, userID string) (bool, error) {
	found, err := db.Value[int](ctx, q, "SELECT COUNT(*) FROM notification_users WHERE id = ? AND version = ?",
		userID, tombstone)
	return found > 0, err
}

// pruneLeavers removes what a transaction stored while its user was being erased. That is rare, and a lock against it
// would slow every order. Nothing is sent meanwhile, since sending looks for the tombstone.
func (s *Service) pruneLeavers(ctx context.Context) error {
	const leavers = " IN (SELECT id FROM notification_users WHERE version = ?)"
	if err := db.Prune[string](ctx, s.db, "notification_devices", "id", "user_id"+leavers, tombstone); err != nil {
		return err
	}
	if err := db.Prune[string](ctx, s.db, "notification_notices", "id", "reader"+leavers, tombstone); err != nil {
		return err
	}
	return db.Prune[string](ctx, s.db, "notification_notices", "id",
		"reader = ? AND SUBSTR(about, 1, 36)"+leavers, admins, tombstone)
}
