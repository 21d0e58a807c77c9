//go:build unix

package e2e

import (
	"slices"

	"github.com/pabal-dev/pabal/internal/shop/order"
)

// outcome is what a fate must leave behind, once. What is in "may" comes once or not at all, by the order in which
// events arrive.
type outcome struct {
	order, payment string
	charged        int64
	// cancelled says that all the money goes back. Of any other order, only what its seller was told does.
	cancelled bool
	// unitsOut have left the stock for good.
	unitsOut int
	// A closed order is in the ledger, with these rows.
	closed                bool
	commission            int64
	entries, mayEnter     []string
	notices, events       []string
	mayNotices, mayEvents []string
}

const (
	completed, cancelledOrder = "PAYMENT_COMPLETED", "ORDER_CANCELLED"
	unshipped, shipped        = "order.fulfilment.changed UNSHIPPED", "order.fulfilment.changed SHIPPED"
	closed, returnRequested   = "order.fulfilment.changed CLOSED", "order.return.changed REQUESTED"
	refundRequested           = "order.refund.requested"
	refundMade, balanceMoved  = "order.refund.made", "payment.balance.changed"
)

var outcomes = map[fate]outcome{
	fatePaid: {
		order: completed, payment: completed, charged: unitPrice, unitsOut: 1, closed: true, entries: []string{"SALE 12000"},
		notices: []string{"ORDER_CONFIRMED", completed},
		events:  []string{"payment.completed", "order.stock.confirmed"},
	},
	fateDeclined: {
		order: cancelledOrder, payment: "PAYMENT_FAILED",
		notices: []string{"PAYMENT_FAILED", cancelledOrder}, mayNotices: []string{"ORDER_CONFIRMED"},
		events: []string{"payment.failed", "order.cancelled"},
	},
	fateRefunded: {
		order: cancelledOrder, payment: "PAYMENT_CANCELLED", charged: unitPrice, cancelled: true,
		mayEnter: []string{"SALE 12000", "REFUND -12000"}, // the balance shows if one comes without the other
		notices:  []string{completed, cancelledOrder, "REFUNDED"}, mayNotices: []string{"ORDER_CONFIRMED"},
		events: []string{"payment.completed", "order.cancelled", "payment.cancelled", balanceMoved},
		// The balance changes once more if the refund is announced as owed before it is made.
		mayEvents: []string{"order.stock.confirmed", "order.stock.confirm.failed", balanceMoved},
	},
	fateOnItsWay: {
		order: completed, payment: completed, charged: parcelTotal, unitsOut: 3,
		notices: []string{"ORDER_CONFIRMED", completed, "ORDER_SHIPPED"}, mayNotices: []string{"DISPATCH_REQUESTED"},
		events: []string{"payment.completed", "order.stock.confirmed", unshipped, shipped},
	},
	// Two refunds of which Order hears at once make one notice and one event.
	fateReturned: {
		order: completed, payment: completed, charged: parcelTotal, unitsOut: 1,
		closed: true, commission: 1200, entries: []string{"SALE 17500", "COMMISSION -1200"},
		notices:    []string{"ORDER_CONFIRMED", completed, "PARTIALLY_REFUNDED", "RETURN_ACCEPTED", "ORDER_CLOSED"},
		mayNotices: []string{"DISPATCH_REQUESTED", "ORDER_SHIPPED", "ORDER_DELIVERED", "RETURN_REQUESTED", "PARTIALLY_REFUNDED"},
		events: []string{
			"payment.completed", "order.stock.confirmed", unshipped, shipped, "order.fulfilment.changed DELIVERED", closed,
			returnRequested, "order.return.changed ACCEPTED", "order.stock.returned", "order.stock.returned",
			refundRequested, refundRequested, refundMade, balanceMoved,
		},
		mayEvents: []string{refundMade, balanceMoved},
	},
	fateAppeased: {
		order: completed, payment: completed, charged: parcelTotal, unitsOut: 3, closed: true, commission: 3200,
		entries:    []string{"SALE 39000", "COMMISSION -3600", "REFUND -2000", "COMMISSION 200", "REFUND -2000", "COMMISSION 200"},
		notices:    []string{"ORDER_CONFIRMED", completed, "RETURN_REJECTED", "ORDER_CLOSED", "PARTIALLY_REFUNDED"},
		mayNotices: []string{"DISPATCH_REQUESTED", "ORDER_SHIPPED", "RETURN_REQUESTED", "PARTIALLY_REFUNDED"},
		events: []string{
			"payment.completed", "order.stock.confirmed", unshipped, shipped, closed, returnRequested, "order.return.changed REJECTED",
			refundRequested, refundRequested, refundMade, balanceMoved,
		},
		mayEvents: []string{refundMade, balanceMoved},
	},
	fateCalledOff: {
		order: cancelledOrder, payment: "PAYMENT_CANCELLED", charged: parcelTotal, cancelled: true, unitsOut: 1,
		notices:    []string{completed, cancelledOrder, "DISPATCH_CANCELLED", "REFUNDED"},
		mayNotices: []string{"ORDER_CONFIRMED", "DISPATCH_REQUESTED", "PARTIALLY_REFUNDED"},
		events: []string{
			"payment.completed", "order.stock.confirmed", unshipped, refundRequested, "order.cancelled", "payment.cancelled", balanceMoved,
		},
		mayEvents: []string{"order.stock.confirm.failed", refundMade, balanceMoved, balanceMoved},
	},
}

