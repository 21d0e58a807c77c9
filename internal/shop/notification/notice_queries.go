package notification

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var notices = db.Source[notice]{
	From: "notification_notices", Columns: "id, reader, kind, about, facts, created_at",
	Fields: func(n *notice) []any {
		return []any{&n.id, &n.reader, &n.kind, &n.about, db.JSON(&n.facts), &n.createdAt}
	},
}

// andAbout requires a notice to be about an id, on any occasion. It is a range, so that the unique index serves it:
// "0" is the character after "/".
func andAbout(f db.Filter, id string) db.Filter { return f.And("about >= ? AND about < ?", id, id+"0") }

// notify stores a notice and queues its mail and pushes, unless the notice exists already or its reader has left.
// In that last case MySQL still reports an insert, and the deliveries then find nothing to send.
func (s *Service) notify(ctx context.Context, tx *db.Tx, n notice) error {
	// Not the transaction's time, which is from before it waited for the order's lock.
	n.id, n.createdAt = event.NewID(), s.db.Now()
	fresh, err := tx.InsertIfNew(ctx, "INSERT INTO notification_notices ("+notices.Columns+`) SELECT ?, ?, ?, ?, ?, ?
		WHERE NOT EXISTS (SELECT 1 FROM notification_users WHERE id = ? AND version = ?)`,
		n.id, n.reader, n.kind, n.about, db.JSON(&n.facts), n.createdAt, n.reader, tombstone)
	if err != nil || !fresh {
		return err
	}
	return s.queueDeliveries(ctx, tx, n)
}

func countNotices(ctx context.Context, q db.Querier, about string, kinds ...Kind) (int, error) {
	return db.Value[int](ctx, q, "SELECT COUNT(*) FROM notification_notices WHERE about = ? AND kind IN (?)",
		about, db.List[Kind](kinds))
}

// findCurrent returns a notice and its order, if it has one. ErrNotFound means that it is gone or outdated.
func findCurrent(ctx context.Context, q db.Querier, id string) (n notice, order orderState, err error) {
	if n, err = notices.One(ctx, q, "WHERE id = ?", id); err != nil {
		return n, order, err
	}
	var outdated bool
	if n.orderID() == "" {
		outdated, err = isOutdatedForStore(ctx, q, n)
	} else {
		order, err = findOrder(ctx, q, n.orderID())
		outdated = order.outdates(n)
	}
	if err == nil && outdated {
		err = db.ErrNotFound
	}
	return n, order, err
}

// AddJobs adds the pruning of old notices.
func (s *Service) AddJobs(scheduler *cron.Scheduler, pruneCron string) {
	scheduler.Add(cron.Job{Name: "notification-prune", Expression: pruneCron, Missed: cron.RunOnce, Run: s.prune})
}

func (s *Service) prune(ctx context.Context, _ cron.Slot) error {
	before := s.db.Now().Add(-s.options.Retention)
	if err := db.Prune[string](ctx, s.db, "notification_notices", "id", "created_at < ?", before); err != nil {
		return err
	}
	if err := s.pruneLeavers(ctx); err != nil {
		return err
	}
	// Keep an order's stage as long as any of its notices, so that a late "please pay" is still suppressed.
	return db.Prune[string](ctx, s.db, "notification_orders", "id", `created_at < ? AND NOT EXISTS (SELECT 1
		FROM notification_notices WHERE about >= notification_orders.id AND about < CONCAT(notification_orders.id, '0'))`, before)
}
