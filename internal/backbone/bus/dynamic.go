package bus

import (
	"context"
	"strconv"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// DynamicSubscriptions is a kind of subscription whose members come and go while processes run. Each member has a
// number, and is a subscription like one made with HandleCall, with workers of its own.
type DynamicSubscriptions struct {
	// Subscription is the pattern of the members, which are named NAME.NUMBER.
	Subscription
	// Ready reports whether a member takes messages now. Until it does they wait, and use up no try.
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

// AddDynamic returns the family, ready for use. Bus.Run leaves its members to DynamicSubscriptions.Run.
func (b *Bus) AddDynamic(f DynamicSubscriptions) *DynamicSubscriptions {
	f.bus = b
	b.families = append(b.families, &f)
	return &f
}

// NameOf returns the name of a member's subscription.
func (f *DynamicSubscriptions) NameOf(id int64) string {
	return f.Name + "." + strconv.FormatInt(id, 10)
}

func (f *DynamicSubscriptions) idOf(subscription string) (id int64, isMember bool) {
	number, isMember := strings.CutPrefix(subscription, f.Name+".")
	id, err := strconv.ParseInt(number, 10, 64)
	return id, isMember && err == nil
}

// Join adds a member. It is owed the events of those topics that any process publishes in this
// database once tx has committed, but none that a broker brings.
func (f *DynamicSubscriptions) Join(ctx context.Context, tx *db.Tx, id int64, topics []string) error {
	rows := make([][]any, len(topics))
	for i, topic := range topics {
		rows[i] = []any{f.NameOf(id), topic, f.Ordered}
	}
	return tx.InsertRows(ctx, "bus_subscriptions (name, topic, ordered)", rows)
}

// Leave removes a member with all that it is owed and its dead letters, together with the caller's
// own work. That runs last, once no handler of the member can commit any more.
func (f *DynamicSubscriptions) Leave(ctx context.Context, id int64, work db.Work) error {
	err := f.bus.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		if _, err := removeSubscription(ctx, tx, f.NameOf(id)); err != nil {
			return err
		}
		return work(ctx, tx)
	})
	if err != nil {
		return err
	}
	if err := f.bus.dropStrays(ctx); err != nil {
		f.bus.options.Log.Warn("a removed subscription's last messages are left to the next pruning", "subscription", f.NameOf(id), "error", err)
	}
	return nil
}

// RetryNow makes a member's failed messages due now. The early attempt uses up no try, so it passes
// over a message that has had that many free attempts already.
func (f *DynamicSubscriptions) RetryNow(ctx context.Context, tx *db.Tx, id int64, freeAttempts int) error {
	return tx.Exec(ctx, "UPDATE /*+ INDEX(bus_deliveries "+dueIndex+`) */ bus_deliveries SET due_at = ?, failures = failures - 1
		WHERE subscription = ? AND due_at > ? AND failures > 0 AND attempts - failures < ?`, tx.Now(), f.NameOf(id), tx.Now(), freeAttempts)
}
