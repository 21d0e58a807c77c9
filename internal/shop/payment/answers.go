package payment

import (
	"cmp"
	"net/http"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// call is one kind of request to Toss.
type call string

const (
	noCall  call = ""
	confirm call = "confirm"
	lookUp  call = "look-up"
	refund  call = "refund"
	// refundPart sends one of the payment's partial refunds.
	refundPart call = "partial-refund"
)

// sessionLife is how long Toss waits for a confirm once the customer has left its window.
const sessionLife = 10 * time.Minute

// answer is the result of a call.
type answer struct {
	call       call
	paymentKey string
	// refundID names the partial refund that was sent.
	refundID string
	begunAt  time.Time
	found    toss.Payment
	err      error
}

// applyAnswer updates the payment from Toss's answer. It is the half of the state machine that Toss drives.
func (p *Payment) applyAnswer(a answer, now time.Time, t Timing) {
	if a.call == confirm {
		p.followUp.LastConfirmAt = now
	}
	if a.err == nil {
		p.followUp.KeyRefused = false
	}
	if a.call == refundPart {
		p.applyPartialAnswer(a, now)
	}
	switch {
	case a.err != nil:
		p.applyError(a, now)
	case a.found.OrderID == p.OrderID:
		p.applyStatus(a.found, now)
	case !p.verified:
		p.rejectKey(now)
	}
	if a.call == lookUp && (a.err == nil || toss.IsNotFound(a.err)) {
		p.applyRefusals(a, now)
		p.followUp.Confirms.noteLookUp()
		p.followUp.Refunds.noteLookUp()
		p.notePartialLookUp(a)
	}

	// Giving up always follows a look-up, so that a slow confirm gets its last chance.
	if p.Status == Requested && a.call == lookUp && !p.followUp.GiveUpAt.IsZero() && !now.Before(p.followUp.GiveUpAt) {
		p.fail(event.GatewayTimeout, now)
	}
	if p.Unsettled && p.ApprovedAt == nil && a.showsNoCharge() && !a.begunAt.Before(p.settlesAt(t)) {
		p.Unsettled, p.Problem = false, nil
	}
	p.noteLookUpFailure(a, now)
	p.noteStuck(a, now, t)
}

func (p *Payment) applyError(a answer, now time.Time) {
	switch a.call {
	case confirm:
		p.followUp.Confirms.noteError(a.err)
	case refund:
		p.followUp.Refunds.noteError(a.err)
	}
	refusal, answered := tossError(a.err)
	if answered && a.call != lookUp {
		p.TossCode, p.TossMessage = &refusal.Code, &refusal.Message
	}
	verdict := toss.VerdictOf(a.err)
	p.followUp.KeyRefused = verdict == toss.OurFault || (p.followUp.KeyRefused && !answered)
	switch {
	case verdict == toss.OurFault:
		p.followUp.GiveUpAt = time.Time{} // our deadline is paused, but Toss's session still expires
		if p.Status == Requested && now.Sub(p.followUp.Since) >= sessionLife {
			p.fail(event.MerchantError, now)
		}
	case verdict == toss.Declined && a.call == confirm && p.Status == Requested:
		p.fail(toss.ReasonOf(refusal.Code), now)
	case verdict == toss.NeedsPerson && a.call == refund:
		p.followUp.Refunds.Refused = true
	case toss.IsFinalRefusal(a.err) && a.call == confirm:
		p.followUp.Confirms.Refused = true
	}
}

// applyRefusals acts on a confirm or refund that Toss refused for good, once a look-up has shown the payment's state.
func (p *Payment) applyRefusals(lookedUp answer, now time.Time) {
	unconfirmed := lookedUp.err != nil || lookedUp.found.Status == toss.Ready || lookedUp.found.Status == toss.InProgress
	if p.followUp.Confirms.Refused && p.Status == Requested && unconfirmed {
		if lookedUp.err == nil && lookedUp.found.TotalAmount != p.Amount {
			p.fail(event.AmountMismatch, now)
		} else {
			p.fail(event.Declined, now)
		}
	}
	// Toss also refuses when nothing is left to refund, and the customer must not then be paid again.
	if p.followUp.Refunds.Refused && p.wholeRefundDue() && lookedUp.err == nil {
		p.Problem = new(RefundRefused)
	}
}

func (p *Payment) applyStatus(found toss.Payment, now time.Time) {
	p.verified, p.followUp.Transactions = true, p.followUp.Transactions.with(found.TransactionKeys...)
	if found.Method != "" {
		p.Method = &found.Method
	}
	if found.Charged() {
		p.noteApproval(found, now)
	}
	p.notePartials(found, now)
	switch {
	case found.Emptied():
		p.followUp.RefundedTwice = p.RefundNote != nil || p.refundedByHand() > 0
		p.noteRefund(now)
	case found.Status == toss.PartialCanceled:
		p.notePartialRefund(found, now)
	case p.Status != Requested:
	case found.Status == toss.WaitingForDeposit: // it would outlive the payment window
		p.fail(event.VirtualAccount, now)
	case found.Status == toss.Aborted, found.Status == toss.Expired:
		reason := toss.ReasonOf(found.FailureCode)
		if found.Status == toss.Expired {
			reason = event.SessionExpired
		}
		p.fail(reason, now)
		if found.FailureCode != "" {
			p.TossCode, p.TossMessage = &found.FailureCode, &found.FailureMessage
		}
	}
}

func (p *Payment) noteRefund(now time.Time) {
	p.RefundedAt, p.Unsettled, p.Problem = cmp.Or(p.RefundedAt, &now), false, nil
	if p.approvedAmount != nil {
		p.RefundedAmount = *p.approvedAmount
	}
	if p.Status != Failed {
		p.Status = Cancelled
	}
	for i, r := range p.partials {
		if !r.Ended { // nothing is left for it
			p.endPartial(i, 0, now)
		}
	}
}

func (p *Payment) notePartialRefund(found toss.Payment, now time.Time) {
	if found.BalanceAmount == nil {
		if p.Status == Completed && !p.cancelRequested() && p.Problem == nil && len(p.partials) == 0 {
			p.Problem = new(PartlyRefunded) // of an unknown amount
		}
		p.RefundedAmount = max(p.RefundedAmount, p.refundedInParts())
		return
	}
	refunded := *p.approvedAmount - *found.BalanceAmount + p.refundedByHand()
	p.RefundedAmount = min(max(p.RefundedAmount, refunded), *p.approvedAmount)
	p.reviewRefunds(now)
}

// reviewRefunds ends a payment that its partial refunds have emptied. It asks for a person if a refund was made at
// Toss, unless the rest is being refunded too or an admin has accepted that amount.
func (p *Payment) reviewRefunds(now time.Time) {
	switch unexplained := p.refundedOutside() > p.acceptedRefund; {
	case p.RefundedAmount == *p.approvedAmount:
		p.noteRefund(now)
	case unexplained && p.Status == Completed && !p.cancelRequested() && !p.Has(RefundRefused):
		p.Problem = new(PartlyRefunded)
	case !unexplained && p.Has(PartlyRefunded):
		p.Problem = nil
	}
}

func (p *Payment) noteApproval(found toss.Payment, now time.Time) {
	if p.ApprovedAt == nil {
		p.approvedAmount, p.ApprovedAt = &found.TotalAmount, &now
		if !found.ApprovedAt.IsZero() {
			p.ApprovedAt = new(found.ApprovedAt.UTC())
		}
	}
	switch {
	case p.Status != Requested:
	case found.TotalAmount != p.Amount || !found.InWon():
		p.fail(event.AmountMismatch, now)
	default:
		p.Status, p.Problem, p.TossCode, p.TossMessage = Completed, nil, nil, nil
		p.followUp.Since = now
	}
}

// showsNoCharge reports whether a look-up found no charge so far. A failed look-up proves nothing.
func (a answer) showsNoCharge() bool {
	abandoned := a.err == nil && (a.found.Status == toss.Aborted || a.found.Status == toss.Expired)
	return a.call == lookUp && (abandoned || toss.IsNotFound(a.err))
}

// settlesAt is the time after which no confirm of ours can still be running at Toss.
func (p Payment) settlesAt(t Timing) time.Time { return p.followUp.LastConfirmAt.Add(t.SettleAfter) }

// noteLookUpFailure remembers a failed look-up until another succeeds. A successful confirm does not clear it: its DONE
// may be a replayed answer from before a refund.
func (p *Payment) noteLookUpFailure(a answer, now time.Time) {
	switch {
	case p.Status != Requested && p.Status != Completed:
		p.followUp.LookUpFailed = false
	case a.call == lookUp:
		if a.err != nil && !p.NeedsFollowUp() {
			p.followUp.Since = now
		}
		p.followUp.LookUpFailed = a.err != nil
	}
}

// noteStuck asks for a person once checks have left the payment in doubt for PageAfter.
func (p *Payment) noteStuck(a answer, now time.Time, t Timing) {
	switch {
	case !p.NeedsFollowUp() || (p.Unsettled && p.ApprovedAt == nil && a.showsNoCharge()):
		p.followUp.StuckSince = time.Time{}
		if p.Has(Unresolved) {
			p.Problem = nil
		}
	case p.followUp.StuckSince.IsZero():
		p.followUp.StuckSince = now
	case p.Problem == nil && now.Sub(p.followUp.StuckSince) >= t.PageAfter:
		p.Problem = new(Unresolved)
	}
}

// worthLookingUp reports whether Toss refused a call in a way that a look-up may explain at once.
func (a answer) worthLookingUp() bool {
	refusal, answered := tossError(a.err)
	verdict := toss.VerdictOf(a.err)
	return a.call != lookUp && answered && verdict != toss.Declined && verdict != toss.OurFault &&
		refusal.HTTPStatus != http.StatusConflict && refusal.HTTPStatus < http.StatusInternalServerError
}

// applyCharge updates the payment from a look-up outside its own checks: by reconciliation, or by a search for its
// order. That answer may be older than the payment's row. This is harmless, because only an approval or a refund is
// taken from it, and neither is ever undone.
//
// It reports false for a second charge of the order, which the payment cannot hold.
func (p *Payment) applyCharge(found toss.Payment, now time.Time) (own bool) {
	switch {
	case !found.Accepted():
		return true
	case found.PaymentKey != p.key && (p.ApprovedAt != nil || p.RefundedAt != nil):
		return false
	case p.Status == Waiting: // the request was made, but restoring a backup has lost it
		p.request(found.PaymentKey, "", now)
	case (p.Status == Failed || p.Status == Cancelled) && p.RefundedAt == nil && !p.Unsettled:
		p.Unsettled, p.followUp.Since = true, now
	}
	// Toss accepts one key for an order, so any other that the customer presented can hold no money.
	p.key, p.followUp.KeyRefused = found.PaymentKey, false
	p.applyStatus(found, now)
	return true
}
