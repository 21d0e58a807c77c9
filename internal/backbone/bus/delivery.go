package bus

import (
	"cmp"
	"context"
	"math"
	"strconv"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

const (
	dueIndex    = "bus_deliveries_due"
	leasedIndex = "bus_deliveries_leased"
	slotIndex   = "bus_deliveries_slot"

	skipLocked   = " LIMIT ? FOR UPDATE OF d SKIP LOCKED"
	whereDue     = "WHERE d.subscription = ? AND d.due_at <= ? ORDER BY d.due_at, d.event_id" + skipLocked
	whereExpired = "WHERE d.subscription = ? AND d.lease_until <= ? ORDER BY d.lease_until, d.event_id" + skipLocked
)

// delivery is one event that one subscription has yet to finish: a row of bus_deliveries, with its event.
type delivery struct {
	eventID, slot, leaseToken  string
	attempts, failures, deaths int // all attempts; those that used a retry; expired leases
	replay                     bool

	subject   string
	position  trace.Position
	createdAt time.Time
	payload   []byte
}

// deliveriesBy reads deliveries through one index. The hint, a comment to the other databases,
// keeps MySQL from scanning a small table and locking every row on the way.
func deliveriesBy(index string) db.Source[delivery] {
	return db.Source[delivery]{
		From: "bus_deliveries d JOIN bus_events e ON e.event_id = d.event_id",
		Columns: `/*+ JOIN_FIXED_ORDER() INDEX(d ` + index + `) */ d.event_id, COALESCE(d.slot, ''),
			COALESCE(d.lease_token, ''), d.attempts, d.failures, d.deaths, d.replay, COALESCE(e.subject, ''),
			COALESCE(e.trace_id, ''), COALESCE(e.span_id, ''), e.created_at, e.payload`,
		Fields: func(d *delivery) []any {
			return []any{
				&d.eventID, &d.slot, &d.leaseToken, &d.attempts, &d.failures, &d.deaths, &d.replay,
				&d.subject, &d.position.TraceID, &d.position.SpanID, &d.createdAt, &d.payload,
			}
		},
	}
}

// beginClaim tunes a PostgreSQL transaction for claiming. The idle timeout frees the rows that a frozen process has
// locked.
func (c *consumer) beginClaim(ctx context.Context, tx *db.Tx) error {
	if tx.Dialect() != db.Postgres {
		return nil
	}
	idle := c.bus.options.Lease
	if c.transact != nil {
		idle += c.Timeout
	}
	return cmp.Or(tx.PreferIndexes(ctx), tx.Queue(ctx, "SELECT set_config('idle_in_transaction_session_timeout', ?, true)",
		strconv.FormatInt(min(idle.Milliseconds(), math.MaxInt32), 10)))
}

// claimDue locks the deliveries that have waited longest. It selects by state and keeps no
// cursor, so an event that commits after one with a later id is not skipped.
func (c *consumer) claimDue(ctx context.Context, tx *db.Tx, limit int) ([]delivery, error) {
	return deliveriesBy(dueIndex).All(ctx, tx, whereDue, c.Name, tx.Now(), limit)
}

// claimExpired locks deliveries whose lease has expired. They have an index of their own, so
// that a dead worker's messages do not wait behind the backlog.
func (c *consumer) claimExpired(ctx context.Context, tx *db.Tx, limit int) ([]delivery, error) {
	return deliveriesBy(leasedIndex).All(ctx, tx, whereExpired, c.Name, tx.Now(), limit)
}

// acknowledge records the success of deliveries that tx has locked.
func (c *consumer) acknowledge(ctx context.Context, tx *db.Tx, done []delivery) error {
	if len(done) == 0 {
		return nil
	}
	ids := eventIDs(done)
	err := tx.Queue(ctx, `INSERT INTO bus_attempts (event_id, subscription, attempt, outcome, ended_at)
		SELECT event_id, subscription, attempts + 1, ?, ? FROM bus_deliveries WHERE subscription = ? AND event_id IN (?)`,
		Succeeded, tx.Now(), c.Name, ids)
	if err != nil {
		return err
	}
	for _, d := range done {
		if d.replay {
			if err := removeDeadLetter(ctx, tx, c.Name, d.eventID); err != nil {
				return err
			}
		}
	}
	c.countSuccesses(tx, len(done))
	return c.remove(ctx, tx, done)
}

func (c *consumer) countSuccesses(tx *db.Tx, count int) {
	tx.AfterCommit(func() {
		c.handled.Add(int64(count))
		c.bus.attempts.WithLabelValues(c.Name, string(Succeeded)).Add(float64(count))
	})
}

const deleteDeliveries = `DELETE /*+ INDEX(bus_deliveries PRIMARY) */ FROM bus_deliveries
	WHERE subscription = ? AND event_id IN (?)`

// remove deletes finished deliveries, so that the next message of each key becomes due.
func (c *consumer) remove(ctx context.Context, tx *db.Tx, finished []delivery) error {
	for _, d := range finished {
		if d.slot != "" {
			c.bus.outbox.Add(tx, outboxItem{finishedLane: laneOfSlot(d.slot)})
		}
	}
	return tx.Queue(ctx, deleteDeliveries, c.Name, eventIDs(finished))
}

func eventIDs(deliveries []delivery) db.List[string] {
	ids := make(db.List[string], len(deliveries))
	for i, d := range deliveries {
		ids[i] = d.eventID
	}
	return ids
}
