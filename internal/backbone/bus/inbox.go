package bus

import (
	"bytes"
	"context"
	"encoding/base64"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// Inbox stores the messages that a broker brings for some subscriptions, and drops duplicates. The bus then delivers
// them like any other event, with the same retries, order and dead letters.
type Inbox struct {
	bus    *Bus
	routes map[string][]route // by topic
}

// Inbox returns the inbox of those of the subscriptions that read one of the topics. Call it before Register.
func (b *Bus) Inbox(subscriptions, topics []string) Inbox {
	in := Inbox{bus: b, routes: map[string][]route{}}
	for _, name := range subscriptions {
		c := b.consumers[name]
		for _, topic := range c.topics {
			if slices.Contains(topics, topic) {
				c.remote = true
				in.routes[topic] = append(in.routes[topic], route{topic: topic, subscription: name, ordered: c.Ordered})
			}
		}
	}
	return in
}

// Topics returns the topics that the inbox takes, sorted.
func (in Inbox) Topics() []string { return slices.Sorted(maps.Keys(in.routes)) }

// Backlog counts the messages that its subscriptions could take now, up to a limit.
func (in Inbox) Backlog(ctx context.Context, limit int) (int, error) {
	var names db.List[string]
	for _, routes := range in.routes {
		for _, r := range routes {
			names = append(names, r.subscription)
		}
	}
	return db.Value[int](ctx, in.bus.db, `SELECT COUNT(*) FROM (SELECT 1 AS one FROM bus_deliveries
		WHERE subscription IN (?) AND due_at <= ? LIMIT ?) due`, names, in.bus.db.Now(), limit)
}

// Receive stores messages in one transaction, and returns the ids under which they were stored. A subscription that has
// had an event before, from a broker or from this database, does not get it again.
//
// No message is refused. An id that is not a UUID is hashed into one, and a payload that is not a JSON object is stored
// as a string and becomes a dead letter.
func (in Inbox) Receive(ctx context.Context, messages []Message) (ids []string, err error) {
	return db.Returning(ctx, in.bus.db, func(ctx context.Context, tx *db.Tx) ([]string, error) {
		events, err := normalize(ctx, tx, messages)
		if err == nil {
			err = in.bus.redactReceived(ctx, tx, events)
		}
		if err != nil {
			return nil, err
		}
		ids := make([]string, len(events))
		for i, e := range events {
			ids[i] = e.EventID
		}
		if err := storeReceived(ctx, tx, events); err != nil {
			return nil, err
		}
		seen, err := receiptsOf(ctx, tx, ids)
		if err != nil {
			return nil, err
		}
		for _, e := range events {
			for _, r := range in.routes[e.Topic] {
				if this := (receipt{e.EventID, r.subscription}); !seen[this] && !seen[receipt{eventID: e.EventID}] {
					seen[this] = true
					in.bus.outbox.Add(tx, outboxItem{delivery: r.newDelivery(e.EventID, e.Key, tx.Now())})
				}
			}
		}
		return ids, nil
	})
}

// normalize gives each message an id, a key and a payload that can be stored.
func normalize(ctx context.Context, tx *db.Tx, messages []Message) ([]Message, error) {
	events, ids := slices.Clone(messages), make(db.List[string], len(messages))
	for i := range events {
		e := &events[i]
		if id, err := uuid.Parse(e.EventID); err == nil {
			e.EventID = id.String()
		} else {
			e.EventID = derivedID(e.Topic, e.EventID)
		}
		if (Meta{Key: e.Key}).validate() != nil {
			e.Key = derivedID("key", e.Key)
		}
		e.Payload, ids[i] = storable(e.Payload), e.EventID
	}

	// Another team may use one id on two topics. Those are two events.
	topicOf, err := db.Pairs[string, string](ctx, tx, "SELECT event_id, topic FROM bus_events WHERE event_id IN (?)", ids)
	for i := range events {
		e := &events[i]
		if topic, taken := topicOf[e.EventID]; taken && topic != e.Topic {
			e.EventID = derivedID(e.Topic, e.EventID)
		}
		topicOf[e.EventID] = e.Topic
	}
	return events, err
}

func derivedID(scope, name string) string {
	return uuid.NewSHA1(uuid.NameSpaceOID, []byte(scope+"\x00"+name)).String()
}

// storeReceived upserts the events, which locks them, in the order of their ids. So when two consumers have the same
// record, the second waits and then sees the deliveries of the first.
func storeReceived(ctx context.Context, tx *db.Tx, events []Message) error {
	sorted := slices.Clone(events)
	slices.SortStableFunc(sorted, func(a, b Message) int { return strings.Compare(a.EventID, b.EventID) })
	var rows [][]any
	for _, e := range slices.CompactFunc(sorted, func(a, b Message) bool { return a.EventID == b.EventID }) {
		rows = append(rows, []any{
			e.EventID, e.Topic, e.Key, db.NullIfZero(e.Key),
			db.NullIfZero(e.Position.TraceID), db.NullIfZero(e.Position.SpanID), tx.Now(), true, string(e.Payload),
		})
	}
	return tx.UpsertRows(ctx,
		"bus_events (event_id, topic, event_key, subject, trace_id, span_id, created_at, received, payload)",
		rows, db.Upsert{Key: "event_id", Set: "topic = bus_events.topic"})
}

// receipt says that a subscription has had an event. An empty subscription stands for all: the event was pruned.
type receipt struct{ eventID, subscription string }

// receiptsOf reads in one statement, so that it cannot miss a delivery that is just being replaced by its attempt.
func receiptsOf(ctx context.Context, q db.Querier, ids db.List[string]) (map[receipt]bool, error) {
	found, err := db.All(ctx, q, func(m *receipt) []any { return []any{&m.eventID, &m.subscription} },
		`SELECT event_id, subscription FROM bus_deliveries WHERE event_id IN (?)
		UNION ALL SELECT event_id, subscription FROM bus_attempts WHERE event_id IN (?)
		UNION ALL SELECT event_id, '' FROM bus_pruned_ids WHERE event_id IN (?)`, ids, ids, ids)
	seen := make(map[receipt]bool, len(found))
	for _, m := range found {
		seen[m] = true
	}
	return seen, err
}

// PendingFromBroker returns the subscriptions that get a topic from a broker, and have not yet had one of
// its events or are still at work on it.
func PendingFromBroker(ctx context.Context, q db.Querier, topic, eventID string) ([]string, error) {
	return db.Values[string](ctx, q, `SELECT s.name FROM bus_subscriptions s WHERE s.topic = ? AND s.remote = TRUE
		AND NOT EXISTS (SELECT 1 FROM bus_pruned_ids p WHERE p.event_id = ?)
		AND (EXISTS (SELECT 1 FROM bus_deliveries d WHERE d.event_id = ? AND d.subscription = s.name)
		OR NOT EXISTS (SELECT 1 FROM bus_attempts a WHERE a.event_id = ? AND a.subscription = s.name))`,
		topic, eventID, eventID, eventID)
}

const base64Mark = "base64:"

// A compressed record can be far larger than the broker's limit. If the database refused it, its partition would be
// stuck for good, so of a payload over maxKeptBytes only the start is kept. The limit allows for JSON escaping, which
// can grow it sixfold, within the 64 MiB that MySQL accepts.
const (
	maxKeptBytes   = 8 << 20
	keptStartBytes = 64 << 10
)

// storable returns a JSON object as it is, and anything else as a JSON string: its text, or
// base64Mark and its bytes.
func storable(payload []byte) []byte {
	object := bytes.TrimSpace(bytes.TrimPrefix(payload, []byte("\uFEFF")))
	if len(object) <= maxPayloadBytes && bytes.HasPrefix(object, []byte("{")) && utf8.Valid(object) && json.Valid(object) {
		return object
	}
	if len(payload) > maxKeptBytes {
		payload = fmt.Appendf(nil, "the start of %d bytes: %s", len(payload), payload[:keptStartBytes])
	}
	kept := string(payload)
	if kept != text.Clean(kept) || strings.HasPrefix(kept, base64Mark) {
		kept = base64Mark + base64.StdEncoding.EncodeToString(payload)
	}
	quoted, _ := json.Marshal(kept) // a string always encodes
	return quoted
}

const selectPayload = "SELECT payload FROM bus_events WHERE event_id = ?"

// PayloadOf returns an event's payload as it was published or received, or db.ErrNotFound once it is pruned.
func (b *Bus) PayloadOf(ctx context.Context, eventID string) ([]byte, error) {
	stored, err := db.Value[[]byte](ctx, b.db, selectPayload, eventID)
	var kept string
	if err != nil || json.Unmarshal(stored, &kept) != nil {
		return stored, err
	}
	if encoded, binary := strings.CutPrefix(kept, base64Mark); binary {
		return base64.StdEncoding.DecodeString(encoded)
	}
	return []byte(kept), nil
}