func (e evidence) expectShop(must, may ledger) {
	sold := map[string]int{}
	for _, p := range e.told.Purchases {
		o := outcomes[p.Fate]
		must.add("orders", p.OrderID, o.order)
		must.add("payments", p.OrderID, o.payment)
		p.expectMoney(must, may)
		must.addEach("ledger", p.OrderID, o.entries...)
		may.addEach("ledger", p.OrderID, o.mayEnter...)
		must.addEach("notices", p.OrderID, o.notices...)
		may.addEach("notices", p.OrderID, slices.Concat(o.mayNotices, []string{"PAYMENT_REQUESTED"})...)
		must.addEach("events", p.OrderID, "order.created", "stock.reserved", "order.confirmed", "payment.created")
		must.addEach("events", p.OrderID, o.events...)
		may.addEach("events", p.OrderID, o.mayEvents...)
		sold[p.ProductID] += o.unitsOut
	}
	for _, id := range e.products {
		must.add("stock", id, openingStock-sold[id])
	}
	for _, p := range e.told.Payouts {
		must.add("payouts", p.ID, p.StoreID, p.Reference, -p.Amount)
		must.add("notices", p.ID, map[bool]string{true: "PAYOUT_RECORDED", false: "REPAYMENT_RECORDED"}[p.Amount > 0])
		must.add("events", p.ID, p.Amount, "order.payout.recorded")
	}
	e.expectBalances(must)
}

// expectMoney says what Toss's books must hold. A cancellation may overtake a partial refund, and take its money along.
func (p purchase) expectMoney(must, may ledger) {
	o, partial, refunded := outcomes[p.Fate], must, int64(0)
	if o.cancelled {
		must.add("refunds", p.OrderID)
		partial = may
	}
	for _, won := range p.Refunds {
		partial.add("refunds", p.OrderID)
		refunded += won
	}
	if o.cancelled {
		refunded = o.charged
	} else if refunded > 0 {
		must.add("refunds announced", p.OrderID, refunded)
	}
	must.add("money", p.OrderID, min(o.charged, 1), o.charged, refunded)
}

// expectBalances divides the money that Toss holds among the marketplace, the sellers and the open orders.
func (e evidence) expectBalances(must ledger) {
	held := map[string]int64{}
	for _, entry := range e.books {
		held[entry.OrderID] += entry.Charged - entry.Refunded
	}
	for storeID := range e.balances {
		var b order.StoreBalance
		for _, p := range e.told.Purchases {
			switch o := outcomes[p.Fate]; {
			case p.StoreID != storeID:
			case o.closed:
				b.Owed, b.Commission = b.Owed+held[p.OrderID]-o.commission, b.Commission+o.commission
			default:
				b.Open += held[p.OrderID]
			}
		}
		for _, p := range e.told.Payouts {
			if p.StoreID == storeID {
				b.Owed, b.PaidOut = b.Owed-p.Amount, b.PaidOut+p.Amount
			}
		}
		must.add("balances", balanceFact(storeID, b))
	}
}

func balanceFact(storeID string, b order.StoreBalance) string {
	return fact(storeID, "owed", b.Owed, "commission", b.Commission, "paid out", b.PaidOut, "open", b.Open)
}

func (e evidence) observeShop(did ledger) {
	for _, entry := range e.books {
		did.add("money", entry.OrderID, entry.Charges, entry.Charged, entry.Refunded)
		for range entry.Refunds {
			did.add("refunds", entry.OrderID)
		}
	}
	for storeID, b := range e.balances {
		did.add("balances", balanceFact(storeID, b))
	}
	announced := map[string]int64{}
	for _, event := range e.received {
		if event.Type == refundMade {
			announced[event.Data.OrderID] += event.Data.Amount
		}
	}
	for _, p := range e.told.Purchases {
		if won := announced[p.OrderID]; won > 0 && !outcomes[p.Fate].cancelled {
			did.add("refunds announced", p.OrderID, won)
		}
	}
}
