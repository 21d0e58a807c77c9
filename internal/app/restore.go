package app

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/doctor"
)

// Restored describes a finished restore, with what it has brought back.
type Restored struct {
	db.Restored
	// LastEventAt is about when the backup ends, or nil if it holds no event.
	LastEventAt     *time.Time `json:"lastEventAt"`
	PendingMessages int64      `json:"pendingMessages"`
	// Notes are what the applications have to say about the restored data.
	Notes []string `json:"notes"`
	// RevivedTokens work again, although they were revoked after the backup. If the replaced database
	// could not be read or did not know them, TokensCompared is false, and they only may have been revoked.
	RevivedTokens  []RevivedToken `json:"revivedTokens"`
	TokensCompared bool           `json:"tokensCompared"`
}

// RevivedToken is an operator's token that works in a restored database.
type RevivedToken struct {
	ID    int64  `json:"id"`
	Name  string `json:"name"`
	Scope string `json:"scope"`
	hash  string
}

// Restore puts a backup in the place of the SQLite database. It does not migrate it.
func Restore(ctx context.Context, c Config, file string) (restored Restored, err error) {
	inspect := func(ctx context.Context, backup, current *db.DB) error {
		schemas, err := backup.StoredSchemas(ctx)
		if err != nil {
			return err
		}
		if !slices.Contains(schemas, "bus") || !slices.Contains(schemas, "token") {
			return errors.New("it is not a database of pabal")
		}
		if versions := doctor.Schemas(ctx, backup, c.Schemas(schemas)); versions.Status == doctor.Failed {
			return errors.New(versions.Detail + "; " + versions.Fix)
		}
		for _, service := range c.servicesNamed(schemas) {
			restored.Notes = append(restored.Notes, service.AfterRestore...)
			if service.OnRestore != nil {
				if err := backup.Write(ctx, service.OnRestore); err != nil {
					return err
				}
			}
		}
		restored.LastEventAt, err = db.Value[*time.Time](ctx, backup, "SELECT MAX(created_at) FROM bus_events")
		if err != nil {
			return err
		}
		if restored.PendingMessages, err = db.Value[int64](ctx, backup, "SELECT COUNT(*) FROM bus_deliveries"); err != nil {
			return err
		}
		restored.RevivedTokens, restored.TokensCompared, err = revivedTokens(ctx, backup, current)
		return err
	}
	restored.Restored, err = db.Restore(ctx, c.DatabaseURL.Reveal(), file, inspect)
	return restored, err
}

func revivedTokens(ctx context.Context, backup, current *db.DB) (revived []RevivedToken, compared bool, err error) {
	tokens := func(d *db.DB, condition string) ([]RevivedToken, error) {
		return db.All(ctx, d, func(t *RevivedToken) []any { return []any{&t.ID, &t.Name, &t.Scope, &t.hash} },
			"SELECT id, name, scope, secret_hash FROM operator_tokens WHERE "+condition+" ORDER BY id")
	}
	if revived, err = tokens(backup, "revoked_at IS NULL"); err != nil || current == nil {
		return revived, false, err
	}
	// The replaced database may be damaged, or another one that never knew these tokens.
	working, badWorking := tokens(current, "revoked_at IS NULL")
	revoked, badRevoked := tokens(current, "revoked_at IS NOT NULL")
	revived = slices.DeleteFunc(revived, func(t RevivedToken) bool { return slices.Contains(working, t) })
	unknown := slices.ContainsFunc(revived, func(t RevivedToken) bool { return !slices.Contains(revoked, t) })
	return revived, badWorking == nil && badRevoked == nil && !unknown, nil
}
