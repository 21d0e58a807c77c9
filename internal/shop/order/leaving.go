package order

import (
	"cmp"
	"context"
	"maps"
	"math"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// lockCustomers makes each customer's orders and their leaving take turns. No id may repeat.
func lockCustomers(ctx context.Context, tx *db.Tx, userIDs ...string) error {
	var rows [][]any
	for _, id := range slices.Sorted(slices.Values(userIDs)) {
		rows = append(rows, []any{id, tx.Now()})
	}
	return tx.UpsertRows(ctx, "order_customers (id, last_order_at)", rows,
		db.Upsert{Key: "id", Set: "last_order_at = excluded.last_order_at"})
}

// closeCustomer stops a customer's orders, unless a later version of their account is known.
func closeCustomer(ctx context.Context, tx *db.Tx, user event.Leaver) error {
	return cmp.Or(lockCustomers(ctx, tx, user.UserID), tx.Exec(ctx,
		"UPDATE order_customers SET closed = TRUE, version = ? WHERE id = ? AND version <= ?",
		user.Version, user.UserID, user.Version))
}

// CloseAccount stops a user who is leaving from ordering, unless something of theirs is unfinished. It locks the
// customer before it looks, so no order can come between.
func (s *Service) CloseAccount(ctx context.Context, user event.Leaver) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if err := closeCustomer(ctx, tx, user); err != nil {
			return err
		}
		open, err := db.Value[int](ctx, tx, `SELECT COUNT(*) FROM orders WHERE (user_id = ? OR store_owner_id = ?)
			AND (unpaid = TRUE OR fulfilling = TRUE OR refund_pending = TRUE)`, user.UserID, user.UserID)
		if err != nil {
			return err
		}
		if open > 0 {
			return apperr.New(apperr.Conflict, "HAS_OPEN_ORDERS",
				"you have orders that are not closed, or that await a refund (%d); you can leave once they have ended", open)
		}
		balances, err := balancesOf(ctx, tx,
			db.Filter{}.And("store_id IN (SELECT id FROM order_stores WHERE owner_id = ?)", user.UserID))
		for _, id := range slices.Sorted(maps.Keys(balances)) {
			if owed := balances[id].Owed; owed != 0 {
				return apperr.New(apperr.Conflict, "BALANCE_NOT_SETTLED",
					"the balance of your store %s is %s won; you can leave once an admin has settled it", id, event.Won(owed))
			}
		}
		return err
	})
}

// reopenCustomer undoes only a close at an earlier version, so a late event cannot undo the next attempt to leave.
func reopenCustomer(ctx context.Context, tx *db.Tx, user event.Leaver) error {
	return cmp.Or(lockCustomers(ctx, tx, user.UserID), tx.Exec(ctx,
		"UPDATE order_customers SET closed = FALSE, version = ? WHERE id = ? AND version < ?",
		user.Version, user.UserID, user.Version))
}

// eraseCustomer closes a customer for good. The law keeps the records of paid orders, but not the addresses of others.
func eraseCustomer(ctx context.Context, tx *db.Tx, user event.Leaver) error {
	user.Version = math.MaxInt64
	if err := closeCustomer(ctx, tx, user); err != nil {
		return err
	}
	return tx.Exec(ctx, `DELETE FROM order_addresses
		WHERE order_id IN (SELECT id FROM orders WHERE user_id = ? AND sale IS NULL)`, user.UserID)
}

// recordYears is how long the law keeps the records of a sale.
const recordYears = 5

// pruneAddresses erases the addresses and the returns, with their notes, that the law no longer keeps. The orders stay.
func (s *Service) pruneAddresses(ctx context.Context, _ cron.Slot) error {
	const expired = "order_id IN (SELECT id FROM orders WHERE created_at < ? AND updated_at < ? AND fulfilling = FALSE)"
	before := s.db.Now().AddDate(-recordYears, 0, 0)
	if err := db.Prune[string](ctx, s.db, "order_addresses", "order_id", expired, before, before); err != nil {
		return err
	}
	return db.Prune[string](ctx, s.db, "order_returns", "id", expired, before, before)
}
