package bus

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// SubscriptionStats is the state of one subscription over all processes.
type SubscriptionStats struct {
	Name             string   `json:"name"`
	Topic            string   `json:"topic" doc:"* for several."`
	Ordered          bool     `json:"ordered"`
	Backlog          int64    `json:"backlog" doc:"Messages not yet finished, running and delayed ones included."`
	OldestAgeSeconds *float64 `json:"oldestAgeSeconds"`
	RatePerSecond    float64  `json:"ratePerSecond" doc:"Successes in this minute and the one before, stored every 10 s."`
	DeadLetters      int64    `json:"deadLetters"`
}

// Stats returns every registered subscription, by name.
func (b *Bus) Stats(ctx context.Context) ([]SubscriptionStats, error) {
	type row struct {
		SubscriptionStats
		oldest  *time.Time
		handled int64
	}
	now := b.db.Now()
	since := now.Truncate(time.Minute).Add(-time.Minute)
	rows, err := db.All(ctx, b.db, func(r *row) []any {
		return []any{&r.Name, &r.Topic, &r.Ordered, &r.Backlog, &r.oldest, &r.handled, &r.DeadLetters}
	}, `SELECT s.name, s.topic, s.ordered, COALESCE(owed.backlog, 0),
			(SELECT created_at FROM bus_events WHERE event_id = owed.oldest),
			(SELECT COALESCE(SUM(handled), 0) FROM bus_throughput WHERE minute_at >= ? AND subscription = s.name),
			(SELECT COUNT(*) FROM bus_dead_letters WHERE subscription = s.name)
		FROM (SELECT name, ordered, CASE WHEN COUNT(*) = 1 THEN MIN(topic) ELSE '*' END AS topic FROM bus_subscriptions GROUP BY name, ordered) s
		LEFT JOIN (SELECT subscription, COUNT(*) AS backlog, MIN(event_id) AS oldest FROM bus_deliveries GROUP BY subscription) owed
			ON owed.subscription = s.name
		ORDER BY s.name`, since)

	stats := make([]SubscriptionStats, len(rows))
	for i, r := range rows {
		stats[i] = r.SubscriptionStats
		stats[i].RatePerSecond = float64(r.handled) / now.Sub(since).Seconds()
		if r.oldest != nil {
			stats[i].OldestAgeSeconds = new(max(now.Sub(*r.oldest).Seconds(), 0))
		}
	}
	return stats, err
}

// CountDue returns how many of a subscription's messages have been free for a worker to take since before a
// time. It counts no further than limit, so a long backlog costs no more than a short one.
func CountDue(ctx context.Context, q db.Querier, subscription string, since time.Time, limit int) (int, error) {
	return db.Value[int](ctx, q, `SELECT COUNT(*) FROM
		(SELECT due_at FROM bus_deliveries WHERE subscription = ? AND due_at <= ? ORDER BY due_at LIMIT ?) due`, subscription, since, limit)
}

// storeThroughput adds up this process's successes apart from their transactions, which would
// otherwise all queue for one row.
func (b *Bus) storeThroughput(ctx context.Context) error {
	minute := b.db.Now().Truncate(time.Minute)
	var rows [][]any
	taken := map[*consumer]int64{}
	for _, name := range b.Subscriptions() {
		c := b.consumers[name]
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
