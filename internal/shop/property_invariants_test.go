package shop_test

import (
	"net/http"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
	"github.com/pabal-dev/pabal/internal/shop/shoptest"
)

func (r *propertyRun) orderIDs() (ids []string) {
	for _, o := range r.orders {
		ids = append(ids, o.id)
	}
	return ids
}

func propertyIndex[T any](r *propertyRun, rows []T, err error, orderID func(T) string) map[string]T {
	require.NoError(r.T, err)
	index := map[string]T{}
	for _, row := range rows {
		index[orderID(row)] = row
	}
	require.Len(r.T, index, len(rows), "an order has two rows")
	return index
}

func (r *propertyRun) payments() map[string]payment.Payment {
	rows, err := payment.OfOrders(r.T.Context(), r.DB, r.orderIDs())
	return propertyIndex(r, rows, err, func(p payment.Payment) string { return p.OrderID })
}

func (r *propertyRun) reservations() map[string]product.Reservation {
	rows, err := product.ReservationsOf(r.T.Context(), r.DB, r.orderIDs())
	return propertyIndex(r, rows, err, func(held product.Reservation) string { return held.OrderID })
}

func (r *propertyRun) storedOrders() map[string]order.Order {
	rows, err := order.Among(r.T.Context(), r.DB, r.orderIDs())
	return propertyIndex(r, rows, err, func(o order.Order) string { return o.ID })
}

// atToss adds up the sandbox's books of an order.
func (r *propertyRun) atToss(o *propertyOrder) (sum tossbox.Entry) {
	for _, key := range o.keys {
		entry := r.Toss.Entry(key)
		sum.Charges, sum.Charged, sum.Refunded = sum.Charges+entry.Charges, sum.Charged+entry.Charged, sum.Refunded+entry.Refunded
	}
	return sum
}

// checkStock requires that just the units of some orders are gone.
func (r *propertyRun) checkStock(takes func(*propertyOrder) bool) {
	for _, p := range r.products {
		want := p.stock
		for _, o := range r.orders {
			if takes(o) {
				want -= o.units[p.id]
			}
		}
		got, err := db.One(r.T.Context(), r.DB, func(n *[2]int64) []any { return []any{&n[0], &n[1]} },
			"SELECT stock, (SELECT SUM(delta) FROM stock_ledger WHERE product_id = p.id) FROM products p WHERE id = ?", p.id)
		require.NoError(r.T, err)
		require.GreaterOrEqual(r.T, want, int64(0), "a unit is sold twice")
		require.Equal(r.T, [2]int64{want, want}, got, "the stock and its ledger")
	}
}

func (r *propertyRun) checkAlways() {
	if r.trade != nil {
		r.trade.CheckAlways()
		return
	}
	orders, payments, reservations := r.storedOrders(), r.payments(), r.reservations()
	r.checkStock(func(o *propertyOrder) bool { return reservations[o.id].HoldsStock() })
	for _, o := range r.orders {
		stored, p, books := orders[o.id], payments[o.id], r.atToss(o)
		require.LessOrEqual(r.T, books.Charges, 1, "%s is charged twice", o.name)
		if stored.TotalAmount != nil {
			require.Equal(r.T, o.total, *stored.TotalAmount, "the total of %s", o.name)
		}
		switch {
		case p.Status == payment.Completed:
			require.Equal(r.T, o.total, books.Charged, "%s has a completed payment without its charge", o.name)
		case p.Status != payment.Requested && !p.Unsettled:
			require.Equal(r.T, books.Charged, books.Refunded, "Toss holds money of %s, whose payment is %q and not watched", o.name, p.Status)
		}
		if stored.Status == order.Paid {
			require.Equal(r.T, o.total, books.Charged, "%s is paid without its charge", o.name)
			require.True(r.T, reservations[o.id].HoldsStock(), "%s is paid without its stock", o.name)
		}
		require.False(r.T, o.wasCancelled && stored.Status != order.Cancelled, "%s is no longer cancelled", o.name)
		o.wasCancelled = stored.Status == order.Cancelled
	}
}

func (r *propertyRun) checkAnswer(o *propertyOrder, status int) {
	require.Contains(r.T, []int{http.StatusOK, http.StatusAccepted, http.StatusBadRequest, http.StatusConflict, http.StatusServiceUnavailable}, status)
	if status == http.StatusOK {
		require.Equal(r.T, o.total, r.atToss(o).Charged, "%s is called completed without its charge", o.name)
	}
}

// audit requires that work in flight is no finding, unless it is late.
func (r *propertyRun) audit() bool {
	r.note("the audit runs")
	require.Empty(r.T, slices.DeleteFunc(r.Audit(), func(f audit.Finding) bool { return strings.HasSuffix(f.Check, "-is-overdue") }))
	return true
}

func (r *propertyRun) checkAtRest() {
	orders, payments, held := r.storedOrders(), r.payments(), r.Toss.Held()
	paid := func(o *propertyOrder) bool { return orders[o.id].Status == order.Paid }
	r.checkStock(paid)
	for _, o := range r.orders {
		if paid(o) {
			require.Equal(r.T, o.total, held[o.id], "%s is paid, but Toss does not hold its total", o.name)
			require.Equal(r.T, payment.Completed, payments[o.id].Status, o.name)
		} else {
			require.Equal(r.T, order.Cancelled, orders[o.id].Status, o.name)
			require.Zero(r.T, held[o.id], "%s is cancelled, but Toss holds its money", o.name)
			require.Contains(r.T, []payment.Status{"", payment.Failed, payment.Cancelled}, payments[o.id].Status, "%s is cancelled, but its payment has not ended", o.name)
		}
		require.False(r.T, payments[o.id].Unsettled, "%s is still unsettled", o.name)
		require.False(r.T, len(shoptest.Published(r.World, event.PaymentCompleted, o.id)) > 0 && len(shoptest.Published(r.World, event.PaymentFailed, o.id)) > 0,
			"%s was said to be both paid and failed", o.name)
	}
	require.Empty(r.T, r.Audit())
	require.Zero(r.T, dbtest.Count(r.T, r.DB, "bus_dead_letters"))
	require.Zero(r.T, dbtest.Count(r.T, r.DB, "alerts WHERE open_cause IS NOT NULL AND cause <> 'payment-wrong-amount'"), "an alert outlives its cause")
}
