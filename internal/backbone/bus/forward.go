package bus

import (
	"cmp"
	"context"
	"errors"
	"slices"
	"sync"
	"time"

	"github.com/google/uuid"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// Message is an event as a broker carries it.
type Message struct {
	EventID, Topic, Key string
	Payload             []byte
	Position            trace.Position
	// Retries counts the attempts that have failed before this one.
	Retries int
}

// Forwarder hands the events of some topics to a broker, a batch at a time and at least once. In
// an ordered subscription a batch holds one event of each key.
type Forwarder struct {
	Topics []string
	// Send returns one result for each message. Only an error marked by Refused uses a retry. Any other counts as an
	// outage of the broker, which is waited out.
	Send func(ctx context.Context, batch []Message) []error
	// Sent, if set, commits with the acknowledgement of the messages that the broker took.
	Sent func(ctx context.Context, tx *db.Tx, batch []Message) error
}

// Refused marks an error of Send as the fault of that one message.
func Refused(err error) error { return refusedError{err} }

type refusedError struct{ error }

func (e refusedError) Unwrap() error { return e.error }

// outageDelay is how long a message waits after an outage. That puts it behind the others, so one topic that the broker
// will not take starves no other.
const outageDelay = 500 * time.Millisecond

// Forward subscribes a forwarder.
func (b *Bus) Forward(s Subscription, f Forwarder) { b.subscribe(s, f.Topics...).forward = &f }

func (c *consumer) forwardBatch(ctx context.Context) (more bool, err error) {
	token := uuid.NewString()
	var (
		batch    []delivery
		messages []Message
	)
	err = c.bus.db.Write(ctx, func(ctx context.Context, tx *db.Tx) (err error) {
		// Expired leases do not count toward bus.max_deaths here: no single message of a batch can be blamed.
		keepAll := func(expired []delivery) ([]delivery, error) { return expired, nil }
		batch, err = c.lease(ctx, tx, token, c.bus.options.BatchSize, keepAll)
		if err != nil || len(batch) == 0 {
			return err
		}
		messages, err = messagesOf(ctx, tx, batch)
		return err
	})
	if err != nil || len(batch) == 0 {
		return false, err
	}

	results := c.send(ctx, token, batch, messages)
	storing, cancel := withGrace(ctx, stopGrace)
	defer cancel()
	err = c.bus.db.Write(storing, func(ctx context.Context, tx *db.Tx) error {
		return c.settleBatch(ctx, tx, token, batch, messages, results)
	})
	if err != nil || slices.ContainsFunc(results, func(result error) bool { return !isOutage(result) }) {
		return err == nil, err
	}
	Pause(ctx, outageDelay)
	return false, results[0]
}

func isOutage(result error) bool {
	_, refused := errors.AsType[refusedError](result)
	return result != nil && !refused
}

func messagesOf(ctx context.Context, tx *db.Tx, batch []delivery) ([]Message, error) {
	named, err := db.All(ctx, tx, func(m *Message) []any { return []any{&m.EventID, &m.Topic, &m.Key} },
		"SELECT event_id, topic, event_key FROM bus_events WHERE event_id IN (?)", eventIDs(batch))
	byID := make(map[string]Message, len(named))
	for _, m := range named {
		byID[m.EventID] = m
	}
	messages := make([]Message, len(batch))
	for i, d := range batch {
		m := byID[d.eventID]
		m.Payload, m.Position, m.Retries = d.payload, d.tracePosition(), d.attempts
		messages[i] = m
	}
	return messages, err
}

const (
	byPrimaryKey = "/*+ INDEX(bus_deliveries PRIMARY) */ "
	whereLeased  = "WHERE subscription = ? AND event_id IN (?) AND lease_token = ?"
)

// send renews the batch's lease for as long as the broker takes. Losing it only sends a message twice.
func (c *consumer) send(ctx context.Context, token string, batch []delivery, messages []Message) []error {
	sending, cancel := context.WithTimeout(ctx, c.Timeout)
	var renewing sync.WaitGroup
	renewing.Go(func() {
		for Pause(sending, c.bus.options.Lease/3) {
			_ = c.bus.db.Write(sending, func(ctx context.Context, tx *db.Tx) error {
				return tx.Exec(ctx, "UPDATE "+byPrimaryKey+"bus_deliveries SET lease_until = ? "+whereLeased,
					tx.Now().Add(c.bus.options.Lease), c.Name, eventIDs(batch), token)
			})
		}
	})
	defer renewing.Wait()
	defer cancel()

	var results []error
	if err := c.catchPanic(func() error { results = c.forward.Send(sending, messages); return nil }); err != nil {
		return slices.Repeat([]error{Refused(err)}, len(messages))
	}
	return results
}

func (c *consumer) settleBatch(ctx context.Context, tx *db.Tx, token string,
	batch []delivery, messages []Message, results []error) error {
	held, err := db.Values[string](ctx, tx,
		"SELECT "+byPrimaryKey+"event_id FROM bus_deliveries "+whereLeased+" FOR UPDATE", c.Name, eventIDs(batch), token)
	var (
		done, waiting []delivery
		sent          []Message
	)
	for i, d := range batch {
		switch {
		case err != nil || !slices.Contains(held, d.eventID):
		case results[i] == nil:
			done, sent = append(done, d), append(sent, messages[i])
		case isOutage(results[i]):
			waiting = append(waiting, d)
		default:
			err = c.recordFailure(ctx, tx, d, results[i])
		}
	}
	if err == nil && len(waiting) > 0 {
		err = tx.Exec(ctx,
			"UPDATE "+byPrimaryKey+"bus_deliveries SET due_at = ?, lease_until = NULL, lease_token = NULL "+whereLeased,
			tx.Now().Add(outageDelay), c.Name, eventIDs(waiting), token)
	}
	if err == nil && len(sent) > 0 && c.forward.Sent != nil {
		err = c.forward.Sent(ctx, tx, sent)
	}
	return cmp.Or(err, c.acknowledge(ctx, tx, done))
}
