package notification

import (
	"fmt"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// followFulfilment tells of an order's life after it is paid.
func (s *Service) followFulfilment() {
	handleSales(s, event.OrderFulfilmentChanged, func(e event.Progress) event.Sale { return e.Sale }, (*progress).takeStep)
	handleSales(s, event.OrderReturnChanged, func(e event.Return) event.Sale { return e.Sale }, (*progress).takeReturn)
	handleSales(s, event.OrderDispatchLate, func(e event.Sale) event.Sale { return e },
		func(_ *progress, e event.Sale) []notice {
			return []notice{toSeller(e, DispatchLate, e.OrderID, facts{})}
		})
	handleSales(s, event.OrderRefundMade, func(e event.MadeRefund) event.Sale { return e.Sale },
		func(_ *progress, e event.MadeRefund) []notice {
			about := numbered(e.OrderID, e.RefundedAmount)
			due := []notice{toBuyer(e.Sale, PartiallyRefunded, about, facts{Amount: e.Amount})}
			if e.ByOthers > 0 {
				due = append(due, toSeller(e.Sale, RefundedByAdmin, about, facts{Amount: e.ByOthers}))
			}
			return due
		})
}

// handleSales subscribes take, which adds an event to its order's progress and returns the notices that it calls for.
// It runs under the order's lock.
func handleSales[T event.Message](s *Service, topic bus.Topic[T], saleOf func(T) event.Sale,
	take func(*progress, T) []notice,
) {
	handleOrders(s, topic, func(e T) news { return news{stage: paid, storeName: new(plainName(saleOf(e).StoreName))} }, take)
}

func toBuyer(sale event.Sale, kind Kind, about string, f facts) notice {
	return notice{reader: sale.UserID, kind: kind, about: about, facts: f}
}

// toSeller names the store, since a seller may have several.
func toSeller(sale event.Sale, kind Kind, about string, f facts) notice {
	f.Name = plainName(sale.StoreName)
	return notice{reader: sale.StoreOwnerID, kind: kind, about: about, facts: f}
}

func (p *progress) takeStep(e event.Progress) []notice {
	if p.Fulfilment != "" && e.Step <= p.Step {
		return nil
	}
	before := *p
	p.Step, p.Fulfilment = e.Step, e.Fulfilment
	p.Parcel = parcel{Carrier: plainName(e.Carrier), TrackingNumber: plainName(e.TrackingNumber)}
	switch e.Fulfilment {
	case event.Unshipped:
		return []notice{toSeller(e.Sale, DispatchRequested, e.OrderID, facts{Amount: e.TotalAmount})}
	case event.Shipped:
		if f := (facts{Parcel: p.Parcel, Corrected: before.Fulfilment == event.Shipped}); !f.Corrected || p.Parcel != before.Parcel {
			return []notice{toBuyer(e.Sale, OrderShipped, numbered(e.OrderID, int64(e.Step)), f)}
		}
	case event.Delivered:
		return []notice{toBuyer(e.Sale, OrderDelivered, e.OrderID, facts{})}
	case event.Closed:
		return []notice{toBuyer(e.Sale, OrderClosed, e.OrderID, facts{})}
	}
	return nil
}

func (p *progress) takeReturn(e event.Return) (due []notice) {
	if p.returnWas(e.ReturnID, e.Status) {
		return nil
	}
	if p.Returns == nil {
		p.Returns = map[string][]event.ReturnStatus{}
	}
	p.Returns[e.ReturnID] = append(p.Returns[e.ReturnID], e.Status)

	about, f := identified(e.OrderID, e.ReturnID), facts{
		ReturnID: e.ReturnID, ReturnReason: e.Reason, Amount: e.RefundAmount, ReturnFee: e.ReturnFee, Returned: unitsOf(e.Lines),
	}
	switch e.Status {
	case event.ReturnRequested:
		due = append(due, toSeller(e.Sale, ReturnRequested, about, f))
	case event.ReturnWithdrawn:
		due = append(due, toSeller(e.Sale, ReturnWithdrawn, about, f))
	case event.ReturnAccepted:
		due = append(due, toBuyer(e.Sale, ReturnAccepted, about, f))
	case event.ReturnRejected:
		due = append(due, toBuyer(e.Sale, ReturnRejected, about, f))
	}
	// Only an admin accepts a rejected return, so having had both statuses proves it, whichever event came first.
	if p.returnWas(e.ReturnID, event.ReturnAccepted) && p.returnWas(e.ReturnID, event.ReturnRejected) {
		due = append(due, toSeller(e.Sale, ReturnOverruled, about, f))
	}
	return due
}

func unitsOf(lines []event.Line) string {
	named := make([]string, len(lines))
	for i, line := range lines {
		named[i] = fmt.Sprintf("%s × %d", strings.TrimSpace(line.Name+" "+line.Variant), line.Qty)
	}
	return plainName(strings.Join(named, "; "))
}
