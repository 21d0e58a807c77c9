package order

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/clock"
	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/trace"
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

const expiredAtOnce = 100

func (s *Service) expireOverdue(ctx context.Context, _ cron.Slot) error {
	cutoff := s.db.Now().Add(-s.options.PaymentWindow)
	for {
		overdue, err := db.Values[string](ctx, s.db, `SELECT id FROM orders WHERE unpaid = TRUE AND created_at <= ?
			ORDER BY created_at LIMIT ?`, cutoff, expiredAtOnce)
		if err != nil || len(overdue) == 0 {
			return err
		}
		err = s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error { return s.expireAll(ctx, tx, overdue) })
		if err != nil {
			return err
		}
	}
}

func (s *Service) expireAll(ctx context.Context, tx *db.Tx, ids []string) error {
	locked, err := lockOrders(ctx, tx, ids)
	if err != nil {
		return err
	}
	for _, o := range locked {
		// In the order's trace, not the job's.
		if err := s.expire(trace.Resume(ctx, trace.StartOf(o.ID)), tx, o); err != nil {
			return err
		}
	}
	return nil
}

// ClockRepairs reset the creation time of unpaid orders that were placed while the clock ran ahead. They then expire,
// and free their stock, one payment window from now.
func ClockRepairs() []clock.Repair {
	createdAt := clock.Column{Table: "orders", Name: "created_at", Where: "unpaid = TRUE"}
	return []clock.Repair{{Of: "unpaid orders", Run: createdAt.Repair}}
}
