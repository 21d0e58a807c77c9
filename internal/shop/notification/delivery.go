package notification

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/shop/notification/fcm"
)

// Each channel is a subscription of its own, so one that is down delays nothing else.
const (
	mailRequested bus.Topic[delivery] = "notification.mail"
	pushRequested bus.Topic[delivery] = "notification.push"
)

// delivery holds only ids: the words, the address and whether to send at all are decided on sending.
type delivery struct {
	NoticeID string `json:"notificationId"`
	DeviceID string `json:"deviceId,omitempty"`
}

// lane orders the deliveries to one reader about one thing. A seller's do not wait behind the buyer's.
func (n notice) lane() string { return n.aboutID() + "/" + n.reader }

func (s *Service) followDeliveries() {
	channel := func(topic bus.Topic[delivery]) bus.Subscription {
		return bus.Subscription{
			Name: string(topic), Ordered: true, Concurrency: 4, RetryDelays: s.options.RetryDelays,
			// A backstop: each call has its own deadline, and a push may take two.
			Timeout: 2*s.options.Timeout + time.Minute,
		}
	}
	if s.mail != nil {
		mailRequested.HandleCall(s.bus, channel(mailRequested), s.sendMail)
	}
	if s.push != nil {
		pushRequested.HandleCall(s.bus, channel(pushRequested), s.sendPush)
	}
}

func (s *Service) queueDeliveries(ctx context.Context, tx *db.Tx, n notice) error {
	if err := s.queueMail(ctx, tx, n); err != nil || s.push == nil {
		return err
	}
	devices, err := devicesOf(ctx, tx, n.reader)
	if err != nil {
		return err
	}
	for _, id := range devices {
		// Keyed by device, so that a failing one does not hold up the user's others.
		push := delivery{NoticeID: n.id, DeviceID: id}
		if err := pushRequested.Publish(ctx, s.bus, tx, push, bus.Meta{Key: n.lane() + "/" + id}); err != nil {
			return err
		}
	}
	return nil
}

func (s *Service) sendMail(ctx context.Context, _ *bus.Lease, d delivery) (db.Work, error) {
	n, order, to, err := s.loadDelivery(ctx, d)
	if err != nil || to.email == "" {
		return nil, db.IfMissing(err, nil)
	}
	if err := s.awaitBill(n, order); err != nil {
		return nil, err
	}
	subject, body := n.letter(to.language, order)
	err = s.mail.Send(ctx, mail.Message{ID: n.id, To: to.email, Subject: subject, Body: body})
	if errors.Is(err, mail.ErrRecipientRefused) {
		// Anybody can sign up with a wrong address. No retry fixes that, and nobody should be paged for it.
		s.options.Log.Warn("mail dropped", "notification", n.id, "reader", n.reader, "error", err)
		return nil, nil
	}
	return nil, err
}

func (s *Service) sendPush(ctx context.Context, _ *bus.Lease, d delivery) (db.Work, error) {
	n, _, to, err := s.loadDelivery(ctx, d)
	if err != nil {
		return nil, db.IfMissing(err, nil)
	}
	token, err := findDeviceToken(ctx, s.db, n.reader, d.DeviceID)
	if err != nil {
		return nil, db.IfMissing(err, nil)
	}
	message := fcm.Message{ID: n.id, Token: token, Data: map[string]string{"notificationId": n.id, "kind": string(n.kind)}}
	message.Title, message.Body = n.words(to.language)
	if n.orderID() != "" {
		message.Data["orderId"] = n.orderID()
	}
	err = s.push.Send(ctx, message)
	if throttled, ok := errors.AsType[fcm.Throttled](err); ok {
		return nil, bus.Snooze(s.db.Now().Add(throttled.Wait), err)
	}
	if !errors.Is(err, fcm.ErrDeadToken) {
		return nil, err
	}
	return func(ctx context.Context, tx *db.Tx) error { return removeDevices(ctx, tx, n.reader, d.DeviceID) }, nil
}

// loadDelivery returns a delivery's notice, order and recipient as they are now. ErrNotFound means that there is nothing
// left to send, which the senders count as success, like a device that is gone.
func (s *Service) loadDelivery(ctx context.Context, d delivery) (notice, orderState, contact, error) {
	n, order, err := findCurrent(ctx, s.db, d.NoticeID)
	if err != nil {
		return n, order, contact{}, err
	}
	to, err := s.findContact(ctx, n.reader)
	if err == nil && to.version == tombstone {
		err = db.ErrNotFound
	}
	return n, order, to, err
}
