package bus

import (
	"context"
	"encoding/json"
	"errors"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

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

const traceOfEvent = "COALESCE(trace_id, REPLACE(event_id, '-', ''))"

var tracedEvents = db.Source[TracedEvent]{
	From: "bus_events", Columns: "event_id, topic, event_key, subject, cause_id, " + traceOfEvent + ", created_at, payload",
	Fields: func(e *TracedEvent) []any {
		return []any{&e.EventID, &e.Topic, &e.Key, &e.Subject, &e.CauseID, &e.TraceID, &e.CreatedAt, db.JSON(&e.Payload)}
	},
}

// Trace returns, oldest first, the events of a subject (such as a crawl run), of a W3C trace id, or of the trace that
// an event id belongs to. It sees only some topics; nil means all.
func (b *Bus) Trace(ctx context.Context, topics *db.Patterns, id string,
	paging db.Paging) (page db.Page[TracedEvent], err error) {
	id = text.Clean(id)
	err = b.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		traceID, err := db.Value[string](ctx, tx, "SELECT "+traceOfEvent+" FROM bus_events WHERE event_id = ?", id)
		if errors.Is(err, db.ErrNotFound) {
			traceID, err = trace.StartOf(id).TraceID, nil
		}
		if err != nil {
			return err
		}
		first, _ := uuid.Parse(traceID) // a trace is named after its first event; on error this matches none
		filter := db.Filter{}.And("subject = ? OR trace_id = ? OR event_id = ?", id, traceID, first.String()).
			AndMatches("topic", topics)
		if page, err = tracedEvents.Page(ctx, tx, filter, "created_at, event_id", paging); err != nil {
			return err
		}
		if page.TotalElements == 0 {
			return apperr.New(apperr.NotFound, "TRACE_NOT_FOUND",
				"no event is known for %q; finished events are kept for the setting `retention`", id)
		}
		return errors.Join(b.rebuildPayloads(ctx, tx, page.Content), attachHistory(ctx, tx, page.Content))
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
	pending, err := db.All(ctx, tx, func(a *Attempt) []any { return []any{&a.eventID, &a.Subscription} },
		"SELECT event_id, subscription FROM bus_deliveries WHERE event_id IN (?) ORDER BY subscription", ids)
	for _, a := range pending {
		byID[a.eventID].Pending = append(byID[a.eventID].Pending, a.Subscription)
	}
	return err
}

// LatestEvents returns a page of recent events whose topic, key or subject holds the words. It searches only the newest
// depth events, because no index serves the search. topic and among, if set, restrict the topics.
func (b *Bus) LatestEvents(ctx context.Context, among *db.Patterns, topic, words string, depth int,
	paging db.Paging) (page db.Page[TracedEvent], err error) {
	err = b.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		oldest, err := db.Value[string](ctx, tx,
			"SELECT event_id FROM bus_events ORDER BY event_id DESC LIMIT 1 OFFSET ?", depth)
		if err != nil && !errors.Is(err, db.ErrNotFound) {
			return err
		}
		filter := db.Filter{}.And("event_id > ?", oldest).AndIf(topic != "", "topic = ?", topic).AndMatches("topic", among).
			AndSearch(words, "topic", "event_key", "subject")
		if page, err = tracedEvents.Page(ctx, tx, filter, "event_id DESC", paging); err != nil {
			return err
		}
		return errors.Join(b.rebuildPayloads(ctx, tx, page.Content), attachHistory(ctx, tx, page.Content))
	})
	return page, err
}
