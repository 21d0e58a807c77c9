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

// auditor compares the data of four services. It matches rows by id and joins nothing, so each service may have its own
// database.
type auditor struct {
	store, product, order, payment db.Querier
	// inFlight reports whether an event about an order or store has yet to be handled.
	inFlight func(ctx context.Context, subject string) (bool, error)
}

func (a auditor) checks() map[string]func(context.Context, audit.Found) error {
	return map[string]func(context.Context, audit.Found) error{
		"shop.order-payment-and-stock-agree": a.checkOrders,
		"shop.nothing-lacks-its-order":       a.checkOrphans,
		"shop.deleted-store-is-shut":         a.checkStores,
	}
}

func checksInOneDatabase() (checks []audit.Check) {
	for _, name := range slices.Sorted(maps.Keys(auditor{}.checks())) {
		checks = append(checks, audit.Check{Name: name, Run: func(ctx context.Context, tx *db.Tx, found audit.Found) error {
			inFlight := func(ctx context.Context, subject string) (bool, error) {
				pending, err := bus.PendingFor(ctx, tx, subject)
				return slices.ContainsFunc(pending, decidesOutcomes), err
			}
			return auditor{store: tx, product: tx, order: tx, payment: tx, inFlight: inFlight}.checks()[name](ctx, found)
		}})
	}
	return checks
}

// decidesOutcomes reports whether a subscription can change stock or money. The others, such as a mail that is being
// retried, do not count as in flight, or they would hide a finding.
func decidesOutcomes(subscription string) bool {
	service, _, _ := strings.Cut(subscription, ".")
	return (service == product.Name || service == order.Name || service == payment.Name) &&
		subscription != payment.TimerSubscription
}

// confirm reports a problem only if nothing is in flight and a second look finds it again:
// separate databases are not read at one moment.
func (a auditor) confirm(ctx context.Context, found audit.Found, table, id, problem string,
	again func() (string, error)) error {
	if problem == "" {
		return nil
	}
	if busy, err := a.inFlight(ctx, id); busy || err != nil {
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

func (a auditor) sagasOf(ctx context.Context, orders []order.Order) (map[string]*saga, error) {
	sagas := make(map[string]*saga, len(orders))
	for _, o := range orders {
		sagas[o.ID] = &saga{order: o}
	}
	payments, err := payment.OfOrders(ctx, a.payment, order.IDs(orders))
	if err != nil {
		return nil, err
	}
	for _, p := range payments {
		sagas[p.OrderID].payment = p
	}
	reservations, err := product.ReservationsOf(ctx, a.product, order.IDs(orders))
	for _, r := range reservations {
		sagas[r.OrderID].reservation = r
	}
	return sagas, err
}

// problem says what is wrong with a saga that has no event in flight, or "". Payment's own audit covers a payment that
// still needs a follow-up.
func (s saga) problem() string {
	o, p, r := s.order, s.payment, s.reservation
	var agree bool
	switch o.Status {
	case order.Paid:
		emptied := p.RefundedAt != nil && o.OutlivesItsPayment()
		agree = (p.Status == payment.Completed || emptied) && p.CancelReason == nil && r.Status == product.Confirmed
	case order.Cancelled:
		ended := p.Status == "" || p.Status == payment.Failed || p.Status == payment.Cancelled
		agree = !r.HoldsStock() && (ended || p.NeedsFollowUp())
	case order.Waiting:
		payable := p.Status == payment.Requested || (p.Status == payment.Waiting && !o.Refunding)
		agree = r.Status == product.Reserved && (payable || (o.Refunding && p.NeedsFollowUp()))
	}
	if !agree {
		return fmt.Sprintf("it is %s, its payment is %s and its reservation is %s",
			o.Status, cmp.Or(p.Status, "missing"), cmp.Or(r.Status, "missing"))
	}
	total, reserved := o.TotalAmount, event.Total(r.Lines)
	if o.Status != order.Cancelled && total != nil && !o.Refunding && (p.Amount != *total || reserved != o.Goods()) {
		return fmt.Sprintf("it costs %d won, its payment is of %d and its reservation of %d", *total, p.Amount, reserved)
	}
	return s.refundProblem()
}

func (s saga) refundProblem() string {
	o, p := s.order, s.payment
	byProduct := func(a, b event.Item) int { return cmp.Compare(a.ProductID, b.ProductID) }
	due := slices.SortedFunc(slices.Values(o.ItemsOut()), byProduct)
	out := slices.SortedFunc(slices.Values(s.reservation.Out()), byProduct)
	switch {
	case o.Unpaid():
	case o.Status == order.Paid && (o.Refunded() != p.RefundedAmount || o.PendingRefunds() != p.PendingRefunds()):
		return fmt.Sprintf("it has %d won refunded and %d pending, but its payment has %d and %d",
			o.Refunded(), o.PendingRefunds(), p.RefundedAmount, p.PendingRefunds())
	case !slices.Equal(due, out):
		return fmt.Sprintf("the units %v should be out of stock for it, but %v are", due, out)
	}
	return ""
}

func (a auditor) checkOrders(ctx context.Context, found audit.Found) error {
	return order.Walk(ctx, a.order, func(some []order.Order) error {
		sagas, err := a.sagasOf(ctx, some)
		for i := 0; i < len(some) && err == nil; i++ {
			id := some[i].ID
			err = a.confirm(ctx, found, "orders", id, sagas[id].problem(), func() (string, error) {
				current, err := order.Among(ctx, a.order, []string{id})
				if err != nil || len(current) == 0 {
					return "", err
				}
				again, err := a.sagasOf(ctx, current)
				if err != nil {
					return "", err
				}
				return again[id].problem(), nil
			})
		}
		return err
	})
}

func (a auditor) checkOrphans(ctx context.Context, found audit.Found) error {
	report := func(table string, orderIDs []string) error {
		orders, err := order.Among(ctx, a.order, orderIDs)
		known := order.IDs(orders)
		for _, id := range orderIDs {
			if err == nil && !slices.Contains(known, id) {
				found(table+" of order "+id, "it is in force, but there is no such order")
			}
		}
		return err
	}
	err := product.WalkReservations(ctx, a.product, func(some []product.Reservation) error {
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
	return payment.Walk(ctx, a.payment, func(some []payment.Payment) error {
		var open []string
		for _, p := range some {
			if p.Status != payment.Cancelled && p.Status != payment.Failed {
				open = append(open, p.OrderID)
			}
		}
		return report("payments", open)
	})
}

func (a auditor) checkStores(ctx context.Context, found audit.Found) error {
	return store.Walk(ctx, a.store, func(some []store.Store) error {
		for _, s := range some {
			problem, err := a.storeProblem(ctx, s)
			if err != nil {
				return err
			}
			err = a.confirm(ctx, found, "stores", s.ID, problem, func() (string, error) {
				current, err := store.Find(ctx, a.store, s.ID)
				if err != nil || current.Version != s.Version {
					return "", err
				}
				return a.storeProblem(ctx, s)
			})
			if err != nil {
				return err
			}
		}
		return nil
	})
}

func (a auditor) storeProblem(ctx context.Context, s store.Store) (string, error) {
	offered, hidden, err := product.CountOffered(ctx, a.product, s.ID)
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
	open, err := order.CountOpen(ctx, a.order, s.ID)
	if open > 0 {
		return fmt.Sprintf("it is deleted, but has %d open orders", open), err
	}
	return "", err
}
