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
	Orders     int `json:"orders"`
	Paid       int `json:"paid"`
	Declined   int `json:"declined"`
	OutOfStock int `json:"outOfStock"`
	Expired    int `json:"expired"`
	Refunded   int `json:"refunded"`

	PaidTotal   int64 `json:"paidTotal"`
	SandboxHeld int64 `json:"sandboxHeld"`
	// BooksAgree compares order by order, so that two mistakes cannot cancel out.
	BooksAgree bool `json:"booksAgree"`
}

func (m *market) sales(ctx context.Context) (sales, error) {
	page, err := get[db.Page[order.Order]](ctx, m.admin, "/orders?size=100")
	return sumUpSales(page.Content, m.toss.Held()), err
}

func sumUpSales(orders []order.Order, held map[string]int64) sales {
	s := sales{Orders: len(orders)}
	due, cancelled := map[string]int64{}, map[event.CancelReason]int{}
	for _, o := range orders {
		switch o.Status {
		case order.Paid:
			due[o.ID] = *o.TotalAmount
			s.PaidTotal += *o.TotalAmount
		case order.Cancelled:
			cancelled[*o.CancelledReason]++
		}
	}
	for _, amount := range held {
		s.SandboxHeld += amount
	}
	s.Paid, s.BooksAgree = len(due), maps.Equal(due, held)
	s.Declined, s.OutOfStock = cancelled[event.FailedToPay], cancelled[event.OutOfStock]
	s.Expired, s.Refunded = cancelled[event.PaymentExpired], cancelled[event.Requested]
	return s
}

func (s sales) describe(t *cli.Table) {
	t.Line("Took %s: %d paid, %d declined, %d out of stock, %d expired, %d refunded.",
		cli.Counted(s.Orders, "order"), s.Paid, s.Declined, s.OutOfStock, s.Expired, s.Refunded)
	t.Line("The paid orders come to %d won, and the Toss sandbox holds %d won.", s.PaidTotal, s.SandboxHeld)
}

func (s sales) failure() error {
	if s.BooksAgree {
		return nil
	}
	return errors.New("the Toss sandbox's books differ from the paid orders")
}
