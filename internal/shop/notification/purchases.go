package notification

import (
	"cmp"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// followPurchases tells of an order up to its payment, and of its end.
func (s *Service) followPurchases() {
	withAmount := func(kind Kind) func(event.Payment) news {
		return func(e event.Payment) news { return toCustomer(e.Order, kind, facts{Amount: e.TotalAmount}) }
	}
	handlePurchases(s, event.OrderConfirmed, func(e event.Bill) news {
		f := facts{Name: plainName(e.OrderName), Amount: e.TotalAmount}
		n := toCustomer(e.Order, OrderConfirmed, f)
		n.storeName, n.orderName = new(plainName(e.StoreName)), &f.Name
		return n
	})
	handlePurchases(s, event.PaymentCreated, withAmount(PaymentRequested))
	handlePurchases(s, event.PaymentCompleted, withAmount(PaymentCompleted))
	handlePurchases(s, event.PaymentFailed, func(e event.FailedPayment) news {
		return toCustomer(e.Order, PaymentFailed, facts{FailureReason: e.FailureReason})
	})
	handlePurchases(s, event.PaymentCancelled, paymentCancelled)
	handlePurchases(s, event.PaymentRefunded, withAmount(Refunded))
	handlePurchases(s, event.OrderCancelled, orderCancelled)
	handlePurchases(s, event.OrderExpired, func(e event.Order) news { return toCustomer(e, OrderExpired, facts{}) })
}

func handlePurchases[T event.Message](s *Service, topic bus.Topic[T], newsOf func(T) news) {
	handleOrders(s, topic, newsOf, nil)
}

func toCustomer(order event.Order, kind Kind, f facts) news {
	return news{stage: kind.stage(), notices: []notice{{reader: order.UserID, kind: kind, about: order.OrderID, facts: f}}}
}

func paymentCancelled(e event.CancelledPayment) news {
	switch {
	case e.Partial: // the order may stay paid, and order.refund.made tells of the money
		return news{}
	case !e.Refunded: // no money moved, and order.cancelled tells the rest
		return news{stage: ended}
	}
	return toCustomer(e.Order, Refunded, facts{Amount: cmp.Or(e.RefundedNow, e.TotalAmount)})
}

func orderCancelled(e event.CancelledOrder) news {
	n := toCustomer(e.Order, OrderCancelled, facts{CancelReason: e.Reason})
	if n.storeName = new(plainName(e.StoreName)); e.StoreOwnerID != "" {
		n.notices = append(n.notices, notice{
			reader: e.StoreOwnerID, kind: DispatchCancelled, about: e.OrderID,
			facts: facts{Name: *n.storeName, CancelReason: e.Reason},
		})
	}
	return n
}
