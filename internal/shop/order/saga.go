package order

import (
	"cmp"
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const causeContradiction = "order-paid-and-failed"

// followSaga subscribes the steps of the order's state machine.
func (s *Service) followSaga() {
	handle(s.bus, event.StockReserved, event.Chained, s.stockReserved)
	handle(s.bus, event.StockReservationFailed, event.Subscription, s.reservationFailed)
	handle(s.bus, event.PaymentCreated, event.Chained, s.paymentCreated)
	handle(s.bus, event.PaymentFailed, event.Subscription, s.paymentFailed)
	handle(s.bus, event.PaymentCancelled, event.Subscription, s.paymentCancelled)
	handle(s.bus, event.PaymentBalanceChanged, event.Subscription, s.balanceChanged)
	event.PaymentCompleted.HandleBatch(s.bus, event.Subscription(Name, event.PaymentCompleted), s.paymentsCompleted)
}

// step is a step of the state machine. It gets the event's order locked.
type step[T any] func(ctx context.Context, tx *db.Tx, o Order, e T) error

func handle[T event.Message](b *bus.Bus, topic bus.Topic[T], subscription func(string, bus.Topic[T]) bus.Subscription,
	apply step[T]) {
	topic.HandleBatch(b, subscription(Name, topic), func(ctx context.Context, tx *db.Tx, batch bus.Batch[T]) error {
		locked, err := lockOrders(ctx, tx, event.IDs(batch.Events, T.About))
		if err != nil {
			return err
		}
		return applyEach(tx, batch, locked, apply)
	})
}

func applyEach[T event.Message](tx *db.Tx, batch bus.Batch[T], locked []Order, apply step[T]) error {
	unchanged := db.ByKey(locked, func(o Order) string { return o.ID })
	return batch.Each(tx, func(ctx context.Context, tx *db.Tx, e T) error {
		if o := unchanged[e.About()]; o != nil {
			delete(unchanged, o.ID)
			return apply(ctx, tx, *o, e)
		}
		o, err := lockOrder(ctx, tx, e.About())
		if apperr.Is(err, apperr.NotFound) {
			return bus.Permanent(fmt.Errorf("there is no order %s", e.About()))
		}
		if err != nil {
			return err
		}
		return apply(ctx, tx, o, e)
	})
}

func (s *Service) stockReserved(ctx context.Context, tx *db.Tx, o Order, e event.Reservation) error {
	if o.Status != Created {
		return nil
	}
	queueLines(tx, o.ID, e.ReservedItems)
	if !o.price(e.ReservedItems) {
		return s.cancel(ctx, tx, &o, event.PriceChanged, string(event.StockReserved))
	}
	o.become(Confirmed, string(event.StockReserved), tx.Now())
	if err := s.save(ctx, tx, &o); err != nil {
		return err
	}
	s.reserved.Changed(tx, o.ID)
	return event.Publish(ctx, s.bus, tx, event.OrderConfirmed, event.Bill{
		Order: o.ref(), TotalAmount: *o.TotalAmount, OrderName: orderName(e.ReservedItems, s.options.Language),
		StoreOwnerID: o.storeOwnerID, StoreName: o.placement.StoreName, OrderedAt: o.CreatedAt,
	})
}

func (s *Service) reservationFailed(ctx context.Context, tx *db.Tx, o Order, e event.RefusedReservation) error {
	if o.Status != Created {
		return nil
	}
	o.placement.FailedProductID = e.ProductID
	return s.cancel(ctx, tx, &o, e.Reason, string(event.StockReservationFailed))
}

func errNotConfirmed(o Order) error {
	return bus.Permanent(fmt.Errorf("order %s has a payment, but was never confirmed", o.ID))
}

func (s *Service) paymentCreated(ctx context.Context, tx *db.Tx, o Order, e event.Payment) error {
	switch o.Status {
	case Created:
		return errNotConfirmed(o)
	case Confirmed:
		o.become(Waiting, string(event.PaymentCreated), tx.Now())
	}
	o.PaymentID = &e.PaymentID
	return s.save(ctx, tx, &o)
}

func (s *Service) paymentsCompleted(ctx context.Context, tx *db.Tx, batch bus.Batch[event.Payment]) error {
	locked, err := lockOrders(ctx, tx, event.IDs(batch.Events, event.Payment.About))
	if err != nil {
		return err
	}
	// The lines come from the orders' own rows, and never from the cache, since they go into an event.
	lines, err := linesOf(ctx, tx, IDs(locked)...)
	if err != nil {
		return err
	}
	return applyEach(tx, batch, locked, func(ctx context.Context, tx *db.Tx, o Order, e event.Payment) error {
		return s.paymentCompleted(ctx, tx, o, lines[o.ID], e)
	})
}

func (s *Service) paymentCompleted(ctx context.Context, tx *db.Tx, o Order, lines []event.Line, e event.Payment) error {
	refund := event.UnconfirmedStock{Order: o.ref(), PaymentID: e.PaymentID, Reason: event.PaymentWithdrawn}
	switch {
	case o.Status == Created:
		return errNotConfirmed(o)
	case o.Status == Cancelled: // its stock has gone back, and may have been sold again
		refund.Reason = *o.CancelledReason
		return event.Publish(ctx, s.bus, tx, event.OrderStockConfirmFailed, refund)
	case o.Status == Paid || o.Refunding:
		return nil
	}

	o.PaymentID = &e.PaymentID
	if !o.matches(lines) || e.TotalAmount != *o.TotalAmount {
		o.Refunding = true
		o.become(o.Status, string(event.OrderStockConfirmFailed), tx.Now())
		if err := s.save(ctx, tx, &o); err != nil {
			return err
		}
		return event.Publish(ctx, s.bus, tx, event.OrderStockConfirmFailed, refund)
	}

	o.pay(e.PaymentKey, tx.Now(), s.options.Zone)
	save := s.save
	if o.placement.HasAddress {
		save = s.saveProgress
	}
	if err := cmp.Or(save(ctx, tx, &o), s.noteLateChange(ctx, tx, o)); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.OrderStockConfirmed,
		event.ConfirmedStock{Order: o.ref(), PaymentID: e.PaymentID, ConfirmedItems: lines})
}

