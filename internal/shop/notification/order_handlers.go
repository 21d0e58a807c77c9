package notification

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func (s *Service) followOrders() {
	withAmount := func(kind Kind) func(context.Context, *db.Tx, event.Payment) error {
		return func(ctx context.Context, tx *db.Tx, e event.Payment) error {
			return s.notifyCustomer(ctx, tx, e.Order, kind, facts{Amount: e.TotalAmount})
		}
	}
	handleOrders(s.bus, event.OrderConfirmed, func(ctx context.Context, tx *db.Tx, e event.Bill) error {
		return s.notifyCustomer(ctx, tx, e.Order, OrderConfirmed, facts{Name: plainName(e.OrderName), Amount: e.TotalAmount})
	})
	handleOrders(s.bus, event.PaymentCreated, withAmount(PaymentRequested))
	handleOrders(s.bus, event.PaymentCompleted, withAmount(PaymentCompleted))
	handleOrders(s.bus, event.PaymentFailed, func(ctx context.Context, tx *db.Tx, e event.FailedPayment) error {
		return s.notifyCustomer(ctx, tx, e.Order, PaymentFailed, facts{FailureReason: e.FailureReason})
	})
	handleOrders(s.bus, event.PaymentCancelled, func(ctx context.Context, tx *db.Tx, e event.CancelledPayment) error {
		if !e.Refunded {
			// No money moved, and order.cancelled tells the rest.
			return advanceOrders(ctx, tx, ended, e.OrderID)
		}
		return s.notifyCustomer(ctx, tx, e.Order, Refunded, facts{Amount: e.TotalAmount})
	})
	handleOrders(s.bus, event.PaymentRefunded, withAmount(Refunded))
	handleOrders(s.bus, event.OrderCancelled, func(ctx context.Context, tx *db.Tx, e event.CancelledOrder) error {
		return s.notifyCustomer(ctx, tx, e.Order, OrderCancelled, facts{CancelReason: e.Reason})
	})
	handleOrders(s.bus, event.OrderExpired, func(ctx context.Context, tx *db.Tx, e event.Order) error {
		return s.notifyCustomer(ctx, tx, e, OrderExpired, facts{})
	})
}

// handleOrders subscribes a handler whose batches first lock their orders in id order. The batches of other topics hold
// the same orders in another sequence, and would otherwise deadlock with it.
func handleOrders[T event.Message](b *bus.Bus, topic bus.Topic[T], handler func(context.Context, *db.Tx, T) error) {
	topic.HandleLocked(b, event.Subscription(Name, topic), func(ctx context.Context, tx *db.Tx, batch []T) error {
		ids := event.IDs(batch, T.About)
		slices.Sort(ids)
		return advanceOrders(ctx, tx, unpaid, slices.Compact(ids)...)
	}, handler)
}

// notifyCustomer decides under the order's lock, so that "please pay" comes before "cancelled" or never.
func (s *Service) notifyCustomer(ctx context.Context, tx *db.Tx, order event.Order, kind Kind, f facts) error {
	if err := advanceOrders(ctx, tx, kind.stage(), order.OrderID); err != nil {
		return err
	}
	n := notice{reader: order.UserID, kind: kind, about: order.OrderID, facts: f}
	if outdated, err := isOutdated(ctx, tx, n); err != nil || outdated {
		return err
	}
	return s.notify(ctx, tx, n)
}
