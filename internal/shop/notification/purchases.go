package notification

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// followPurchases tells of an order up to its payment, and of its end.
func (s *Service) followPurchases() {
	withAmount := func(kind Kind) func(context.Context, *db.Tx, event.Payment) error {
		return func(ctx context.Context, tx *db.Tx, e event.Payment) error {
			return s.notifyCustomer(ctx, tx, e.Order, kind, facts{Amount: e.TotalAmount}, orderState{})
		}
	}
	handleOrders(s.bus, event.OrderConfirmed, func(ctx context.Context, tx *db.Tx, e event.Bill) error {
		f := facts{Name: plainName(e.OrderName), Amount: e.TotalAmount}
		names := orderState{storeName: new(plainName(e.StoreName)), orderName: &f.Name}
		return s.notifyCustomer(ctx, tx, e.Order, OrderConfirmed, f, names)
	})
	handleOrders(s.bus, event.PaymentCreated, withAmount(PaymentRequested))
	handleOrders(s.bus, event.PaymentCompleted, withAmount(PaymentCompleted))
	handleOrders(s.bus, event.PaymentFailed, func(ctx context.Context, tx *db.Tx, e event.FailedPayment) error {
		return s.notifyCustomer(ctx, tx, e.Order, PaymentFailed, facts{FailureReason: e.FailureReason}, orderState{})
	})
	handleOrders(s.bus, event.PaymentCancelled, s.paymentCancelled)
	handleOrders(s.bus, event.PaymentRefunded, withAmount(Refunded))
	handleOrders(s.bus, event.OrderCancelled, s.orderCancelled)
	handleOrders(s.bus, event.OrderExpired, func(ctx context.Context, tx *db.Tx, e event.Order) error {
		return s.notifyCustomer(ctx, tx, e, OrderExpired, facts{}, orderState{})
	})
}

func (s *Service) paymentCancelled(ctx context.Context, tx *db.Tx, e event.CancelledPayment) error {
	switch {
	case e.Partial: // the order may stay paid, and order.refund.made tells of the money
		return nil
	case !e.Refunded: // no money moved, and order.cancelled tells the rest
		return advanceOrders(ctx, tx, orderState{stage: ended}, e.OrderID)
	}
	return s.notifyCustomer(ctx, tx, e.Order, Refunded, facts{Amount: cmp.Or(e.RefundedNow, e.TotalAmount)}, orderState{})
}

func (s *Service) orderCancelled(ctx context.Context, tx *db.Tx, e event.CancelledOrder) error {
	store := plainName(e.StoreName)
	err := s.notifyCustomer(ctx, tx, e.Order, OrderCancelled, facts{CancelReason: e.Reason}, orderState{storeName: &store})
	if err != nil || e.StoreOwnerID == "" {
		return err
	}
	return s.notify(ctx, tx, notice{
		reader: e.StoreOwnerID, kind: DispatchCancelled, about: e.OrderID, facts: facts{Name: store, CancelReason: e.Reason},
	})
}

// handleOrders subscribes a handler whose batches first lock their orders in id order. The batches of other topics hold
// the same orders in another sequence, and would otherwise deadlock with it.
func handleOrders[T event.Message](b *bus.Bus, topic bus.Topic[T], handler func(context.Context, *db.Tx, T) error) {
	topic.HandleLocked(b, event.Subscription(Name, topic), func(ctx context.Context, tx *db.Tx, batch []T) error {
		ids := event.IDs(batch, T.About)
		slices.Sort(ids)
		return advanceOrders(ctx, tx, orderState{}, slices.Compact(ids)...)
	}, handler)
}

// notifyCustomer decides under the order's lock, so that "please pay" comes before "cancelled" or never. news holds the
// names that the event carries.
func (s *Service) notifyCustomer(ctx context.Context, tx *db.Tx, order event.Order, kind Kind, f facts, news orderState) error {
	news.stage = kind.stage()
	if err := advanceOrders(ctx, tx, news, order.OrderID); err != nil {
		return err
	}
	n := notice{reader: order.UserID, kind: kind, about: order.OrderID, facts: f}
	if !(orderState{stage: ended}).outdates(n) { // then no stage does, which spares every payment a query
		return s.notify(ctx, tx, n)
	}
	known, err := findOrder(ctx, tx, order.OrderID)
	if err != nil {
		return err
	}
	return s.notifyUnlessOutdated(ctx, tx, known, n)
}

func (s *Service) notifyUnlessOutdated(ctx context.Context, tx *db.Tx, known orderState, all ...notice) error {
	for _, n := range slices.DeleteFunc(all, known.outdates) {
		if err := s.notify(ctx, tx, n); err != nil {
			return err
		}
	}
	return nil
}
