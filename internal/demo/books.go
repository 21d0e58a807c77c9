package demo

import (
	"context"
	"errors"
	"maps"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

// sales is how the demo's orders ended, beside what the Toss sandbox has in its own books.
type sales struct {
	Stores int `json:"stores"`
	// Items are those of the catalogue, where a product's sizes and colours count once.
	Items int64 `json:"items"`

	Orders     int `json:"orders"`
	Paid       int `json:"paid"`
	Declined   int `json:"declined"`
	OutOfStock int `json:"outOfStock"`
	Expired    int `json:"expired"`
	Refunded   int `json:"refunded"`

	Fulfilment map[event.Fulfilment]int   `json:"fulfilment"`
	Returns    map[event.ReturnStatus]int `json:"returns"`
	// PartialRefunds is the money that has gone back for orders that are still paid. PaidTotal is net of it.
	PartialRefunds int64 `json:"partialRefunds"`

	PaidTotal   int64 `json:"paidTotal"`
	SandboxHeld int64 `json:"sandboxHeld"`
	// BooksAgree compares order by order, so that two mistakes cannot cancel out.
	BooksAgree bool `json:"booksAgree"`

	Open       int64 `json:"open"`
	Commission int64 `json:"commission"`
	PaidOut    int64 `json:"paidOut"`
	Owed       int64 `json:"owed"`
	// BalancesAgree compares the sum of those four with the sandbox, store by store.
	BalancesAgree bool `json:"balancesAgree"`
}

func (m *market) sales(ctx context.Context) (sales, error) {
	orders, badOrders := get[db.Page[order.WholeOrder]](ctx, m.admin, "/orders?size=100")
	catalogue, badCatalogue := get[db.Page[struct{}]](ctx, m.admin.as(""), "/catalogue?size=1")
	balances, badBalances := m.balances(ctx)
	s := sumUpSales(orders.Content, balances, m.toss.Held())
	s.Items = catalogue.TotalElements
	return s, errors.Join(badOrders, badCatalogue, badBalances)
}

func sumUpSales(orders []order.WholeOrder, balances []order.StoreBalance, held map[string]int64) sales {
	s := sales{
		Stores: len(balances), Orders: len(orders),
		Fulfilment: map[event.Fulfilment]int{}, Returns: map[event.ReturnStatus]int{},
	}
	due, unexplained, cancelled := map[string]int64{}, map[string]int64{}, map[event.CancelReason]int{}
	for _, o := range orders {
		unexplained[o.StoreID] += held[o.ID]
		for _, r := range o.Returns {
			s.Returns[r.Status]++
		}
		switch o.Status {
		case order.Paid:
			s.Paid++
			s.Fulfilment[*o.Fulfilment]++
			due[o.ID] = *o.TotalAmount - o.RefundedAmount
			s.PaidTotal, s.PartialRefunds = s.PaidTotal+due[o.ID], s.PartialRefunds+o.RefundedAmount
		case order.Cancelled:
			cancelled[*o.CancelledReason]++
		}
	}
	for _, amount := range held {
		s.SandboxHeld += amount
	}
	for _, b := range balances {
		s.Open, s.Commission, s.PaidOut, s.Owed = s.Open+b.Open, s.Commission+b.Commission, s.PaidOut+b.PaidOut, s.Owed+b.Owed
		unexplained[b.StoreID] -= b.Open + b.Commission + b.PaidOut + b.Owed
	}
	isZero := func(_ string, won int64) bool { return won == 0 }
	maps.DeleteFunc(due, isZero)
	maps.DeleteFunc(unexplained, isZero)
	s.BooksAgree, s.BalancesAgree = maps.Equal(due, held), len(unexplained) == 0
	s.Declined, s.OutOfStock = cancelled[event.FailedToPay], cancelled[event.OutOfStock]
	s.Expired, s.Refunded = cancelled[event.PaymentExpired], cancelled[event.Requested]
	return s
}

func (s sales) describe(t *cli.Table) {
	t.Line("Approved %s, which put %s on sale.", cli.Counted(s.Stores, "store"), cli.Counted(s.Items, "item"))
	t.Line("Took %s: %d paid, %d declined, %d out of stock, %d expired, %d refunded.",
		cli.Counted(s.Orders, "order"), s.Paid, s.Declined, s.OutOfStock, s.Expired, s.Refunded)
	t.Line("Of the paid orders: %d to send, %d shipped, %d delivered, %d closed.",
		s.Fulfilment[event.Unshipped], s.Fulfilment[event.Shipped], s.Fulfilment[event.Delivered], s.Fulfilment[event.Closed])
	t.Line("Returns: %d accepted, %d rejected, %d to answer. Returns and goodwill gave back %d won.",
		s.Returns[event.ReturnAccepted], s.Returns[event.ReturnRejected], s.Returns[event.ReturnRequested], s.PartialRefunds)
	t.Line("Net of refunds, the paid orders come to %d won, and the Toss sandbox holds %d won.", s.PaidTotal, s.SandboxHeld)
	t.Line("The stores' balances come to %d won: %d in open orders, %d commission, %d paid out, %d owed.",
		s.Open+s.Commission+s.PaidOut+s.Owed, s.Open, s.Commission, s.PaidOut, s.Owed)
}

func (s sales) failure() error {
	switch {
	case !s.BooksAgree:
		return errors.New("the Toss sandbox's books differ from the paid orders")
	case !s.BalancesAgree:
		return errors.New("the Toss sandbox's books differ from the stores' balances")
	}
	return nil
}
