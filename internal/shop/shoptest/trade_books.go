package shoptest

import (
	"fmt"
	"math"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

// CheckAlways requires that Toss has given back no more than somebody asked for.
func (t *Trade) CheckAlways() {
	t.T.Helper()
	for _, o := range t.Orders {
		if !o.cancelled {
			require.LessOrEqual(t.T, t.Toss.Entry(o.PaymentKey).Refunded, o.promised+o.atDashboard,
				"a refund of %s went back twice", o.Name)
		}
	}
}

// AnswerAlerts plays the admin who is told of a payment: they accept a refund that was made at Toss, and return by
// hand one that Toss refuses.
func (t *Trade) AnswerAlerts() {
	for _, o := range t.Orders {
		path := "/payments/" + *get[order.WholeOrder](t, order.Name, "/orders/"+o.ID).PaymentID
		switch p := get[payment.WholePayment](t, payment.Name, path); {
		case p.Has(payment.PartlyRefunded):
			require.Positive(t.T, o.atDashboard, "a refund of ours of %s is taken for one made at Toss", o.Name)
			try[payment.WholePayment](t, payment.Name, Operator(), "POST "+path+"/accept-partial-refund",
				map[string]int64{"refundedAmount": p.RefundedAmount})
		case p.Has(payment.RefundRefused):
			t.Note("%s: %d won go back by hand", o.Name, p.RefundDue)
			if _, done := try[payment.WholePayment](t, payment.Name, Operator(), "POST "+path+"/outside-refund",
				map[string]string{"note": event.NewID()}); done {
				o.ByHand += p.RefundDue
			}
		}
	}
}

// Differences compares the shop, to the won and the unit, with Toss's books and with what was promised. They agree
// once nothing is left to do.
func (t *Trade) Differences() (differences []string) {
	t.T.Helper()
	compare := func(what string, want, got int64) {
		if want != got {
			differences = append(differences, fmt.Sprintf("%s is %d, not %d", what, got, want))
		}
	}
	books, out := map[*TradeStore]order.StoreBalance{}, map[string]int64{}
	for _, o := range t.Orders {
		shown := get[order.WholeOrder](t, order.Name, "/orders/"+o.ID)
		paid := get[payment.WholePayment](t, payment.Name, "/payments/"+*shown.PaymentID)
		back := min(o.promised+o.atDashboard, o.Total)
		if o.cancelled {
			back = o.Total
		}
		compare("what Toss and a person gave back of "+o.Name, back, t.Toss.Entry(o.PaymentKey).Refunded+o.ByHand)
		compare("the refundedAmount of "+o.Name, back, shown.RefundedAmount)
		compare("the refundedAmount of the payment of "+o.Name, back, paid.RefundedAmount)
		cancelled := shown.Status == order.Cancelled
		if shown.RefundPending || paid.RefundPending || paid.Problem != nil ||
			(o.cancelled && !cancelled) || (cancelled && (o.shipped || back < o.Total)) {
			differences = append(differences, fmt.Sprintf("%s has not ended as it should: it is %s", o.Name, shown.Status))
		}
		for id, bought := range o.bought {
			if out[id] -= o.restocked[id]; cancelled {
				out[id] += o.refunded[id]
			} else {
				out[id] += bought
			}
		}
		books[o.Store] = o.addTo(books[o.Store], shown, o.Total-back)
	}
	for i, s := range t.Stores {
		got, want := get[order.StoreBalance](t, order.Name, "/stores/"+s.ID+"/balance"), books[s]
		of := fmt.Sprint(" of store ", i+1)
		compare("sales less refunds"+of, want.Sales, got.Sales-got.Refunds)
		compare("the commission"+of, want.Commission, got.Commission)
		compare("what is open"+of, want.Open, got.Open)
		compare("paidOut"+of, s.paidOut, got.PaidOut)
		compare("owed"+of, want.Sales-want.Commission-s.paidOut, got.Owed)
		for _, p := range s.Products {
			compare("a stock"+of, p.Qty-out[p.ProductID], get[product.Product](t, product.Name, "/products/"+p.ProductID).Stock)
		}
	}
	return differences
}

// addTo adds an order, of which the marketplace keeps that many won, to its store's books.
func (o *TradeOrder) addTo(b order.StoreBalance, shown order.WholeOrder, kept int64) order.StoreBalance {
	if shown.Fulfilment == nil || *shown.Fulfilment != event.Closed {
		b.Open += kept
		return b
	}
	base := o.forItems - o.promised - o.atDashboard // less goodwill
	for id, bought := range o.bought {
		base += o.prices[id] * (bought - o.refunded[id])
	}
	b.Sales += kept
	b.Commission += min(max(base, 0), kept) * int64(math.Round(o.Store.Terms.CommissionPercent*10)) / 1000
	return b
}
