package payment

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// handle subscribes a handler whose batch first locks its payments.
func handle[T event.Message](b *bus.Bus, topic bus.Topic[T], handler func(context.Context, *db.Tx, T) error) {
	topic.HandleBatch(b, event.Subscription(Name, topic), func(ctx context.Context, tx *db.Tx, batch bus.Batch[T]) error {
		if _, err := lockBatch(ctx, tx, batch); err != nil {
			return err
		}
		return batch.Each(tx, handler)
	})
}

// lockBatch locks the payments of a batch's orders, in the order of those, and returns the payments' ids.
func lockBatch[T event.Message](ctx context.Context, tx *db.Tx, batch bus.Batch[T]) (db.List[string], error) {
	return db.Values[string](ctx, tx, "SELECT id FROM payments WHERE order_id IN (?) ORDER BY order_id FOR UPDATE",
		db.List[string](event.IDs(batch.Events, T.About)))
}

func (s *Service) open(ctx context.Context, tx *db.Tx, batch bus.Batch[event.Bill]) error {
	opened := make([]Payment, len(batch.Events))
	for i, e := range batch.Events {
		opened[i] = Payment{
			ID: event.NewID(), OrderID: e.OrderID, UserID: e.UserID, storeOwnerID: e.StoreOwnerID, Status: Waiting,
			OrderName: cmp.Or(e.OrderName, e.OrderID), Amount: e.TotalAmount, orderedAt: cmp.Or(e.OrderedAt, tx.Now()),
		}
	}
	inserted, err := insertPayments(ctx, tx, opened...)
	for i := 0; i < len(opened) && err == nil; i++ {
		if inserted[i] {
			err = event.Publish(batch.Context(i), s.bus, tx, event.PaymentCreated, opened[i].ref())
		}
	}
	return err
}

func (s *Service) orderCancelled(ctx context.Context, tx *db.Tx, e event.CancelledOrder) error {
	return s.cancel(ctx, tx, e.Order, e.Reason)
}

func (s *Service) stockNotConfirmed(ctx context.Context, tx *db.Tx, e event.UnconfirmedStock) error {
	return s.cancel(ctx, tx, e.Order, e.Reason)
}

// cancel cancels an order's payment, and queues its refund if it is paid. The cancellation can overtake
// order.confirmed, so an unknown order leaves a tombstone that stops the late payment.
func (s *Service) cancel(ctx context.Context, tx *db.Tx, order event.Order, reason event.CancelReason) error {
	reason = reason.OrRequested()
	tombstone := Payment{ID: event.NewID(), OrderID: order.OrderID, UserID: order.UserID, orderedAt: tx.Now()}
	tombstone.Status, tombstone.CancelReason = Cancelled, &reason
	if first, err := insertPayment(ctx, tx, tombstone); err != nil || first {
		return err
	}
	before, err := payments.One(ctx, tx, "WHERE order_id = ? FOR UPDATE", order.OrderID)
	if err != nil {
		return err
	}
	p := before
	if p.requestCancel(reason, tx.Now()) {
		return s.saveAndCheck(ctx, tx, before, &p)
	}
	return s.save(ctx, tx, before, p)
}

// refundRequested queues a partial refund. A repeat of the request finds its id, and does nothing.
func (s *Service) refundRequested(ctx context.Context, tx *db.Tx, e event.RefundRequest) error {
	before, err := payments.One(ctx, tx, "WHERE order_id = ? FOR UPDATE", e.OrderID)
	if err != nil {
		return db.IfMissing(err, bus.Permanent(fmt.Errorf("order %s has no payment to refund", e.OrderID)))
	}
	p := before
	if p.addPartial(e.RefundID, e.Amount, tx.Now()) && p.NeedsFollowUp() {
		return s.saveAndCheck(ctx, tx, before, &p)
	}
	return s.save(ctx, tx, before, p)
}

func noteStockConfirmed(ctx context.Context, tx *db.Tx, batch bus.Batch[event.ConfirmedStock]) error {
	ids, err := lockBatch(ctx, tx, batch)
	if err != nil {
		return err
	}
	return tx.Exec(ctx, "UPDATE payments SET stock_confirmed_at = ? WHERE id IN (?) AND stock_confirmed_at IS NULL",
		tx.Now(), ids)
}

// save stores a payment that tx has locked, updates its alerts, and publishes what has changed.
func (s *Service) save(ctx context.Context, tx *db.Tx, before, p Payment) error {
	if err := s.publishBalance(ctx, tx, &p); err != nil || p.same(before) {
		return err
	}
	// Only a payment that has been requested is waited for: until it has an outcome, or its check has ended.
	if before.Status != Waiting && (p.Status != before.Status || p.followUp.Ended != before.followUp.Ended) {
		s.waiters.Changed(tx, p.ID)
	}
	if err := updatePayment(ctx, tx, before, p); err != nil {
		return err
	}
	if err := syncAlerts(ctx, tx, before, p); err != nil {
		return err
	}
	hadEnded := before.Status == Failed || before.Status == Cancelled
	switch {
	case hadEnded && before.RefundedAt == nil && p.RefundedAt != nil && p.approvedAmount != nil:
		refunded := p.ref()
		refunded.TotalAmount = *p.approvedAmount
		return event.Publish(ctx, s.bus, tx, event.PaymentRefunded, refunded)
	case p.Status == before.Status:
	case p.Status == Completed && !p.cancelRequested():
		completed := p.ref()
		completed.PaymentKey = p.key
		return event.Publish(ctx, s.bus, tx, event.PaymentCompleted, completed)
	case p.Status == Cancelled:
		cancelled := event.CancelledPayment{Payment: p.ref(), Reason: event.PaymentWithdrawn, Refunded: p.RefundedAt != nil}
		// Order tells of the partial refunds that it asked for. A cancellation may have ended with one that it did not.
		cancelled.RefundedNow = max(p.refundedOutside()-before.refundedOutside(), 0) +
			p.sumOfPartials(func(r partialRefund) int64 { return onlyIf(r.ID == p.ID, r.Amount) })
		cancelled.Partial = cancelled.RefundedNow == 0 && p.refundedInParts() > 0
		if p.cancelRequested() {
			cancelled.Reason = *p.CancelReason
		}
		return event.Publish(ctx, s.bus, tx, event.PaymentCancelled, cancelled)
	case p.Status == Failed:
		return event.Publish(ctx, s.bus, tx, event.PaymentFailed,
			event.FailedPayment{Payment: p.ref(), FailureReason: *p.FailureReason})
	}
	return nil
}

// publishBalance publishes a refund that is due or has been made, unless that balance is published already.
func (s *Service) publishBalance(ctx context.Context, tx *db.Tx, p *Payment) error {
	if p.approvedAmount == nil || (p.RefundedAmount == 0 && !p.refundDue()) {
		return nil
	}
	ended := p.endedPartials()
	current := balance{Charged: *p.approvedAmount, Refunded: p.RefundedAmount, Ended: len(ended)}
	if current == p.followUp.Published {
		return nil
	}
	p.followUp.Published = current
	return event.Publish(ctx, s.bus, tx, event.PaymentBalanceChanged,
		event.Balance{Payment: p.ref(), ChargedAmount: current.Charged, RefundedAmount: current.Refunded, Refunds: ended})
}
