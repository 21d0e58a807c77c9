package order

import (
	"context"
	"errors"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	// An order is answered when it can be paid, or has been refused its stock. That should take no longer than this.
	answerTarget = 2 * time.Second
	// ordinaryRate is how many orders a second are taken while none is answered, as when Product is down.
	ordinaryRate = 50
	// recentSpan is the time over which that rate is counted, and so sets how large a burst may be.
	recentSpan = 20 * time.Second
	// leastBacklog is always allowed, so that the workers stay busy while new orders are refused.
	leastBacklog = 50

	// New orders are refused while this many payments have waited for a worker for paymentsLateAfter.
	maxLatePayments   = 500
	paymentsLateAfter = 5 * time.Second

	// clockSkew is how far another process's clock may be ahead. Later times come from a clock that was wrong.
	clockSkew = time.Minute
)

// backlog is the work that accepted orders still need. It is read from Order's own rows, so all processes
// see the same, also where Product and Payment have databases of their own.
type backlog struct {
	// unanswered counts the orders that are newer than the newest answered one. Older ones are not waiting for
	// their turn: their messages are being retried, or are dead letters. recent counts those within recentSpan.
	unanswered, recent int
	// slowAnswerAt is when the newest answered order was answered, if that took longer than answerTarget.
	slowAnswerAt time.Time
	// latePayments is 0 where Payment has a database of its own.
	latePayments int
}

// room returns how many more orders may be accepted.
//
// After a slow answer the backlog must shrink to leastBacklog. It may then grow at ordinaryRate until an answer is slow
// again, so it settles at the shop's capacity without knowing it. While no order is answered, none is seen to be slow,
// and only the count of recent orders limits the backlog.
func (b backlog) room(now, slowAnswerAt time.Time) int {
	if b.latePayments >= maxLatePayments {
		return 0
	}
	room := int(ordinaryRate*recentSpan.Seconds()) - b.recent
	if !slowAnswerAt.IsZero() {
		room = min(room, leastBacklog+int(ordinaryRate*now.Sub(slowAnswerAt).Seconds())-b.unanswered)
	}
	return room
}

// readBacklog reads only the orders that it counts, and one more.
func (s *Service) readBacklog(ctx context.Context, now time.Time) (b backlog, err error) {
	since, until := now.Add(-s.options.PaymentWindow), now.Add(clockSkew)
	newest, err := db.One(ctx, s.db, func(o *Order) []any { return []any{&o.CreatedAt, db.JSON(&o.History)} },
		`SELECT created_at, history FROM orders
		WHERE created_at >= ? AND created_at <= ? AND (payment_id IS NOT NULL OR cancelled_reason IN (?))
		ORDER BY created_at DESC LIMIT 1`, since, until,
		db.List[event.CancelReason]{event.OutOfStock, event.ProductUnavailable, event.OverPurchaseLimit, event.PriceChanged})
	if err == nil {
		since = newest.CreatedAt
		answer := slices.IndexFunc(newest.History, func(step Step) bool { return step.Status.answered() })
		if answer >= 0 && newest.History[answer].At.Sub(newest.CreatedAt) > answerTarget {
			b.slowAnswerAt = newest.History[answer].At
		}
	} else if !errors.Is(err, db.ErrNotFound) {
		return b, err
	}

	counted, err := db.One(ctx, s.db, func(b *backlog) []any { return []any{&b.unanswered, &b.recent} },
		`SELECT COUNT(*), COUNT(CASE WHEN created_at > ? THEN 1 END) FROM orders
		WHERE created_at >= ? AND created_at <= ? AND status IN (?, ?)`,
		now.Add(-recentSpan), since, until, Created, Confirmed)
	if err != nil {
		return b, err
	}
	b.unanswered, b.recent = counted.unanswered, counted.recent
	b.latePayments, err = bus.CountDue(ctx, s.db, s.options.PaymentQueue, now.Add(-paymentsLateAfter), maxLatePayments)
	return b, err
}
