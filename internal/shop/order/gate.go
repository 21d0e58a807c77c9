package order

import (
	"context"
	"errors"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// gate says whether a store takes orders, and on what terms. Store closes it at one of the store's versions, and
// only news of a later version opens it again.
type gate struct {
	id, ownerID, name string
	closed, suspended bool
	terms             event.Terms
	version           int64
}

var gates = db.Source[gate]{
	From: "order_stores", Columns: "id, owner_id, name, closed, suspended, terms, version",
	Fields: func(g *gate) []any {
		return []any{&g.id, &g.ownerID, &g.name, &g.closed, &g.suspended, db.JSON(&g.terms), &g.version}
	},
}

func followStore(ctx context.Context, tx *db.Tx, e event.Store) error {
	g := gate{e.StoreID, e.OwnerID, e.Name, e.DeletedAt != nil, e.Suspended, e.Terms, e.Version}
	upsert := db.IfNewer("order_stores", "id", "closed", "suspended", "terms")
	// A gate that was stored without a name takes one at its own version too.
	upsert.Set = "name = CASE WHEN excluded.version >= order_stores.version THEN excluded.name ELSE order_stores.name END, " +
		upsert.Set
	return tx.UpsertRows(ctx, "order_stores ("+gates.Columns+")", [][]any{gates.Fields(&g)}, upsert)
}

// FollowStore takes news of a store ahead of its event, so that the very next order has its terms.
func (s *Service) FollowStore(ctx context.Context, store event.Store) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return followStore(ctx, tx, store) })
}

// syncStore asks Store about a store that is unknown or closed here, since the event of its creation or restoration may
// not have arrived yet. It also asks, once in each process, about one that was stored without its name.
func (s *Service) syncStore(ctx context.Context, id string) error {
	known, err := s.findGate(ctx, id)
	if err != nil && !errors.Is(err, db.ErrNotFound) {
		return err
	}
	isKnown := err == nil
	if isKnown && !known.closed && (known.name != "" || s.askedForName(id)) {
		return nil
	}
	current, err := s.options.FindStore(ctx, id)
	if isKnown && (apperr.Is(err, apperr.Unavailable) || apperr.Is(err, apperr.NotFound)) {
		return nil // it stays as it is
	}
	if err != nil || (known.closed && current.Version <= known.version) {
		return err
	}
	return s.FollowStore(ctx, current)
}

func (s *Service) askedForName(storeID string) bool {
	_, asked := s.namesAskedFor.LoadOrStore(storeID, true)
	return asked
}

func errNoStore() error {
	return apperr.New(apperr.NotFound, "STORE_NOT_FOUND", "there is no such store")
}

// managedStore returns the gate of a store that viewer manages, deleted or not.
func (s *Service) managedStore(ctx context.Context, viewer token.User, given string) (gate, error) {
	id, ok := event.ParseID(given)
	if !ok {
		return gate{}, errNoStore()
	}
	if err := s.syncStore(ctx, id); err != nil {
		return gate{}, err
	}
	store, err := s.findGate(ctx, id)
	if err == nil && !viewer.Manages(store.ownerID) {
		err = apperr.New(apperr.Forbidden, "FORBIDDEN", "this store belongs to another owner")
	}
	return store, err
}

func (g gate) checkOpen() error {
	switch {
	case g.closed:
		return apperr.New(apperr.Conflict, "STORE_CLOSED", "this store is deleted, and takes no orders")
	case g.suspended:
		return apperr.Because(apperr.Conflict, "STORE_CLOSED",
			apperr.Say("STORE_TAKES_NO_ORDERS", "this store is suspended, and takes no orders"))
	}
	return nil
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
				"the store has orders that are neither closed nor cancelled (%d); cancel them, or wait until they end", open)
		}
		return err
	})
}

// CountOpen returns how many of a store's orders are neither closed nor cancelled.
func CountOpen(ctx context.Context, q db.Querier, storeID string) (int, error) {
	return db.Value[int](ctx, q, `SELECT (SELECT COUNT(*) FROM orders WHERE unpaid = TRUE AND store_id = ?) +
		(SELECT COUNT(*) FROM orders WHERE fulfilling = TRUE AND store_id = ?)`, storeID, storeID)
}
