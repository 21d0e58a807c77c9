package bus

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

type agedEvent struct {
	id        string
	createdAt time.Time
	needed    bool
}

const eventIsNeeded = `EXISTS (SELECT 1 FROM bus_deliveries d WHERE d.event_id = e.event_id)
	OR EXISTS (SELECT 1 FROM bus_dead_letters l WHERE l.event_id = e.event_id)`

var agedEvents = db.Source[agedEvent]{
	From: "bus_events e", Columns: "e.event_id, e.created_at, " + eventIsNeeded,
	Fields: func(e *agedEvent) []any { return []any{&e.id, &e.createdAt, &e.needed} },
}

const prunedAtOnce = 500

var errReachedRecent = errors.New("reached the recent events")

// Prune removes, in small transactions, the events stored before a time, with their attempts. It
// keeps those that are still pending or are dead letters.
func (b *Bus) Prune(ctx context.Context, before time.Time) error {
	if err := b.dropOrphans(ctx); err != nil {
		return err
	}
	// Our own ids sort by time, so the walk needs no index of its own and ends at the first recent event.
	own := db.Filter{}.And("e.received IS NULL")
	idOf := func(e agedEvent) string { return e.id }
	err := db.Walk(ctx, b.db, agedEvents, own, "e.event_id", idOf, func(events []agedEvent) error {
		var finished db.List[string]
		for _, e := range events {
			if e.createdAt.Before(before) && !e.needed {
				finished = append(finished, e.id)
			}
		}
		err := b.removeEvents(ctx, finished)
		if err == nil && !events[len(events)-1].createdAt.Before(before) {
			return errReachedRecent
		}
		return err
	})
	if err != nil && !errors.Is(err, errReachedRecent) {
		return err
	}
	for more := true; more; {
		received, err := db.Values[string](ctx, b.db, `SELECT e.event_id FROM bus_events e
			WHERE e.received = TRUE AND e.created_at < ? AND NOT (`+eventIsNeeded+") LIMIT ?", before, prunedAtOnce)
		if err == nil {
			err = b.removeEvents(ctx, received)
		}
		if more = len(received) == prunedAtOnce; err != nil {
			return err
		}
	}
	return errors.Join(db.Prune[time.Time](ctx, b.db, "bus_throughput", "minute_at", "minute_at < ?", before),
		db.Prune[time.Time](ctx, b.db, "bus_backlog", "minute_at", "minute_at < ?", before))
}

// removeEvents locks the candidates and checks them again, because Receive can give an old event a new delivery. It
// keeps the ids that a broker could deliver again, so that the inbox still knows them for duplicates.
func (b *Bus) removeEvents(ctx context.Context, candidates db.List[string]) error {
	if len(candidates) == 0 {
		return nil
	}
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		_, err := db.Values[string](ctx, tx,
			"SELECT event_id FROM bus_events WHERE event_id IN (?) ORDER BY event_id FOR UPDATE", candidates)
		if err != nil {
			return err
		}
		finished, err := db.Values[string](ctx, tx,
			"SELECT e.event_id FROM bus_events e WHERE e.event_id IN (?) AND NOT ("+eventIsNeeded+")", candidates)
		if err != nil {
			return err
		}
		ids := db.List[string](finished)
		remembered, err := db.Values[string](ctx, tx, `SELECT event_id FROM bus_events
			WHERE event_id IN (?) AND topic IN (SELECT topic FROM bus_subscriptions WHERE remote = TRUE)`, ids)
		if err != nil {
			return err
		}
		rows := make([][]any, len(remembered))
		for i, id := range remembered {
			rows[i] = []any{id, tx.Now()}
		}
		refresh := db.Upsert{Key: "event_id", Set: "pruned_at = excluded.pruned_at"}
		if err := tx.UpsertRows(ctx, "bus_pruned_ids (event_id, pruned_at)", rows, refresh); err != nil {
			return err
		}
		if err := tx.Exec(ctx, "DELETE FROM bus_attempts WHERE event_id IN (?)", ids); err != nil {
			return err
		}
		return tx.Exec(ctx, "DELETE FROM bus_events WHERE event_id IN (?)", ids)
	})
}

// ForgetPruned forgets the ids of events that were pruned longer ago than any broker keeps them.
func (b *Bus) ForgetPruned(ctx context.Context, brokerKeeps time.Duration) error {
	return db.Prune[string](ctx, b.db, "bus_pruned_ids", "event_id", "pruned_at < ?", b.db.Now().Add(-brokerKeeps))
}
