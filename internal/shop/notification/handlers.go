package notification

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func handle[T event.Message](b *bus.Bus, topic bus.Topic[T], handler func(context.Context, *db.Tx, T) error) {
	topic.Handle(b, event.Subscription(Name, topic), handler)
}

// notifyOfDeletion notifies the owner once per version, since a restored store can be deleted again.
func (s *Service) notifyOfDeletion(ctx context.Context, tx *db.Tx, e event.Store) error {
	return s.notify(ctx, tx, notice{
		reader: e.OwnerID, kind: StoreDeleted, about: fmt.Sprintf("%s/%d", e.StoreID, e.Version),
		facts: facts{Name: cmp.Or(plainName(e.Name), e.StoreID)},
	})
}

// reportDay notifies the admins of a day once. A correction only changes what that notice says.
func (s *Service) reportDay(ctx context.Context, tx *db.Tx, day event.Day) error {
	n := notice{reader: admins, kind: DailyReport, about: day.Date, facts: facts{Day: day}}
	if err := s.notify(ctx, tx, n); err != nil {
		return err
	}
	return tx.Exec(ctx, `UPDATE notification_notices SET facts = ?, revision = ?
		WHERE about = ? AND kind = ? AND revision <= ?`, db.JSON(&n.facts), day.Revision, n.about, n.kind, day.Revision)
}

const (
	stockSyncCause = "stock-sync "
	// More than manyMismatches make the alert critical.
	manyMismatches = 10
)

// alertOfMismatch makes one alert of all the mismatches of a run.
func (s *Service) alertOfMismatch(ctx context.Context, tx *db.Tx, e event.StockMismatch) error {
	severity := alert.Warning
	switch {
	case e.Mismatches > manyMismatches:
		severity = alert.Critical
	case e.LedgerMismatches > 0 || e.Severity == alert.High:
		severity = alert.High
	}
	cached := "no number"
	if e.RedisStock != nil {
		cached = fmt.Sprint(*e.RedisStock)
	}
	run := cmp.Or(e.RunID, tx.Now().In(s.options.Zone).Format(time.DateOnly))
	return alert.Raise(ctx, tx, stockSyncCause+run, severity,
		"Products whose stock differs: %d. Of those, left for a person because the ledger differs: %d. "+
			"Product %s has %d in the database, %s in the cache and %d in its ledger (action: %s).",
		max(e.Mismatches, 1), e.LedgerMismatches, e.ProductID, e.DBStock, cached, e.LedgerStock, e.Action)
}

// clearEarlierMismatches resolves the alerts of earlier runs: what still differs is in this run's.
func clearEarlierMismatches(ctx context.Context, tx *db.Tx, e event.StockSync) error {
	return alert.ResolveEarlier(ctx, tx, stockSyncCause, e.RunID)
}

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
