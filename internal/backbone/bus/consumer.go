package bus

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"regexp"
	"runtime/debug"
	"sync"
	"sync/atomic"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/trace"
)

// Run delivers to the named subscriptions until ctx ends. Running handlers then have
// Options.Drain to finish; after that they are cancelled and their messages handed back.
func (b *Bus) Run(ctx context.Context, subscriptions []string) {
	working, stop := b.Draining(ctx)
	defer stop()

	for _, name := range subscriptions {
		b.consumers[name].running.Store(true)
		defer b.consumers[name].running.Store(false)
	}
	var running sync.WaitGroup
	for _, name := range subscriptions {
		running.Go(func() { b.consumers[name].run(ctx, working) })
	}
	running.Go(func() {
		Every(ctx, throughputInterval, b.options.Log, "storing throughput", func(ctx context.Context) error {
			return b.storeThroughput(ctx, b.consumers)
		})
	})
	Every(ctx, b.options.PollInterval, b.options.Log, "looking for due deliveries", func(ctx context.Context) error {
		return b.wakeDue(ctx, b.consumers)
	})
	running.Wait()
	b.storeLastThroughput(ctx, b.consumers)
}

// Draining returns a context for work in progress. It ends Options.Drain after ctx does.
func (b *Bus) Draining(ctx context.Context) (context.Context, context.CancelFunc) {
	return withGrace(ctx, b.options.Drain)
}

// Step makes one attempt at a subscription's longest-due message, if any, and returns when the outcome is stored. It is
// an alternative to Run for a caller that chooses the order of deliveries.
func (b *Bus) Step(ctx context.Context, subscription string) error {
	c := b.consumers[subscription]
	if c.call != nil {
		calls := &callWorker{consumer: c, limit: 1, held: map[string]bool{}}
		defer calls.running.Wait()
		_, err := calls.work(ctx)
		return err
	}
	batches := c.newBatchWorker(1)
	_, err := batches.work(ctx)
	if err == nil && len(batches.unrecorded) > 0 {
		_, err = batches.work(ctx)
	}
	return err
}

// CatchUp handles a batch of what is due for a subscription made with Handle, for a caller that needs its effects now
// and cannot count on a worker. It leaves a message that fails to the workers.
func (b *Bus) CatchUp(ctx context.Context, subscription string) error {
	_, err := b.consumers[subscription].newBatchWorker(b.options.BatchSize).work(ctx)
	return err
}

// run claims messages until claiming ends. Their handlers run until working ends.
func (c *consumer) run(claiming, working context.Context) {
	if c.Bulk {
		working = db.Bulk(working)
	}
	work := c.newBatchWorker(c.bus.options.BatchSize).work
	if c.call != nil {
		calls := &callWorker{consumer: c, limit: c.Concurrency, held: map[string]bool{}}
		defer calls.running.Wait()
		work = calls.work
	}
	if c.forward != nil {
		work = c.forwardBatch
	}
	failures := failureLog{log: c.bus.options.Log.With("subscription", c.Name), activity: "delivering"}
	for {
		select {
		case <-claiming.Done():
		case <-c.wake:
		}
		if claiming.Err() != nil {
			return
		}
		more, err := work(working)
		failures.note(working, err)
		if more {
			c.wakeUp()
		} else if c.Linger > 0 {
			Pause(claiming, c.Linger)
		}
	}
}

// wakeDue wakes the consumers that have work. One query serves them all, so idle workers cost the database nothing.
func (b *Bus) wakeDue(ctx context.Context, consumers map[string]*consumer) error {
	now := b.db.Now()
	due, err := db.Values[string](ctx, b.db, `SELECT s.name FROM (SELECT DISTINCT name FROM bus_subscriptions) s
		WHERE (SELECT MIN(due_at) FROM bus_deliveries WHERE subscription = s.name AND due_at IS NOT NULL) <= ?
		   OR (SELECT MIN(lease_until) FROM bus_deliveries WHERE subscription = s.name AND lease_until IS NOT NULL) <= ?`,
		now, now)
	for _, name := range due {
		if c := consumers[name]; c != nil {
			c.wakeUp()
		}
	}
	return err
}

// consumer is a subscription as this process runs it. One of transact, call and forward is set.
type consumer struct {
	Subscription
	bus     *Bus
	topics  []string
	remote  bool
	forward *Forwarder
	// transact handles some of the messages, from the first. Its error is that of the next, unless it is errInBatch.
	transact func(ctx context.Context, tx *db.Tx, messages []delivery) (handled int, err error)
	call     func(ctx context.Context, lease *Lease, payload []byte) (db.Work, error)
	wake     chan struct{}
	// writers is a semaphore for Lease.Write.
	writers chan struct{}
	// ready, if set, pauses the subscription for as long as it returns false.
	ready func(ctx context.Context) (bool, error)
	// handled counts the successes that are not yet in bus_throughput.
	handled atomic.Int64
	// running says that Run serves it in this process.
	running atomic.Bool
}

// maxLeaseWriters limits a subscription's concurrent Lease.Write calls. It can have thousands of handlers running,
// which would crowd all other work out of the database when they begin or end together.
const maxLeaseWriters = 128

var subscriptionName = regexp.MustCompile(`^[\w.-]{1,100}$`)

func (b *Bus) subscribe(s Subscription, topics ...string) *consumer {
	if b.consumers[s.Name] != nil || !subscriptionName.MatchString(s.Name) {
		panic(fmt.Sprintf("bus: subscription name %q is malformed or taken", s.Name))
	}
	c := b.newConsumer(s, topics)
	if b.consumers[s.Name] = c; s.Chained && !s.Ordered {
		b.chained = append(b.chained, c)
	}
	return c
}

func (b *Bus) newConsumer(s Subscription, topics []string) *consumer {
	if s.RetryDelays == nil {
		s.RetryDelays = b.options.RetryDelays
	}
	s.Timeout = cmp.Or(s.Timeout, b.options.HandlerTimeout)
	s.Concurrency = max(s.Concurrency, 1)
	return &consumer{
		Subscription: s, bus: b, topics: topics,
		wake: make(chan struct{}, 1), writers: make(chan struct{}, maxLeaseWriters),
	}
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
	return trace.Resume(context.WithValue(ctx, deliveryKey{}, d), d.tracePosition())
}

// tracePosition returns d's trace and span. An event that has no trace starts one.
func (d *delivery) tracePosition() trace.Position {
	if d.position.TraceID == "" {
		return trace.StartOf(d.eventID)
	}
	return d.position
}

func (c *consumer) startSpan(ctx context.Context, d *delivery) (_ context.Context, end func(error)) {
	return c.bus.options.Tracer.Start(d.asCause(ctx), c.Name)
}

// catchPanic turns a handler's panic into its failure.
func (c *consumer) catchPanic(handle func() error) (err error) {
	defer func() {
		if cause := recover(); cause != nil {
			c.bus.options.Log.Error("handler panicked", "subscription", c.Name, "panic", cause,
				"stack", string(debug.Stack()))
			err = fmt.Errorf("panic: %v", cause)
		}
	}()
	return handle()
}

// runWork runs a handler's part of a transaction, under the handler's deadline.
func (c *consumer) runWork(ctx context.Context, tx *db.Tx, work db.Work) error {
	ctx, cancel := context.WithTimeout(ctx, c.Timeout)
	defer cancel()

	err := c.catchPanic(func() error { return work(ctx, tx) })
	if err == nil {
		err = tx.InsertQueuedRows(ctx)
	}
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
