package notification

import (
	"net/http"
	"slices"
	"testing"
	"time"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
	"github.com/pabal-dev/pabal/internal/backbone/mail/mailtest"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/settings"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm/fcmtest"
)

// channels is a world with mail and push, and one English-speaking customer whose device is "phone".
type channels struct {
	*world
	smtp *mailtest.Server
	fcm  *fcmtest.Server
	c    customer
}

func newChannels(t *testing.T) channels {
	t.Parallel()
	ch := channels{smtp: mailtest.Start(t, mailtest.Options{}), fcm: fcmtest.Start(t)}
	ch.world = newWorld(t, dbtest.NewURL(t, db.SQLite), Options{
		AdminEmail: "admin@shop.example", SMTPURL: settings.Secret("smtp://shop:hunter2@" + ch.smtp.Address), MailFrom: "shop@shop.example",
		FCMCredentials: settings.Secret(ch.fcm.Credentials), FCMBaseURL: ch.fcm.URL,
	})
	ch.c = ch.newCustomer().announce(lang.English)
	ch.c.register("phone")
	return ch
}

func (ch channels) mailed(to string) []string {
	mails := slices.DeleteFunc(ch.smtp.Mails(), func(m mailtest.Mail) bool { return m.To != to })
	return each(mails, func(m mailtest.Mail) string { return m.Subject })
}

func (ch channels) pushed(device string) []Kind {
	return each(ch.fcm.Pushes(device), func(p fcmtest.Push) Kind { return Kind(p.Data["kind"]) })
}

func TestANoticeIsMailedAndPushedOnce(t *testing.T) {
	ch := newChannels(t)
	ch.c.register("tablet")
	o := ch.c.newOrder()
	deliver(ch.world, event.PaymentCompleted, o.Payment, o.Payment)
	ch.pass(billPatience) // for a bill that never comes

	told := read(ch.c.Client, "")[0]
	require.Equal(t, []string{told.Title}, ch.mailed(ch.c.email()))
	assert.Equal(t, "You have paid ₩1,047,600.\n\nOrder: "+o.OrderID, ch.smtp.Mails()[0].Body)
	assert.Equal(t, "<"+told.ID+"@shop.example>", ch.smtp.Mails()[0].Header.Get("Message-ID"))
	for _, device := range []string{"phone", "tablet"} {
		pushes := ch.fcm.Pushes(device)
		require.Len(t, pushes, 1)
		assert.Equal(t, []string{told.Title, told.Body}, []string{pushes[0].Notification.Title, pushes[0].Notification.Body})
		assert.Equal(t, map[string]string{"notificationId": told.ID, "kind": "PAYMENT_COMPLETED", "orderId": o.OrderID}, pushes[0].Data)
	}

	deliver(ch.world, event.DailyStatistics, day(1, 4))
	deliver(ch.world, event.DailyStatistics, day(2, 5))
	assert.Equal(t, []string{"일일 매출 보고 2026-01-09"}, ch.mailed("admin@shop.example"))

	deliver(ch.world, event.OrderExpired, event.Order{OrderID: event.NewID(), UserID: token.OperatorUserID})
	assert.Len(t, ch.smtp.Mails(), 2, "the operator has no address")
	assert.Zero(t, ch.count("bus_deliveries"), "and is not waited for")
}

func TestDeliveriesWaitForTheirUser(t *testing.T) {
	ch := newChannels(t)
	late := ch.newCustomer()
	late.register("phone2")
	deliver(ch.world, event.OrderCancelled, late.newOrder().cancellation())
	assert.Len(t, read(late.Client, ""), 1)
	assert.Empty(t, ch.smtp.Mails())

	late.announce(lang.English)
	ch.pass(retryDelay)
	assert.Equal(t, []string{"Your order was cancelled"}, ch.mailed(late.email()))
	assert.Equal(t, []Kind{OrderCancelled}, ch.pushed("phone2"))
}

