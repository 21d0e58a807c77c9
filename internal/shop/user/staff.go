package user

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// toConsole marks an admin's session in the console. It is kept among the links, as another hashed token that expires,
// and no route of the API takes it.
const toConsole purpose = "console"

// OpenSession checks an admin's password, within the limits of a login, and returns the secret of a session.
func (s *Service) OpenSession(ctx context.Context, address string, c Credentials, lifetime time.Duration) (string, error) {
	leave, err := s.limits.passwordChecks.Enter(ctx)
	if err != nil {
		return "", err
	}
	defer leave()
	proof, err := s.authenticate(ctx, address, c)
	if err != nil {
		return "", err
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (string, error) {
		if err := lockPassword(ctx, tx, proof); err != nil {
			return "", db.IfMissing(err, errInvalidCredentials())
		}
		switch account, err := findAccount(ctx, tx, proof.userID); {
		case err != nil:
			return "", err
		case account.Suspended:
			return "", errSuspended()
		case account.Role != token.ShopAdmin:
			return "", apperr.New(apperr.Forbidden, "NOT_AN_ADMIN", "only an account with the role ADMIN can sign in here")
		}
		session := rand.Text()
		return session, tx.Exec(ctx, `INSERT INTO user_link_tokens (token_hash, user_id, purpose, mailed, expires_at)
			VALUES (?, ?, ?, FALSE, ?)`, digest(session), proof.userID, toConsole, tx.Now().Add(lifetime))
	})
}

// OfSession returns the admin of a session. A demotion, a suspension or a new password has ended it for good.
func (s *Service) OfSession(ctx context.Context, session string) (Account, error) {
	account, err := accounts.One(ctx, s.db, `WHERE role = ? AND suspended = FALSE AND id =
		(SELECT user_id FROM user_link_tokens WHERE token_hash = ? AND purpose = ? AND expires_at > ?)`,
		token.ShopAdmin, digest(session), toConsole, s.db.Now())
	return account, db.IfMissing(err, apperr.New(apperr.Unauthorized, "SESSION_OVER", "the session has ended; sign in again"))
}

// CloseSession ends a session.
func (s *Service) CloseSession(ctx context.Context, session string) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return tx.Exec(ctx, "DELETE FROM user_link_tokens WHERE token_hash = ? AND purpose = ?", digest(session), toConsole)
	})
}
