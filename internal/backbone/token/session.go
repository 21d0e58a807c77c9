package token

import (
	"context"
	"crypto/rand"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// OpenSession trades an admin or read token for a secret that a browser may keep in its place.
// The session is not accepted by the API, and ends with its lifetime, with CloseSession, or with the token.
func (s *Store) OpenSession(ctx context.Context, tokenSecret string, lifetime time.Duration) (session string, err error) {
	t, err := s.Authenticate(ctx, tokenSecret)
	if err != nil {
		return "", err
	}
	if t.Scope != Admin && t.Scope != Read {
		return "", apperr.New(apperr.Forbidden, "SCOPE_TOO_NARROW",
			"this token has scope `%s`; signing in needs `admin` or `read`", t.Scope)
	}
	session = rand.Text()
	return session, s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if err := tx.Exec(ctx, "DELETE FROM operator_sessions WHERE expires_at <= ?", tx.Now()); err != nil {
			return err
		}
		return tx.Exec(ctx, "INSERT INTO operator_sessions (secret_hash, token_hash, expires_at) VALUES (?, ?, ?)",
			hash(session), hash(tokenSecret), tx.Now().Add(lifetime))
	})
}

// OfSession returns the token that opened a session.
func (s *Store) OfSession(ctx context.Context, session string) (Token, error) {
	const query = "SELECT token_hash FROM operator_sessions WHERE secret_hash = ? AND expires_at > ?"
	tokenHash, err := db.Value[string](ctx, s.db, query, hash(session), s.db.Now())
	if err != nil {
		return Token{}, db.IfMissing(err, apperr.New(apperr.Unauthorized, "UNAUTHORIZED", "the session has ended"))
	}
	return s.withHash(ctx, tokenHash)
}

// CloseSession ends a session at once, in every process.
func (s *Store) CloseSession(ctx context.Context, session string) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return tx.Exec(ctx, "DELETE FROM operator_sessions WHERE secret_hash = ?", hash(session))
	})
}
