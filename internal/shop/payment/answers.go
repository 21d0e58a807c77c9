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
)

// sessionLife is how long Toss waits for a confirm once the customer has left its window.
const sessionLife = 10 * time.Minute

// answer is what came of a call.
type answer struct {
	call       call
	paymentKey string
	begunAt    time.Time
	found      toss.Payment
	err        error
}

// learn applies an answer of Toss: the lower half of the payment's state table.
func (p *Payment) learn(a answer, now time.Time, t Timing) {
	if a.call == confirm {
		p.pursuit.LastConfirmAt = now
	}
	if a.err == nil {
		p.pursuit.Held = false
	}
	switch {
	case a.err != nil:
		p.learnError(a, now)
	case a.found.OrderID == p.OrderID:
		p.learnStatus(a.found, now)
	case !p.proven:
		p.disown(now)
	}
	if a.call == lookUp && (a.err == nil || toss.IsNotFound(a.err)) {
		p.learnRefusals(a, now)
		p.pursuit.Confirms.noteLookUp()
		p.pursuit.Refunds.noteLookUp()
	}

	// Giving up always follows a look-up, so that a slow confirm gets its last chance.
	if p.Status == Requested && a.call == lookUp && !p.pursuit.GiveUpAt.IsZero() && !now.Before(p.pursuit.GiveUpAt) {
		p.fail(event.GatewayTimeout, now)
	}
	if p.Unsettled && p.ApprovedAt == nil && a.showsNoCharge() && !a.begunAt.Before(p.settlesAt(t)) {
		p.Unsettled, p.Problem = false, nil
	}
	p.noteUnheard(a, now)
	p.noteDoubt(a, now, t)
}

func (p *Payment) learnError(a answer, now time.Time) {
	switch a.call {
	case confirm:
		p.pursuit.Confirms.noteError(a.err)
	case refund:
		p.pursuit.Refunds.noteError(a.err)
	}
	refusal, answered := tossError(a.err)
	if answered && a.call != lookUp {
		p.TossCode, p.TossMessage = &refusal.Code, &refusal.Message
	}
	verdict := toss.VerdictOf(a.err)
	p.pursuit.Held = verdict == toss.OurFault || (p.pursuit.Held && !answered)
	switch {
	case verdict == toss.OurFault:
		p.pursuit.GiveUpAt = time.Time{} // the customer's time does not run, but Toss's does
		if p.Status == Requested && now.Sub(p.pursuit.Since) >= sessionLife {
			p.fail(event.MerchantError, now)
		}
	case verdict == toss.Declined && a.call == confirm && p.Status == Requested:
		p.fail(toss.ReasonOf(refusal.Code), now)
	case verdict == toss.NeedsPerson && a.call == refund:
		p.pursuit.Refunds.Refused = true
	case toss.IsFinalRefusal(a.err) && a.call == confirm:
		p.pursuit.Confirms.Refused = true
	}
}

// learnRefusals acts on a call that was refused for good, now that a look-up has shown how the payment stands.
func (p *Payment) learnRefusals(lookedUp answer, now time.Time) {
	unconfirmed := lookedUp.err != nil || lookedUp.found.Status == toss.Ready || lookedUp.found.Status == toss.InProgress
	if p.pursuit.Confirms.Refused && p.Status == Requested && unconfirmed {
		if lookedUp.err == nil && lookedUp.found.TotalAmount != p.Amount {
			p.fail(event.AmountMismatch, now)
		} else {
			p.fail(event.Declined, now)
		}
	}
	// Toss also refuses when nothing is left to refund, and the customer must not then be paid again.
	if p.pursuit.Refunds.Refused && p.owesRefund() && lookedUp.err == nil {
		p.Problem = new(RefundRefused)
	}
}

func (p *Payment) learnStatus(found toss.Payment, now time.Time) {
	p.proven, p.pursuit.Transactions = true, p.pursuit.Transactions.with(found.TransactionKeys...)
	if found.Method != "" {
		p.Method = &found.Method
	}
	if found.Charged() {
		p.noteApproval(found, now)
	}
	switch {
	case found.Emptied():
		p.pursuit.RefundedTwice = p.RefundNote != nil
		p.noteRefund(now)
	case found.Status == toss.PartialCanceled:
		p.notePartialRefund(found)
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
}

// notePartialRefund asks for a person, unless the rest is going back too or one has accepted this much.
func (p *Payment) notePartialRefund(found toss.Payment) {
	if found.BalanceAmount != nil {
		p.RefundedAmount = max(p.RefundedAmount, *p.approvedAmount-*found.BalanceAmount)
	}
	accepted := p.acceptedRefund > 0 && p.acceptedRefund == p.RefundedAmount
	if p.Status == Completed && !p.cancelRequested() && !accepted {
		p.Problem = new(PartlyRefunded)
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
		p.pursuit.Since = now
	}
}

// showsNoCharge reports whether a look-up found that nothing has been charged so far. One that failed proves nothing.
func (a answer) showsNoCharge() bool {
	return a.call == lookUp && (toss.IsNotFound(a.err) || (a.err == nil && (a.found.Status == toss.Aborted || a.found.Status == toss.Expired)))
}

// settlesAt is when no confirm of ours can be under way at Toss any longer.
func (p Payment) settlesAt(t Timing) time.Time { return p.pursuit.LastConfirmAt.Add(t.SettleAfter) }

// noteUnheard lets only a look-up make up for one that failed. A confirm cannot: its DONE may be
// the replay of an answer from before a refund.
func (p *Payment) noteUnheard(a answer, now time.Time) {
	switch {
	case p.Status != Requested && p.Status != Completed:
		p.pursuit.Unheard = false
	case a.call == lookUp:
		if a.err != nil && !p.Pursued() {
			p.pursuit.Since = now
		}
		p.pursuit.Unheard = a.err != nil
	}
}

func (p *Payment) noteDoubt(a answer, now time.Time, t Timing) {
	switch stuck := &p.pursuit.StuckSince; {
	case !p.Pursued() || (p.Unsettled && p.ApprovedAt == nil && a.showsNoCharge()):
		if *stuck = (time.Time{}); p.Has(Unresolved) {
			p.Problem = nil
		}
	case stuck.IsZero():
		*stuck = now
	case p.Problem == nil && now.Sub(*stuck) >= t.PageAfter:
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
