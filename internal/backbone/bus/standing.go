package bus

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Standing is what one subscription has not got through.
type Standing struct {
	// Backlog counts the messages that it has yet to finish, and Retrying those of them that it has tried.
	Backlog, Retrying int64
	// DeadLetters leaves out those that are back in the backlog.
	DeadLetters int64
	// NextDue is when its earliest waiting message may be taken, or nil if none waits for a time.
	NextDue *time.Time
}

// Standings returns the Standing of each of some subscriptions. It is zero for one that is owed nothing.
func Standings(ctx context.Context, d *db.DB, subscriptions []string) (map[string]Standing, error) {
	type row struct {
		name string
		Standing
	}
	standings, names := map[string]Standing{}, db.List[string](subscriptions)
	err := d.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		owed, err := db.All(ctx, tx, func(r *row) []any { return []any{&r.name, &r.Backlog, &r.Retrying, &r.NextDue} },
			`SELECT subscription, COUNT(*), COUNT(NULLIF(attempts, 0)), MIN(due_at) FROM bus_deliveries
			WHERE subscription IN (?) GROUP BY subscription`, names)
		if err != nil {
			return err
		}
		for _, r := range owed {
			standings[r.name] = r.Standing
		}
		dead, err := db.All(ctx, tx, func(r *row) []any { return []any{&r.name, &r.DeadLetters} },
			"SELECT subscription, COUNT(*) FROM bus_dead_letters WHERE subscription IN (?) AND replaying = FALSE GROUP BY subscription", names)
		for _, r := range dead {
			standing := standings[r.name]
			standing.DeadLetters = r.DeadLetters
			standings[r.name] = standing
		}
		return err
	})
	return standings, err
}

// TracedSubjects returns those of the subjects of which any event is still kept.
func TracedSubjects(ctx context.Context, q db.Querier, subjects ...string) (map[string]bool, error) {
	traced := make(map[string]bool, len(subjects))
	for _, subject := range subjects { // one query for all would read every event of a long crawl
		kept, err := db.Value[bool](ctx, q, "SELECT EXISTS (SELECT 1 FROM bus_events WHERE subject = ?)", subject)
		if err != nil {
			return nil, err
		}
		traced[subject] = kept
	}
	return traced, nil
}
