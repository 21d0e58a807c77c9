package bus

import (
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// outboxItem is one thing that a transaction leaves for its commit. Exactly one field is set.
type outboxItem struct {
	published *event
	// delivery is a new delivery of an event that is already stored.
	delivery *newDelivery
	// finishedLane is a lane whose first delivery is done.
	finishedLane string
	// acknowledged is a lease whose message has succeeded.
	acknowledged *Lease
}

// newDelivery is a delivery about to be stored.
type newDelivery struct {
	eventID, subscription string
	lane                  string // "" when order does not matter
	slot                  *string
	dueAt                 *time.Time
	replayAfter           int // the attempts made so far, for a dead letter's replay
}

type route struct {
	topic, subscription string
	ordered             bool
}

func (r route) newDelivery(eventID, key string, dueAt time.Time) *newDelivery {
	return &newDelivery{eventID: eventID, subscription: r.subscription, lane: r.lane(key), dueAt: &dueAt}
}

const eventColumns = "bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, payload)"

func (e *event) row() []any {
	return []any{
		e.ID, e.topic, e.Key, db.NullIfZero(e.Subject), db.NullIfZero(e.causeID),
		db.NullIfZero(e.position.TraceID), db.NullIfZero(e.position.SpanID), e.createdAt, e.payload,
	}
}

// flush stores a commit's events, their deliveries and its leases' successes, and advances its lanes.
func (b *Bus) flush(ctx context.Context, tx *db.Tx, items []outboxItem) error {
	if e := items[0].published; e != nil && e.Key == "" && e.handledBy == nil && len(items) == 1 &&
		tx.Dialect() == db.Postgres {
		return b.flushUnkeyed(ctx, tx, e)
	}
	routes, err := routesOf(ctx, tx, items)
	if err != nil {
		return err
	}
	var (
		events       = make([][]any, 0, len(items))
		deliveries   = make([]*newDelivery, 0, len(items))
		finished     []string
		successes    [][]any
		acknowledged = map[string]db.List[string]{}
	)
	for _, item := range items {
		switch e := item.published; {
		case e != nil:
			events = append(events, e.row())
			for _, r := range routes[e.topic] {
				if !slices.Contains(e.handledBy, r.subscription) {
					deliveries = append(deliveries, r.newDelivery(e.ID, e.Key, e.createdAt.Add(e.Delay)))
				}
			}
			for _, name := range e.handledBy {
				successes = append(successes, []any{e.ID, name, 1, Succeeded, tx.Now()})
			}
		case item.acknowledged != nil:
			name, d := item.acknowledged.consumer.Name, item.acknowledged.delivery
			successes = append(successes, []any{d.eventID, name, d.attempts + 1, Succeeded, tx.Now()})
			acknowledged[name] = append(acknowledged[name], d.eventID)
		case item.delivery != nil:
			deliveries = append(deliveries, item.delivery)
		default:
			finished = append(finished, item.finishedLane)
		}
	}

	if err := tx.InsertRows(ctx, eventColumns, events); err != nil {
		return err
	}
	if err := tx.InsertRows(ctx, "bus_attempts (event_id, subscription, attempt, outcome, ended_at)", successes); err != nil {
		return err
	}
	for name, ids := range acknowledged {
		if err := tx.Exec(ctx, deleteDeliveries, name, ids); err != nil {
			return err
		}
	}
	return b.enqueue(ctx, tx, deliveries, finished)
}

// flushUnkeyed is the fast path of flush on PostgreSQL, for one event with no key. Its single statement needs no
// answer, so it is sent with the commit and saves the round trips.
func (b *Bus) flushUnkeyed(ctx context.Context, tx *db.Tx, e *event) error {
	for _, c := range b.consumers {
		if slices.Contains(c.topics, e.topic) {
			tx.AfterCommit(c.wakeUp)
		}
	}
	return tx.Queue(ctx, `WITH stored AS (INSERT INTO `+eventColumns+` VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?))
		INSERT INTO bus_deliveries (event_id, subscription, due_at)
		SELECT ?, name, ? FROM bus_subscriptions WHERE topic = ?`,
		append(e.row(), e.ID, e.createdAt.Add(e.Delay), e.topic)...)
}

// routesOf reads the subscriptions at every commit: a cache could miss one that another
// process has just registered, and lose it an event.
func routesOf(ctx context.Context, tx *db.Tx, items []outboxItem) (map[string][]route, error) {
	var topics db.List[string]
	for _, item := range items {
		if e := item.published; e != nil && !slices.Contains(topics, e.topic) {
			topics = append(topics, e.topic)
		}
	}
	if len(topics) == 0 {
		return nil, nil
	}
	all, err := db.All(ctx, tx, func(r *route) []any { return []any{&r.topic, &r.subscription, &r.ordered} },
		"SELECT topic, name, ordered FROM bus_subscriptions WHERE topic IN (?)", topics)
	routes := map[string][]route{}
	for _, r := range all {
		routes[r.topic] = append(routes[r.topic], r)
	}
	return routes, err
}

// enqueue advances the lanes, and stores the deliveries in their slots.
func (b *Bus) enqueue(ctx context.Context, tx *db.Tx, deliveries []*newDelivery, finishedLanes []string) error {
	if err := moveLanes(ctx, tx, deliveries, finishedLanes); err != nil {
		return err
	}
	rows := make([][]any, len(deliveries))
	woken := map[*consumer]bool{nil: true}
	for i, d := range deliveries {
		rows[i] = []any{d.eventID, d.subscription, d.slot, d.dueAt, d.replayAfter, d.replayAfter > 0}
		if c := b.consumers[d.subscription]; !woken[c] && d.dueAt != nil {
			woken[c] = true
			tx.AfterCommit(c.wakeUp)
		}
	}
	return tx.InsertRows(ctx, "bus_deliveries (event_id, subscription, slot, due_at, attempts, replay)", rows)
}
