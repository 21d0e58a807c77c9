package user

import (
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Credentials are what a user logs in with.
type Credentials struct {
	Email    string `json:"email" doc:"Case makes no difference."`
	Password string `json:"password" doc:"From 8 characters to 1,024 bytes. A new one must not be among the commonest."`
}

// Tokens are what a login or a refresh gives.
type Tokens struct {
	AccessToken  string `json:"accessToken"`
	RefreshToken string `json:"refreshToken" doc:"Works for 10 seconds from its first use. Sending it later ends the sign-in."`
	ExpiresIn    int64  `json:"expiresIn" doc:"The access token's lifetime in seconds."`
	TokenType    string `json:"tokenType" enum:"Bearer"`
	Identity
}

func (s *Service) logIn(ctx context.Context, address string, c Credentials) (Tokens, error) {
	leave, err := s.limits.passwordChecks.Enter(ctx)
	if err != nil {
		return Tokens{}, err
	}
	defer leave()
	proof, err := s.authenticate(ctx, address, c)
	if err != nil {
		return Tokens{}, err
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Tokens, error) {
		if err := lockPassword(ctx, tx, proof); err != nil {
			return Tokens{}, db.IfMissing(err, errInvalidCredentials())
		}
		return s.issue(ctx, tx, proof.userID, firstRefreshToken())
	})
}

// authenticate gives an unknown email the same work, limit and answer as a wrong password.
func (s *Service) authenticate(ctx context.Context, address string, c Credentials) (stored storedPassword, err error) {
	email := foldEmail(c.Email)
	endForAccount, err := s.limits.failuresByAccount.Begin(ctx, address+" "+email)
	if err != nil {
		return stored, err
	}
	defer func() { endForAccount(apperr.Is(err, apperr.Unauthorized)) }()
	endForAddress, err := s.limits.failuresByAddress.Begin(ctx, address)
	if err != nil {
		return stored, err
	}
	defer func() { endForAddress(apperr.Is(err, apperr.Unauthorized)) }()

	stored, err = findPassword(ctx, s.db, email)
	if errors.Is(err, db.ErrNotFound) {
		stored, err = storedPassword{hash: blankHash().phc()}, nil
	}
	if err != nil {
		return stored, err
	}
	right, err := s.hasher.matches(ctx, c.Password, stored.hash)
	if err == nil && !right {
		return storedPassword{}, errInvalidCredentials()
	}
	return stored, err
}

func errInvalidCredentials() error {
	return apperr.New(apperr.Unauthorized, "INVALID_CREDENTIALS", "the email address or the password is wrong")
}

// digest is quick and unsalted: enough for a random token, but not for a password.
func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:])
}

type storedPassword struct{ userID, hash string }

// lockPassword locks a user's row, or returns db.ErrNotFound if the password that was checked is no longer theirs. So
// a login that a reset overtakes leaves no sign-in behind.
func lockPassword(ctx context.Context, tx *db.Tx, checked storedPassword) error {
	_, err := db.Value[string](ctx, tx,
		"SELECT id FROM users WHERE id = ? AND password_hash = ? FOR UPDATE", checked.userID, checked.hash)
	return err
}

func findPassword(ctx context.Context, q db.Querier, email string) (storedPassword, error) {
	return db.One(ctx, q, func(p *storedPassword) []any { return []any{&p.userID, &p.hash} },
		"SELECT id, password_hash FROM users WHERE email = ?", email)
}
