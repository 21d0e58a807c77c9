package user

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/fault"
	"github.com/pabal-dev/pabal/internal/token"
)

type storedPassword struct{ userID, hash string }

func findPassword(ctx context.Context, q db.Querier, email string) (storedPassword, error) {
	return db.One(ctx, q, func(p *storedPassword) []any { return []any{&p.userID, &p.hash} },
		"SELECT id, password_hash FROM users WHERE email = ?", email)
}

// issue makes a pair of tokens for the user as they are now.
func (s *Service) issue(ctx context.Context, tx *db.Tx, userID string) (Tokens, error) {
	account, err := findAccount(ctx, tx, userID)
	if err != nil {
		return Tokens{}, err
	}
	access, err := s.options.Signer.Sign(token.User{ID: userID, Role: account.Role, Language: string(account.Language)}, s.options.AccessLifetime)
	if err != nil {
		return Tokens{}, err
	}
	tokens := Tokens{
		AccessToken: access, RefreshToken: rand.Text() + rand.Text(), TokenType: "Bearer",
		ExpiresIn: int64(s.options.AccessLifetime / time.Second), Identity: Identity{UserID: userID, Role: account.Role},
	}
	return tokens, tx.Exec(ctx, "INSERT INTO user_refresh_tokens (token_hash, user_id, expires_at) VALUES (?, ?, ?)",
		digest(tokens.RefreshToken), userID, tx.Now().Add(s.options.RefreshLifetime))
}

// refresh swaps a refresh token for a new pair. Of concurrent calls, the one that locks its row first wins.
func (s *Service) refresh(ctx context.Context, refreshToken string) (Tokens, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Tokens, error) {
		userID, err := db.Value[string](ctx, tx, "SELECT user_id FROM user_refresh_tokens WHERE token_hash = ? AND expires_at > ? FOR UPDATE",
			digest(refreshToken), tx.Now())
		if errors.Is(err, db.ErrNotFound) {
			err = fault.New(fault.Unauthorized, "INVALID_REFRESH_TOKEN", "the refresh token is unknown, used or expired; log in again")
		}
		if err != nil {
			return Tokens{}, err
		}
		if err := revoke(ctx, tx, refreshToken); err != nil {
			return Tokens{}, err
		}
		return s.issue(ctx, tx, userID)
	})
}

func (s *Service) logOut(ctx context.Context, refreshToken string) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return revoke(ctx, tx, refreshToken) })
}

func revoke(ctx context.Context, tx *db.Tx, refreshToken string) error {
	return tx.Exec(ctx, "DELETE FROM user_refresh_tokens WHERE token_hash = ?", digest(refreshToken))
}
