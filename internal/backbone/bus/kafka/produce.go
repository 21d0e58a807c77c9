package kafka

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"time"

	"github.com/twmb/franz-go/pkg/kerr"
	"github.com/twmb/franz-go/pkg/kgo"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// producerOptions keep the client's default of idempotent writes.
func producerOptions(options Options) []kgo.Opt {
	return []kgo.Opt{
		kgo.RequiredAcks(kgo.AllISRAcks()),
		kgo.RecordPartitioner(kgo.StickyKeyPartitioner(nil)), // murmur2, as the Java client
		kgo.ProducerLinger(0),                                // the bus has made the batch already
		kgo.ProducerBatchMaxBytes(MaxRecordBytes),
		kgo.UnknownTopicRetries(1), // the bus tries again, and the rest of the batch need not wait
		kgo.RecordDeliveryTimeout(max(options.Timeout, minDeliveryTimeout)),
	}
}

// minDeliveryTimeout is the least that the client accepts.
const minDeliveryTimeout = time.Second

type outcome struct {
	index int
	err   error
}

// produce sends a batch. A broker refuses a partition's whole batch, even if the records are too large only together,
// so each refused record is sent again alone before it is blamed.
func (e *Connector) produce(ctx context.Context, batch []bus.Message) []error {
	results := e.produceTogether(ctx, batch)
	for i, m := range batch {
		if len(batch) > 1 && isAny(results[i], recordErrors...) {
			results[i] = e.produceTogether(ctx, batch[i:i+1])[0]
		}
		// A missing topic or permission is waited out like an outage, except for a dead letter's copy: the events of
		// its key would wait behind it for a topic that nobody may ever create.
		if isAny(results[i], recordErrors...) || (announcesFailure(m) && isAny(results[i], topicErrors...)) {
			results[i] = bus.Refused(results[i])
		}
	}
	return results
}

var (
	recordErrors = []error{kerr.MessageTooLarge, kerr.RecordListTooLarge, kerr.InvalidRecord, kerr.InvalidTopicException}
	topicErrors  = []error{kerr.UnknownTopicOrPartition, kerr.TopicAuthorizationFailed}
	topicIsGone  = []error{kerr.UnknownTopicOrPartition, kerr.UnknownTopicID}
)

func isAny(err error, targets ...error) bool {
	return slices.ContainsFunc(targets, func(target error) bool { return errors.Is(err, target) })
}

// produceTogether stops waiting when ctx ends. A record that still gets through is a duplicate, which consumers
// recognise by its event id.
func (e *Connector) produceTogether(ctx context.Context, batch []bus.Message) []error {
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
		e.client.Produce(ctx, record, func(record *kgo.Record, err error) {
			outcomes <- outcome{i, e.noteFailure(record.Topic, err)}
		})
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

func (e *Connector) noteFailure(topic string, err error) error {
	if err == nil {
		return nil
	}
	if isAny(err, topicIsGone...) { // the next send creates it again
		e.created.Delete(topic)
		go e.client.PurgeTopicsFromProducing(topic) // in a goroutine, because it waits for this callback
	}
	return fmt.Errorf("produce to %s: %w", topic, err)
}
