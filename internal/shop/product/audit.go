package product

import (
	"context"
	"maps"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Checks returns the invariants that Product can check alone.
func Checks() []audit.Check {
	return []audit.Check{
		{Name: "shop.stock-equals-its-ledger", Run: checkStock},
		{Name: "shop.reservation-equals-its-ledger", Run: checkReservations},
		audit.Query("shop.ledger-has-its-reservation", "stock_ledger of order",
			"stock moved for an order that has no reservation",
			`SELECT DISTINCT order_id FROM stock_ledger l WHERE order_id IS NOT NULL
			AND NOT EXISTS (SELECT 1 FROM reservations r WHERE r.order_id = l.order_id)`),
	}
}

func checkStock(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return walkCounts(ctx, tx, func(some []stockCount) error {
		for _, c := range some {
			if c.stock < 0 || c.stock != c.ledger {
				found("products "+c.productID, "its stock is %d and its ledger adds up to %d", c.stock, c.ledger)
			}
		}
		return nil
	})
}

func checkReservations(ctx context.Context, tx *db.Tx, found audit.Found) error {
	return WalkReservations(ctx, tx, func(some []Reservation) error {
		var ids db.List[string]
		unexplained := map[string]map[string]int64{} // order -> product -> units
		for _, r := range some {
			ids, unexplained[r.OrderID] = append(ids, r.OrderID), map[string]int64{}
			for _, item := range r.Out() {
				unexplained[r.OrderID][item.ProductID] += item.Qty
			}
		}
		movements, err := ledger.All(ctx, tx, "WHERE order_id IN (?)", ids)
		for _, m := range movements {
			unexplained[*m.OrderID][m.ProductID] += m.Delta
		}
		for _, r := range some {
			maps.DeleteFunc(unexplained[r.OrderID], func(_ string, units int64) bool { return units == 0 })
			if err == nil && len(unexplained[r.OrderID]) > 0 {
				found("reservations "+r.OrderID,
					"it is %s, but the ledger has moved other units for it than that implies", r.Status)
			}
		}
		return err
	})
}

// CountOffered returns how many of a store's products are on sale or on show, and how many are hidden.
func CountOffered(ctx context.Context, q db.Querier, storeID string) (offered, hidden int, err error) {
	both, err := db.One(ctx, q, func(n *[2]int) []any { return []any{&n[0], &n[1]} },
		`SELECT COUNT(CASE WHEN status = 'SELLING' OR NOT hidden THEN 1 END), COUNT(CASE WHEN hidden THEN 1 END)
		FROM products WHERE store_id = ? AND `+notStaged, storeID)
	return both[0], both[1], err
}
