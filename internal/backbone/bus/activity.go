package bus

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Minute is what all processes on a database did in one minute.
type Minute struct {
	Start   time.Time
	Handled int64
	// Backlog is the peak number of pending messages, sampled every few seconds.
	Backlog int64
}

// Activity returns the latest minutes, oldest first. The last one is still under way.
func (b *Bus) Activity(ctx context.Context, minutes int) ([]Minute, error) {
	first := b.db.Now().Truncate(time.Minute).Add(-time.Duration(minutes-1) * time.Minute)
	stored, err := db.All(ctx, b.db, func(m *Minute) []any { return []any{&m.Start, &m.Handled, &m.Backlog} },
		`SELECT minute_at, SUM(handled), 0 FROM bus_throughput WHERE minute_at >= ? GROUP BY minute_at
		UNION ALL SELECT minute_at, 0, backlog FROM bus_backlog WHERE minute_at >= ?`, first, first)
	activity := make([]Minute, minutes)
	for i := range activity {
		activity[i].Start = first.Add(time.Duration(i) * time.Minute)
	}
	for _, m := range stored {
		if i := int(m.Start.Sub(first) / time.Minute); i < minutes { // another machine's clock may be ahead
			activity[i].Handled += m.Handled
			activity[i].Backlog += m.Backlog
		}
	}
	return activity, err
}

// NoteBacklog stores the number of pending messages, for Activity. An idle database is not written to.
func (b *Bus) NoteBacklog(ctx context.Context) error {
	backlog, err := db.Value[int64](ctx, b.db, "SELECT COUNT(*) FROM bus_deliveries")
	if err != nil || backlog == 0 {
		return err
	}
	return b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return tx.UpsertRows(ctx, "bus_backlog (minute_at, backlog)", [][]any{{tx.Now().Truncate(time.Minute), backlog}},
			db.Upsert{Key: "minute_at", Set: `backlog = CASE WHEN excluded.backlog > bus_backlog.backlog
				THEN excluded.backlog ELSE bus_backlog.backlog END`})
	})
}

// storeThroughput adds the consumers' successes to bus_throughput. If each handler's own transaction did that, they
// would all queue for one row.
func (b *Bus) storeThroughput(ctx context.Context, consumers map[string]*consumer) error {
	minute := b.db.Now().Truncate(time.Minute)
	var rows [][]any
	taken := map[*consumer]int64{}
	for _, name := range slices.Sorted(maps.Keys(consumers)) {
		c := consumers[name]
		if handled := c.handled.Swap(0); handled > 0 {
			rows, taken[c] = append(rows, []any{minute, name, handled}), handled
		}
	}
	if len(rows) == 0 {
		return nil
	}
	err := b.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return tx.UpsertRows(ctx, "bus_throughput (minute_at, subscription, handled)", rows,
			db.Upsert{Key: "minute_at, subscription", Set: "handled = bus_throughput.handled + excluded.handled"})
	})
	if err != nil {
		for c, handled := range taken {
			c.handled.Add(handled)
		}
	}
	return err
}

const throughputInterval = 10 * time.Second

func (b *Bus) storeLastThroughput(ctx context.Context, consumers map[string]*consumer) {
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopGrace)
	defer cancel()
	if err := b.storeThroughput(last, consumers); err != nil {
		b.options.Log.Warn("the last throughput figures were not stored", "error", err)
	}
}
