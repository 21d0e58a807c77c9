package bus

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/db"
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

// flush stores a commit's events and their deliveries, and moves its lanes on.
func (b *Bus) flush(ctx context.Context, tx *db.Tx, items []outboxItem) error {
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
			events = append(events, []any{
				e.ID, e.topic, e.Key, db.NullIfZero(e.Subject), db.NullIfZero(e.causeID),
				db.NullIfZero(e.position.TraceID), db.NullIfZero(e.position.SpanID), e.createdAt, e.payload,
			})
			for _, r := range routes[e.topic] {
				deliveries = append(deliveries, &enqueued{
					eventID: e.ID, subscription: r.subscription, lane: r.lane(e.Key), dueAt: new(e.createdAt.Add(e.Delay)),
				})
			}
		case item.owed != nil:
			deliveries = append(deliveries, item.owed)
		default:
			finished = append(finished, item.finishedLane)
		}
	}

	err = tx.InsertRows(ctx, "bus_events (event_id, topic, event_key, subject, cause_id, trace_id, span_id, created_at, payload)", events)
	if err != nil {
		return err
	}
	if err := moveLanes(ctx, tx, deliveries, finished); err != nil {
		return err
	}
	return b.insertDeliveries(ctx, tx, deliveries)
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
	all, err := db.All(ctx, tx, func(r *route) []any { return []any{&r.topic, &r.subscription, &r.ordered} },
		"SELECT topic, name, ordered FROM bus_subscriptions WHERE topic IN (?)", topics)
	for _, r := range all {
		routes[r.topic] = append(routes[r.topic], r)
	}
	return routes, err
}

func (b *Bus) insertDeliveries(ctx context.Context, tx *db.Tx, deliveries []*enqueued) error {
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
