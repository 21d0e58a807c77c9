package product

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// groupKey names a group. Two stores may use the same name.
type groupKey struct{ storeID, name string }

func (p Product) groupKey() groupKey { return groupKey{p.StoreID, valueOf(p.Group)} }

// sharesLimitWith reports whether the units of other count towards p's limit. A limit of 1 on every size is one unit in
// all, while a limit on one colour alone leaves the other colours out.
func (p Product) sharesLimitWith(other Product) bool {
	return p.ID == other.ID || (p.Group != nil && p.groupKey() == other.groupKey() && other.MaxPerCustomer != nil)
}

// overLimit returns the first product of which an order would give its customer more than they may have, or "".
// Its lines' products and their groups must be locked. Unless one of them has a limit, it costs no query.
func overLimit(ctx context.Context, tx *db.Tx, order event.NewOrder, shelf map[string]*Product,
	unstored []Reservation) (string, error) {
	if !slices.ContainsFunc(order.Items, func(item event.Item) bool { return shelf[item.ProductID].MaxPerCustomer != nil }) {
		return "", nil
	}
	units, err := unitsHeldBy(ctx, tx, order.UserID, unstored)
	if err != nil {
		return "", err
	}
	for _, item := range order.Items {
		units[item.ProductID] += item.Qty
	}
	for _, item := range event.Merge(order.Items) {
		p := shelf[item.ProductID]
		if p.MaxPerCustomer == nil {
			continue
		}
		counted := []Product{*p}
		if p.Group != nil {
			if counted, err = productsOfGroup(ctx, tx, p.groupKey()); err != nil {
				return "", err
			}
		}
		var total int64
		for _, other := range counted {
			if p.sharesLimitWith(other) {
				total += units[other.ID]
			}
		}
		if total > *p.MaxPerCustomer {
			return p.ID, nil
		}
	}
	return "", nil
}

// unitsHeldBy returns, by product, the units of a customer's orders that are neither cancelled nor back in stock.
func unitsHeldBy(ctx context.Context, q db.Querier, userID string, unstored []Reservation) (map[string]int64, error) {
	held, err := reservations.All(ctx, q, "WHERE user_id = ? AND status IN (?, ?)", userID, Reserved, Confirmed)
	for _, r := range unstored {
		if *r.userID == userID {
			held = append(held, r)
		}
	}
	units := map[string]int64{}
	for _, r := range held {
		for _, item := range r.Out() {
			units[item.ProductID] += item.Qty
		}
	}
	return units, err
}

// lockLimitedGroups makes two orders for different sizes take turns, which the locks of their products would not.
func lockLimitedGroups(ctx context.Context, tx *db.Tx, locked map[string]*Product) error {
	var keys []groupKey
	for _, p := range locked {
		if p.Group != nil && p.MaxPerCustomer != nil {
			keys = append(keys, p.groupKey())
		}
	}
	slices.SortFunc(keys, func(a, b groupKey) int {
		return cmp.Or(cmp.Compare(a.storeID, b.storeID), cmp.Compare(a.name, b.name))
	})
	var rows [][]any
	for _, key := range slices.Compact(keys) {
		rows = append(rows, []any{key.storeID, key.name})
	}
	return tx.UpsertRows(ctx, "product_group_locks (store_id, group_name)", rows,
		db.Upsert{Key: "store_id, group_name", Set: "store_id = product_group_locks.store_id"})
}

// forgetCustomer unlinks a user who has left from their reservations.
func forgetCustomer(ctx context.Context, tx *db.Tx, e event.Leaver) error {
	return tx.Exec(ctx, "UPDATE reservations SET user_id = NULL WHERE user_id = ?", e.UserID)
}
