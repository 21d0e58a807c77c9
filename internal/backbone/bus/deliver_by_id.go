package bus

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// DeliverByID makes one attempt at one event of a subscription made with HandleCall, for a process
// that a queue tells which to take, in place of Run. The delivery's row stays the truth, so the
// queue may repeat itself. It returns when to try again, or the zero time once nothing is owed.
func (b *Bus) DeliverByID(ctx context.Context, subscription, eventID string) (again time.Time, err error) {
	c, token := b.consumers[subscription], uuid.NewString()
	leased, err := db.Returning(ctx, b.db, func(ctx context.Context, tx *db.Tx) ([]delivery, error) {
		if err := c.beginClaim(ctx, tx); err != nil {
			return nil, err
		}
		found, err := deliveriesBy("PRIMARY").All(ctx, tx,
			"WHERE d.event_id = ? AND d.subscription = ? AND (d.due_at <= ? OR d.lease_until <= ?) FOR UPDATE OF d", eventID, c.Name, tx.Now(), tx.Now())
		if err == nil && len(found) > 0 && found[0].leaseToken != "" {
			found, err = c.takeOver(ctx, tx, found)
		}
		if err != nil || len(found) == 0 {
			return nil, err
		}
		return found, tx.Queue(ctx, leaseDeliveries, tx.Now().Add(b.options.Lease), token, c.Name, eventIDs(found))
	})
	if err != nil {
		return again, err
	}
	for _, d := range leased {
		d.leaseToken = token
		(&Lease{consumer: c, delivery: d}).serve(ctx)
	}

	again, err = db.Value[time.Time](ctx, b.db, "SELECT COALESCE(due_at, lease_until) FROM bus_deliveries WHERE event_id = ? AND subscription = ?", eventID, c.Name)
	if errors.Is(err, db.ErrNotFound) {
		return time.Time{}, nil
	}
	if again.IsZero() { // it waits behind another of its key
		again = b.db.Now()
	}
	return again, err
}

// Unclaimed returns, oldest first, events that no message of a queue is likely to summon, though
// the subscription `forwarder` does not owe them: dead letters that are being replayed, those whose
// turn among their key's has come, and those that have been free to take for longer than patience.
func (b *Bus) Unclaimed(ctx context.Context, subscription, forwarder string, patience time.Duration, limit int) ([]string, error) {
	now := b.db.Now()
	const handedOver = " AND NOT EXISTS (SELECT 1 FROM bus_deliveries f WHERE f.event_id = d.event_id AND f.subscription = ?)"
	lapsed, err := db.Values[string](ctx, b.db, "SELECT d.event_id FROM bus_deliveries d WHERE d.subscription = ? AND d.lease_until <= ?"+
		handedOver+" ORDER BY d.lease_until, d.event_id LIMIT ?", subscription, now.Add(-patience), forwarder, limit)
	if err != nil {
		return nil, err
	}
	due, err := db.Values[string](ctx, b.db, `SELECT d.event_id FROM bus_deliveries d WHERE d.subscription = ? AND d.due_at <= ?
		AND (d.replay = TRUE OR d.slot IS NOT NULL OR d.due_at <= ?)`+handedOver+" ORDER BY d.due_at, d.event_id LIMIT ?",
		subscription, now, now.Add(-patience), forwarder, limit-len(lapsed))
	return append(lapsed, due...), err
}

// QueueInbox is the Inbox of one subscription for a queue, whose messages are deleted once they are
// stored. Unlike a log's, they do not come back, so their ids need not outlive the pruned events.
func (b *Bus) QueueInbox(subscription string) Inbox {
	c := b.consumers[subscription]
	in := b.Inbox([]string{subscription}, c.topics)
	c.remote = false
	return in
}
