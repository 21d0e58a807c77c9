package user

import (
	"context"
	"crypto/rand"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// reuseGrace is how long a refresh token still works after its first use. It covers two tabs that refresh
// at once, and a retry after a lost answer. Any later use means that somebody else has a copy.
const reuseGrace = 10 * time.Second

// refreshToken is two random halves. The first is the same in every token that descends from one login, so a spent
// token can be traced to its sign-in without being stored.
type refreshToken string

func firstRefreshToken() refreshToken { return refreshToken(rand.Text() + rand.Text()) }

func (t refreshToken) firstHalf() string { return string(t[:len(t)/2]) }

// next returns a new token of the same sign-in.
func (t refreshToken) next() refreshToken { return refreshToken(t.firstHalf() + rand.Text()) }

// signIn is the id that access tokens and events carry. It is a digest, so those who read it cannot end the sign-in.
func (t refreshToken) signIn() string { return digest(t.firstHalf()) }

func (t refreshToken) hash() string { return digest(string(t)) }

// issue stores a refresh token, and pairs it with an access token for the user as they are now.
func (s *Service) issue(ctx context.Context, tx *db.Tx, userID string, refresh refreshToken) (Tokens, error) {
	account, err := findAccount(ctx, tx, userID)
	if err != nil {
		return Tokens{}, err
	}
	if account.Suspended {
		return Tokens{}, errSuspended()
	}
	access, err := s.options.Signer.Sign(account.signedIn(refresh.signIn()), s.options.AccessLifetime)
	if err != nil {
		return Tokens{}, err
	}
	tokens := Tokens{
		AccessToken: access, RefreshToken: string(refresh), TokenType: "Bearer",
		ExpiresIn: int64(s.options.AccessLifetime / time.Second), Identity: Identity{UserID: userID, Role: account.Role},
	}
	return tokens, tx.Exec(ctx, `INSERT INTO user_refresh_tokens (token_hash, user_id, sign_in, expires_at)
		VALUES (?, ?, ?, ?)`, refresh.hash(), userID, refresh.signIn(), tx.Now().Add(s.options.RefreshLifetime))
}

// lockSignIn returns the user of the sign-in that a token belongs to, spent or not, or db.ErrNotFound if that
// has ended. It locks the user's row, so a refresh cannot add a token that a concurrent logout would miss.
func lockSignIn(ctx context.Context, tx *db.Tx, t refreshToken) (userID string, err error) {
	userID, err = db.Value[string](ctx, tx, `SELECT user_id FROM user_refresh_tokens
		WHERE (token_hash = ? OR sign_in = ?) AND expires_at > ? LIMIT 1`, t.hash(), t.signIn(), tx.Now())
	if err != nil {
		return "", err
	}
	return db.Value[string](ctx, tx, "SELECT id FROM users WHERE id = ? FOR UPDATE", userID)
}

// refresh swaps a refresh token for a new pair. One that was spent longer ago than reuseGrace ends its sign-in.
func (s *Service) refresh(ctx context.Context, t refreshToken) (Tokens, error) {
	tokens, err := db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Tokens, error) {
		userID, err := lockSignIn(ctx, tx, t)
		if err != nil {
			return Tokens{}, err
		}
		expiry, err := db.Value[time.Time](ctx, tx,
			"SELECT expires_at FROM user_refresh_tokens WHERE token_hash = ? AND expires_at > ?", t.hash(), tx.Now())
		if errors.Is(err, db.ErrNotFound) {
			tx.AfterCommit(func() {
				s.options.Log.Warn("a spent refresh token came back, so its sign-in is ended", "user", userID)
			})
			return Tokens{}, s.endSignIn(ctx, tx, userID, t) // this must commit, so the refusal comes after it
		}
		if graceEnd := tx.Now().Add(reuseGrace); err == nil && expiry.After(graceEnd) {
			err = tx.Exec(ctx, "UPDATE user_refresh_tokens SET sign_in = ?, expires_at = ? WHERE token_hash = ?",
				t.signIn(), graceEnd, t.hash())
		}
		if err != nil {
			return Tokens{}, err
		}
		return s.issue(ctx, tx, userID, t.next())
	})
	if errors.Is(err, db.ErrNotFound) || (err == nil && tokens == Tokens{}) {
		err = apperr.New(apperr.Unauthorized, "INVALID_REFRESH_TOKEN",
			"the refresh token is unknown, used or expired; log in again")
	}
	return tokens, err
}

func (s *Service) logOut(ctx context.Context, t refreshToken) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		userID, err := lockSignIn(ctx, tx, t)
		if err != nil {
			return db.IfMissing(err, nil)
		}
		return s.endSignIn(ctx, tx, userID, t)
	})
}

func (s *Service) endSignIn(ctx context.Context, tx *db.Tx, userID string, t refreshToken) error {
	err := tx.Exec(ctx, "DELETE FROM user_refresh_tokens WHERE token_hash = ? OR sign_in = ?", t.hash(), t.signIn())
	if err != nil {
		return err
	}
	// No account is older than firstVersion, so besides this sign-in's tokens, it revokes only those that carry no
	// version and no sign-in.
	return s.revoke(ctx, tx, token.Revocation{UserID: userID, Version: firstVersion, SignIn: t.signIn()})
}

// endOtherSignIns ends them one by one, since a revocation by version would end the caller's access token too.
func (s *Service) endOtherSignIns(ctx context.Context, tx *db.Tx, caller token.User) error {
	const others = "FROM user_refresh_tokens WHERE user_id = ? AND (sign_in IS NULL OR sign_in <> ?)"
	signIns, err := db.Values[string](ctx, tx, "SELECT DISTINCT COALESCE(sign_in, '') "+others, caller.ID, caller.SignIn)
	if err != nil {
		return err
	}
	for _, signIn := range signIns {
		if err := s.revoke(ctx, tx, token.Revocation{UserID: caller.ID, Version: firstVersion, SignIn: signIn}); err != nil {
			return err
		}
	}
	return tx.Exec(ctx, "DELETE "+others, caller.ID, caller.SignIn)
}

func dropRefreshTokens(ctx context.Context, tx *db.Tx, userID string) error {
	return tx.Exec(ctx, "DELETE FROM user_refresh_tokens WHERE user_id = ?", userID)
}

// revocationMargin covers access tokens that were signed under a longer lifetime, or by a clock that was ahead.
const revocationMargin = 24 * time.Hour

// revoke takes effect in this database with tx, and in the other services' when its event arrives.
func (s *Service) revoke(ctx context.Context, tx *db.Tx, r token.Revocation) error {
	r.Until = tx.Now().Add(s.options.AccessLifetime + revocationMargin)
	if err := r.Record(ctx, tx); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.UserAccessRevoked, event.Revocation{Revocation: r})
}

// AddJobs adds the pruning of expired refresh tokens and links.
func (s *Service) AddJobs(scheduler *cron.Scheduler, pruneCron string) {
	prune := func(ctx context.Context, _ cron.Slot) error {
		return errors.Join(db.Prune[string](ctx, s.db, "user_refresh_tokens", "token_hash", "expires_at <= ?", s.db.Now()),
			db.Prune[string](ctx, s.db, "user_link_tokens", "token_hash", "expires_at <= ?", s.db.Now()))
	}
	scheduler.Add(cron.Job{Name: "user-prune", Expression: pruneCron, Missed: cron.RunOnce, Run: prune})
}
