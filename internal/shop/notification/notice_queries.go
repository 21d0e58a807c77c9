package notification

import (
	"context"
	"slices"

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
func (s *Service) notify(ctx context.Context, tx *db.Tx, n notice) error {
	return s.notifyAll(ctx, tx, []causedNotice{{n, ctx}})
}

// causedNotice is a notice with the context of the event that calls for it, whose trace its mail and pushes join.
type causedNotice struct {
	notice
	cause context.Context
}

func (s *Service) notifyAll(ctx context.Context, tx *db.Tx, due []causedNotice) error {
	if len(due) == 0 {
		return nil
	}
	left, err := db.Values[string](ctx, tx, "SELECT id FROM notification_users WHERE id IN (?) AND version = ?",
		db.List[string](event.IDs(due, func(n causedNotice) string { return n.reader })), tombstone)
	if err != nil {
		return err
	}
	due = slices.DeleteFunc(due, func(n causedNotice) bool { return slices.Contains(left, n.reader) })
	rows := make([][]any, len(due))
	for i := range due {
		n := &due[i]
		// Not the transaction's time, which is from before it waited for the order's lock.
		n.id, n.createdAt = event.NewID(), s.db.Now()
		rows[i] = []any{n.id, n.reader, n.kind, n.about, db.JSON(&n.facts), n.createdAt}
	}
	fresh, err := tx.InsertNewRows(ctx, "notification_notices ("+notices.Columns+")", rows)
	for i := 0; i < len(due) && err == nil; i++ {
		if fresh[i] {
			err = s.queueDeliveries(due[i].cause, tx, due[i].notice)
		}
	}
	return err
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
