package bus

import (
	"context"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Run delivers to the named subscriptions until ctx ends. Running handlers then have
// Options.Drain to finish; after that they are cancelled and their messages handed back.
func (b *Bus) Run(ctx context.Context, subscriptions []string) {
	working, stop := b.Draining(ctx)
	defer stop()

	var running sync.WaitGroup
	for _, name := range subscriptions {
		running.Go(func() { b.consumers[name].run(ctx, working) })
	}
	running.Go(func() {
		Every(ctx, b.options.PollInterval, b.options.Log, "looking for due deliveries", b.wakeDue)
	})
	running.Go(func() { Every(ctx, throughputInterval, b.options.Log, "storing throughput", b.storeThroughput) })
	running.Wait()
	b.storeLastThroughput(ctx)
}

const throughputInterval = 10 * time.Second

func (b *Bus) storeLastThroughput(ctx context.Context) {
	last, cancel := context.WithTimeout(context.WithoutCancel(ctx), stopGrace)
	defer cancel()
	if err := b.storeThroughput(last); err != nil {
		b.options.Log.Warn("the last throughput figures were not stored", "error", err)
	}
}

// Draining returns the context of work that was taken up under ctx: it ends Options.Drain later.
func (b *Bus) Draining(ctx context.Context) (context.Context, context.CancelFunc) {
	return outlive(ctx, b.options.Drain)
}

// Step makes one attempt at the message that a subscription has owed longest, if one is due, and
// returns when its outcome is stored. It lets a caller choose the order of deliveries, in place of Run.
func (b *Bus) Step(ctx context.Context, subscription string) error {
	c := b.consumers[subscription]
	if c.call != nil {
		calls := &callWorker{consumer: c, limit: 1, held: map[string]bool{}}
		defer calls.running.Wait()
		_, err := calls.work(ctx)
		return err
	}
	batches := &batchWorker{consumer: c, limit: 1, unrecorded: map[try]error{}}
	_, err := batches.work(ctx)
	if err == nil && len(batches.unrecorded) > 0 {
		_, err = batches.work(ctx)
	}
	return err
}

// run takes new work until claiming ends; working bounds the work that it has taken.
func (c *consumer) run(claiming, working context.Context) {
	work := (&batchWorker{consumer: c, limit: c.bus.options.BatchSize, unrecorded: map[try]error{}}).work
	if c.call != nil {
		calls := &callWorker{consumer: c, limit: c.Concurrency, held: map[string]bool{}}
		defer calls.running.Wait()
		work = calls.work
	}
	if c.forward != nil {
		work = c.forwardBatch
	}
	trouble := troubleLog{log: c.bus.options.Log.With("subscription", c.Name), activity: "delivering"}
	for {
		select {
		case <-claiming.Done():
		case <-c.wake:
		}
		if claiming.Err() != nil {
			return
		}
		more, err := work(working)
		trouble.note(working, err)
		if more {
			c.wakeUp()
		}
	}
}

// wakeDue asks for all subscriptions in one read, so idle workers cost the database nothing.
func (b *Bus) wakeDue(ctx context.Context) error {
	now := b.db.Now()
	due, err := db.Values[string](ctx, b.db, `SELECT s.name FROM (SELECT DISTINCT name FROM bus_subscriptions) s
		WHERE (SELECT MIN(due_at) FROM bus_deliveries WHERE subscription = s.name AND due_at IS NOT NULL) <= ?
		   OR (SELECT MIN(lease_until) FROM bus_deliveries WHERE subscription = s.name AND lease_until IS NOT NULL) <= ?`, now, now)
	for _, name := range due {
		if c := b.consumers[name]; c != nil {
			c.wakeUp()
		}
	}
	return err
}
