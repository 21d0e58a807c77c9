package order

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// gate says whether a store takes orders. Store closes it at one of the store's versions, and
// only news of a later version opens it again.
type gate struct {
	ownerID string
	closed  bool
	version int64
}

var gates = db.Source[gate]{
	From: "order_stores", Columns: "owner_id, closed, version",
	Fields: func(g *gate) []any { return []any{&g.ownerID, &g.closed, &g.version} },
}

func followStore(ctx context.Context, tx *db.Tx, e event.Store) error {
	return tx.UpsertRows(ctx, "order_stores (id, owner_id, closed, version)",
		[][]any{{e.StoreID, e.OwnerID, e.DeletedAt != nil, e.Version}}, db.IfNewer("order_stores", "id", "closed"))
}

// syncStore asks Store about a store that is unknown or closed here, since the event of its creation or restoration may
// not have arrived yet.
func (s *Service) syncStore(ctx context.Context, id string) error {
	known, err := gates.One(ctx, s.db, "WHERE id = ?", id)
	if !known.closed && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	current, err := s.options.FindStore(ctx, id)
	if known.closed && (apperr.Is(err, apperr.Unavailable) || apperr.Is(err, apperr.NotFound)) {
		return nil // it stays closed
	}
	if err != nil || (known.closed && current.Version <= known.version) {
		return err
	}
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return followStore(ctx, tx, current) })
}

// passGate holds the gate open until tx ends, and returns the store's owner.
func passGate(ctx context.Context, tx *db.Tx, storeID string) (ownerID string, err error) {
	g, err := gates.One(ctx, tx, "WHERE id = ? FOR SHARE", storeID)
	if err == nil && g.closed {
		err = apperr.New(apperr.Conflict, "STORE_CLOSED", "this store is deleted, and takes no orders")
	}
	return g.ownerID, err
}

// CloseGate stops a store from taking orders, unless it has an open one. It locks the gate before it counts, so no
// order can come between. A call for an outdated version of the store changes nothing.
func (s *Service) CloseGate(ctx context.Context, store event.Store) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if err := followStore(ctx, tx, store); err != nil {
			return err
		}
		closed, err := tx.Affect(ctx, "UPDATE order_stores SET closed = TRUE WHERE id = ? AND version = ?",
			store.StoreID, store.Version)
		if err != nil || closed == 0 {
			return err
		}
		open, err := CountOpen(ctx, tx, store.StoreID)
		if err == nil && open > 0 {
			err = apperr.New(apperr.Conflict, "STORE_HAS_OPEN_ORDERS",
				"the store has unpaid or refunding orders (%d); cancel them, or wait until they end", open)
		}
		return err
	})
}

// CountOpen returns how many of a store's orders are unpaid, which includes those being refunded.
func CountOpen(ctx context.Context, q db.Querier, storeID string) (int, error) {
	return db.Value[int](ctx, q, "SELECT COUNT(*) FROM orders WHERE unpaid = TRUE AND store_id = ?", storeID)
}
