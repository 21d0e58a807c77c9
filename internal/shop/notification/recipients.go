package notification

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// contact is a reader's mail address and language.
type contact struct {
	email    string
	language lang.Code
	version  int64
}

var errUnknownUser = errors.New("user.created has not arrived yet")

// saveUser keeps the highest version of a user.
func saveUser(ctx context.Context, tx *db.Tx, u event.User) error {
	row := []any{u.UserID, text.Clean(u.Email), u.Language, u.Version}
	return tx.UpsertRows(ctx, "notification_users (id, email, language, version)", [][]any{row},
		db.IfNewer("notification_users", "id", "email", "language"))
}

// builtInContact returns the contact of a reader who has no account, and so no event.
func (s *Service) builtInContact(reader string) (c contact, ok bool) {
	if reader == admins {
		c.email = s.options.AdminEmail
	}
	c.language = s.options.Language
	return c, reader == admins || reader == token.OperatorUserID
}

func (s *Service) findContact(ctx context.Context, reader string) (contact, error) {
	if c, ok := s.builtInContact(reader); ok {
		return c, nil
	}
	c, err := db.One(ctx, s.db, func(c *contact) []any { return []any{&c.email, &c.language, &c.version} },
		"SELECT email, language, version FROM notification_users WHERE id = ?", reader)
	if errors.Is(err, db.ErrNotFound) {
		return c, fmt.Errorf("user %s: %w", reader, errUnknownUser)
	}
	c.language = cmp.Or(c.language, s.options.Language)
	return c, err
}

// languageOf prefers the stored language to the token's, which is as old as the token.
func (s *Service) languageOf(ctx context.Context, user token.User) (lang.Code, error) {
	c, err := s.findContact(ctx, user.ID)
	if errors.Is(err, errUnknownUser) {
		return cmp.Or(lang.Code(user.Language), s.options.Language), nil
	}
	return c.language, err
}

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
