package order

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// CancelFor cancels an order at a user's request; a paid one is then refunded.
func (s *Service) CancelFor(ctx context.Context, by Actor, id string) (Order, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Order, error) {
		o, err := lockOrder(ctx, tx, id)
		if err != nil {
			return o, err
		}
		who, err := o.canceller(by.User)
		if err == nil && who == asCustomer && o.Status == Paid {
			err = checkBooks(ctx, tx) // it may have been sent
		}
		if err == nil {
			err = s.cancelBy(ctx, tx, &o, event.Requested, who, by.Name)
		}
		return o, err
	})
}

// expire cancels an order that is still unpaid. One that is being refunded was paid in time, so it is not called
// expired.
func (s *Service) expire(ctx context.Context, tx *db.Tx, o Order) error {
	if !o.Unpaid() {
		// It ended just now. Saving also fixes a stale unpaid flag, which the job would otherwise select for ever.
		return s.save(ctx, tx, &o)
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
	cancelled := event.CancelledOrder{
		Order: o.ref(), Items: o.asked, Reason: reason,
		RefundedItems: o.refundedItems(anyRefund), StoreName: o.placement.StoreName,
	}
	if o.fulfilment == event.Unshipped {
		cancelled.StoreOwnerID = o.storeOwnerID
	}
	o.CancelledReason, o.Refunding, o.fulfilment, o.dueAt = &reason, false, "", nil
	o.addStep(Step{Status: Cancelled, Cause: cause, By: by, At: tx.Now()})
	if err := s.save(ctx, tx, o); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.OrderCancelled, cancelled)
}

func (s *Service) expireOverdue(ctx context.Context, _ cron.Slot) error {
	cutoff := s.db.Now().Add(-s.options.PaymentWindow)
	for {
		overdue, err := db.Values[string](ctx, s.db, `SELECT id FROM orders WHERE unpaid = TRUE AND created_at <= ?
			ORDER BY created_at LIMIT ?`, cutoff, changedAtOnce)
		if err != nil || len(overdue) == 0 {
			return err
		}
		if err := s.changeEach(ctx, overdue, s.expire); err != nil {
			return err
		}
	}
}

// ClockRepairs reset the creation time of unpaid orders that were placed while the clock ran ahead. They then expire,
// and free their stock, one payment window from now. Paid ones get the longest time to close.
func ClockRepairs() []clock.Repair {
	createdAt := clock.Column{Table: "orders", Name: "created_at", Where: "unpaid = TRUE"}
	dueAt := clock.Column{
		Table: "orders", Name: "due_at", Where: "fulfilling = TRUE", MaxAhead: closeAfterShipping, ResetTo: closeAfterShipping,
	}
	return []clock.Repair{{Of: "unpaid orders", Run: createdAt.Repair}, {Of: "open orders", Run: dueAt.Repair}}
}
