package bus

import (
	"context"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// DeliverByID makes one attempt at one event of a subscription made with HandleCall. It replaces Run where an outside
// queue says which event to take. The delivery's row decides whether the event is due, so duplicates from the queue do
// no harm. It returns when to try again, or the zero time once the delivery is finished.
func (b *Bus) DeliverByID(ctx context.Context, subscription, eventID string) (again time.Time, err error) {
	c, token := b.consumers[subscription], uuid.NewString()
	leased, err := db.Returning(ctx, b.db, func(ctx context.Context, tx *db.Tx) ([]delivery, error) {
		if err := c.beginClaim(ctx, tx); err != nil {
			return nil, err
		}
		found, err := deliveriesBy("PRIMARY").All(ctx, tx,
			"WHERE d.event_id = ? AND d.subscription = ? AND (d.due_at <= ? OR d.lease_until <= ?) FOR UPDATE OF d",
			eventID, c.Name, tx.Now(), tx.Now())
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

	again, err = db.Value[time.Time](ctx, b.db,
		"SELECT COALESCE(due_at, lease_until) FROM bus_deliveries WHERE event_id = ? AND subscription = ?", eventID, c.Name)
	if errors.Is(err, db.ErrNotFound) {
		return time.Time{}, nil
	}
	if again.IsZero() { // it waits behind another of its key
		again = b.db.Now()
	}
	return again, err
}

// Unclaimed returns, oldest first, the due events for which the outside queue probably holds no message: replayed dead
// letters, events that have reached the head of their lane, and events that have been due for longer than lostAfter. It
// leaves out those that the subscription `forwarder` has yet to send to the queue.
func (b *Bus) Unclaimed(ctx context.Context, subscription, forwarder string, lostAfter time.Duration,
	limit int) ([]string, error) {
	now := b.db.Now()
	const forwarded = `SELECT d.event_id FROM bus_deliveries d WHERE d.subscription = ?
		AND NOT EXISTS (SELECT 1 FROM bus_deliveries f WHERE f.event_id = d.event_id AND f.subscription = ?)`
	expired, err := db.Values[string](ctx, b.db, forwarded+` AND d.lease_until <= ?
		ORDER BY d.lease_until, d.event_id LIMIT ?`, subscription, forwarder, now.Add(-lostAfter), limit)
	if err != nil {
		return nil, err
	}
	due, err := db.Values[string](ctx, b.db, forwarded+` AND d.due_at <= ?
		AND (d.replay = TRUE OR d.slot IS NOT NULL OR d.due_at <= ?) ORDER BY d.due_at, d.event_id LIMIT ?`,
		subscription, forwarder, now, now.Add(-lostAfter), limit-len(expired))
	return append(expired, due...), err
}

// QueueInbox returns one subscription's Inbox for a queue such as SQS. A queue deletes a message once it is stored here
// and, unlike Kafka, cannot replay it, so the ids of pruned events need not be kept.
func (b *Bus) QueueInbox(subscription string) Inbox {
	c := b.consumers[subscription]
	in := b.Inbox([]string{subscription}, c.topics)
	c.remote = false
	return in
}
