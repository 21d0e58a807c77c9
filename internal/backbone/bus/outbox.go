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
	// owed is a delivery of an event that is stored already.
	owed *enqueued
	// finishedLane is a lane whose first delivery is done.
	finishedLane string
}

// enqueued is a delivery about to be stored.
type enqueued struct {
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

func routeFields(r *route) []any { return []any{&r.topic, &r.subscription, &r.ordered} }

const eventColumns = "bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, payload)"

func (e *event) row() []any {
	return []any{
		e.ID, e.topic, e.Key, db.NullIfZero(e.Subject), db.NullIfZero(e.causeID),
		db.NullIfZero(e.position.TraceID), db.NullIfZero(e.position.SpanID), e.createdAt, e.payload,
	}
}

func (e *event) owedTo(r route) *enqueued {
	return &enqueued{eventID: e.ID, subscription: r.subscription, lane: r.lane(e.Key), dueAt: new(e.createdAt.Add(e.Delay))}
}

// flush stores a commit's events and their deliveries, and moves its lanes on.
func (b *Bus) flush(ctx context.Context, tx *db.Tx, items []outboxItem) error {
	if e := items[0].published; e != nil && e.Key == "" && len(items) == 1 && tx.Dialect() == db.Postgres {
		return b.flushUnkeyed(ctx, tx, e)
	}
	routes, err := routesOf(ctx, tx, items)
	if err != nil {
		return err
	}
	var (
		events     = make([][]any, 0, len(items))
		deliveries = make([]*enqueued, 0, len(items))
		finished   []string
	)
	for _, item := range items {
		switch e := item.published; {
		case e != nil:
			events = append(events, e.row())
			for _, r := range routes[e.topic] {
				deliveries = append(deliveries, e.owedTo(r))
			}
		case item.owed != nil:
			deliveries = append(deliveries, item.owed)
		default:
			finished = append(finished, item.finishedLane)
		}
	}

	err = tx.InsertRows(ctx, eventColumns, events)
	if err != nil {
		return err
	}
	return b.enqueue(ctx, tx, deliveries, finished)
}

// flushUnkeyed is flush for one event that can join no lane. On PostgreSQL round trips are the
// cost, and this needs no answer, so it travels with the commit.
func (b *Bus) flushUnkeyed(ctx context.Context, tx *db.Tx, e *event) error {
	for _, c := range b.consumers {
		if slices.Contains(c.topics, e.topic) {
			tx.AfterCommit(c.wakeUp)
		}
	}
	return tx.Queue(ctx, `WITH stored AS (INSERT INTO `+eventColumns+` VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?))
		INSERT INTO bus_deliveries (event_id, subscription, due_at) SELECT ?, name, ? FROM bus_subscriptions WHERE topic = ?`,
		append(e.row(), e.ID, e.createdAt.Add(e.Delay), e.topic)...)
}

// routesOf reads the subscriptions at every commit: a cache could miss one that another
// process has just registered, and lose it an event.
func routesOf(ctx context.Context, tx *db.Tx, items []outboxItem) (map[string][]route, error) {
	routes := map[string][]route{}
	var topics db.List[string]
	for _, item := range items {
		if item.published == nil {
			continue
		}
		if _, seen := routes[item.published.topic]; !seen {
			routes[item.published.topic] = nil
			topics = append(topics, item.published.topic)
		}
	}
	if len(topics) == 0 {
		return routes, nil
	}
	all, err := db.All(ctx, tx, routeFields, "SELECT topic, name, ordered FROM bus_subscriptions WHERE topic IN (?)", topics)
	for _, r := range all {
		routes[r.topic] = append(routes[r.topic], r)
	}
	return routes, err
}

// enqueue moves the lanes on, and stores the deliveries in their places.
func (b *Bus) enqueue(ctx context.Context, tx *db.Tx, deliveries []*enqueued, finishedLanes []string) error {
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
