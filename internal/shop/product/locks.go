package product

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// To avoid deadlocks, a batch of orders locks its products and then its reservations, each in id order.

const lockedAtOnce = 1024

func lockToReserve(ctx context.Context, tx *db.Tx, batch []event.NewOrder) error {
	var items []event.Item
	for _, e := range batch {
		items = append(items, e.Items...)
	}
	return lockItems(ctx, tx, items)
}

func lockToRelease(ctx context.Context, tx *db.Tx, batch []event.CancelledOrder) error {
	var items []event.Item
	for _, e := range batch {
		items = append(items, e.Items...)
	}
	if err := lockItems(ctx, tx, items); err != nil {
		return err
	}
	return lockReservations(ctx, tx, batch)
}

func lockItems(ctx context.Context, tx *db.Tx, items []event.Item) error {
	ids := productIDs(items)
	for i := range ids {
		ids[i], _ = event.ParseID(ids[i]) // a cancellation's items are not validated
	}
	slices.Sort(ids)
	for some := range slices.Chunk(slices.Compact(ids), lockedAtOnce) {
		if _, err := lockProducts(ctx, tx, some); err != nil {
			return err
		}
	}
	return nil
}

func lockReservations[T event.Message](ctx context.Context, tx *db.Tx, batch []T) error {
	_, err := db.Values[string](ctx, tx, `SELECT order_id FROM reservations WHERE order_id IN (?)
		ORDER BY order_id FOR UPDATE`, db.List[string](event.IDs(batch, T.About)))
	return err
}
