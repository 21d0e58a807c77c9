package notification

import (
	"context"
	"crypto/sha256"
	"encoding/hex"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// maxDevices bounds the pushes that one notice can cost.
const maxDevices = 20

// deviceID names a device in keys, events and logs, where its token does not belong.
func deviceID(token string) string {
	sum := sha256.Sum256([]byte(token))
	return hex.EncodeToString(sum[:16])
}

// registerDevice assigns a token to a user, even if it was another's: a phone gets the pushes of whoever signed in on
// it last. Beyond maxDevices, the user's oldest devices are removed.
func registerDevice(ctx context.Context, tx *db.Tx, userID, token string) error {
	err := tx.UpsertRows(ctx, "notification_devices (id, user_id, token, registration)",
		[][]any{{deviceID(token), userID, token, event.NewID()}},
		db.Upsert{Key: "id", Set: "user_id = excluded.user_id, registration = excluded.registration"})
	if err != nil {
		return err
	}
	ids, err := devicesOf(ctx, tx, userID)
	if err != nil || len(ids) <= maxDevices {
		return err
	}
	return removeDevices(ctx, tx, userID, ids[maxDevices:]...)
}

// devicesOf returns the ids of a user's devices, the latest first.
func devicesOf(ctx context.Context, q db.Querier, userID string) ([]string, error) {
	return db.Values[string](ctx, q,
		"SELECT id FROM notification_devices WHERE user_id = ? ORDER BY registration DESC", userID)
}

// findDeviceToken returns ErrNotFound for a device that is no longer that user's.
func findDeviceToken(ctx context.Context, q db.Querier, userID, id string) (string, error) {
	return db.Value[string](ctx, q, "SELECT token FROM notification_devices WHERE id = ? AND user_id = ?", id, userID)
}

func removeDevices(ctx context.Context, tx *db.Tx, userID string, ids ...string) error {
	return tx.Exec(ctx, "DELETE FROM notification_devices WHERE id IN (?) AND user_id = ?", db.List[string](ids), userID)
}
