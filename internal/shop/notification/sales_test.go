package notification

import (
	"reflect"
	"strings"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// sale makes the events of a paid order, whose parties read English.
type sale struct {
	order
	buyer, seller customer
	ref           event.Sale
}

func (w *world) newSale() sale {
	buyer, seller := w.newCustomer().announce(lang.English), w.newCustomer().announce(lang.English)
	o := buyer.newOrder()
	return sale{o, buyer, seller, event.Sale{Order: o.Order, StoreID: event.NewID(), StoreOwnerID: seller.id, StoreName: "Bags"}}
}

func (s sale) step(step int, to event.Fulfilment, number string) event.Progress {
	return event.Progress{Sale: s.ref, Fulfilment: to, TotalAmount: 27_000, Carrier: "CJ", TrackingNumber: number, Step: step}
}

func (s sale) cancelledUnsent() event.CancelledOrder {
	return event.CancelledOrder{Order: s.Order, Reason: event.Requested, StoreName: "Bags", StoreOwnerID: s.seller.id}
}

func (s sale) told(who customer) []Notification { return read(who.Client, "orderId="+s.OrderID) }

func fulfilmentSteps(t *testing.T, w *world) {
	s := w.newSale()
	for range 2 {
		deliver(w, event.OrderFulfilmentChanged, s.step(1, event.Unshipped, ""))
		deliver(w, event.OrderDispatchLate, s.ref)
		for _, e := range []event.Progress{
			s.step(2, event.Shipped, "111"), s.step(3, event.Shipped, "111"), s.step(4, event.Shipped, "222"),
			s.step(5, event.Delivered, "222"), s.step(6, event.Closed, "222"),
		} {
			deliver(w, event.OrderFulfilmentChanged, e, e)
		}
	}
	require.Equal(t, []Kind{DispatchRequested, DispatchLate}, kinds(s.told(s.seller)))
	assert.Contains(t, s.told(s.seller)[0].Body, "“Bags” was paid, ₩27,000")
	told := s.told(s.buyer)
	require.Equal(t, []Kind{OrderShipped, OrderShipped, OrderDelivered, OrderClosed}, kinds(told))
	assert.Equal(t, []string{
		"Your order has shipped | Carrier: CJ\nTracking number: 111",
		"Your order has shipped (corrected tracking) | Carrier: CJ\nTracking number: 222",
	}, texts(told[:2]))
	assert.Equal(t, &s.OrderID, told[0].OrderID)
}

func lateSteps(t *testing.T, w *world) {
	delivered, cancelled := w.newSale(), w.newSale()
	deliver(w, event.OrderFulfilmentChanged, delivered.step(3, event.Delivered, "111"))
	deliver(w, event.OrderCancelled, cancelled.cancelledUnsent(), cancelled.cancelledUnsent())
	deliver(w, event.OrderFulfilmentChanged, delivered.step(2, event.Shipped, "111"))
	for _, s := range []sale{delivered, cancelled} {
		deliver(w, event.OrderFulfilmentChanged, s.step(1, event.Unshipped, ""))
		deliver(w, event.OrderDispatchLate, s.ref)
		deliver(w, event.PaymentCreated, s.Payment)
	}
	assert.Equal(t, []Kind{OrderDelivered}, kinds(delivered.told(delivered.buyer)))
	assert.Empty(t, delivered.told(delivered.seller))
	assert.Equal(t, []Kind{DispatchCancelled}, kinds(cancelled.told(cancelled.seller)))
}

func returns(t *testing.T, w *world) {
	s := w.newSale() // one order, so that its returns must be told apart
	for _, scene := range []struct {
		arrivals      string
		buyer, seller []Kind
	}{
		{"REQUESTED WITHDRAWN", []Kind{}, []Kind{ReturnRequested, ReturnWithdrawn}},
		{"REQUESTED REJECTED ACCEPTED", []Kind{ReturnRejected, ReturnAccepted}, []Kind{ReturnRequested, ReturnOverruled}},
		{"ACCEPTED REJECTED REQUESTED", []Kind{ReturnAccepted}, []Kind{ReturnOverruled}},
		{"REQUESTED ACCEPTED", []Kind{ReturnAccepted}, []Kind{ReturnRequested}},
	} {
		buyerHad, sellerHad := len(s.told(s.buyer)), len(s.told(s.seller))
		e := event.Return{Sale: s.ref, ReturnID: event.NewID(), Reason: event.ChangedMind, RefundAmount: 9_000}
		for status := range strings.FieldsSeq(scene.arrivals) {
			e.Status = event.ReturnStatus(status)
			deliver(w, event.OrderReturnChanged, e, e)
		}
		assert.Equal(t, scene.buyer, kinds(s.told(s.buyer)[buyerHad:]), scene.arrivals)
		assert.Equal(t, scene.seller, kinds(s.told(s.seller)[sellerHad:]), scene.arrivals)
	}
	assert.Equal(t, "Your refund is ₩9,000.", s.told(s.buyer)[1].Body)
}

func partialRefunds(t *testing.T, w *world) {
	s := w.newSale()
	for _, soFar := range []int64{2000, 1000, 2000} {
		deliver(w, event.OrderRefundMade, event.MadeRefund{Sale: s.ref, Amount: 1000, RefundedAmount: soFar})
	}
	deliver(w, event.PaymentCancelled, event.CancelledPayment{Payment: s.Payment, Refunded: true, RefundedNow: 500})
	assert.Equal(t, []string{"₩1,000 has been refunded.", "₩1,000 has been refunded.", "₩500 has been refunded."},
		each(s.told(s.buyer), func(n Notification) string { return n.Body }))

	atToss := w.newSale()
	deliver(w, event.OrderRefundMade, event.MadeRefund{Sale: atToss.ref, Amount: 1000, RefundedAmount: 1000, ByOthers: 1000})
	assert.Equal(t, []Kind{RefundedByAdmin}, kinds(atToss.told(atToss.seller)))
	assert.Empty(t, s.told(s.seller), "a store is not told of its own refunds")

	emptied := w.newSale()
	deliver(w, event.PaymentCancelled, event.CancelledPayment{Payment: emptied.Payment, Refunded: true, Partial: true})
	deliver(w, event.OrderFulfilmentChanged, emptied.step(2, event.Shipped, "111"))
	assert.Equal(t, []Kind{OrderShipped}, kinds(emptied.told(emptied.buyer)), "the order goes on")
}

func storeNews(t *testing.T, w *world) {
	s := w.newSale()
	for _, version := range []int64{2, 3, 3, 4, 6, 5, 3} {
		deliver(w, event.StoreUpdated, event.Store{
			StoreID: s.ref.StoreID, OwnerID: s.seller.id, Name: "Bags", Version: version, Suspended: version >= 3 && version <= 5,
		})
	}
	for _, amount := range []int64{5000, -700} {
		e := event.Payout{PayoutID: event.NewID(), StoreID: s.ref.StoreID, StoreOwnerID: s.seller.id, StoreName: "Bags", Amount: amount}
		deliver(w, event.PayoutRecorded, e, e)
	}
	told := read(s.seller.Client, "")
	require.Equal(t, []Kind{StoreSuspended, StoreReleased, PayoutRecorded, RepaymentRecorded}, kinds(told))
	assert.Equal(t, "A repayment by “Bags” of ₩700 was recorded.", told[3].Body)
	assert.Equal(t, make([]*string, 4), each(told, func(n Notification) *string { return n.OrderID }))
}

func (c customer) application(id string, status event.ApplicationStatus) event.Application {
	return event.Application{ApplicationID: id, UserID: c.id, StoreName: "Bags", Status: status}
}

func applications(t *testing.T, w *world) {
	c, first, second, had := w.newCustomer(), event.NewID(), event.NewID(), len(read(w.operator, ""))
	for _, e := range []event.Application{
		c.application(first, event.ApplicationPending), c.application(first, event.ApplicationRejected),
		c.application(second, event.ApplicationApproved), c.application(second, event.ApplicationPending),
	} {
		deliver(w, event.StoreApplicationChanged, e, e)
	}
	assert.Equal(t, []Kind{ApplicationRejected, ApplicationApproved}, kinds(read(c.Client, "")))
	assert.Equal(t, []Kind{ApplicationReceived}, kinds(read(w.operator, "")[had:]))
}

func leaver(t *testing.T, w *world) {
	s := w.newSale()
	c := s.buyer
	arrive := func() {
		c.announce(lang.English)
		deliver(w, event.UserUpdated, event.User{UserID: c.id, Email: c.email(), Version: 9})
		deliver(w, event.OrderCancelled, s.cancelledUnsent())
		deliver(w, event.StoreApplicationChanged, c.application(event.NewID(), event.ApplicationPending))
	}
	traces := func() int {
		return w.count("notification_users WHERE email = ?", c.email()) + w.count("notification_devices WHERE user_id = ?", c.id) +
			w.count("notification_notices WHERE reader = ? OR about LIKE ?", c.id, c.id+"%")
	}
	c.register("leaver's")
	arrive()
	require.Equal(t, 4, traces())
	deliver(w, event.UserDeleted, event.Leaver{UserID: c.id, Version: 2})
	arrive()
	assert.Zero(t, traces())
	assert.Len(t, s.told(s.seller), 1)

	c.register("raced") // with a token whose revocation has not arrived
	require.NoError(t, w.service.pruneLeavers(t.Context()))
	assert.Zero(t, traces())
}

func TestEveryKindHasWordsInBothLanguages(t *testing.T) {
	field, _ := reflect.TypeFor[Notification]().FieldByName("Kind")
	for kind := range strings.SplitSeq(field.Tag.Get("enum"), ",") {
		n := notice{kind: Kind(kind), facts: facts{Name: "Bags", Parcel: parcel{Carrier: "CJ"}}}
		for language, script := range map[lang.Code]string{lang.Korean: `\p{Hangul}`, lang.English: `^\P{Hangul}*[a-z]\P{Hangul}*$`} {
			title, body := n.words(language)
			assert.Regexp(t, script, title, kind)
			assert.Regexp(t, script, body, kind)
			assert.NotContains(t, body, "%!", kind)
		}
	}
}
