package payment

import (
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const maxNoteLength = 200

// CheckNow queues a look-up of a payment at Toss.
func (s *Service) CheckNow(ctx context.Context, id string) error {
	return s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		return s.askToss(ctx, tx, checkMessage{PaymentID: id})
	})
}

// RecordOutsideRefund records that a person has returned, some other way, money that Toss refused to refund. That
// refund, whole or partial, ends as if Toss had made it, and Toss is not asked again.
func (s *Service) RecordOutsideRefund(ctx context.Context, id, note, by string) (Payment, error) {
	note, err := web.NameField("note", note, maxNoteLength)
	if err != nil {
		return Payment{}, err
	}
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Payment, error) {
		before, err := lockPayment(ctx, tx, id)
		repeated := slices.ContainsFunc(before.partials, func(r partialRefund) bool { return r.Note == note })
		if err != nil || before.RefundNote != nil || repeated {
			return before, err
		}
		p := before
		if err := p.refundOutside(note, tx.Now()); err != nil {
			return before, err
		}
		if p.RecordedBy = &by; p.NeedsFollowUp() { // another partial refund waits behind it
			err = s.saveAndCheck(ctx, tx, before, &p)
			return p, err
		}
		return p, s.save(ctx, tx, before, p)
	})
}

// AcceptPartialRefund records that a partial refund is final and the rest is kept. The admin names the amount that they
// saw, so that a further refund is not accepted unseen.
func (s *Service) AcceptPartialRefund(ctx context.Context, id string, refunded int64, by string) (Payment, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Payment, error) {
		before, err := lockPayment(ctx, tx, id)
		if err != nil {
			return before, err
		}
		p := before
		if err := p.acceptPartialRefund(refunded, by); err != nil {
			return before, err
		}
		return p, s.save(ctx, tx, before, p)
	})
}

func (p *Payment) acceptPartialRefund(refunded int64, by string) error {
	switch {
	case p.Status != Completed || p.cancelRequested() || p.refundedOutside() == 0:
		return apperr.New(apperr.Conflict, "NOT_PARTLY_REFUNDED",
			"only a paid order of which Toss has refunded a part has a refund to accept")
	case refunded != p.RefundedAmount:
		return apperr.New(apperr.Conflict, "REFUNDED_AMOUNT_DIFFERS",
			"Toss has refunded %s won of this payment, not %s", event.Won(p.RefundedAmount), event.Won(refunded))
	case p.refundedOutside() != p.acceptedRefund:
		if p.acceptedRefund, p.RecordedBy = p.refundedOutside(), &by; p.Has(PartlyRefunded) {
			p.Problem = nil
		}
	}
	return nil
}

// refundOutside is only for a refund that Toss has refused for good: any other may still go
// through, and the customer would then be paid twice.
func (p *Payment) refundOutside(note string, now time.Time) error {
	if !p.Has(RefundRefused) {
		return apperr.New(apperr.Conflict, "REFUND_NOT_REFUSED",
			"Toss has not refused to refund this payment; cancel its order, or cancel it in Toss's dashboard")
	}
	if p.duePartial() >= 0 {
		p.refundPartialByHand(note, now)
		return nil
	}
	p.noteRefund(now)
	p.RefundNote, p.followUp.LookUpFailed = &note, false
	return nil
}
