package token

import (
	"context"
	"math"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Revocation ends some of a user's access tokens before they expire. Revocations may be recorded in any
// order, and more than once.
type Revocation struct {
	UserID string `json:"userId"`
	// Version ends the tokens that were signed for an earlier version of the account. Their holders can refresh them.
	Version int64 `json:"version"`
	// SignIn, unless it is "", also ends every token of that sign-in.
	SignIn string `json:"signIn,omitempty"`
	// Until is a time by which those tokens have all expired.
	Until time.Time `json:"until"`
}

// Record makes every process on tx's database refuse the tokens from its next request on.
func (r Revocation) Record(ctx context.Context, tx *db.Tx) error {
	rows := [][]any{{r.UserID, r.Version, r.Until.UTC()}}
	if r.SignIn != "" {
		rows = append(rows, []any{r.SignIn, everyVersion, r.Until.UTC()})
	}
	return tx.UpsertRows(ctx, "token_revocations (subject, version, expires_at)", rows,
		db.IfNewer("token_revocations", "subject", "expires_at"))
}

// standing says which revocations apply to an access token.
type standing struct{ signInEnded, outdated bool }

func (s *Store) loadStandings(ctx context.Context, users []User) ([]standing, error) {
	var subjects db.List[string]
	for _, u := range users {
		subjects = append(subjects, u.ID, u.SignIn)
	}
	versions, err := db.Pairs[string, int64](ctx, s.db,
		"SELECT subject, version FROM token_revocations WHERE subject IN (?)", subjects)
	standings := make([]standing, len(users))
	for i, u := range users {
		standings[i] = standing{signInEnded: versions[u.SignIn] > u.Version, outdated: versions[u.ID] > u.Version}
	}
	return standings, err
}

// CheckNotRevoked refuses a user whose verified access token has been revoked. It reads the database every time.
func (s *Store) CheckNotRevoked(ctx context.Context, u User) error {
	if u.ID == OperatorUserID {
		return nil
	}
	switch revoked, err := s.revocations.Load(ctx, u); {
	case err != nil || revoked == standing{}:
		return err
	case revoked.signInEnded:
		return apperr.Because(apperr.Unauthorized, "UNAUTHORIZED",
			apperr.Say("SIGN_IN_ENDED", "the sign-in of this access token has ended; log in again"))
	}
	// An app answers this code with a refresh, which is all that is needed.
	return apperr.Because(apperr.Unauthorized, "TOKEN_EXPIRED", apperr.Say("TOKEN_OUTDATED",
		"the account has changed since this access token was given; get a new one from /api/v1/auth/refresh"))
}

// PruneRevocations forgets the revocations of tokens that have expired.
func PruneRevocations(ctx context.Context, d *db.DB) error {
	return db.Prune[string](ctx, d, "token_revocations", "subject", "expires_at <= ?", d.Now())
}

// everyVersion is above the version of any token.
const everyVersion int64 = math.MaxInt64

// RevokeForGood ends every token of a user whose account is gone. The revocation is never pruned, so it is also this
// database's record that they have left.
func RevokeForGood(ctx context.Context, tx *db.Tx, userID string) error {
	never := time.Date(9999, time.January, 1, 0, 0, 0, 0, time.UTC)
	return Revocation{UserID: userID, Version: everyVersion, Until: never}.Record(ctx, tx)
}

// IsRevokedForGood reports whether RevokeForGood has been called for a user on this database.
func IsRevokedForGood(ctx context.Context, q db.Querier, userID string) (bool, error) {
	return db.Value[bool](ctx, q,
		"SELECT COUNT(*) > 0 FROM token_revocations WHERE subject = ? AND version = ?", userID, everyVersion)
}
