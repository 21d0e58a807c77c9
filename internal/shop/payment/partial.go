package payment

import (
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// partialRefund is a refund that Order has asked for. Toss would make one that is resent under a new idempotency key
// a second time, so three things keep it to once:
//
//   - Its id goes in the reason, and it is sent only after a look-up that does not list that id.
//   - It is sent with the balance that this look-up showed, which Toss refuses if any refund has come in between.
//   - Its idempotency key is kept until Toss has given a definite error.
type partialRefund struct {
	ID    string `json:"id"`
	Asked int64  `json:"asked"`
	Ended bool   `json:"ended,omitzero"`
	// Amount is what was last sent or, once it has ended, what went back. It is less than was asked if no more was left.
	Amount int64 `json:"amount,omitzero"`
	// Balance is what Toss held when it was last sent.
	Balance int64       `json:"balance,omitzero"`
	Calls   idempotency `json:"calls,omitzero"`
	// Note says how a person returned the money, after Toss had refused to.
	Note string `json:"note,omitzero"`
}

// addPartial queues a refund, unless it is known. Refunds are made one at a time, oldest first.
func (p *Payment) addPartial(id string, amount int64, now time.Time) (added bool) {
	if slices.ContainsFunc(p.partials, func(r partialRefund) bool { return r.ID == id }) {
		return false
	}
	if !p.NeedsFollowUp() {
		p.followUp.Since = now
	}
	p.partials = append(slices.Clip(p.partials), partialRefund{ID: id, Asked: amount, Ended: p.RefundedAt != nil})
	return true
}

// duePartial returns the index of the partial refund that Toss is to make next, or -1. None is due while a whole
// refund is, which covers them all.
func (p Payment) duePartial() int {
	if p.Status != Completed || p.wholeRefundDue() {
		return -1
	}
	return slices.IndexFunc(p.partials, func(r partialRefund) bool { return !r.Ended })
}

// editPartial returns a refund to change. The list is copied first, since an earlier copy of the payment shares it.
func (p *Payment) editPartial(i int) *partialRefund {
	p.partials = slices.Clone(p.partials)
	return &p.partials[i]
}

func (p Payment) sumOfPartials(amount func(partialRefund) int64) (won int64) {
	for _, r := range p.partials {
		won += amount(r)
	}
	return won
}

// PendingRefunds returns the sum of the partial refunds that have yet to be made.
func (p Payment) PendingRefunds() int64 {
	return p.sumOfPartials(func(r partialRefund) int64 { return onlyIf(!r.Ended, r.Asked) })
}

func (p Payment) refundedInParts() int64 {
	return p.sumOfPartials(func(r partialRefund) int64 { return onlyIf(r.Ended, r.Amount) })
}

// refundedByHand is the money that has gone back although Toss still holds it.
func (p Payment) refundedByHand() int64 {
	return p.sumOfPartials(func(r partialRefund) int64 { return onlyIf(r.Note != "", r.Amount) })
}

// refundedOutside is what was refunded in Toss's dashboard, or by another system.
func (p Payment) refundedOutside() int64 { return p.RefundedAmount - p.refundedInParts() }

func onlyIf(counts bool, won int64) int64 {
	if counts {
		return won
	}
	return 0
}

func (p Payment) endedPartials() (ended []event.Refund) {
	for _, r := range p.partials {
		if r.Ended {
			ended = append(ended, event.Refund{RefundID: r.ID, Amount: r.Amount})
		}
	}
	return ended
}

func (p *Payment) endPartial(i int, amount int64, now time.Time) {
	if i == p.duePartial() {
		// The next one starts afresh.
		p.followUp.Since, p.followUp.StuckSince = now, time.Time{}
		if !p.Has(PartlyRefunded) {
			p.Problem = nil
		}
	}
	r := p.editPartial(i)
	r.Ended, r.Amount = true, amount
}

// notePartials ends the refunds that Toss lists as made.
func (p *Payment) notePartials(found toss.Payment, now time.Time) {
	for i, r := range p.partials {
		switch made, listed := found.RefundNamed(r.ID); {
		case !listed || made.UnderWay:
		case !r.Ended:
			p.endPartial(i, made.Amount, now)
		case r.Note != "":
			p.followUp.RefundedTwice = true
		}
	}
}

// maySendPartial requires a look-up, made just now, which proves that Toss has not made the refund and is not making it.
func (p Payment) maySendPartial(a answer) bool {
	i := p.duePartial()
	if i < 0 || a.call != lookUp || a.err != nil || a.found.OrderID != p.OrderID || p.Has(RefundRefused) {
		return false
	}
	r := p.partials[i]
	_, listed := a.found.RefundNamed(r.ID)
	return !listed && (!r.Calls.Sent || a.found.ListsAllRefunds() || r.Balance == p.balanceAtToss())
}

func (p Payment) balanceAtToss() int64 {
	return *p.approvedAmount - p.RefundedAmount + p.refundedByHand()
}

func (p *Payment) preparePartial() {
	amount, balance := p.RefundDueAmount(), p.balanceAtToss()
	r := p.editPartial(p.duePartial())
	r.Amount, r.Balance, r.Calls.Sent = amount, balance, true
}

// applyPartialAnswer updates the refund that was sent, unless another answer has ended it meanwhile.
func (p *Payment) applyPartialAnswer(a answer, now time.Time) {
	i := slices.IndexFunc(p.partials, func(r partialRefund) bool { return r.ID == a.refundID && !r.Ended })
	switch _, listed := a.found.RefundNamed(a.refundID); {
	case i < 0:
	case a.err != nil:
		r := p.editPartial(i)
		r.Calls.noteError(a.err)
		r.Calls.Refused = toss.VerdictOf(a.err) == toss.NeedsPerson
	case !listed && !a.found.ListsAllRefunds(): // Toss has agreed, but does not list its refunds
		p.endPartial(i, p.partials[i].Amount, now)
	}
}

// notePartialLookUp acts on a refusal once a look-up has shown that no other refund caused it.
func (p *Payment) notePartialLookUp(a answer) {
	i := p.duePartial()
	if i < 0 || a.err != nil || !p.partials[i].Calls.Spent {
		return
	}
	if r := p.partials[i]; r.Calls.Refused && r.Balance == p.balanceAtToss() {
		p.Problem = new(RefundRefused)
	}
	p.editPartial(i).Calls.noteLookUp()
}

// refundPartialByHand ends the refund that Toss has refused. Toss goes on holding that money for the marketplace.
func (p *Payment) refundPartialByHand(note string, now time.Time) {
	i, amount := p.duePartial(), p.RefundDueAmount()
	p.endPartial(i, amount, now)
	p.editPartial(i).Note = note
	p.RefundedAmount += amount
	p.reviewRefunds(now)
}
