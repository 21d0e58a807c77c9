package order

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// CancelFor cancels an order at a user's request; a paid one is then refunded. by names the user or token, for the
// order's history.
func (s *Service) CancelFor(ctx context.Context, user token.User, by, id string) (Order, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Order, error) {
		o, err := lockOrder(ctx, tx, id)
		if err != nil {
			return o, err
		}
		who, err := o.canceller(user)
		if err == nil {
			err = s.cancelBy(ctx, tx, &o, event.Requested, who, by)
		}
		return o, err
	})
}

// expire cancels an order that is still unpaid. One that is being refunded was paid in time, so it is not called
// expired.
func (s *Service) expire(ctx context.Context, tx *db.Tx, o Order) error {
	if !o.Unpaid() {
		// It ended just now. Saving also fixes a stale unpaid flag, which the job would otherwise select for ever.
		return s.save(ctx, tx, o)
	}
	if o.Refunding {
		return s.cancel(ctx, tx, &o, event.PaymentWithdrawn, "expiry")
	}
	if err := s.cancel(ctx, tx, &o, event.PaymentExpired, "expiry"); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.OrderExpired, o.ref())
}

// cancel ends a locked order. Product then returns its stock, and Payment its money.
func (s *Service) cancel(ctx context.Context, tx *db.Tx, o *Order, reason event.CancelReason, cause string) error {
	return s.cancelBy(ctx, tx, o, reason, cause, "")
}

func (s *Service) cancelBy(ctx context.Context, tx *db.Tx, o *Order, reason event.CancelReason, cause, by string) error {
	switch o.Status {
	case Cancelled:
		return nil
	case Paid:
		o.charged = *o.TotalAmount
		if err := s.noteLateChange(ctx, tx, *o); err != nil {
			return err
		}
	}
	o.CancelledReason, o.Refunding = &reason, false
	o.addStep(Step{Status: Cancelled, Cause: cause, By: by, At: tx.Now()})
	if err := s.save(ctx, tx, *o); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.OrderCancelled,
		event.CancelledOrder{Order: o.ref(), Items: o.asked, Reason: reason})
}
