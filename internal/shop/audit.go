package shop

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/store"
)

// books are where the audit across services reads each one's data. It compares them by id and
// joins nothing, so they may be four databases.
type books struct {
	store, product, order, payment db.Querier
	// inFlight reports whether an event about an order or store has yet to be handled.
	inFlight func(ctx context.Context, subject string) (bool, error)
}

func (b books) checks() map[string]func(context.Context, audit.Found) error {
	return map[string]func(context.Context, audit.Found) error{
		"shop.order-payment-and-stock-agree": b.checkOrders,
		"shop.nothing-lacks-its-order":       b.checkOrphans,
		"shop.deleted-store-is-shut":         b.checkStores,
	}
}

func checksInOneDatabase() (checks []audit.Check) {
	for _, name := range slices.Sorted(maps.Keys(books{}.checks())) {
		checks = append(checks, audit.Check{Name: name, Run: func(ctx context.Context, tx *db.Tx, found audit.Found) error {
			inFlight := func(ctx context.Context, subject string) (bool, error) { return sagaPending(ctx, tx, subject) }
			return books{store: tx, product: tx, order: tx, payment: tx, inFlight: inFlight}.checks()[name](ctx, found)
		}})
	}
	return checks
}

// decidesOutcomes leaves out the subscriptions that cannot change stock or money, such as a mail
// that is being retried, which would otherwise hide a finding.
func decidesOutcomes(subscription string) bool {
	service, _, _ := strings.Cut(subscription, ".")
	return slices.Contains([]string{product.Name, order.Name, payment.Name}, service) && subscription != payment.TimerSubscription
}

func sagaPending(ctx context.Context, q db.Querier, subject string) (bool, error) {
	pending, err := bus.PendingFor(ctx, q, subject)
	return slices.ContainsFunc(pending, decidesOutcomes), err
}

// confirm reports a problem only if nothing is in flight and a second look finds it again:
// separate databases are not read at one moment.
func (b books) confirm(ctx context.Context, found audit.Found, table, id, problem string, again func() (string, error)) error {
	if problem == "" {
		return nil
	}
	if busy, err := b.inFlight(ctx, id); busy || err != nil {
		return err
	}
	still, err := again()
	if err == nil && still == problem {
		found(table+" "+id, "%s", problem)
	}
	return err
}

// saga is what the three services hold of one order.
type saga struct {
	order       order.Order
	payment     payment.Payment
	reservation product.Reservation
}

func (b books) sagasOf(ctx context.Context, orders []order.Order) (map[string]*saga, error) {
	sagas := make(map[string]*saga, len(orders))
	for _, o := range orders {
		sagas[o.ID] = &saga{order: o}
	}
	payments, err := payment.OfOrders(ctx, b.payment, order.IDs(orders))
	if err != nil {
		return nil, err
	}
	for _, p := range payments {
		sagas[p.OrderID].payment = p
	}
	reservations, err := product.ReservationsOf(ctx, b.product, order.IDs(orders))
	for _, r := range reservations {
		sagas[r.OrderID].reservation = r
	}
	return sagas, err
}

// problem says what is wrong with a saga that is at rest, or "". A payment that is still
// pursued is Payment's to audit.
func (s saga) problem() string {
	o, p, r := s.order, s.payment, s.reservation
	var agree bool
	switch o.Status {
	case order.Paid:
		agree = p.Status == payment.Completed && p.CancelReason == nil && r.Status == product.Confirmed
	case order.Cancelled:
		agree = !r.HoldsStock() && (p.Pursued() || p.Status == "" || p.Status == payment.Failed || p.Status == payment.Cancelled)
	case order.Waiting:
		agree = r.Status == product.Reserved && (p.Status == payment.Requested || (p.Status == payment.Waiting && !o.Refunding) || (o.Refunding && p.Pursued()))
	}
	if !agree {
		return fmt.Sprintf("it is %s, its payment is %s and its reservation is %s", o.Status, cmp.Or(p.Status, "missing"), cmp.Or(r.Status, "missing"))
	}
	if o.Status != order.Cancelled && o.TotalAmount != nil && !o.Refunding && (p.Amount != *o.TotalAmount || event.Total(r.Lines) != *o.TotalAmount) {
		return fmt.Sprintf("it costs %d won, its payment is of %d and its reservation of %d", *o.TotalAmount, p.Amount, event.Total(r.Lines))
	}
	return ""
}

func (b books) checkOrders(ctx context.Context, found audit.Found) error {
	return order.Walk(ctx, b.order, func(some []order.Order) error {
		sagas, err := b.sagasOf(ctx, some)
		for i := 0; i < len(some) && err == nil; i++ {
			id := some[i].ID
			err = b.confirm(ctx, found, "orders", id, sagas[id].problem(), func() (string, error) {
				current, err := order.Among(ctx, b.order, []string{id})
				if err != nil || len(current) == 0 {
					return "", err
				}
				again, err := b.sagasOf(ctx, current)
				if err != nil {
					return "", err
				}
				return again[id].problem(), nil
			})
		}
		return err
	})
}

func (b books) checkOrphans(ctx context.Context, found audit.Found) error {
	report := func(table string, orderIDs []string) error {
		orders, err := order.Among(ctx, b.order, orderIDs)
		known := order.IDs(orders)
		for _, id := range orderIDs {
			if err == nil && !slices.Contains(known, id) {
				found(table+" of order "+id, "it is in force, but there is no such order")
			}
		}
		return err
	}
	err := product.WalkReservations(ctx, b.product, func(some []product.Reservation) error {
		var holding []string
		for _, r := range some {
			if r.HoldsStock() {
				holding = append(holding, r.OrderID)
			}
		}
		return report("reservations", holding)
	})
	if err != nil {
		return err
	}
	return payment.Walk(ctx, b.payment, func(some []payment.Payment) error {
		var open []string
		for _, p := range some {
			if p.Status != payment.Cancelled && p.Status != payment.Failed {
				open = append(open, p.OrderID)
			}
		}
		return report("payments", open)
	})
}

func (b books) checkStores(ctx context.Context, found audit.Found) error {
	return store.Walk(ctx, b.store, func(some []store.Store) error {
		for _, s := range some {
			problem, err := b.storeProblem(ctx, s)
			if err != nil {
				return err
			}
			err = b.confirm(ctx, found, "stores", s.ID, problem, func() (string, error) {
				current, err := store.Find(ctx, b.store, s.ID)
				if err != nil || current.Version != s.Version {
					return "", err
				}
				return b.storeProblem(ctx, s)
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (b books) storeProblem(ctx context.Context, s store.Store) (string, error) {
	offered, hidden, err := product.CountOffered(ctx, b.product, s.ID)
	switch {
	case err != nil:
		return "", err
	case s.Status == store.Active && hidden > 0:
		return fmt.Sprintf("it is active, but %d of its products are hidden", hidden), nil
	case s.Status == store.Active:
		return "", nil
	case offered > 0:
		return fmt.Sprintf("it is deleted, but %d of its products are on sale or on show", offered), nil
	}
	open, err := order.CountOpen(ctx, b.order, s.ID)
	if open > 0 {
		return fmt.Sprintf("it is deleted, but has %d open orders", open), err
	}
	return "", err
}
