package bus

import (
	"context"
	"encoding/json"
	"time"

	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/fault"
	"github.com/pabal-dev/pabal/internal/text"
	"github.com/pabal-dev/pabal/internal/trace"
)

// Attempt is one try of one subscription at one event.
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
	ids, err := db.Values[string](ctx, q, "SELECT event_id FROM bus_deliveries WHERE subscription = ? AND event_id IN (?)",
		subscription, db.List[string](eventIDs))
	pending := make(map[string]bool, len(ids))
	for _, id := range ids {
		pending[id] = true
	}
	return pending, err
}

// CountBySubject returns how many of a topic's events are still kept for each of the subjects.
func CountBySubject(ctx context.Context, q db.Querier, topic string, subjects ...string) (map[string]int, error) {
	found, err := db.Values[string](ctx, q, "SELECT subject FROM bus_events WHERE subject IN (?) AND topic = ?", db.List[string](subjects), topic)
	counts := make(map[string]int, len(found))
	for _, subject := range found {
		counts[subject]++
	}
	return counts, err
}

// LastAttempt returns a subscription's latest finished attempt at an event, or db.ErrNotFound.
func LastAttempt(ctx context.Context, q db.Querier, subscription, eventID string) (Attempt, error) {
	return attempts.One(ctx, q, "WHERE event_id = ? AND subscription = ? ORDER BY attempt DESC LIMIT 1", eventID, subscription)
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

// TracedEvent is an event with all that has happened to it.
type TracedEvent struct {
	EventID   string          `json:"eventId"`
	Topic     string          `json:"topic"`
	Key       string          `json:"key"`
	Subject   *string         `json:"subject"`
	CauseID   *string         `json:"causeId" doc:"The event whose handler published this one."`
	TraceID   string          `json:"traceId"`
	CreatedAt time.Time       `json:"createdAt"`
	Payload   json.RawMessage `json:"payload"`
	Attempts  []Attempt       `json:"attempts" nullable:"false"`
	Pending   []string        `json:"pending" nullable:"false" doc:"Subscriptions that have yet to finish it."`
}

var tracedEvents = db.Source[TracedEvent]{
	From: "bus_events", Columns: "event_id, topic, event_key, subject, cause_id, trace_id, created_at, payload",
	Fields: func(e *TracedEvent) []any {
		return []any{&e.EventID, &e.Topic, &e.Key, &e.Subject, &e.CauseID, &e.TraceID, &e.CreatedAt, db.JSON(&e.Payload)}
	},
}

// Trace returns, oldest first, the events of a subject (such as a crawl run), of a W3C trace
// id, or of the trace that an event id belongs to.
func (b *Bus) Trace(ctx context.Context, id string, paging db.Paging) (page db.Page[TracedEvent], err error) {
	id = text.Clean(id)
	err = b.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		for _, filter := range []db.Filter{
			db.Filter{}.And("subject = ? OR trace_id = ?", id, trace.IDOf(id)),
			db.Filter{}.And("trace_id = (SELECT trace_id FROM bus_events WHERE event_id = ?)", id),
		} {
			if page, err = tracedEvents.Page(ctx, tx, filter, "created_at, event_id", paging); err != nil {
				return err
			}
			if page.TotalElements > 0 {
				return attachHistory(ctx, tx, page.Content)
			}
		}
		return fault.New(fault.NotFound, "TRACE_NOT_FOUND", "no event is known for %q; finished events are kept for the setting `retention`", id)
	})
	return page, err
}

func attachHistory(ctx context.Context, tx *db.Tx, events []TracedEvent) error {
	byID := map[string]*TracedEvent{}
	var ids db.List[string]
	for i := range events {
		e := &events[i]
		e.Attempts, e.Pending = []Attempt{}, []string{}
		byID[e.EventID], ids = e, append(ids, e.EventID)
	}
	made, err := attempts.All(ctx, tx, "WHERE event_id IN (?) ORDER BY ended_at, subscription, attempt", ids)
	if err != nil {
		return err
	}
	for _, a := range made {
		byID[a.eventID].Attempts = append(byID[a.eventID].Attempts, a)
	}
	owed, err := db.All(ctx, tx, func(a *Attempt) []any { return []any{&a.eventID, &a.Subscription} },
		"SELECT event_id, subscription FROM bus_deliveries WHERE event_id IN (?) ORDER BY subscription", ids)
	for _, a := range owed {
		byID[a.eventID].Pending = append(byID[a.eventID].Pending, a.Subscription)
	}
	return err
}
