package bus

import (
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

	whereDue    = "WHERE d.subscription = ? AND d.due_at <= ? ORDER BY d.due_at, d.event_id LIMIT ? FOR UPDATE OF d SKIP LOCKED"
	whereLapsed = "WHERE d.subscription = ? AND d.lease_until <= ? ORDER BY d.lease_until, d.event_id LIMIT ? FOR UPDATE OF d SKIP LOCKED"
)

// delivery is one event that one subscription owes.
type delivery struct {
	eventID, slot, leaseToken  string
	attempts, failures, deaths int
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
		Columns: `/*+ JOIN_FIXED_ORDER() INDEX(d ` + index + `) */ d.event_id, COALESCE(d.slot, ''), COALESCE(d.lease_token, ''),
			d.attempts, d.failures, d.deaths, d.replay, COALESCE(e.subject, ''),
			COALESCE(e.trace_id, ''), COALESCE(e.span_id, ''), e.created_at, e.payload`,
		Fields: func(d *delivery) []any {
			return []any{
				&d.eventID, &d.slot, &d.leaseToken, &d.attempts, &d.failures, &d.deaths, &d.replay,
				&d.subject, &d.position.TraceID, &d.position.SpanID, &d.createdAt, &d.payload,
			}
		},
	}
}

// beginClaim prepares a PostgreSQL transaction for claiming. A plan made while the queue was
// empty would go on scanning it when it is full, and a frozen process would keep its rows
// locked for ever. The penalty on scans would also get a handler's every scan compiled, so JIT is off.
func (c *consumer) beginClaim(ctx context.Context, tx *db.Tx) error {
	if tx.Dialect() != db.Postgres {
		return nil
	}
	idle := c.bus.options.Lease
	if c.transact != nil {
		idle += c.Timeout
	}
	return tx.Queue(ctx, `SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
		set_config('jit', 'off', true), set_config('idle_in_transaction_session_timeout', ?, true)`, strconv.FormatInt(min(idle.Milliseconds(), math.MaxInt32), 10))
}

// claimDue locks the deliveries that have waited longest. It selects by state and keeps no
// cursor, so an event that commits after one with a later id is not skipped.
func (c *consumer) claimDue(ctx context.Context, tx *db.Tx, limit int) ([]delivery, error) {
	return deliveriesBy(dueIndex).All(ctx, tx, whereDue, c.Name, tx.Now(), limit)
}

// claimLapsed locks deliveries whose lease has run out. They have an index of their own, so
// that a dead worker's messages do not wait behind the backlog.
func (c *consumer) claimLapsed(ctx context.Context, tx *db.Tx, limit int) ([]delivery, error) {
	return deliveriesBy(leasedIndex).All(ctx, tx, whereLapsed, c.Name, tx.Now(), limit)
}
