package notification

import (
	"context"
	"errors"
	"maps"
	"net/http"
	"slices"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web/webtest"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func TestTheInAppList(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		w := newWorld(t, url, Options{})
		w.part("each kind is told once, in the reader's language", eachKindOnce)
		w.part("a list is paged and private", pagedAndPrivate)
		w.part("outdated notices are left out", outdatedLeftOut)
		w.part("please pay never follows cancelled", racingHandlers)
		w.part("an order's way to its buyer", fulfilmentSteps)
		w.part("late steps are left out", lateSteps)
		w.part("returns", returns)
		w.part("refunds after partial ones", partialRefunds)
		w.part("suspensions and payouts", storeNews)
		w.part("a deleted store", deletedStore)
		w.part("the daily report", dailyReport)
		w.part("stock-sync alerts", stockAlerts)
		w.part("devices", devices)
		w.part("applications", applications)
		w.part("a user who leaves", leaver)
		assert.Zero(t, w.count("bus_events WHERE topic LIKE 'notification.%'"), "with no mail or push, nothing is published")
		w.part("pruning", pruning)
		assert.Empty(t, w.deadLetters())
	})
}

func eachKindOnce(t *testing.T, w *world) {
	c := w.newCustomer()
	o := c.newOrder()
	for range 2 {
		deliver(w, event.OrderConfirmed, o.bill(), o.bill())
		deliver(w, event.PaymentCreated, o.Payment)
		deliver(w, event.PaymentCompleted, o.Payment)
		deliver(w, event.PaymentFailed, o.failure())
		deliver(w, event.OrderCancelled, o.cancellation())
		deliver(w, event.OrderExpired, o.Order)
		deliver(w, event.PaymentCancelled, o.withdrawal(true))
	}
	korean := []string{
		"주문이 확인되었습니다 | 가방 100%s, 합계 1,047,600원",
		"결제를 진행해 주세요 | 1,047,600원을 결제하시면 주문이 완료됩니다.",
		"결제가 완료되었습니다 | 1,047,600원이 결제되었습니다.",
		"결제에 실패했습니다 | 사유: 잔액 부족",
		"주문이 취소되었습니다 | 사유: 재고 부족",
		"주문이 만료되었습니다 | 결제 기한이 지났습니다. 구매를 원하시면 다시 주문해 주세요.",
		"환불이 완료되었습니다 | 1,047,600원이 환불되었습니다.",
	}
	english := []string{
		"Your order is confirmed | 가방 100%s, ₩1,047,600 in all",
		"Please pay for your order | Pay ₩1,047,600 to complete your order.",
		"Your payment is complete | You have paid ₩1,047,600.",
		"Your payment failed | Reason: Insufficient funds",
		"Your order was cancelled | Reason: Out of stock",
		"Your order has expired | It was not paid in time. If you still want it, please order again.",
		"Your payment was refunded | ₩1,047,600 has been refunded.",
	}
	told := read(c.Client, "")
	require.Equal(t, []Kind{OrderConfirmed, PaymentRequested, PaymentCompleted, PaymentFailed, OrderCancelled, OrderExpired, Refunded}, kinds(told))
	assert.Equal(t, korean, texts(told))
	assert.Equal(t, &o.OrderID, told[0].OrderID)
	assert.Equal(t, w.clock.Now(), told[0].CreatedAt)

	oldToken := c.As(token.User{ID: c.id, Role: token.Customer, Language: "en"})
	assert.Equal(t, english, texts(read(oldToken, "")), "the token speaks for a user who is not known yet")
	deliver(w, event.UserUpdated, event.User{UserID: c.id, Language: lang.English, Version: 2})
	c.announce(lang.Korean)
	assert.Equal(t, english, texts(read(c.Client, "")), "version 1 came late")
	deliver(w, event.UserUpdated, event.User{UserID: c.id, Version: 3})
	assert.Equal(t, korean, texts(read(oldToken, "")), "they have gone back to choosing none")
}

func pagedAndPrivate(t *testing.T, w *world) {
	c, other := w.newCustomer(), w.newCustomer()
	first, second := c.newOrder(), c.newOrder()
	deliver(w, event.OrderConfirmed, first.bill())
	deliver(w, event.PaymentCreated, first.Payment)
	deliver(w, event.OrderCancelled, second.cancellation())

	page := webtest.Get[db.Page[Notification]](c.Client, "/api/v1/notifications?size=2")
	assert.Equal(t, []Kind{OrderCancelled, PaymentRequested}, kinds(page.Content))
	assert.EqualValues(t, 3, page.TotalElements)
	assert.Equal(t, []Kind{OrderConfirmed, PaymentRequested}, kinds(read(c.Client, "orderId="+first.OrderID)))
	assert.Empty(t, read(other.Client, "orderId="+first.OrderID))
	assert.Empty(t, read(w.operator, "orderId="+first.OrderID))
	c.Do("GET /api/v1/notifications?orderId=7", "").Refused(http.StatusBadRequest, "VALIDATION_FAILED")
	c.With("").Do("GET /api/v1/notifications", "").Refused(http.StatusUnauthorized, "UNAUTHORIZED")
}

