package e2e

import (
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/sandbox/tossbox"
)

const (
	splitPrice = 12_000
	splitStock = 1000
)

// splitPlan is what a customer does with an order.
type splitPlan int

const (
	splitPays splitPlan = iota
	splitIsDeclined
	splitIsRefunded
	splitWaits
)

// splitPurchase is one customer's order of one unit.
type splitPurchase struct {
	plan                    splitPlan
	orderID, userID, bearer string
	requested, done         bool
}

func (s *splitShop) place(t *testing.T, plan splitPlan) *splitPurchase {
	t.Helper()
	p := &splitPurchase{plan: plan, userID: event.NewID()}
	var err error
	p.bearer, err = s.signer.Sign(token.User{ID: p.userID, Role: token.Customer}, time.Hour)
	require.NoError(t, err)
	placed := s.must(t, "order", p.bearer, "POST /orders", `{"storeId": %q, "items": [{"productId": %q, "qty": 1}]}`, s.storeID, s.productID)
	require.Equal(t, string(order.Created), placed.text("status"))
	p.orderID = placed.text("orderId")
	return p
}

// advance takes a purchase's next step, if its order is ready for it.
func (s *splitShop) advance(t *testing.T, p *splitPurchase) {
	t.Helper()
	seen := s.must(t, "order", p.bearer, "GET /orders/"+p.orderID, "")
	switch status := order.Status(seen.text("status")); {
	case status == order.Waiting && p.plan == splitWaits, status == order.Paid && p.plan == splitPays:
		p.done = true
	case status == order.Waiting && !p.requested:
		card := map[splitPlan]tossbox.Card{splitIsDeclined: "REJECT_CARD_PAYMENT"}[p.plan]
		r := s.call(t, "payment", p.bearer, "POST /payments/request", `{"paymentId": %q, "orderId": %q, "method": "CARD", "paymentKey": %q}`,
			seen.text("paymentId"), p.orderID, s.toss.Open(p.orderID, splitPrice, card))
		require.True(t, r.status < 300 || r.status == 400 && p.plan == splitIsDeclined, "%v", r)
		p.requested = true
	case status == order.Paid:
		require.Equal(t, splitIsRefunded, p.plan)
		s.must(t, "order", s.owner, "POST /orders/"+p.orderID+"/cancel", "")
	case status == order.Cancelled:
		require.Contains(t, []splitPlan{splitIsDeclined, splitIsRefunded}, p.plan, "%v", seen.fields)
		p.done = true
	}
}

// splitLoad is the purchases under way. They move on only while the test waits for something.
type splitLoad struct {
	*splitShop
	t    *testing.T
	open []*splitPurchase
}

// add places orders of which half are paid, a quarter declined and a quarter refunded.
func (l *splitLoad) add(count int) {
	for i := range count {
		l.open = append(l.open, l.place(l.t, []splitPlan{splitPays, splitIsDeclined, splitPays, splitIsRefunded}[i%4]))
	}
}

func (l *splitLoad) until(what string, holds func() bool) {
	l.t.Helper()
	dbtest.Until(l.t, what, func() bool {
		// A few at a time, in turn, so that asking leaves the machine to the services.
		for range min(len(l.open), 2) {
			l.advance(l.t, l.open[0])
			l.open = append(l.open[1:], l.open[0])
		}
		l.open = slices.DeleteFunc(l.open, func(p *splitPurchase) bool { return p.done })
		return holds()
	})
}

// busy returns with orders at every stage: some finished, some being paid, some just placed.
func (l *splitLoad) busy() {
	l.t.Helper()
	l.add(8)
	placed := len(l.open)
	l.until("some orders have ended", func() bool { return len(l.open) < placed-1 })
	l.add(4)
}

func (l *splitLoad) finish() {
	l.t.Helper()
	l.until("every order has ended", func() bool { return len(l.open) == 0 })
}

func (s *splitShop) finish(t *testing.T, purchases ...*splitPurchase) {
	t.Helper()
	(&splitLoad{splitShop: s, t: t, open: slices.Clone(purchases)}).finish()
}
