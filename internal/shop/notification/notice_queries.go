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

// notify stores a notice and queues its mail and pushes, unless the notice exists already.
func (s *Service) notify(ctx context.Context, tx *db.Tx, n notice) error {
	// Not the transaction's time, which is from before it waited for the order's lock.
	n.id, n.createdAt = event.NewID(), s.db.Now()
	fresh, err := tx.InsertIfNew(ctx, "INSERT INTO notification_notices ("+notices.Columns+") VALUES (?, ?, ?, ?, ?, ?)",
		n.id, n.reader, n.kind, n.about, db.JSON(&n.facts), n.createdAt)
	if err != nil || !fresh {
		return err
	}
	return s.queueDeliveries(ctx, tx, n)
}

// findCurrent returns a notice, or ErrNotFound if it has been pruned or its order has outdated it.
func findCurrent(ctx context.Context, q db.Querier, id string) (notice, error) {
	n, err := notices.One(ctx, q, "WHERE id = ?", id)
	if err != nil {
		return n, err
	}
	if outdated, err := isOutdated(ctx, q, n); err != nil || !outdated {
		return n, err
	}
	return n, db.ErrNotFound
}

func isOutdated(ctx context.Context, q db.Querier, n notice) (bool, error) {
	if !n.kind.outdatedAt(ended) {
		return false, nil
	}
	reached, err := db.Value[stage](ctx, q, "SELECT stage FROM notification_orders WHERE id = ?", n.about)
	return err == nil && n.kind.outdatedAt(reached), db.IfMissing(err, nil)
}

// advanceOrders locks orders in the order given, and moves those that are behind a stage up to it.
func advanceOrders(ctx context.Context, tx *db.Tx, to stage, ids ...string) error {
	rows := make([][]any, len(ids))
	for i, id := range ids {
		rows[i] = []any{id, to, tx.Now()}
	}
	return tx.UpsertRows(ctx, "notification_orders (id, stage, created_at)", rows, db.Upsert{
		Key: "id", Set: `stage = CASE WHEN excluded.stage > notification_orders.stage
			THEN excluded.stage ELSE notification_orders.stage END`,
	})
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
	// Keep an order's stage as long as any of its notices, so that a late "please pay" is still suppressed.
	return db.Prune[string](ctx, s.db, "notification_orders", "id",
		"created_at < ? AND NOT EXISTS (SELECT 1 FROM notification_notices WHERE about = notification_orders.id)", before)
}
