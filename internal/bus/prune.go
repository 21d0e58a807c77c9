package bus

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/db"
)

type agedEvent struct {
	id        string
	createdAt time.Time
	needed    bool
}

var agedEvents = db.Source[agedEvent]{
	From: "bus_events e",
	Columns: `e.event_id, e.created_at, EXISTS (SELECT 1 FROM bus_deliveries d WHERE d.event_id = e.event_id)
		OR EXISTS (SELECT 1 FROM bus_dead_letters l WHERE l.event_id = e.event_id)`,
	Fields: func(e *agedEvent) []any { return []any{&e.id, &e.createdAt, &e.needed} },
}

var errReachedRecent = errors.New("reached the recent events")

// Prune removes, in small transactions, the events published before a time, with their
// attempts. It keeps those that are still owed or are dead letters.
func (b *Bus) Prune(ctx context.Context, before time.Time) error {
	// Ids sort by time, so the walk needs no index of its own and ends at the first recent event.
	err := db.Walk(ctx, b.db, agedEvents, db.Filter{}, "e.event_id", func(e agedEvent) string { return e.id }, func(events []agedEvent) error {
		var finished db.List[string]
		for _, e := range events {
			if e.createdAt.Before(before) && !e.needed {
				finished = append(finished, e.id)
			}
		}
		err := b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
			if err := tx.Exec(ctx, "DELETE FROM bus_attempts WHERE event_id IN (?)", finished); err != nil {
				return err
			}
			return tx.Exec(ctx, "DELETE FROM bus_events WHERE event_id IN (?)", finished)
		})
		if err == nil && !events[len(events)-1].createdAt.Before(before) {
			return errReachedRecent
		}
		return err
	})
	if err != nil && !errors.Is(err, errReachedRecent) {
		return err
	}
	return db.Prune[time.Time](ctx, b.db, "bus_throughput", "minute_at", "minute_at < ?", before)
}