func TestADelayedDeliveryIsJudgedAgain(t *testing.T) {
	ch := newChannels(t)
	ch.c.register("sold")
	ch.c.register("sound")
	ch.smtp.Answer("MAIL", "451 later")
	ch.fcm.Refuse("phone", fcmtest.Coded(http.StatusTooManyRequests, "QUOTA_EXCEEDED", ""))
	ch.fcm.Refuse("sold", fcmtest.Coded(http.StatusServiceUnavailable, "UNAVAILABLE", ""))
	o := ch.c.newOrder()
	deliver(ch.world, event.OrderConfirmed, o.bill())
	deliver(ch.world, event.PaymentCreated, o.Payment)
	deliver(ch.world, event.OrderCancelled, o.cancellation())
	assert.Equal(t, []Kind{OrderConfirmed, PaymentRequested, OrderCancelled}, ch.pushed("sound"), "one device holds up no other")

	ch.newCustomer().register("sold")
	ch.smtp.Answer("MAIL", "")
	ch.fcm.Refuse("phone", fcmtest.Refusal{})
	ch.fcm.Refuse("sold", fcmtest.Refusal{})
	ch.pass(maxReminderDelay)
	assert.Equal(t, []string{"[봄날  상회] Your order was cancelled"}, ch.mailed(ch.c.email()))
	assert.Equal(t, []Kind{OrderCancelled}, ch.pushed("phone"))
	assert.Empty(t, ch.pushed("sold"), "it is somebody else's by now")
	assert.Zero(t, ch.count("bus_deliveries"))
	assert.Empty(t, ch.deadLetters())
}

func TestAPushWaitsAsLongAsFCMAsks(t *testing.T) {
	ch := newChannels(t)
	ch.fcm.Refuse("phone", fcmtest.Refusal{Status: http.StatusTooManyRequests, RetryAfter: "600"})
	deliver(ch.world, event.OrderCancelled, ch.c.newOrder().cancellation())
	ch.fcm.Refuse("phone", fcmtest.Refusal{})

	ch.pass(599 * time.Second)
	assert.Empty(t, ch.pushed("phone"))
	ch.pass(time.Second)
	assert.Equal(t, []Kind{OrderCancelled}, ch.pushed("phone"))
}

func TestABadAddressOrTokenIsNoDeadLetter(t *testing.T) {
	ch := newChannels(t)
	ch.smtp.Answer("RCPT", "550 5.1.1 no such user")
	ch.fcm.Refuse("phone", fcmtest.Coded(http.StatusNotFound, "UNREGISTERED", ""))
	deliver(ch.world, event.OrderCancelled, ch.c.newOrder().cancellation())

	assert.True(t, ch.smtp.Heard("RCPT"))
	assert.Zero(t, ch.count("notification_devices"))
	assert.Zero(t, ch.count("bus_deliveries"))
	assert.Empty(t, ch.deadLetters())
}

func TestAWrongPasswordKeepsTheMailUntilItIsMended(t *testing.T) {
	ch := newChannels(t)
	ch.smtp.Answer("AUTH", "535 5.7.8 hunter2 is wrong")
	deliver(ch.world, event.OrderCancelled, ch.c.newOrder().cancellation())
	assert.Empty(t, ch.deadLetters())
	ch.pass(retryDelay)

	dead := ch.deadLetters()
	require.Len(t, dead, 1)
	assert.Equal(t, "notification.mail", dead[0].Subscription)
	assert.Contains(t, dead[0].LastError, "[password] is wrong")

	ch.smtp.Answer("AUTH", "")
	require.NoError(t, ch.bus.ReplayDeadLetters(t.Context()))
	ch.settle()
	assert.Len(t, ch.mailed(ch.c.email()), 1)
	assert.Len(t, ch.pushed("phone"), 1)
}

func TestASilentMailServerDelaysNothingElse(t *testing.T) {
	ch := newChannels(t)
	ch.smtp.Answer("EHLO", mailtest.Silence)
	for range 6 {
		publish(ch.world, event.OrderCancelled, ch.c.newOrder().cancellation())
	}
	dbtest.Until(t, "all are pushed", func() bool { return ch.smtp.Heard("EHLO") && len(ch.pushed("phone")) == 6 })
	assert.Len(t, read(ch.c.Client, ""), 6)
	assert.Empty(t, ch.smtp.Mails())
}

func TestABadSettingIsNamed(t *testing.T) {
	for setting, options := range map[string]Options{
		"shop.admin_email": {AdminEmail: "admin"},
		"smtp.url":         {SMTPURL: "127.0.0.1:25", MailFrom: "shop@shop.example"},
		"smtp.from":        {SMTPURL: "smtp://127.0.0.1"},
		"fcm.credentials":  {FCMCredentials: "{}"},
	} {
		_, err := New(nil, nil, options)
		require.True(t, apperr.Is(err, apperr.Invalid), setting)
		assert.ErrorContains(t, err, setting+": ")
	}
}
