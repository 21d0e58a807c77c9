package bus

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// ofAnySubscription lets the indexes of deliveries, which begin with the subscription, find a range of times.
const ofAnySubscription = "subscription IN (SELECT name FROM bus_subscriptions)"

// ClockRepairs fix the lease and due times that were set while the clock ran ahead.
func (b *Bus) ClockRepairs() []clock.Repair {
	// A lease is shortened, not ended: its holder may be alive, and then renews it.
	leases := clock.Column{
		Table: "bus_deliveries", Name: "lease_until", Where: ofAnySubscription,
		MaxAhead: b.options.Lease, ResetTo: b.options.Lease,
	}
	return []clock.Repair{{Of: "leases", Run: leases.Repair}, {Of: "messages", Run: b.repairDueTimes}}
}

// A delay can be of any length, so a distant due time does not prove a wrong clock. This query finds proof: a delay
// that began in the future, or one on a delivery that is never delayed (the head of a lane, a replay, or a message that
// was put back at the front of the queue).
const findWrongDueTime = `SELECT 1 FROM bus_deliveries d JOIN bus_events e ON e.event_id = d.event_id
	LEFT JOIN bus_attempts a ON a.event_id = d.event_id AND a.subscription = d.subscription AND a.attempt = d.attempts
	WHERE d.` + ofAnySubscription + ` AND d.due_at > ?
	AND (a.ended_at > ? OR (d.attempts = 0 AND (e.created_at > ? OR d.slot IS NOT NULL))
		OR a.outcome = ? OR d.due_at = e.created_at) LIMIT 1`

// Once the clock is known to have been wrong, every retry and every message for a broker is made due. An early attempt
// does no harm: a handler that must wait snoozes again. Only an event that was published with a delay under a correct
// clock keeps its time.
const resetDueTimes = `UPDATE bus_deliveries SET due_at = ? WHERE ` + ofAnySubscription + ` AND due_at > ?
	AND (attempts > 0 OR slot IS NOT NULL OR subscription IN (?)
		OR EXISTS (SELECT 1 FROM bus_events e WHERE e.event_id = bus_deliveries.event_id AND e.created_at > ?))`

func (b *Bus) repairDueTimes(ctx context.Context, d *db.DB) (int64, error) {
	horizon := clock.Horizon(d)
	found, err := db.Values[int](ctx, d, findWrongDueTime, horizon, horizon, horizon, Dead)
	if err != nil || len(found) == 0 {
		return 0, err
	}
	var forwarders db.List[string]
	for name, c := range b.consumers {
		if c.forward != nil {
			forwarders = append(forwarders, name)
		}
	}
	return db.Returning(ctx, d, func(ctx context.Context, tx *db.Tx) (int64, error) {
		return tx.Affect(ctx, resetDueTimes, tx.Now(), horizon, forwarders, horizon)
	})
}