func (s *Service) paymentFailed(ctx context.Context, tx *db.Tx, o Order, e event.FailedPayment) error {
	if o.Status == Paid {
		return alert.Raise(ctx, tx, causeContradiction, alert.Critical,
			"Order %s is paid, but payment %s was reported as failed (%s). The order stays paid; check it at Toss.",
			o.ID, e.PaymentID, e.FailureReason)
	}
	return s.cancel(ctx, tx, &o, event.FailedToPay, string(event.PaymentFailed))
}

func (s *Service) paymentCancelled(ctx context.Context, tx *db.Tx, o Order, e event.CancelledPayment) error {
	if o.OutlivesItsPayment() {
		return nil // payment.balance.changed records the money
	}
	if err := s.cancel(ctx, tx, &o, event.PaymentWithdrawn, string(event.PaymentCancelled)); err != nil || !e.Refunded {
		return err
	}
	// payment.balance.changed may arrive later, and until then the order would seem to await its refund.
	return s.balanceChanged(ctx, tx, o, event.Balance{RefundedAmount: o.charged})
}

func (s *Service) balanceChanged(ctx context.Context, tx *db.Tx, o Order, e event.Balance) error {
	changed, partlyRefunded, byStore := o.noteBalance(e)
	if !changed {
		return nil
	}
	o.UpdatedAt = tx.Now()
	err := s.save(ctx, tx, &o)
	if err == nil && o.Status == Paid {
		err = s.noteLateChange(ctx, tx, o)
	}
	if err != nil || partlyRefunded == 0 {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.OrderRefundMade,
		event.MadeRefund{Sale: o.parties(), Amount: partlyRefunded, RefundedAmount: e.RefundedAmount, ByOthers: partlyRefunded - byStore})
}
