package bus

import (
	"bytes"
	"context"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Subscription is one named reader of a topic. Each has its own workers, so a slow one
// delays no other.
type Subscription struct {
	// Name is stored with pending work, so it must stay the same from release to release.
	Name string
	// Service names the service that gets these events over Kafka from other databases. It may be empty.
	Service string
	// Ordered handles the events of one key one at a time, in the order of their commits.
	Ordered bool
	// RetryDelays holds the wait before each retry; nil means the bus's.
	RetryDelays []time.Duration
	// Timeout is the deadline of the handler, and then again of the work that it returns; 0 means the bus's.
	Timeout time.Duration
	// Concurrency is how many handlers of HandleCall run at once in one process; 0 means 1.
	Concurrency int
	// Bulk makes all its writes db.Bulk, so that on SQLite they give way to those that somebody waits for.
	Bulk bool
	// Linger is how long a worker rests after a batch that was not full, so that its next is larger and so cheaper.
	// It suits messages that nobody waits for. An idle worker still starts at once.
	Linger time.Duration
	// Chained hands an event that a batch of this process publishes to the handler within that same transaction, with
	// no delivery in between. It suits a quick step of a saga whose locks always come after the publisher's. It needs
	// Handle or HandleBatch, and no order.
	Chained bool
}

// Handle subscribes a handler that touches nothing but the database. Its writes, the events
// that it publishes and its acknowledgement commit together: its effects happen exactly once.
// Many messages share tx, so the handler may run again after another message's failure rolled it back.
func (t Topic[T]) Handle(b *Bus, s Subscription, handler func(ctx context.Context, tx *db.Tx, event T) error) {
	b.subscribe(s, string(t)).handleEach(func(ctx context.Context, tx *db.Tx, payload []byte) error {
		event, err := decode[T](payload)
		if err != nil {
			return err
		}
		return handler(ctx, tx, event)
	})
}

// Batch is the events that a handler of HandleBatch gets together, oldest first.
type Batch[T any] struct {
	Events   []T
	contexts []context.Context
}

// Context returns the context in which Events[i] is the cause of whatever is published.
func (b Batch[T]) Context(i int) context.Context { return b.contexts[i] }

// Each runs handler for one event after another, until it fails.
func (b Batch[T]) Each(tx *db.Tx, handler func(ctx context.Context, tx *db.Tx, event T) error) error {
	for i, event := range b.Events {
		if err := handler(b.contexts[i], tx, event); err != nil {
			return err
		}
	}
	return nil
}

// HandleBatch is Handle for a handler that takes many events at once. It can lock their rows in a fixed order, so that
// two batches do not deadlock, and read and write them as sets. If it fails, the batch is halved until the event that
// fails is alone, and only then does the error count against that event.
func (t Topic[T]) HandleBatch(b *Bus, s Subscription, handler func(ctx context.Context, tx *db.Tx, batch Batch[T]) error) {
	c := b.subscribe(s, string(t))
	c.transact = func(ctx context.Context, tx *db.Tx, messages []delivery) (handled int, err error) {
		events := make([]T, len(messages))
		for i := range messages {
			if events[i], err = decode[T](messages[i].payload); err != nil {
				return i, err
			}
		}
		return c.handleTogether(ctx, tx, messages, func(ctx context.Context, contexts []context.Context) error {
			return handler(ctx, tx, Batch[T]{Events: events, contexts: contexts})
		})
	}
}

// HandleCall subscribes a handler that calls the outside. It runs at least once, under a lease
// and outside any transaction, and must stop when ctx ends. The work that it returns, if any,
// commits together with the record of its outcome, and only if the lease is still its own.
func (t Topic[T]) HandleCall(b *Bus, s Subscription,
	handler func(ctx context.Context, lease *Lease, event T) (db.Work, error)) {
	b.subscribe(s, string(t)).call = func(ctx context.Context, lease *Lease, payload []byte) (db.Work, error) {
		event, err := decode[T](payload)
		if err != nil {
			return nil, err
		}
		return handler(ctx, lease, event)
	}
}

func decode[T any](payload []byte) (T, error) {
	event := new(T)
	err := decodeInto(payload, event)
	return *event, err
}

// decodeInto is not generic, because generic code is compiled again for each topic in each package that sees it.
func decodeInto(payload []byte, event any) error {
	if !bytes.HasPrefix(payload, []byte("{")) {
		return Permanent(errors.New("unreadable event: it is not a JSON object in UTF-8 of at most 1 MiB"))
	}
	err := json.Unmarshal(payload, event)
	if checked, ok := event.(interface{ Validate() error }); ok && err == nil {
		err = checked.Validate()
	}
	if err != nil {
		return Permanent(fmt.Errorf("unreadable event: %w", err))
	}
	return nil
}

// Subscriptions returns the names of this process's subscriptions, sorted.
func (b *Bus) Subscriptions() []string { return slices.Sorted(maps.Keys(b.consumers)) }

// SubscriptionsOf returns the names of one service's subscriptions, sorted.
func (b *Bus) SubscriptionsOf(service string) []string {
	return slices.DeleteFunc(b.Subscriptions(), func(name string) bool { return b.consumers[name].Service != service })
}
