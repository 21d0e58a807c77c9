package notification

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// findOrder returns the zero state for an order of which nothing is known.
func findOrder(ctx context.Context, q db.Querier, id string) (orderState, error) {
	fields := func(o *orderState) []any { return []any{&o.stage, &o.storeName, &o.orderName, db.JSON(&o.progress)} }
	found, err := db.One(ctx, q, fields,
		"SELECT stage, store_name, order_name, COALESCE(progress, '{}') FROM notification_orders WHERE id = ?", id)
	return found, db.IfMissing(err, nil)
}

// advanceOrders locks orders in the order given, moves those that are behind news.stage up to it, and gives them the
// names that they lack.
func advanceOrders(ctx context.Context, tx *db.Tx, news orderState, ids ...string) error {
	rows := make([][]any, len(ids))
	for i, id := range ids {
		rows[i] = []any{id, news.stage, news.storeName, news.orderName, tx.Now()}
	}
	return tx.UpsertRows(ctx, "notification_orders (id, stage, store_name, order_name, created_at)", rows, db.Upsert{
		Key: "id", Set: `stage = CASE WHEN excluded.stage > notification_orders.stage
			THEN excluded.stage ELSE notification_orders.stage END,
			store_name = COALESCE(NULLIF(notification_orders.store_name, ''), excluded.store_name, notification_orders.store_name),
			order_name = COALESCE(notification_orders.order_name, excluded.order_name)`,
	})
}

func saveProgress(ctx context.Context, tx *db.Tx, orderID string, p progress) error {
	return tx.Exec(ctx, "UPDATE notification_orders SET progress = ? WHERE id = ?", db.JSON(&p), orderID)
}
