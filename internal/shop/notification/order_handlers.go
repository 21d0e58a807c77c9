package notification

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// handleOrders subscribes to a topic about orders. newsOf says what an event tells by itself. take, if set, adds the
// event to its order's progress, and returns the further notices that this calls for.
//
// Notices are decided under their order's lock, so that "please pay" comes before "cancelled" or never.
func handleOrders[T event.Message](s *Service, topic bus.Topic[T], newsOf func(T) news, take func(*progress, T) []notice) {
	topic.HandleBatch(s.bus, event.Lingering(Name, topic), func(ctx context.Context, tx *db.Tx, batch bus.Batch[T]) error {
		told, learnt := make([]news, len(batch.Events)), map[string]orderState{}
		for i, e := range batch.Events {
			told[i] = newsOf(e)
			learnt[e.About()] = learnt[e.About()].with(told[i])
		}
		known, err := advanceOrders(ctx, tx, learnt)
		if err != nil {
			return err
		}
		var due []causedNotice
		for i, e := range batch.Events {
			order, notices := known[e.About()], told[i].notices
			if take != nil {
				notices = append(notices, take(&order.progress, e)...)
			}
			for _, n := range slices.DeleteFunc(notices, order.outdates) {
				due = append(due, causedNotice{n, batch.Context(i)})
			}
		}
		if take != nil {
			if err := saveProgress(ctx, tx, known); err != nil {
				return err
			}
		}
		return s.notifyAll(ctx, tx, due)
	})
}
