package notification

import (
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

func TestABuyerGetsOneMailForEachOutcome(t *testing.T) {
	ch := newChannels(t)
	for title, outcome := range map[string]func(order){
		"Your payment is complete":  func(o order) { deliver(ch.world, event.PaymentCompleted, o.Payment) },
		"Please pay for your order": func(order) {},
		"Your payment failed": func(o order) {
			deliver(ch.world, event.PaymentFailed, o.failure())
			deliver(ch.world, event.OrderCancelled, o.cancellation())
		},
		"Your order was cancelled": func(o order) {
			deliver(ch.world, event.OrderCancelled, o.cancellation())
			deliver(ch.world, event.OrderExpired, o.Order)
		},
	} {
		o, had := ch.c.newOrder(), len(ch.smtp.Mails())
		deliver(ch.world, event.OrderConfirmed, o.bill())
		deliver(ch.world, event.PaymentCreated, o.Payment)
		ch.pass(maxReminderDelay / 2)
		outcome(o)
		ch.pass(maxReminderDelay)
		assert.Equal(t, []string{"[봄날  상회] " + title}, ch.mailed(ch.c.email())[had:])
	}
}

func TestAMailWaitsForTheNameOfItsStore(t *testing.T) {
	ch := newChannels(t)
	o := ch.c.newOrder()
	deliver(ch.world, event.PaymentCompleted, o.Payment)
	bill := o.bill()
	bill.StoreName = "=?utf-8?q?Bank?=\nBcc: x"
	deliver(ch.world, event.OrderConfirmed, bill)
	ch.pass(billInterval)
	require.Equal(t, []string{"[= ?utf-8?q?Bank?= Bcc: x] Your payment is complete"}, ch.mailed(ch.c.email()))
	assert.Equal(t, "You have paid ₩1,047,600.\n\nStore: =?utf-8?q?Bank?= Bcc: x\nItems: 가방 100%s\nOrder: "+o.OrderID, ch.smtp.Mails()[0].Body)
}

func TestMailThatWasHeldUpIsDroppedOnceItIsOutdated(t *testing.T) {
	ch := newChannels(t)
	ch.smtp.Answer("MAIL", "451 later")
	s, unknown := ch.newSale(), ch.newCustomer()
	for _, e := range []event.Progress{s.step(1, event.Unshipped, ""), s.step(2, event.Shipped, "111"), s.step(3, event.Shipped, "222")} {
		deliver(ch.world, event.OrderFulfilmentChanged, e)
	}
	store := event.Store{StoreID: s.ref.StoreID, OwnerID: s.seller.id, Version: 1, Suspended: true}
	deliver(ch.world, event.StoreCreated, store)
	store.Version, store.Suspended = 2, false
	deliver(ch.world, event.StoreUpdated, store)
	deliver(ch.world, event.OrderCancelled, unknown.newOrder().cancellation())
	deliver(ch.world, event.UserDeleted, event.Leaver{UserID: unknown.id, Version: 2})

	ch.smtp.Answer("MAIL", "")
	ch.pass(retryDelay)
	deliver(ch.world, event.OrderFulfilmentChanged, s.step(4, event.Closed, "222"))
	deliver(ch.world, event.OrderCancelled, unknown.newOrder().cancellation())
	assert.Equal(t, []string{"Your store's suspension has ended"}, ch.mailed(s.seller.email()))
	assert.Equal(t, []string{"[Bags] Your order has shipped (corrected tracking)"}, ch.mailed(s.buyer.email()))
	assert.Len(t, ch.smtp.Mails(), 2)
	assert.Zero(t, ch.count("bus_deliveries"))
	assert.Empty(t, ch.deadLetters())
}
