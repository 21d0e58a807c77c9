package bus

import (
	"context"
	"slices"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// emptyFamilyRest is how many polls a family with no member skips. Most never get one, and the
// first member's messages only wait that much longer.
const emptyFamilyRest = 9

// roster holds the members that a process runs. They are kept in a Bus of their own, which only the
// polling goroutine touches, so that publishing can read the real one's consumers without a lock.
type roster struct {
	family  *DynamicSubscriptions
	members Bus
	stops   map[string]context.CancelFunc
	running sync.WaitGroup
}

// Run delivers to the members, present and future, until ctx ends, and then drains as Bus.Run does.
func (f *DynamicSubscriptions) Run(ctx context.Context) {
	b := f.bus
	working, stop := b.Draining(ctx)
	defer stop()

	r := roster{family: f, members: Bus{db: b.db, options: b.options, consumers: map[string]*consumer{}}, stops: map[string]context.CancelFunc{}}
	storedAt := time.Now()
	Every(ctx, b.options.PollInterval, b.options.Log, "looking for due deliveries of "+f.Name, func(ctx context.Context) error {
		if err := r.update(ctx, working); err != nil {
			return err
		}
		if len(r.stops) == 0 {
			Pause(ctx, emptyFamilyRest*b.options.PollInterval)
			return nil
		}
		if err := r.members.wakeDue(ctx); err != nil || time.Since(storedAt) < throughputInterval {
			return err
		}
		storedAt = time.Now()
		return r.members.storeThroughput(ctx)
	})
	r.running.Wait()
	r.members.storeLastThroughput(ctx)
}

// update starts the members that have joined, and stops those that have left.
func (r *roster) update(ctx, working context.Context) error {
	names, err := Registered(ctx, r.members.db)
	if err != nil {
		return err
	}
	for name, stop := range r.stops {
		if !slices.Contains(names, name) {
			stop()
			delete(r.stops, name)
			delete(r.members.consumers, name)
		}
	}
	for _, name := range names {
		if id, isMember := r.family.idOf(name); isMember && r.stops[name] == nil {
			c := r.family.consumer(id)
			claiming, stop := context.WithCancel(ctx)
			r.members.consumers[name], r.stops[name] = c, stop
			r.running.Go(func() { c.run(claiming, working) })
		}
	}
	return nil
}

func (f *DynamicSubscriptions) consumer(id int64) *consumer {
	c := f.bus.newConsumer(f.Subscription, nil)
	c.Name = f.NameOf(id)
	c.ready = func(ctx context.Context) (bool, error) { return f.Ready(ctx, id) }
	c.call = func(ctx context.Context, lease *Lease, payload []byte) (db.Work, error) {
		topic, err := db.Value[string](ctx, f.bus.db, "SELECT topic FROM bus_events WHERE event_id = ?", lease.EventID())
		if err != nil {
			return nil, err
		}
		return f.Call(ctx, id, Published{EventID: lease.EventID(), Topic: topic, At: lease.delivery.createdAt, Payload: payload})
	}
	return c
}
