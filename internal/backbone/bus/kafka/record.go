package kafka

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

func announcesFailure(m bus.Message) bool {
	return m.Topic == string(bus.DeadLettered) || m.Topic == string(bus.PermanentFailures)
}

func (e *Connector) record(ctx context.Context, m bus.Message) (*kgo.Record, error) {
	var more []kgo.RecordHeader
	if announcesFailure(m) {
		var failure bus.Failure
		if err := json.Unmarshal(m.Payload, &failure); err != nil {
			return nil, bus.Refused(err)
		}
		failed, err := e.bus.PayloadOf(ctx, failure.FailedEventID)
		if err != nil && !errors.Is(err, db.ErrNotFound) { // not found: replayed with success, and pruned
			return nil, err
		}
		m, more = withFailedEvent(m, failure, failed), []kgo.RecordHeader{
			header("original_topic", e.options.TopicPrefix+failure.Topic),
			header("subscription", failure.Subscription), header("error", failure.Error),
		}
	}
	record := &kgo.Record{Topic: e.options.TopicPrefix + m.Topic, Value: m.Payload, Headers: append([]kgo.RecordHeader{
		header(headerEventID, m.EventID), header(headerTraceparent, m.Position.Traceparent()),
		header(headerRetries, strconv.Itoa(m.Retries)),
	}, more...)}
	if m.Key != "" {
		record.Key = []byte(m.Key)
	}
	return record, nil
}

// withFailedEvent turns a dead letter's announcement into the failed event itself, on <topic>.dlt. The announcement of
// a permanent failure gets the failed event as its field payload.
func withFailedEvent(m bus.Message, failure bus.Failure, failed []byte) bus.Message {
	m.Retries = failure.Attempts - 1
	if m.Topic == string(bus.DeadLettered) {
		m.Topic, m.EventID, m.Payload = failure.Topic+".dlt", failure.FailedEventID, failed
		return m
	}
	if !json.Valid(failed) || string(failed) != text.Clean(string(failed)) {
		failed, _ = json.Marshal(string(failed)) // a string always encodes
	}
	m.Payload = slices.Concat(m.Payload[:len(m.Payload)-1], []byte(`,"payload":`), failed, []byte("}"))
	return m
}

func header(key, value string) kgo.RecordHeader {
	return kgo.RecordHeader{Key: key, Value: []byte(value)}
}

// messageOf also reads other systems' records. One with no id in a header or a field is identified by its offset.
func (e *Connector) messageOf(record *kgo.Record) bus.Message {
	topic := strings.TrimPrefix(record.Topic, e.options.TopicPrefix)
	m := bus.Message{Topic: topic, Key: string(record.Key), Payload: record.Value}
	for _, h := range record.Headers {
		switch h.Key {
		case headerEventID:
			m.EventID = string(h.Value)
		case headerTraceparent:
			m.Position = trace.ParseTraceparent(string(h.Value))
		}
	}
	if m.EventID == "" {
		m.EventID = eventIDIn(record.Value)
	}
	if m.EventID == "" {
		// The time tells apart the same offset of a topic that was deleted and made again.
		m.EventID = fmt.Sprint(record.Partition, "/", record.Offset, "/", record.Timestamp.UnixMilli())
	}
	return m
}

// eventIDIn returns a payload's field eventId if that is a string or a number, and otherwise "".
func eventIDIn(payload []byte) string {
	var envelope struct {
		EventID json.RawMessage `json:"eventId"`
	}
	_ = json.Unmarshal(bytes.TrimPrefix(payload, []byte("\uFEFF")), &envelope) // what cannot be read has no id
	var (
		id     string
		number json.Number
	)
	if json.Unmarshal(envelope.EventID, &id) != nil && json.Unmarshal(envelope.EventID, &number) == nil {
		return number.String()
	}
	return id
}
