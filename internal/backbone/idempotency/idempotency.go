// Package idempotency gives a repeated request its first answer. The answer commits with the
// request's effects, so no crash can leave one without the other.
package idempotency

import (
	"context"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"errors"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

//go:embed migrations
var migrations embed.FS

// Schema returns the package's migrations.
func Schema() db.Schema { return db.Schema{Name: "once", Files: migrations} }

// Key identifies a request.
type Key struct {
	// Scope keeps apart the keys of different callers or purposes.
	Scope, Name string
	// Request describes what is asked. The same name with another request is refused.
	Request string
}

func (k Key) hash() string { return digest(k.Scope + "\x00" + k.Name) }

func digest(s string) string {
	sum := sha256.Sum256([]byte(s))
	return hex.EncodeToString(sum[:])
}

type answer[T any] struct {
	Value   T             `json:"value,omitzero"`
	Refusal *apperr.Error `json:"refusal,omitempty"`
}

// Do runs work in a transaction, unless one of the keys has an answer already. A concurrent
// request with the same key waits for the first.
//
// A conflict is an answer too: a trigger that was refused as a duplicate must not start a late
// crawl when it is delivered again. Any other error stores nothing, so the request may be fixed
// and sent again.
func Do[T any](ctx context.Context, w db.Writer, keys []Key, work func(context.Context, *db.Tx) (T, error)) (T, error) {
	if len(keys) == 0 {
		return db.Returning(ctx, w, work)
	}
	given, err := db.Returning(ctx, w, func(ctx context.Context, tx *db.Tx) (answer[T], error) {
		fresh, first, err := claim[T](ctx, tx, keys)
		if err == nil && first == nil {
			first, err = attempt(ctx, tx, work)
		}
		if err != nil {
			return answer[T]{}, err
		}
		for _, hash := range fresh {
			err := tx.Exec(ctx, "UPDATE idempotency_keys SET answer = ? WHERE key_hash = ?", db.JSON(first), hash)
			if err != nil {
				return answer[T]{}, err
			}
		}
		return *first, nil
	})
	if err == nil && given.Refusal != nil {
		err = given.Refusal
	}
	return given.Value, err
}

// KeyReused refuses a key that was first sent with another request.
func KeyReused() error {
	return apperr.New(apperr.Conflict, "IDEMPOTENCY_KEY_REUSED",
		"this Idempotency-Key was first sent with another request; use a new key")
}

// claim takes the keys up to the first that has an answer, and returns those that were new.
func claim[T any](ctx context.Context, tx *db.Tx, keys []Key) (fresh []string, first *answer[T], err error) {
	for _, key := range keys {
		fingerprint := digest(key.Request)
		inserted, err := tx.InsertIfNew(ctx,
			"INSERT INTO idempotency_keys (key_hash, fingerprint, answer, created_at) VALUES (?, ?, '', ?)",
			key.hash(), fingerprint, tx.Now())
		if err != nil {
			return nil, nil, err
		}
		if inserted {
			fresh = append(fresh, key.hash())
			continue
		}
		stored, err := db.One(ctx, tx, func(a *answer[T]) []any { return []any{db.JSON(a)} },
			"SELECT answer FROM idempotency_keys WHERE key_hash = ? AND fingerprint = ?", key.hash(), fingerprint)
		return fresh, &stored, db.IfMissing(err, KeyReused())
	}
	return fresh, nil, nil
}

func attempt[T any](ctx context.Context, tx *db.Tx, work func(context.Context, *db.Tx) (T, error)) (*answer[T], error) {
	var value T
	err := tx.Try(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		value, err = work(ctx, tx)
		return err
	})
	if refusal, ok := errors.AsType[*apperr.Error](err); ok && refusal.Kind == apperr.Conflict {
		return &answer[T]{Refusal: refusal}, nil
	}
	return &answer[T]{Value: value}, err
}

// Prune forgets the keys first seen before a time.
func Prune(ctx context.Context, d *db.DB, before time.Time) error {
	return db.Prune[string](ctx, d, "idempotency_keys", "key_hash", "created_at < ?", before)
}

// Erase empties the stored answers that hold a text, such as a user's id, and forgets what their requests were. The
// keys stay taken, so a repeat is refused as KeyReused and never runs twice. It reads every stored answer.
func Erase(ctx context.Context, tx *db.Tx, text string) error {
	holding := db.Filter{}.AndContains("answer", text)
	// Reading first spares MySQL from locking each row that it looks at.
	hashes, err := db.Values[string](ctx, tx, "SELECT key_hash FROM idempotency_keys"+holding.Where(), holding.Args()...)
	for some := range slices.Chunk(hashes, 500) {
		if err == nil {
			err = tx.Exec(ctx, "UPDATE idempotency_keys SET fingerprint = '', answer = '{}' WHERE key_hash IN (?)",
				db.List[string](some))
		}
	}
	return err
}
