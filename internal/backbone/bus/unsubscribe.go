package bus

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// Registered returns the names of the subscriptions that any process has stored, sorted.
func Registered(ctx context.Context, q db.Querier) ([]string, error) {
	return db.Values[string](ctx, q, "SELECT DISTINCT name FROM bus_subscriptions ORDER BY name")
}

// Unsubscribe removes a subscription that no process runs any longer, with its pending messages and dead letters, and
// returns how many those were. Unless drop is set, it refuses if there are any. A process that still has the
// subscription registers it again.
func (b *Bus) Unsubscribe(ctx context.Context, name string, drop bool) (dropped int64, err error) {
	for _, g := range b.dynamic {
		if id, isMember := g.idOf(name); isMember {
			return 0, apperr.New(apperr.Conflict, "SUBSCRIPTION_IN_USE",
				"%s belongs to %s %d; delete that instead", name, g.Name, id)
		}
	}
	return db.Returning(ctx, b.db, func(ctx context.Context, tx *db.Tx) (int64, error) {
		known, err := Registered(ctx, tx)
		if err == nil && !slices.Contains(known, name) {
			err = apperr.New(apperr.NotFound, "SUBSCRIPTION_NOT_FOUND",
				"there is no subscription %q; there are %s", name, strings.Join(known, ", "))
		}
		if err != nil {
			return 0, err
		}
		dropped, err := removeSubscription(ctx, tx, name)
		if err == nil && dropped > 0 && !drop {
			return 0, apperr.New(apperr.Conflict, "SUBSCRIPTION_IS_OWED",
				"%s is still owed messages (%d); let a server with its settings send them, or add --drop to lose them",
				name, dropped)
		}
		return dropped, err
	})
}

// removeSubscription and dropMessages check only their last statement: once one fails, the later ones return its error.
func removeSubscription(ctx context.Context, tx *db.Tx, name string) (dropped int64, err error) {
	_ = tx.Exec(ctx, "DELETE FROM bus_subscriptions WHERE name = ?", name)
	return dropMessages(ctx, tx, name)
}

func dropMessages(ctx context.Context, tx *db.Tx, name string) (dropped int64, err error) {
	pending, _ := tx.Affect(ctx, "DELETE FROM bus_deliveries WHERE subscription = ? AND replay = FALSE", name)
	_ = tx.Exec(ctx, "DELETE FROM bus_deliveries WHERE subscription = ?", name)
	dead, _ := tx.Affect(ctx, "DELETE FROM bus_dead_letters WHERE subscription = ?", name)
	_ = tx.Exec(ctx, "DELETE FROM bus_lanes WHERE lane >= ? AND lane < ?", name+" ", name+"!")
	return pending + dead, resolveDeadLetterAlerts(ctx, tx, name)
}

// dropOrphans removes the deliveries of subscriptions that are gone. Publishing takes no lock on a subscription, so a
// commit that races with its removal can leave a delivery behind.
func (b *Bus) dropOrphans(ctx context.Context) error {
	gone, err := db.Values[string](ctx, b.db, `SELECT d.subscription
		FROM (SELECT DISTINCT subscription FROM bus_deliveries) d
		WHERE NOT EXISTS (SELECT 1 FROM bus_subscriptions s WHERE s.name = d.subscription)`)
	if err != nil || len(gone) == 0 {
		return err
	}
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		known, err := Registered(ctx, tx)
		for _, name := range gone {
			if err == nil && !slices.Contains(known, name) {
				_, err = dropMessages(ctx, tx, name)
			}
		}
		return err
	})
}
