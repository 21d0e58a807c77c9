package bus

import (
	"context"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Attempt is one run of one subscription's handler for one event.
type Attempt struct {
	eventID      string
	Subscription string    `json:"subscription"`
	Number       int       `json:"attempt"`
	Outcome      Outcome   `json:"outcome" enum:"SUCCESS,FAILED,POSTPONED,INTERRUPTED,DEAD_LETTER"`
	Error        *string   `json:"error"`
	EndedAt      time.Time `json:"endedAt"`
}

var attempts = db.Source[Attempt]{
	From: "bus_attempts", Columns: "event_id, subscription, attempt, outcome, message, ended_at",
	Fields: func(a *Attempt) []any {
		return []any{&a.eventID, &a.Subscription, &a.Number, &a.Outcome, &a.Error, &a.EndedAt}
	},
}

// Pending returns those of the events that a subscription has yet to finish.
func Pending(ctx context.Context, q db.Querier, subscription string, eventIDs ...string) (map[string]bool, error) {
	return db.Pairs[string, bool](ctx, q, `SELECT event_id, TRUE FROM bus_deliveries
		WHERE subscription = ? AND event_id IN (?)`, subscription, db.List[string](eventIDs))
}

// CountPending counts the messages that a subscription has yet to finish.
func CountPending(ctx context.Context, q db.Querier, subscription string) (int, error) {
	return db.Value[int](ctx, q, "SELECT COUNT(*) FROM bus_deliveries WHERE subscription = ?", subscription)
}

// PendingFor returns the subscriptions that have yet to finish an event of a subject.
func PendingFor(ctx context.Context, q db.Querier, subject string) ([]string, error) {
	return db.Values[string](ctx, q, `SELECT DISTINCT d.subscription
		FROM bus_events e JOIN bus_deliveries d ON d.event_id = e.event_id WHERE e.subject = ?`, subject)
}

// CountBySubject returns how many of a topic's events are still kept for each of the subjects.
func CountBySubject(ctx context.Context, q db.Querier, topic string, subjects ...string) (map[string]int, error) {
	return db.Pairs[string, int](ctx, q, `SELECT subject, COUNT(*) FROM bus_events
		WHERE subject IN (?) AND topic = ? GROUP BY subject`, db.List[string](subjects), topic)
}

// LastAttempt returns a subscription's latest finished attempt at an event, or db.ErrNotFound.
func LastAttempt(ctx context.Context, q db.Querier, subscription, eventID string) (Attempt, error) {
	return attempts.One(ctx, q, "WHERE event_id = ? AND subscription = ? ORDER BY attempt DESC LIMIT 1",
		eventID, subscription)
}

// Await waits until a subscription, in any process, has finished with a committed event, and
// returns the last attempt: Succeeded or Dead.
func (b *Bus) Await(ctx context.Context, subscription, eventID string) (Attempt, error) {
	for {
		pending, err := Pending(ctx, b.db, subscription, eventID)
		if err != nil {
			return Attempt{}, err
		}
		if !pending[eventID] {
			return LastAttempt(ctx, b.db, subscription, eventID)
		}
		if !Pause(ctx, b.options.PollInterval) {
			return Attempt{}, ctx.Err()
		}
	}
}

// Journey is what one database knows about a subject, for an audit that spans several.
type Journey struct {
	// Events maps the id of each event that was stored since the time asked for to its topic.
	Events map[string]string
	// Pending are the subscriptions that have yet to finish an event of any age.
	Pending []string
}

// JourneyOf returns what a database holds of a subject.
func JourneyOf(ctx context.Context, q db.Querier, subject string, since time.Time) (j Journey, err error) {
	j.Events, err = db.Pairs[string, string](ctx, q,
		"SELECT event_id, topic FROM bus_events WHERE subject = ? AND created_at >= ?", subject, since)
	if err != nil {
		return j, err
	}
	j.Pending, err = PendingFor(ctx, q, subject)
	return j, err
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
