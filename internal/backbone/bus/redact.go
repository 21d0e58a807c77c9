package bus

import (
	"context"
	"encoding/json"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// RedactedError replaces a stored error that may have quoted erased data.
const RedactedError = "(erased, since it may have quoted personal data)"

// Redaction names the text fields of some topics that are emptied when their subject is erased. The events themselves
// stay, so their order, their pending deliveries and the inbox's memory of them are undisturbed.
type Redaction struct {
	Topics, Fields []string
}

// Apply empties the fields in the stored events about a subject, and erases the errors of their attempts. It returns
// the values that it removed, by field.
func (r Redaction) Apply(ctx context.Context, tx *db.Tx, subject string) (removed map[string][]string, err error) {
	payloads, err := db.Pairs[string, string](ctx, tx,
		"SELECT event_id, payload FROM bus_events WHERE subject = ? AND topic IN (?)", subject, db.List[string](r.Topics))
	if err != nil {
		return nil, err
	}
	removed = map[string][]string{}
	for id, payload := range payloads {
		redacted, values := r.redact([]byte(payload))
		for field, value := range values {
			if !slices.Contains(removed[field], value) {
				removed[field] = append(removed[field], value)
			}
		}
		if err := replacePayload(ctx, tx, id, redacted); err != nil {
			return nil, err
		}
		if err := redactErrorsOf(ctx, tx, id); err != nil {
			return nil, err
		}
	}
	return removed, nil
}

// redact keeps nothing of a payload that is no JSON object, since its fields cannot be told apart.
func (r Redaction) redact(payload []byte) (redacted []byte, removed map[string]string) {
	const empty = `""`
	var fields map[string]json.RawMessage
	if json.Unmarshal(payload, &fields) != nil {
		return []byte(empty), nil
	}
	removed = map[string]string{}
	for _, name := range r.Fields {
		if stored, present := fields[name]; present {
			var value string
			if json.Unmarshal(stored, &value) == nil && value != "" {
				removed[name] = value
			}
			fields[name] = json.RawMessage(empty)
		}
	}
	redacted, _ = json.Marshal(fields) // what was decoded can be encoded
	return redacted, removed
}

func replacePayload(ctx context.Context, tx *db.Tx, eventID string, payload []byte) error {
	return tx.Exec(ctx, "UPDATE bus_events SET payload = ? WHERE event_id = ?", string(payload), eventID)
}

// redactErrorsOf erases an event's errors from its attempts, its dead letters and the events that announced those.
func redactErrorsOf(ctx context.Context, tx *db.Tx, eventID string) error {
	for _, statement := range []string{
		"UPDATE bus_attempts SET message = ? WHERE event_id = ? AND message IS NOT NULL",
		"UPDATE bus_dead_letters SET last_error = ? WHERE event_id = ?",
	} {
		if err := tx.Exec(ctx, statement, RedactedError, eventID); err != nil {
			return err
		}
	}
	// An announcement inherits the subject, which has an index.
	announcements, err := db.Pairs[string, string](ctx, tx, `SELECT f.event_id, f.payload
		FROM bus_events e JOIN bus_events f ON f.subject = e.subject AND f.cause_id = e.event_id
		WHERE e.event_id = ? AND f.topic IN (?, ?)`, eventID, string(DeadLettered), string(PermanentFailures))
	if err != nil {
		return err
	}
	for id, payload := range announcements {
		redacted, _ := Redaction{Fields: []string{"error"}}.redact([]byte(payload))
		if err := replacePayload(ctx, tx, id, redacted); err != nil {
			return err
		}
	}
	return nil
}

// RedactErrors erases the stored errors that quote a text, such as a mail server's refusal of an address, and the
// alerts that repeat them. It reads every stored attempt.
func RedactErrors(ctx context.Context, tx *db.Tx, quoted string) error {
	failed := db.Filter{}.AndContains("message", quoted)
	ids, err := db.Values[string](ctx, tx, "SELECT DISTINCT event_id FROM bus_attempts"+failed.Where(), failed.Args()...)
	if err != nil {
		return err
	}
	for _, id := range ids {
		if err := redactErrorsOf(ctx, tx, id); err != nil {
			return err
		}
	}
	alerts := db.Filter{}.AndContains("summary", quoted)
	return tx.Exec(ctx, "UPDATE alerts SET summary = ?"+alerts.Where(), append([]any{RedactedError}, alerts.Args()...)...)
}

// receivedRedaction is a Redaction of the events that a broker brings.
type receivedRedaction struct {
	Redaction
	isErased func(ctx context.Context, q db.Querier, subject string) (bool, error)
}

// RedactReceived applies a redaction to the events about erased subjects that a broker brings late, or again, before
// they are stored. Call it before Run.
func (b *Bus) RedactReceived(r Redaction, isErased func(ctx context.Context, q db.Querier, subject string) (bool, error)) {
	b.redactions = append(b.redactions, receivedRedaction{r, isErased})
}

func (b *Bus) redactReceived(ctx context.Context, tx *db.Tx, events []Message) error {
	for _, r := range b.redactions {
		for i, e := range events {
			if !slices.Contains(r.Topics, e.Topic) {
				continue
			}
			erased, err := r.isErased(ctx, tx, e.Key)
			if err != nil {
				return err
			}
			if erased {
				events[i].Payload, _ = r.redact(e.Payload)
			}
		}
	}
	return nil
}
