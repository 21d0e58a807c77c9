package notification

import (
	"cmp"
	"context"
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
	c, err := db.One(ctx, s.db, func(c *contact) []any { return []any{&c.email, &c.language} },
		"SELECT email, language FROM notification_users WHERE id = ?", reader)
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
