package bus

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// runChained gives the events that tx has published to the Chained subscriptions that this process runs, and then the
// events that those publish. Each subscription has one turn. What it does not handle is delivered as usual.
//
// The events and their attempts are stored as ever, so the only difference that anybody can see is that the steps
// commit together.
func (b *Bus) runChained(ctx context.Context, tx *db.Tx) error {
	waiting := slices.DeleteFunc(slices.Clone(b.chained), func(c *consumer) bool { return !c.running.Load() })
	for i := 0; i < len(waiting); i++ {
		c := waiting[i]
		events := c.publishedIn(tx)
		if len(events) == 0 {
			continue
		}
		messages := make([]delivery, len(events))
		for j, e := range events {
			messages[j] = delivery{
				eventID: e.ID, subject: e.Subject, position: e.position, createdAt: e.createdAt, payload: []byte(e.payload),
			}
		}
		tx.QueueExecs()
		handled, err := c.transact(ctx, tx, messages)
		if err != nil {
			return err
		}
		for _, e := range events[:handled] {
			e.handledBy = append(e.handledBy, c.Name)
		}
		c.countSuccesses(tx, handled)
		waiting, i = slices.Delete(waiting, i, i+1), -1
	}
	return nil
}

// publishedIn returns the events of tx that are due for this subscription at once.
func (c *consumer) publishedIn(tx *db.Tx) (events []*event) {
	for _, item := range c.bus.outbox.Pending(tx) {
		if e := item.published; e != nil && e.Delay == 0 && slices.Contains(c.topics, e.topic) {
			events = append(events, e)
		}
	}
	return events
}
