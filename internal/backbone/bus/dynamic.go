package bus

import (
	"context"
	"slices"
	"strconv"
	"strings"
	"sync"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// DynamicSubscriptions is a group of subscriptions, such as webhooks, that are added and removed at run time. Each
// member has a number and its own workers, and behaves like a subscription made with HandleCall.
type DynamicSubscriptions struct {
	// Subscription is the template of the members, which are named NAME.NUMBER.
	Subscription
	// Ready reports whether a member takes messages now. Until it does they wait, and use no retry.
	Ready func(ctx context.Context, id int64) (bool, error)
	// Call handles an event for a member, on the terms of HandleCall.
	Call func(ctx context.Context, id int64, e Published) (db.Work, error)

	bus *Bus
}

// Published is an event of any topic.
type Published struct {
	EventID, Topic string
	At             time.Time
	Payload        []byte
}

// AddDynamic returns the group, ready for use. Its own Run delivers to the members; Bus.Run does not.
func (b *Bus) AddDynamic(g DynamicSubscriptions) *DynamicSubscriptions {
	g.bus = b
	b.dynamic = append(b.dynamic, &g)
	return &g
}

// NameOf returns the name of a member's subscription.
func (g *DynamicSubscriptions) NameOf(id int64) string {
	return g.Name + "." + strconv.FormatInt(id, 10)
}

func (g *DynamicSubscriptions) idOf(subscription string) (id int64, isMember bool) {
	number, isMember := strings.CutPrefix(subscription, g.Name+".")
	id, err := strconv.ParseInt(number, 10, 64)
	return id, isMember && err == nil
}

// Join adds a member. Once tx has committed, it gets the events of those topics that any process publishes in this
// database, but none that a broker brings.
func (g *DynamicSubscriptions) Join(ctx context.Context, tx *db.Tx, id int64, topics []string) error {
	rows := make([][]any, len(topics))
	for i, topic := range topics {
		rows[i] = []any{g.NameOf(id), topic, g.Ordered}
	}
	return tx.InsertRows(ctx, "bus_subscriptions (name, topic, ordered)", rows)
}

// Leave removes a member with its pending messages and dead letters. work runs last in the same transaction, when no
// handler of the member can commit any more.
func (g *DynamicSubscriptions) Leave(ctx context.Context, id int64, work db.Work) error {
	err := g.bus.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if _, err := removeSubscription(ctx, tx, g.NameOf(id)); err != nil {
			return err
		}
		return work(ctx, tx)
	})
	if err != nil {
		return err
	}
	if err := g.bus.dropOrphans(ctx); err != nil {
		g.bus.options.Log.Warn("a removed subscription's last messages are left to the next pruning",
			"subscription", g.NameOf(id), "error", err)
	}
	return nil
}

// RetryNow makes a member's failed messages due now. The early attempt uses no retry, so a message that has already had
// freeAttempts such attempts is skipped.
func (g *DynamicSubscriptions) RetryNow(ctx context.Context, tx *db.Tx, id int64, freeAttempts int) error {
	return tx.Exec(ctx, "UPDATE /*+ INDEX(bus_deliveries "+dueIndex+`) */ bus_deliveries
		SET due_at = ?, failures = failures - 1
		WHERE subscription = ? AND due_at > ? AND failures > 0 AND attempts - failures < ?`,
		tx.Now(), g.NameOf(id), tx.Now(), freeAttempts)
}

// emptyGroupPolls is how many polls a group with no members skips. Most groups never get one, and the first
// member's messages only wait that much longer.
const emptyGroupPolls = 9

// Run delivers to the members, present and future, until ctx ends, and then drains as Bus.Run does.
func (g *DynamicSubscriptions) Run(ctx context.Context) {
	b := g.bus
	working, stop := b.Draining(ctx)
	defer stop()

	// The members stay out of Bus.consumers, so that publishing can read that map without a lock.
	members, stops := map[string]*consumer{}, map[string]context.CancelFunc{}
	var running sync.WaitGroup
	storedAt := time.Now()
	Every(ctx, b.options.PollInterval, b.options.Log, "looking for due deliveries of "+g.Name, func(context.Context) error {
		names, err := Registered(ctx, b.db)
		if err != nil {
			return err
		}
		for name, stop := range stops {
			if !slices.Contains(names, name) {
				stop()
				delete(stops, name)
				delete(members, name)
			}
		}
		for _, name := range names {
			if id, isMember := g.idOf(name); isMember && members[name] == nil {
				c := g.consumer(id)
				claiming, stop := context.WithCancel(ctx)
				members[name], stops[name] = c, stop
				running.Go(func() { c.run(claiming, working) })
			}
		}
		if len(members) == 0 {
			Pause(ctx, emptyGroupPolls*b.options.PollInterval)
			return nil
		}
		if err := b.wakeDue(ctx, members); err != nil || time.Since(storedAt) < throughputInterval {
			return err
		}
		storedAt = time.Now()
		return b.storeThroughput(ctx, members)
	})
	running.Wait()
	b.storeLastThroughput(ctx, members)
}

func (g *DynamicSubscriptions) consumer(id int64) *consumer {
	c := g.bus.newConsumer(g.Subscription, nil)
	c.Name = g.NameOf(id)
	c.ready = func(ctx context.Context) (bool, error) { return g.Ready(ctx, id) }
	c.call = func(ctx context.Context, lease *Lease, payload []byte) (db.Work, error) {
		d := lease.delivery
		topic, err := db.Value[string](ctx, g.bus.db, "SELECT topic FROM bus_events WHERE event_id = ?", d.eventID)
		if err != nil {
			return nil, err
		}
		return g.Call(ctx, id, Published{EventID: d.eventID, Topic: topic, At: d.createdAt, Payload: payload})
	}
	return c
}
