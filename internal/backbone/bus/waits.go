package bus

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Wait says how long a subscription's messages are kept waiting.
type Wait struct {
	Subscription string
	// Overdue is the longest that a message has been free for a worker to take. Unlike the age of
	// the oldest, it leaves out those that are delayed on purpose.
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
	rows, err := db.All(ctx, d, func(r *row) []any { return []any{&r.name, &r.due, &r.firstLease, &r.lastLease, &r.handled} },
		`SELECT s.name,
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