func outdatedLeftOut(t *testing.T, w *world) {
	c := w.newCustomer()
	for name, scene := range map[string]struct {
		first func(order)
		told  []Kind
	}{
		"paid":      {func(o order) { deliver(w, event.PaymentCompleted, o.Payment) }, []Kind{PaymentCompleted, OrderConfirmed}},
		"failed":    {func(o order) { deliver(w, event.PaymentFailed, o.failure()) }, []Kind{PaymentFailed}},
		"cancelled": {func(o order) { deliver(w, event.OrderCancelled, o.cancellation()) }, []Kind{OrderCancelled}},
		"expired":   {func(o order) { deliver(w, event.OrderExpired, o.Order) }, []Kind{OrderExpired}},
		"withdrawn": {func(o order) { deliver(w, event.PaymentCancelled, o.withdrawal(false)) }, []Kind{}},
		"refunded, and only then heard to be paid": {func(o order) {
			deliver(w, event.PaymentCancelled, o.withdrawal(true))
			deliver(w, event.PaymentCompleted, o.Payment)
		}, []Kind{Refunded, PaymentCompleted}},
	} {
		o := c.newOrder()
		scene.first(o)
		deliver(w, event.OrderConfirmed, o.bill())
		deliver(w, event.PaymentCreated, o.Payment)
		assert.Equal(t, scene.told, kinds(read(c.Client, "orderId="+o.OrderID)), name)
	}
}

// racingHandlers has "please pay" handled while the transaction that cancels its order is still open.
func racingHandlers(t *testing.T, w *world) {
	waiting := map[db.Dialect]string{
		db.Postgres: "pg_stat_activity WHERE wait_event_type = 'Lock' AND query LIKE 'INSERT INTO notification_orders%'",
		db.MySQL:    "performance_schema.data_locks WHERE object_schema = DATABASE() AND lock_status = 'WAITING'",
	}[w.db.Dialect()]
	c := w.newCustomer()
	o := c.newOrder()
	deliver(w, event.OrderConfirmed, o.bill())

	require.NoError(t, w.db.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
		_, err := advanceOrders(ctx, tx, map[string]orderState{o.OrderID: {stage: ended}})
		err = errors.Join(err, w.service.notify(ctx, tx, toCustomer(o.Order, OrderCancelled, facts{}).notices[0]))
		if err != nil || w.db.Dialect() == db.SQLite { // which has one writer
			return errors.Join(err, event.Publish(ctx, w.bus, tx, event.PaymentCreated, o.Payment))
		}
		publish(w, event.PaymentCreated, o.Payment)
		dbtest.Until(t, "its handler waits or is done", func() bool { return w.count(waiting) > 0 || w.count("bus_deliveries") == 0 })
		return nil
	}))
	w.settle()
	assert.Equal(t, []Kind{OrderConfirmed, OrderCancelled}, kinds(read(c.Client, "")))

	// Whole batches of the same orders, in opposite sequences.
	c = w.newCustomer()
	var payments []event.Payment
	var cancellations []event.CancelledOrder
	for range 20 {
		o := c.newOrder()
		payments, cancellations = append(payments, o.Payment), append(cancellations, o.cancellation())
	}
	slices.Reverse(cancellations)
	publish(w, event.PaymentCreated, payments...)
	deliver(w, event.OrderCancelled, cancellations...)
	last := map[string]Kind{}
	for _, n := range read(c.Client, "") {
		last[*n.OrderID] = n.Kind
	}
	assert.Equal(t, slices.Repeat([]Kind{OrderCancelled}, 20), slices.Collect(maps.Values(last)))
}

func pruning(t *testing.T, w *world) {
	c := w.newCustomer()
	old, lasting, shipped := c.newOrder(), c.newOrder(), w.newSale()
	deliver(w, event.OrderFulfilmentChanged, shipped.step(2, event.Shipped, "111"))
	deliver(w, event.OrderConfirmed, old.bill(), lasting.bill())
	w.pass(retention)
	deliver(w, event.OrderCancelled, lasting.cancellation())
	deliver(w, event.OrderFulfilmentChanged, shipped.step(3, event.Shipped, "222"))
	w.pass(retention / 2)
	require.NoError(t, w.cron.FireDue(t.Context()))
	w.settle()

	deliver(w, event.PaymentCreated, lasting.Payment)
	assert.Equal(t, []Kind{OrderCancelled}, kinds(read(c.Client, "")))
	assert.Equal(t, 2, w.count("notification_notices"))
	assert.Equal(t, 2, w.count("notification_orders"))
}
