package store

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var stores = db.Source[Store]{
	From: "stores", Columns: "id, owner_id, name, status, version, created_at, deleted_at",
	Fields: func(s *Store) []any {
		return []any{&s.ID, &s.OwnerID, &s.Name, &s.Status, &s.Version, &s.CreatedAt, &s.DeletedAt}
	},
}

// Find returns a store, deleted or not.
func Find(ctx context.Context, q db.Querier, id string) (Store, error) {
	return oneStore(ctx, q, "WHERE id = ?", id)
}

func lockStore(ctx context.Context, tx *db.Tx, id string) (Store, error) {
	return oneStore(ctx, tx, "WHERE id = ? FOR UPDATE", id)
}

func oneStore(ctx context.Context, q db.Querier, clause, given string) (Store, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := stores.One(ctx, q, clause, id)
	return found, db.IfMissing(err, apperr.New(apperr.NotFound, "STORE_NOT_FOUND", "there is no such store"))
}

func insertStore(ctx context.Context, tx *db.Tx, s Store) error {
	return tx.Exec(ctx, "INSERT INTO stores (id, owner_id, name, status, version, created_at) VALUES (?, ?, ?, ?, ?, ?)",
		s.ID, s.OwnerID, s.Name, s.Status, s.Version, s.CreatedAt)
}

func updateStore(ctx context.Context, tx *db.Tx, s Store) error {
	return tx.Exec(ctx, "UPDATE stores SET name = ?, status = ?, version = ?, deleted_at = ? WHERE id = ?",
		s.Name, s.Status, s.Version, s.DeletedAt, s.ID)
}

// Walk visits every store, for the audit across services.
func Walk(ctx context.Context, q db.Querier, visit func([]Store) error) error {
	return db.Walk(ctx, q, stores, db.Filter{}, "id", func(s Store) string { return s.ID }, visit)
}
