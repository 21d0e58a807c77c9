package bus

import (
	"bytes"
	"cmp"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"strconv"
	"time"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

const (
	maxPayloadBytes = 1 << 20
	maxKeyBytes     = 128
	eventIDLength   = 36
)

// Topic names a stream of events whose own fields are those of the struct T. If T has a method
// Validate() error, an event that it refuses is a dead letter and reaches no handler.
type Topic[T any] string

// Meta is what an event carries beside its fields. All of it is optional.
type Meta struct {
	// ID is from NewEventID, for a caller that must store the id before it publishes.
	ID string
	// Key orders the event among others with that key, in subscriptions that ask for order.
	Key string
	// Subject is the id under which Trace finds the event. Events that it causes inherit it.
	Subject string
	// Delay holds the event back. An event with a Key cannot have one.
	Delay time.Duration
	// Bare leaves eventId and eventTimestamp out of the payload, for a format that another system defines.
	Bare bool
}

type event struct {
	Meta
	topic     string
	causeID   string
	position  trace.Position
	createdAt time.Time
	payload   string
	// handledBy names the Chained subscriptions that have handled it already.
	handledBy []string
}

// NewEventID returns a UUIDv7. Those of one process sort in the order in which they were made.
func NewEventID() string { return uuid.Must(uuid.NewV7()).String() }

// Publish adds an event to tx: a commit delivers it to every subscription of the topic, and a
// rollback leaves nothing.
func (t Topic[T]) Publish(ctx context.Context, b *Bus, tx *db.Tx, data T, meta Meta) error {
	return b.publish(ctx, tx, string(t), data, meta)
}

func (b *Bus) publish(ctx context.Context, tx *db.Tx, topic string, data any, meta Meta) error {
	draft, err := newDraft(topic, data, meta)
	if err != nil {
		return err
	}
	return draft.Publish(ctx, b, tx)
}

// Draft is an encoded event that has no effect until it is published. Draft large events before their transaction
// begins, so that encoding does not hold up SQLite's one writer.
type Draft struct {
	topic  string
	meta   Meta
	fields string
}

// Draft is the part of Publish that needs no transaction.
func (t Topic[T]) Draft(data T, meta Meta) (Draft, error) { return newDraft(string(t), data, meta) }

func newDraft(topic string, data any, meta Meta) (Draft, error) {
	if err := meta.validate(); err != nil {
		return Draft{}, fmt.Errorf("publish on %s: %w", topic, err)
	}
	fields, err := encodeFields(data)
	if err != nil {
		return Draft{}, fmt.Errorf("publish on %s: %w", topic, err)
	}
	return Draft{topic: topic, meta: meta, fields: string(fields)}, nil
}

// Publish is Topic.Publish for a draft.
func (d Draft) Publish(ctx context.Context, b *Bus, tx *db.Tx) error {
	e := &event{Meta: d.meta, topic: d.topic, position: trace.Current(ctx), createdAt: tx.Now()}
	if e.ID == "" {
		e.ID = NewEventID()
	}
	if cause, ok := ctx.Value(deliveryKey{}).(*delivery); ok {
		e.causeID, e.Subject = cause.eventID, cmp.Or(e.Subject, cause.subject)
	}
	if e.payload = e.withEnvelope(d.fields); len(e.payload) > maxPayloadBytes {
		return apperr.New(apperr.TooLarge, "EVENT_TOO_LARGE",
			"the %s event is %d bytes, over the limit of 1 MiB", d.topic, len(e.payload))
	}
	b.outbox.Add(tx, outboxItem{published: e})
	return nil
}

func (e *event) withEnvelope(fields string) string {
	if e.Bare {
		return fields
	}
	separator := ","
	if len(fields) == len("{}") {
		separator = ""
	}
	timestamp := strconv.FormatInt(e.createdAt.UnixMilli(), 10)
	return `{"eventId":"` + e.ID + `","eventTimestamp":` + timestamp + separator + fields[1:]
}

// encodeFields returns an event's own fields, as an object that the envelope's can be put into.
func encodeFields(data any) ([]byte, error) {
	fields, err := json.Marshal(data)
	if err != nil {
		return nil, err
	}
	if fields[0] != '{' || !utf8.Valid(fields) {
		return nil, errors.New("an event must be a JSON object in UTF-8")
	}
	for _, name := range [...]string{"eventId", "eventTimestamp"} {
		// The search spares nearly every event from being parsed.
		if !bytes.Contains(fields, []byte(name)) {
			continue
		}
		var own map[string]json.RawMessage
		if json.Unmarshal(fields, &own) == nil && own[name] != nil {
			return nil, fmt.Errorf("the bus sets %s; tag a field that reads it with omitzero, and leave it empty", name)
		}
	}
	return fields, nil
}

func (m Meta) validate() error {
	if m.ID != "" && (len(m.ID) != eventIDLength || uuid.Validate(m.ID) != nil) {
		return fmt.Errorf("the id %q is not from NewEventID", m.ID)
	}
	if m.Key != "" && m.Delay > 0 {
		return fmt.Errorf("key %q with a delay would hold up the events behind it", m.Key)
	}
	for _, value := range [...]string{m.Key, m.Subject} {
		if len(value) > maxKeyBytes || value != text.Clean(value) {
			return fmt.Errorf("a key or subject must be text of at most %d bytes", maxKeyBytes)
		}
	}
	return nil
}
