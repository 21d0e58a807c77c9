package product

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

type knownStore struct {
	ownerID            string
	deleted, suspended bool
	version            int64
}

var knownStores = db.Source[knownStore]{
	From: "product_stores", Columns: "owner_id, deleted, suspended, version",
	Fields: func(s *knownStore) []any { return []any{&s.ownerID, &s.deleted, &s.suspended, &s.version} },
}

// syncStore asks Store about a store that is unknown or deleted here, since the event of its creation or restoration
// may not have arrived yet.
func (s *Service) syncStore(ctx context.Context, id string) error {
	known, err := knownStores.One(ctx, s.db, "WHERE id = ?", id)
	if !known.deleted && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	current, err := s.options.FindStore(ctx, id)
	if known.deleted && apperr.Is(err, apperr.Unavailable) {
		return nil
	}
	if err != nil {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return s.followStore(ctx, tx, current, current.DeletedAt != nil)
	})
}

const (
	// In MySQL each assignment sees those before it, so their order matters.
	retireProducts = `UPDATE products SET retired = (status = 'SELLING'), hidden = TRUE,
		status = CASE WHEN status = 'SELLING' THEN 'DISCONTINUED' ELSE status END,
		version = version + 1, updated_at = ? WHERE store_id = ?`
	reviveProducts = `UPDATE products SET status = CASE WHEN retired THEN 'SELLING' ELSE status END, retired = FALSE,
		hidden = FALSE, version = version + 1, updated_at = ? WHERE store_id = ?`
)

// followStore retires a deleted store's products, and revives those, and only those, when it is
// restored. It marks those of a suspended store, so that a sale need not read the store.
// It goes by the version, so a late store.deleted cannot hide a restored store.
func (s *Service) followStore(ctx context.Context, tx *db.Tx, e event.Store, deleted bool) error {
	err := tx.UpsertRows(ctx, "product_stores (id, owner_id, deleted, version)", [][]any{{e.StoreID, e.OwnerID, false, -1}},
		db.Upsert{Key: "id", Set: "version = product_stores.version"})
	if err != nil {
		return err
	}
	known, err := knownStores.One(ctx, tx, "WHERE id = ?", e.StoreID)
	if err != nil || known.version >= e.Version {
		return err
	}
	err = tx.Exec(ctx, "UPDATE product_stores SET deleted = ?, suspended = ?, version = ? WHERE id = ?",
		deleted, e.Suspended, e.Version, e.StoreID)
	if err != nil || (deleted == known.deleted && e.Suspended == known.suspended) {
		return err
	}

	// An UPDATE alone would lock in any order, and could deadlock with a release.
	_, err = db.Values[string](ctx, tx, "SELECT id FROM products WHERE store_id = ? ORDER BY id FOR UPDATE", e.StoreID)
	if err != nil {
		return err
	}
	if e.Suspended != known.suspended {
		err = tx.Exec(ctx, "UPDATE products SET store_suspended = ?, updated_at = ? WHERE store_id = ?",
			e.Suspended, tx.Now(), e.StoreID)
	}
	if err != nil || deleted == known.deleted {
		return err
	}
	cascade := reviveProducts
	if deleted {
		cascade = retireProducts
	}
	if changed, err := tx.Affect(ctx, cascade, tx.Now(), e.StoreID); err != nil || changed == 0 {
		return err
	}
	return event.Publish(ctx, s.bus, tx, announcementDue, announcement{StoreID: e.StoreID})
}

// announcementDue publishes product.updated for a store's products, a few at a time, so that
// hiding a large store is one quick statement.
const announcementDue bus.Topic[announcement] = "product.announcement.due"

const announcedAtOnce = 100

type announcement struct {
	StoreID string `json:"storeId"`
	After   string `json:"afterProductId"`
}

func (a announcement) About() string { return a.StoreID }

func (s *Service) announceProducts(ctx context.Context, tx *db.Tx, a announcement) error {
	some, err := products.All(ctx, tx, "WHERE store_id = ? AND id > ? AND "+notStaged+" ORDER BY id LIMIT ?",
		a.StoreID, a.After, announcedAtOnce)
	if err != nil {
		return err
	}
	for _, p := range some {
		if err := event.Publish(ctx, s.bus, tx, event.ProductUpdated, p.asEvent()); err != nil {
			return err
		}
		a.After = p.ID
	}
	if len(some) < announcedAtOnce {
		return nil
	}
	return event.Publish(ctx, s.bus, tx, announcementDue, a)
}
