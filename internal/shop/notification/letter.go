package notification

import (
	"context"
	"errors"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	// maxReminderDelay is how long a buyer is left to pay before a mail asks them to.
	maxReminderDelay = 10 * time.Minute
	// A mail waits up to billPatience for the event that names its store, and looks again every billInterval.
	billPatience, billInterval = time.Minute, 2 * time.Second
)

// queueMail spares a buyer's inbox, which gets one mail for a payment and one for an order's end, however many notices
// those cause. For an order's notice the caller holds the order's lock.
func (s *Service) queueMail(ctx context.Context, tx *db.Tx, n notice) error {
	if c, builtIn := s.builtInContact(n.reader); s.mail == nil || builtIn && c.email == "" {
		return nil
	}
	meta := bus.Meta{Key: n.lane()}
	switch n.kind {
	case OrderConfirmed, OrderClosed:
		return nil
	case PaymentRequested: // a payment in the meantime outdates it
		meta = bus.Meta{Delay: min(maxReminderDelay, s.options.PaymentWindow/3)}
	case PaymentFailed, OrderCancelled, OrderExpired:
		if ends, err := countNotices(ctx, tx, n.about, PaymentFailed, OrderCancelled, OrderExpired); err != nil || ends > 1 {
			return err
		}
	default:
	}
	return mailRequested.Publish(ctx, s.bus, tx, delivery{NoticeID: n.id}, meta)
}

var errNoBill = errors.New("order.confirmed, which names the store, has not arrived yet")

// awaitBill snoozes the mail of a payment's event that has overtaken the bill.
func (s *Service) awaitBill(n notice, order orderState) error {
	now := s.db.Now()
	if n.orderID() == "" || order.storeName != nil || now.Sub(n.createdAt).Abs() >= billPatience {
		return nil
	}
	return bus.Snooze(now.Add(billInterval), errNoBill)
}

// letter is words for a mail, which must also say which store and order it is about.
func (n notice) letter(in lang.Code, order orderState) (subject, body string) {
	v := translator(in)
	subject, body = n.words(in)
	if n.orderID() == "" {
		return subject, body
	}
	if n.kind == PaymentFailed { // no second mail says so
		body += "\n" + v.say("주문은 취소되었습니다.", "The order is cancelled.")
	}
	body += "\n"
	if store := order.storeName; store != nil && *store != "" {
		// The name is one line already. In a header, "=?" would start an encoded word.
		subject = "[" + strings.ReplaceAll(*store, "=?", "= ?") + "] " + subject
		body += "\n" + v.say("상점: ", "Store: ") + *store
	}
	if goods := order.orderName; goods != nil && *goods != "" {
		body += "\n" + v.say("상품: ", "Items: ") + event.OrderNameIn(*goods, in)
	}
	return subject, body + "\n" + v.say("주문 번호: ", "Order: ") + n.orderID()
}
