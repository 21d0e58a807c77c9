package payment

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

const (
	checkRequested bus.Topic[checkMessage] = "payment.check.requested"
	// checkDue is the timer for the next check. It has its own topic because a payment's checks run in order, so a
	// delayed check would hold up one that a customer or a cancellation asks for.
	checkDue bus.Topic[checkMessage] = "payment.check.due"
)

type checkMessage struct {
	event.Order
	PaymentID string `json:"paymentId"`
}

func (p Payment) checkMessage() checkMessage {
	return checkMessage{Order: p.ref().Order, PaymentID: p.ID}
}

// saveAndCheck queues a check of a locked payment, and saves the payment.
func (s *Service) saveAndCheck(ctx context.Context, tx *db.Tx, before Payment, p *Payment) error {
	p.followUp.Asked++
	if err := event.Publish(ctx, s.bus, tx, checkRequested, p.checkMessage()); err != nil {
		return err
	}
	return s.save(ctx, tx, before, *p)
}

// ensureCheck queues a check of a locked payment unless one is waiting to begin, so a flood of webhooks queues one.
func (s *Service) ensureCheck(ctx context.Context, tx *db.Tx, p *Payment) error {
	if p.followUp.Asked > p.followUp.Begun {
		// Ask the bus too: a check that has become a dead letter will never begin.
		pending, err := bus.PendingFor(ctx, tx, p.OrderID)
		if err != nil || slices.Contains(pending, CheckSubscription) {
			return err
		}
	}
	before := *p
	return s.saveAndCheck(ctx, tx, before, p)
}

func (s *Service) checkIfDue(ctx context.Context, tx *db.Tx, e checkMessage) error {
	before, err := lockPayment(ctx, tx, e.PaymentID)
	if err != nil || before.checkAt == nil || before.checkAt.After(tx.Now()) {
		return err
	}
	p := before
	p.checkAt = nil
	return s.saveAndCheck(ctx, tx, before, &p)
}

// check calls Toss until the payment has ended or must wait. Each call is chosen under the payment's lock, so it takes
// account of a cancellation that came meanwhile, and is recorded in a commit before it is made.
func (s *Service) check(ctx context.Context, lease *bus.Lease, e checkMessage) (db.Work, error) {
	var (
		p    Payment
		next call
		plan plan
		last *answer
	)
	for {
		err := s.take(ctx, turn{paymentID: e.PaymentID, lease: lease}, func(ctx context.Context, tx *db.Tx, t turn) error {
			before := *t.payment
			p = before
			switch {
			case last == nil:
				p.followUp.Begun, plan.contested = p.followUp.Asked, t.contested
				next = plan.first(p, tx.Now())
			case last.paymentKey != p.key: // the order's real charge was found meanwhile, and has its own check
				next = noCall
			default:
				p.applyAnswer(*last, tx.Now(), s.options.Timing)
				next = plan.after(*last, p, tx.Now())
			}
			if err := s.proceed(ctx, tx, &p, next); err != nil {
				return err
			}
			if err := s.save(ctx, tx, before, p); err != nil || next != noCall {
				return err
			}
			return lease.Acknowledge(ctx, tx)
		})
		if err != nil || next == noCall {
			return nil, err
		}
		plan.made, last = append(plan.made, next), new(s.call(ctx, p, next))
	}
}

// proceed prepares the next call, or ends the check and sets the timer for another.
func (s *Service) proceed(ctx context.Context, tx *db.Tx, p *Payment, next call) error {
	if next != noCall {
		p.prepare(next, tx.Now(), s.options.Timing)
		return nil
	}
	p.followUp.Ended = p.followUp.Begun
	if !p.NeedsFollowUp() {
		p.checkAt = nil
		return nil
	}
	due := p.nextCheck(tx.Now(), s.options.Timing)
	if p.checkAt != nil && p.checkAt.After(tx.Now()) && !p.checkAt.After(due) {
		return nil // an earlier timer is running
	}
	p.checkAt = &due
	return checkDue.Publish(ctx, s.bus, tx, p.checkMessage(), bus.Meta{Subject: p.OrderID, Delay: due.Sub(tx.Now())})
}

func (s *Service) call(ctx context.Context, p Payment, kind call) answer {
	a := answer{call: kind, paymentKey: p.key, begunAt: s.db.Now()}
	switch kind {
	case confirm:
		a.found, a.err = s.toss.Confirm(ctx, p.followUp.Confirms.key(p.ID, kind), p.key, p.OrderID, p.Amount)
	case refund:
		a.found, a.err = s.toss.Cancel(ctx, p.followUp.Refunds.key(p.ID, kind), p.key, p.refundReason(s.options.Language))
	case refundPart:
		r := p.partials[p.duePartial()]
		a.refundID = r.ID
		a.found, a.err = s.toss.CancelPart(ctx, r.Calls.key(r.ID, kind), p.key, toss.Part{
			Name: r.ID, Amount: r.Amount, Balance: r.Balance,
			Reason: map[lang.Code]string{lang.Korean: "부분 환불", lang.English: "Partial refund"}[s.options.Language],
		})
	default:
		a.found, a.err = s.toss.Find(ctx, p.key)
	}
	if a.err != nil && ctx.Err() == nil && !toss.IsNotFound(a.err) && toss.VerdictOf(a.err) != toss.Declined {
		s.options.Log.Warn("a call to Toss did not succeed", "call", kind, "payment", p.ID,
			"order", p.OrderID, "error", a.err)
	}
	return a
}

func (p Payment) refundReason(language lang.Code) string {
	if p.Status == Failed {
		return p.FailureReason.Words(language)
	}
	return cmp.Or(p.CancelReason, new(event.PaymentWithdrawn)).Words(language)
}
