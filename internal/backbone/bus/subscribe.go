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
}

// Handle subscribes a handler that touches nothing but the database. Its writes, the events
// that it publishes and its acknowledgement commit together: its effects happen exactly once.
// Many messages share tx, so the handler may run again after another message's failure rolled it back.
func (t Topic[T]) Handle(b *Bus, s Subscription, handler func(ctx context.Context, tx *db.Tx, event T) error) {
	b.subscribe(s, string(t)).transact = func(ctx context.Context, tx *db.Tx, payload []byte) error {
		event, err := decode[T](payload)
		if err != nil {
			return err
		}
		return handler(ctx, tx, event)
	}
}

// HandleLocked is Handle for handlers that contend for rows. Two batches that lock rows in the order of their messages
// can deadlock, so lock runs first and takes all the locks in a fixed order. It is not called on SQLite, which has one
// writer.
func (t Topic[T]) HandleLocked(b *Bus, s Subscription, lock func(ctx context.Context, tx *db.Tx, events []T) error,
	handler func(ctx context.Context, tx *db.Tx, event T) error) {
	t.Handle(b, s, handler)
	b.consumers[s.Name].lock = func(ctx context.Context, tx *db.Tx, batch []delivery) error {
		var events []T
		for _, d := range batch {
			if event, err := decode[T](d.payload); err == nil {
				events = append(events, event)
			}
		}
		return lock(ctx, tx, events)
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

func decode[T any](payload []byte) (event T, err error) {
	if !bytes.HasPrefix(payload, []byte("{")) {
		return event, Permanent(errors.New("unreadable event: it is not a JSON object in UTF-8 of at most 1 MiB"))
	}
	err = json.Unmarshal(payload, &event)
	if checked, ok := any(event).(interface{ Validate() error }); ok && err == nil {
		err = checked.Validate()
	}
	if err != nil {
		return event, Permanent(fmt.Errorf("unreadable event: %w", err))
	}
	return event, nil
}

// Subscriptions returns the names of this process's subscriptions, sorted.
func (b *Bus) Subscriptions() []string { return slices.Sorted(maps.Keys(b.consumers)) }

// SubscriptionsOf returns the names of one service's subscriptions, sorted.
func (b *Bus) SubscriptionsOf(service string) []string {
	return slices.DeleteFunc(b.Subscriptions(), func(name string) bool { return b.consumers[name].Service != service })
}
