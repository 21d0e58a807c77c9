package bus

import (
	"context"
	"encoding/json"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// An event that no subscription is owed is never delivered or replayed: it is only ever shown. If its payload merely
// repeats a row that is kept, the bus stores the name of that table instead, and rebuilds the payload to show it.

// PayloadSource is a table from whose rows payloads can be rebuilt.
type PayloadSource struct {
	Table string
	// Rebuild returns, by subject, the payloads exactly as they would have been published.
	Rebuild func(ctx context.Context, q db.Querier, subjects []string) (map[string]json.RawMessage, error)
}

func (s PayloadSource) reference() string { return `{"storedIn":"` + s.Table + `"}` }

// AddPayloadSources lets this process show the events that any process has recorded. Call it before Run.
func (b *Bus) AddPayloadSources(sources ...PayloadSource) {
	b.payloadSources = append(b.payloadSources, sources...)
}

// RecordIfUnowed stores an event without a payload for each meta, unless the topic has a subscription. Then it stores
// nothing and reports false, and the caller must publish them. Of a meta only Key and Subject count.
func (t Topic[T]) RecordIfUnowed(ctx context.Context, tx *db.Tx, source PayloadSource, metas []Meta) (bool, error) {
	owed, err := db.Value[bool](ctx, tx, "SELECT EXISTS (SELECT 1 FROM bus_subscriptions WHERE topic = ?)", string(t))
	if err != nil || owed {
		return false, err
	}
	e := event{topic: string(t), position: trace.Current(ctx), createdAt: tx.Now(), payload: source.reference()}
	if cause, ok := ctx.Value(deliveryKey{}).(*delivery); ok {
		e.causeID = cause.eventID
	}
	rows := make([][]any, len(metas))
	for i, meta := range metas {
		if err := meta.validate(); err != nil {
			return false, err
		}
		e.Meta = Meta{ID: NewEventID(), Key: meta.Key, Subject: meta.Subject}
		rows[i] = e.row()
	}
	return true, tx.InsertRows(ctx, eventColumns, rows)
}

// rebuildPayloads gives the recorded ones among some events their payloads.
func (b *Bus) rebuildPayloads(ctx context.Context, q db.Querier, events []TracedEvent) error {
	for _, source := range b.payloadSources {
		var recorded []*TracedEvent
		var subjects []string
		for i, e := range events {
			if e.Subject != nil && string(e.Payload) == source.reference() {
				recorded, subjects = append(recorded, &events[i]), append(subjects, *e.Subject)
			}
		}
		if len(recorded) == 0 {
			continue
		}
		payloads, err := source.Rebuild(ctx, q, subjects)
		if err != nil {
			return err
		}
		for _, e := range recorded {
			if payload, found := payloads[*e.Subject]; found {
				e.Payload = payload
			}
		}
	}
	return nil
}
