package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime/debug"
	"sync/atomic"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// consumer is a subscription as this process runs it. One of transact, call and forward is set.
type consumer struct {
	Subscription
	bus      *Bus
	topics   []string
	remote   bool
	forward  *Forwarder
	transact func(ctx context.Context, tx *db.Tx, payload []byte) error
	lock     func(ctx context.Context, tx *db.Tx, batch []delivery) error
	call     func(ctx context.Context, lease *Lease, payload []byte) (db.Work, error)
	wake     chan struct{}
	// writers holds a place for each lease that is writing.
	writers chan struct{}
	// ready, if set, can keep call from being given new messages.
	ready func(ctx context.Context) (bool, error)
	// handled counts the successes that are not yet in bus_throughput.
	handled atomic.Int64
}

// maxLeaseWriters lets a subscription have thousands of calls under way, which mostly wait, without their all
// queueing at the database ahead of everything else when they begin or end together.
const maxLeaseWriters = 128

var subscriptionName = regexp.MustCompile(`^[\w.-]{1,100}$`)

func (b *Bus) subscribe(s Subscription, topics ...string) *consumer {
	if b.consumers[s.Name] != nil || !subscriptionName.MatchString(s.Name) {
		panic(fmt.Sprintf("bus: subscription name %q is malformed or taken", s.Name))
	}
	c := b.newConsumer(s, topics)
	b.consumers[s.Name] = c
	return c
}

func (b *Bus) newConsumer(s Subscription, topics []string) *consumer {
	if s.RetryDelays == nil {
		s.RetryDelays = b.options.RetryDelays
	}
	s.Timeout = cmp.Or(s.Timeout, b.options.HandlerTimeout)
	s.Concurrency = max(s.Concurrency, 1)
	return &consumer{Subscription: s, bus: b, topics: topics, wake: make(chan struct{}, 1), writers: make(chan struct{}, maxLeaseWriters)}
}

func (c *consumer) wakeUp() {
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

type deliveryKey struct{}

// asCause makes d the cause of whatever is published with the context, in the same trace.
func (d *delivery) asCause(ctx context.Context) context.Context {
	return trace.Resume(context.WithValue(ctx, deliveryKey{}, d), d.place())
}

// place is where d stands in its trace. An event that has none starts one.
func (d *delivery) place() trace.Position {
	if d.position.TraceID == "" {
		return trace.StartOf(d.eventID)
	}
	return d.position
}

// enter starts the span in which d is handled.
func (c *consumer) enter(ctx context.Context, d *delivery) (_ context.Context, end func(error)) {
	return c.bus.options.Tracer.Start(d.asCause(ctx), c.Name)
}

// guard turns a handler's panic into its failure.
func (c *consumer) guard(handle func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			c.bus.options.Log.Error("handler panicked", "subscription", c.Name, "panic", cause, "stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return handle()
}

// runWork runs a handler's part of a transaction, under the handler's deadline.
func (c *consumer) runWork(ctx context.Context, tx *db.Tx, work db.Work) error {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()

	err := c.guard(func() error { return work(ctx, tx) })
	switch {
	case errors.Is(ctx.Err(), context.DeadlineExceeded):
		return c.deadlinePassed()
	case err == nil || errors.Is(tx.Err(), db.ErrUnavailable):
		// A handler that swallowed or reworded a statement's error must not hide it.
		return tx.Err()
	}
	return err
}

func (c *consumer) deadlinePassed() error {
	return fmt.Errorf("the handler passed its deadline of %s", c.Timeout)
}
