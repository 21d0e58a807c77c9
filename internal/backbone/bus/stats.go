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
	}, `SELECT s.name, s.topic, s.ordered, COALESCE(pending.backlog, 0),
			(SELECT created_at FROM bus_events WHERE event_id = pending.oldest),
			(SELECT COALESCE(SUM(handled), 0) FROM bus_throughput WHERE minute_at >= ? AND subscription = s.name),
			(SELECT COUNT(*) FROM bus_dead_letters WHERE subscription = s.name)
		FROM (SELECT name, ordered, CASE WHEN COUNT(*) = 1 THEN MIN(topic) ELSE '*' END AS topic
			FROM bus_subscriptions GROUP BY name, ordered) s
		LEFT JOIN (SELECT subscription, COUNT(*) AS backlog, MIN(event_id) AS oldest
			FROM bus_deliveries GROUP BY subscription) pending ON pending.subscription = s.name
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

// CountDue returns how many of a subscription's messages were already due at a time. It counts no further than limit,
// so a long backlog costs no more than a short one.
func CountDue(ctx context.Context, q db.Querier, subscription string, since time.Time, limit int) (int, error) {
	return db.Value[int](ctx, q, `SELECT COUNT(*) FROM (SELECT due_at FROM bus_deliveries
		WHERE subscription = ? AND due_at <= ? ORDER BY due_at LIMIT ?) due`, subscription, since, limit)
}

// QueueState counts one subscription's unfinished messages.
type QueueState struct {
	// Backlog counts the messages that it has yet to finish, and Retrying those of them that it has tried.
	Backlog, Retrying int64
	// DeadLetters leaves out those that are back in the backlog.
	DeadLetters int64
	// NextDue is when its earliest waiting message may be taken, or nil if none waits for a time.
	NextDue *time.Time
}

// QueueStates returns the QueueState of each of the subscriptions. It is zero for one with no unfinished messages.
func QueueStates(ctx context.Context, d *db.DB, subscriptions []string) (map[string]QueueState, error) {
	type row struct {
		name string
		QueueState
	}
	states, names := map[string]QueueState{}, db.List[string](subscriptions)
	err := d.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		dead, err := db.Pairs[string, int64](ctx, tx, `SELECT subscription, COUNT(*) FROM bus_dead_letters
			WHERE subscription IN (?) AND replaying = FALSE GROUP BY subscription`, names)
		if err != nil {
			return err
		}
		for name, count := range dead {
			states[name] = QueueState{DeadLetters: count}
		}
		pending, err := db.All(ctx, tx, func(r *row) []any { return []any{&r.name, &r.Backlog, &r.Retrying, &r.NextDue} },
			`SELECT subscription, COUNT(*), COUNT(NULLIF(attempts, 0)), MIN(due_at) FROM bus_deliveries
			WHERE subscription IN (?) GROUP BY subscription`, names)
		for _, r := range pending {
			r.DeadLetters = dead[r.name]
			states[r.name] = r.QueueState
		}
		return err
	})
	return states, err
}

// Wait says how long a subscription's messages are kept waiting.
type Wait struct {
	Subscription string
	// Overdue is the longest that a message has been due. Unlike the oldest message's age, it leaves out delays that
	// are on purpose.
	Overdue time.Duration
	// Worked says that a worker holds one of its messages, or has finished one lately.
	Worked bool
}

// Waits returns the Wait of every registered subscription, by name. It reads only the ends of indexes.
func Waits(ctx context.Context, d *db.DB, lately time.Duration) ([]Wait, error) {
	type row struct {
		name                       string
		due, firstLease, lastLease *time.Time
		handled                    int
	}
	now := d.Now()
	fields := func(r *row) []any { return []any{&r.name, &r.due, &r.firstLease, &r.lastLease, &r.handled} }
	rows, err := db.All(ctx, d, fields, `SELECT s.name,
			(SELECT MIN(due_at) FROM bus_deliveries WHERE subscription = s.name AND due_at IS NOT NULL),
			(SELECT MIN(lease_until) FROM bus_deliveries WHERE subscription = s.name AND lease_until IS NOT NULL),
			(SELECT MAX(lease_until) FROM bus_deliveries WHERE subscription = s.name AND lease_until IS NOT NULL),
			(SELECT COUNT(*) FROM bus_throughput WHERE minute_at >= ? AND subscription = s.name)
		FROM (SELECT DISTINCT name FROM bus_subscriptions) s ORDER BY s.name`, now.Add(-lately).Truncate(time.Minute))

	waits := make([]Wait, len(rows))
	for i, r := range rows {
		waits[i] = Wait{Subscription: r.name, Worked: r.handled > 0 || (r.lastLease != nil && r.lastLease.After(now))}
		for _, since := range []*time.Time{r.due, r.firstLease} {
			if since != nil {
				waits[i].Overdue = max(waits[i].Overdue, now.Sub(*since))
			}
		}
	}
	return waits, err
}
