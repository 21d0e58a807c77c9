package payment

import (
	"errors"
	"fmt"
	"net/http"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/payment/toss"
)

// plan chooses the calls of one check. It confirms, refunds and refunds a part at most once each, so it ends.
type plan struct {
	// contested means that another payment has been given the same key. Toss is then asked whose
	// it is before anything is done with it.
	contested bool
	made      []call
}

const maxCallsPerCheck = 5 // look-up, confirm or partial refund, look-up, refund, look-up

func (plan plan) first(p Payment, now time.Time) call {
	switch {
	case p.mayConfirm(now) && !p.followUp.Confirms.Sent && !plan.contested:
		return confirm
	case p.Status == Completed && p.wholeRefundDue() && !p.followUp.Refunds.Sent:
		return refund
	case p.NeedsFollowUp() || p.Status == Completed:
		return lookUp
	}
	return noCall
}

func (plan plan) after(a answer, p Payment, now time.Time) call {
	switch {
	case !p.NeedsFollowUp() || toss.VerdictOf(a.err) == toss.OurFault:
		return noCall
	case a.worthLookingUp():
		return lookUp
	case a.call == lookUp && p.mayConfirm(now) && plan.mayUseKey(a, p) && !slices.Contains(plan.made, confirm):
		return confirm
	case p.mayRefund(a) && !slices.Contains(plan.made, refund):
		return refund
	case p.maySendPartial(a) && !slices.Contains(plan.made, refundPart):
		return refundPart
	}
	return noCall
}

// mayUseKey allows a confirm with a contested key that Toss cannot look up. Otherwise a stranger could block a payment
// by presenting its key. It is safe, because Toss confirms a key only for its own order.
func (plan plan) mayUseKey(lookedUp answer, p Payment) bool {
	return !plan.contested || p.verified || toss.IsNotFound(lookedUp.err)
}

func (p Payment) mayConfirm(now time.Time) bool {
	return p.Status == Requested && !p.cancelRequested() && (p.followUp.GiveUpAt.IsZero() || now.Before(p.followUp.GiveUpAt))
}

// mayRefund requires Toss to have shown that the key is this order's, and holds money or an open virtual account.
func (p Payment) mayRefund(a answer) bool {
	holds := p.ApprovedAt != nil || (a.err == nil && a.found.Status == toss.WaitingForDeposit)
	return p.wholeRefundDue() && p.verified && holds && !p.Has(RefundRefused)
}

// prepare records a call that is about to be made. The record is committed before the call.
func (p *Payment) prepare(next call, now time.Time, t Timing) {
	if p.Status == Requested && p.followUp.GiveUpAt.IsZero() {
		p.followUp.GiveUpAt = now.Add(t.ConfirmDeadline)
	}
	switch next {
	case confirm:
		p.followUp.Confirms.Sent, p.followUp.LastConfirmAt = true, now
	case refund:
		p.followUp.Refunds.Sent = true
	case refundPart:
		p.preparePartial()
	}
}

// waitingCustomerDelays caps the wait between checks, as a multiple of RetryDelay, while a customer waits.
const waitingCustomerDelays = 10

// nextCheck doubles the wait each time, but never sleeps through a deadline.
func (p Payment) nextCheck(now time.Time, t Timing) time.Time {
	longest, deadline := t.MaxRetryDelay, p.settlesAt(t)
	if p.Status == Requested {
		longest, deadline = min(longest, waitingCustomerDelays*t.RetryDelay), p.followUp.GiveUpAt
	}
	next := now.Add(max(min(now.Sub(p.followUp.Since), longest), t.RetryDelay))
	if deadline.After(now) && deadline.Before(next) {
		return deadline
	}
	return next
}

// idempotency chooses the Idempotency-Key of one kind of call. A key is kept while the outcome is
// unknown. But Toss may replay an error under it for days, so it is replaced after a definite error
// and a look-up. That is safe: Toss charges one paymentKey once, and refunds it in full once.
type idempotency struct {
	Sent   bool `json:"sent,omitzero"`
	Serial int  `json:"serial,omitzero"`
	// ServerError means that Toss has answered this key with a 5xx. Spent means that it gave a definite error.
	ServerError bool `json:"serverError,omitzero"`
	Spent       bool `json:"spent,omitzero"`
	// Refused means that the error is permanent. It is acted on only after a look-up has shown why.
	Refused bool `json:"refused,omitzero"`
}

// key returns the key for a call about a payment or a partial refund.
func (i idempotency) key(id string, kind call) string {
	return fmt.Sprintf("%s-%s-%d", id, kind, i.Serial)
}

// noteError counts a 5xx as definite only the second time, when it is evidently being replayed.
func (i *idempotency) noteError(err error) {
	if refusal, answered := tossError(err); answered && refusal.HTTPStatus != http.StatusConflict {
		serverError := refusal.HTTPStatus >= http.StatusInternalServerError
		i.Spent = i.Spent || i.ServerError || !serverError
		i.ServerError = i.ServerError || serverError
	}
}

func (i *idempotency) noteLookUp() {
	if i.Spent {
		*i = idempotency{Sent: true, Serial: i.Serial + 1}
	}
}

// tossError returns the error that Toss itself answered with, as opposed to a proxy or the network.
func tossError(err error) (_ *toss.Error, answered bool) {
	refusal, ok := errors.AsType[*toss.Error](err)
	return refusal, ok && refusal.Code != ""
}
