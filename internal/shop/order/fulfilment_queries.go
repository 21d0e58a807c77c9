package order

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/cron"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Ship records that an order has been sent. It takes the order's lock, as a cancellation does, so one of them wins.
func (s *Service) Ship(ctx context.Context, by Actor, id string, sent Shipment) (_ Order, err error) {
	if sent.Parcel, err = sent.checked(); err != nil {
		return Order{}, err
	}
	return s.takeStep(ctx, by, id, []string{asStore, asAdmin},
		func(ctx context.Context, tx *db.Tx, o *Order, step Step) error {
			if err := sent.checkCurrent(*o); err != nil {
				return err
			}
			before := o.sale.Parcel
			if err := o.ship(sent.Parcel, step); err != nil || before == sent.Parcel {
				return err
			}
			refusals, err := misdirected(ctx, tx, []Order{*o})
			if refusal := refusals[o.ID]; refusal != nil {
				return refusal
			}
			return err
		})
}

// Deliver records that an order has arrived.
func (s *Service) Deliver(ctx context.Context, by Actor, id string) (Order, error) {
	return s.takeStep(ctx, by, id, []string{asStore, asCustomer, asAdmin},
		func(_ context.Context, _ *db.Tx, o *Order, step Step) error { return o.deliver(step) })
}

// Close confirms a purchase. A request for a return takes the order's lock too, so one of them wins.
func (s *Service) Close(ctx context.Context, by Actor, id string) (Order, error) {
	return s.takeStep(ctx, by, id, []string{asCustomer, asAdmin}, closeUnlessReturning)
}

func closeUnlessReturning(ctx context.Context, tx *db.Tx, o *Order, step Step) error {
	returned, err := returnsOf(ctx, tx, o.ID)
	if err != nil {
		return err
	}
	return o.close(returned[o.ID], step)
}

func (s *Service) takeStep(ctx context.Context, by Actor, id string, roles []string,
	change func(context.Context, *db.Tx, *Order, Step) error) (Order, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Order, error) {
		o, err := lockOrder(ctx, tx, id)
		if err != nil {
			return o, err
		}
		role, err := o.roleOf(by.User, roles...)
		if err != nil {
			return o, err
		}
		steps := len(o.History)
		if err := change(ctx, tx, &o, Step{Cause: role, By: by.Name, At: tx.Now()}); err != nil || len(o.History) == steps {
			return o, err
		}
		err = s.saveProgress(ctx, tx, &o)
		return o, err
	})
}

func (s *Service) saveProgress(ctx context.Context, tx *db.Tx, o *Order) error {
	if err := s.save(ctx, tx, o); err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.OrderFulfilmentChanged, o.progress())
}

// followUpDue reminds the sellers whose dispatch is late, and closes the orders whose time has come. It waits while
// the books are held, since a restored backup may have forgotten a shipment or a return.
func (s *Service) followUpDue(ctx context.Context, _ cron.Slot) error {
	if hold, err := findHold(ctx, s.db); err != nil || hold.Held {
		return err
	}
	due := db.Filter{}.And("fulfilling = TRUE AND due_at <= ?", s.db.Now())
	ids, err := db.Values[string](ctx, s.db, "SELECT id FROM orders"+due.Where(), due.Args()...)
	if err != nil {
		return err
	}
	for some := range slices.Chunk(ids, changedAtOnce) {
		if err := s.changeEach(ctx, some, s.followUp); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) followUp(ctx context.Context, tx *db.Tx, o Order) error {
	switch {
	case !o.fulfilling() || o.dueAt == nil || o.dueAt.After(tx.Now()): // it moved on just now
		return nil
	case o.fulfilment == event.Unshipped:
		o.dueAt = nil
		if err := s.save(ctx, tx, &o); err != nil {
			return err
		}
		return event.Publish(ctx, s.bus, tx, event.OrderDispatchLate, o.parties())
	}
	err := closeUnlessReturning(ctx, tx, &o, Step{Cause: byTime, At: tx.Now()})
	if apperr.Is(err, apperr.Conflict) {
		return nil // it stays due, and closes once its return is answered
	}
	if err != nil {
		return err
	}
	return s.saveProgress(ctx, tx, &o)
}
