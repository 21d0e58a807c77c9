package kafka

import (
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"slices"
	"strconv"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/bus"
	"github.com/pabal-dev/pabal/internal/db"
	"github.com/pabal-dev/pabal/internal/text"
)

// producerOptions keep the client's default of idempotent writes.
func producerOptions(options Options) []kgo.Opt {
	return []kgo.Opt{
		kgo.RequiredAcks(kgo.AllISRAcks()),
		kgo.RecordPartitioner(kgo.StickyKeyPartitioner(nil)), // murmur2, as the Java client
		kgo.ProducerLinger(0),                                // the bus has made the batch already
		kgo.ProducerBatchMaxBytes(1<<20 + 64<<10),            // the largest event, with its headers
		kgo.RecordDeliveryTimeout(max(options.Timeout, minDeliveryTimeout)),
	}
}

// minDeliveryTimeout is the least that the client accepts.
const minDeliveryTimeout = time.Second

type outcome struct {
	index int
	err   error
}

// produce stops waiting when ctx ends. A record that gets through later is a duplicate, which its
// event id gives away.
func (e *Edge) produce(ctx context.Context, batch []bus.Message) []error {
	records, topics, results := make([]*kgo.Record, len(batch)), make([]string, 0, len(batch)), make([]error, len(batch))
	for i, m := range batch {
		if records[i], results[i] = e.record(ctx, m); results[i] == nil {
			topics = append(topics, records[i].Topic)
		}
	}
	notCreated := e.ensureTopics(ctx, topics)

	outcomes, awaited := make(chan outcome, len(batch)), 0
	for i, record := range records {
		if results[i] != nil {
			continue
		}
		if _, exists := e.created.Load(record.Topic); notCreated != nil && !exists {
			results[i] = notCreated
			continue
		}
		results[i], awaited = errors.New("no broker has acknowledged it within kafka.timeout"), awaited+1
		e.client.Produce(ctx, record, func(record *kgo.Record, err error) { outcomes <- outcome{i, e.classify(record.Topic, err)} })
	}
	for range awaited {
		select {
		case o := <-outcomes:
			results[o.index] = o.err
		case <-ctx.Done():
			return results
		}
	}
	return results
}

// classify blames a record only for its own size or form. A missing topic or right is waited out.
func (e *Edge) classify(topic string, err error) error {
	if err == nil {
		return nil
	}
	is := func(target error) bool { return errors.Is(err, target) }
	described := fmt.Errorf("produce to %s: %w", topic, err)
	if slices.ContainsFunc([]error{kerr.MessageTooLarge, kerr.RecordListTooLarge, kerr.InvalidRecord, kerr.InvalidTopicException}, is) {
		return bus.Refused(described)
	}
	if is(kerr.UnknownTopicOrPartition) || is(kerr.UnknownTopicID) { // it was deleted, and is made anew
		e.created.Delete(topic)
		go e.client.PurgeTopicsFromProducing(topic) // which waits for this very callback
	}
	return described
}

func (e *Edge) record(ctx context.Context, m bus.Message) (*kgo.Record, error) {
	var more []kgo.RecordHeader
	if m.Topic == string(bus.Burials) || m.Topic == string(bus.PermanentFailures) {
		var failure bus.Failure
		if err := json.Unmarshal(m.Payload, &failure); err != nil {
			return nil, bus.Refused(err)
		}
		failed, err := e.bus.PayloadOf(ctx, failure.FailedEventID)
		if err != nil && !errors.Is(err, db.ErrNotFound) { // not found: replayed with success, and pruned
			return nil, err
		}
		m, more = withFailedEvent(m, failure, failed), []kgo.RecordHeader{
			header("original_topic", e.options.TopicPrefix+failure.Topic), header("subscription", failure.Subscription), header("error", failure.Error),
		}
	}
	record := &kgo.Record{Topic: e.options.TopicPrefix + m.Topic, Value: m.Payload, Headers: append([]kgo.RecordHeader{
		header(headerEventID, m.EventID), header(headerTraceparent, m.Position.Traceparent()), header(headerRetries, strconv.Itoa(m.Retries)),
	}, more...)}
	if m.Key != "" {
		record.Key = []byte(m.Key)
	}
	return record, nil
}

// withFailedEvent turns a burial into the failed event itself, on <topic>.dlt. A permanent
// failure gets it as the field payload.
func withFailedEvent(m bus.Message, failure bus.Failure, failed []byte) bus.Message {
	m.Retries = failure.Attempts - 1
	if m.Topic == string(bus.Burials) {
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
