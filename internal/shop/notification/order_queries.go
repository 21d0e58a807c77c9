package notification

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

var orders = db.Source[orderState]{
	From: "notification_orders", Columns: "id, stage, store_name, order_name, progress",
	Fields: func(o *orderState) []any {
		return []any{&o.id, &o.stage, &o.storeName, &o.orderName, db.JSON(&o.progress)}
	},
}

// findOrder returns the zero state for an order of which nothing is known.
func findOrder(ctx context.Context, q db.Querier, id string) (orderState, error) {
	found, err := orders.One(ctx, q, "WHERE id = ?", id)
	return found, db.IfMissing(err, nil)
}

// advanceOrders does in the database what orderState.with does, and returns the orders as they then are. It locks them
// in id order, because the batches of other topics hold the same orders in another sequence.
func advanceOrders(ctx context.Context, tx *db.Tx, learnt map[string]orderState) (map[string]*orderState, error) {
	ids := slices.Sorted(maps.Keys(learnt))
	rows := make([][]any, len(ids))
	for i, id := range ids {
		rows[i] = []any{id, learnt[id].stage, learnt[id].storeName, learnt[id].orderName, tx.Now()}
	}
	err := tx.UpsertRows(ctx, "notification_orders (id, stage, store_name, order_name, created_at)", rows, db.Upsert{
		Key: "id", Set: `stage = CASE WHEN excluded.stage > notification_orders.stage
			THEN excluded.stage ELSE notification_orders.stage END,
			store_name = COALESCE(NULLIF(notification_orders.store_name, ''), excluded.store_name, notification_orders.store_name),
			order_name = COALESCE(notification_orders.order_name, excluded.order_name)`,
	})
	if err != nil {
		return nil, err
	}
	known, err := orders.All(ctx, tx, "WHERE id IN (?)", db.List[string](ids))
	return db.ByKey(known, func(o orderState) string { return o.id }), err
}

// saveProgress stores that of locked orders.
func saveProgress(ctx context.Context, tx *db.Tx, locked map[string]*orderState) error {
	var rows [][]any
	for _, o := range locked {
		rows = append(rows, []any{o.id, o.stage, db.JSON(&o.progress), tx.Now()})
	}
	return tx.UpsertRows(ctx, "notification_orders (id, stage, progress, created_at)", rows,
		db.Upsert{Key: "id", Set: "progress = excluded.progress"})
}
