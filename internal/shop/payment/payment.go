package payment

import (
	"reflect"
	"slices"
	"strings"
	"time"

	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Status is where a payment stands.
type Status string

// The statuses.
const (
	Waiting   Status = "PAYMENT_WAIT"
	Requested Status = "PAYMENT_REQUEST"
	Completed Status = "PAYMENT_COMPLETED"
	Failed    Status = "PAYMENT_FAILED"
	Cancelled Status = "PAYMENT_CANCELLED"
)

// Problem says why a payment needs a person.
type Problem string

// The problems.
const (
	RefundRefused  Problem = "REFUND_REFUSED"
	PartlyRefunded Problem = "PARTLY_REFUNDED"
	Unresolved     Problem = "UNRESOLVED"
)

// Payment is the money of one order.
type Payment struct {
	ID             string `json:"paymentId"`
	OrderID        string `json:"orderId"`
	UserID         string `json:"userId"`
	OrderName      string `json:"orderName"`
	Amount         int64  `json:"amount"`
	RefundedAmount int64  `json:"refundedAmount" doc:"What has gone back so far, in whole or in part."`
	Status         Status `json:"status" enum:"PAYMENT_WAIT,PAYMENT_REQUEST,PAYMENT_COMPLETED,PAYMENT_FAILED,PAYMENT_CANCELLED"`

	Method       *string             `json:"method"`
	CancelReason *event.CancelReason `json:"cancelReason" doc:"Set once its order is cancelled. While the status is PAYMENT_COMPLETED, the refund is still pending."`
	Unsettled    bool                `json:"unsettled" doc:"It failed or was cancelled, but Toss may have charged it all the same, in which case it is refunded."`
	Problem      *Problem            `json:"problem" doc:"Why it needs a person: REFUND_REFUSED, PARTLY_REFUNDED or UNRESOLVED."`

	FailureReason *event.FailureReason `json:"reason" doc:"Why it failed."`
	TossCode      *string              `json:"tossCode" doc:"Toss's own latest error."`
	TossMessage   *string              `json:"tossMessage"`
	RefundNote    *string              `json:"refundNote" doc:"How a person returned the money that Toss refused to."`
	RecordedBy    *string              `json:"recordedBy" doc:"The user or token that recorded that refund, or accepted a partial one. Only for admins."`

	ApprovedAt       *time.Time `json:"approvedAt"`
	RefundedAt       *time.Time `json:"refundedAt"`
	StockConfirmedAt *time.Time `json:"stockConfirmedAt"`
	CreatedAt        time.Time  `json:"createdAt"`
	UpdatedAt        time.Time  `json:"updatedAt"`

	storeOwnerID string
	orderedAt    time.Time
	// key is the paymentKey that the customer presented. verified means that Toss has tied it to this order.
	key            string
	verified       bool
	approvedAmount *int64
	// acceptedRefund is the sum of the refunds made at Toss that a person has accepted as final.
	acceptedRefund int64
	partials       []partialRefund
	followUp       followUp
	// checkAt is when a timer asks for the next check.
	checkAt *time.Time
}

// followUp is the state of a payment's calls to Toss. It is stored as JSON in the column pursuit.
type followUp struct {
	// Checks are numbered, so that a request can wait for the one that it asked for.
	Asked int64 `json:"asked,omitzero"`
	Begun int64 `json:"begun,omitzero"`
	Ended int64 `json:"ended,omitzero"`

	Confirms idempotency `json:"confirms,omitzero"`
	Refunds  idempotency `json:"refunds,omitzero"`

	// Since is when the current follow-up began. The waits between checks grow with its age.
	Since time.Time `json:"since,omitzero"`
	// LastConfirmAt is stored before a confirm is sent, so that no crash can hide one.
	LastConfirmAt time.Time `json:"lastConfirmAt,omitzero"`
	GiveUpAt      time.Time `json:"giveUpAt,omitzero"`
	// StuckSince is the time of the first in a run of checks that left a charge in doubt or a refund pending.
	StuckSince time.Time `json:"stuckSince,omitzero"`
	// LookUpFailed means that the last look-up failed, so a change that a webhook reported may have been missed.
	LookUpFailed bool `json:"unheard,omitzero"`
	// KeyRefused means that Toss refuses our secret key, so the payment is on hold.
	KeyRefused bool `json:"held,omitzero"`
	// HintAt is the time slot given to the latest webhook; see admitHint.
	HintAt time.Time `json:"hintAt,omitzero"`

	// Transactions are those of Toss that this payment has recorded. Reconciliation looks up any other.
	Transactions transactionKeys `json:"transactions,omitzero"`
	// Published is the balance that the other services were last told.
	Published balance `json:"published,omitzero"`
	// RefundedTwice means that Toss has returned money which a person had already returned another way.
	RefundedTwice bool `json:"refundedTwice,omitzero"`
}

type balance struct {
	Charged  int64 `json:"charged"`
	Refunded int64 `json:"refunded"`
	// Ended counts the partial refunds, since one can end with nothing left to give back.
	Ended int `json:"ended,omitzero"`
}

func (p Payment) ref() event.Payment {
	return event.Payment{Order: event.Order{OrderID: p.OrderID, UserID: p.UserID}, PaymentID: p.ID, TotalAmount: p.Amount}
}

func (p Payment) cancelRequested() bool { return p.CancelReason != nil }

// refundDue reports whether whatever Toss holds of this payment must be refunded.
func (p Payment) refundDue() bool {
	return (p.Status == Completed && p.cancelRequested()) || p.Unsettled
}

// wholeRefundDue reports whether Toss is to give back all that it holds. It is not after a person has returned a part
// some other way: the rest is then refunded as one more part.
func (p Payment) wholeRefundDue() bool { return p.refundDue() && p.refundedByHand() == 0 }

// AwaitsRefund reports whether a refund, whole or partial, is due and Toss is known to have charged.
func (p Payment) AwaitsRefund() bool {
	return (p.refundDue() && p.ApprovedAt != nil) || p.duePartial() >= 0
}

// RefundDueAmount returns the won of the refund that Toss is to make next. It is what a person must return some other
// way if Toss refuses.
func (p Payment) RefundDueAmount() int64 {
	if !p.AwaitsRefund() || p.approvedAmount == nil {
		return 0
	}
	left := *p.approvedAmount - p.RefundedAmount
	if i := p.duePartial(); i >= 0 {
		return min(p.partials[i].Asked, left)
	}
	return left
}

// same compares two states of a payment.
func (p Payment) same(other Payment) bool { return reflect.DeepEqual(p, other) }

// refundPatience is how long a refund may wait for its first answer before it counts as late.
const refundPatience = time.Minute

// refundLateAt returns when a pending refund counts as late, or nil if none is pending. It is late as soon as an
// attempt has failed, and otherwise after refundPatience.
func (p Payment) refundLateAt() *time.Time {
	switch {
	case !p.AwaitsRefund():
		return nil
	case (p.followUp.Refunds.Sent || p.duePartial() >= 0) && !p.followUp.StuckSince.IsZero():
		return &p.followUp.StuckSince
	}
	return new(p.followUp.Since.Add(refundPatience))
}

// NeedsFollowUp reports whether checks must go on, because Toss has not given a final answer.
func (p Payment) NeedsFollowUp() bool {
	return p.Status == Requested || p.refundDue() || p.duePartial() >= 0 || p.followUp.LookUpFailed
}

// Has reports whether that is why the payment needs a person.
func (p Payment) Has(problem Problem) bool { return p.Problem != nil && *p.Problem == problem }

func (p *Payment) request(key, method string, now time.Time) {
	p.Status, p.key = Requested, key
	p.followUp.Since, p.followUp.LastConfirmAt = now, now
	if method != "" {
		p.Method = &method
	}
}

// requestCancel reports whether a refund is due from now on. A payment that Toss may have charged is only flagged: it
// counts as cancelled once the money is back, never before.
func (p *Payment) requestCancel(reason event.CancelReason, now time.Time) (refund bool) {
	if p.cancelRequested() || p.Status == Failed || p.Status == Cancelled {
		return false
	}
	p.CancelReason = &reason
	switch p.Status {
	case Waiting:
		p.Status = Cancelled
	case Completed:
		p.followUp.Since = now
		if !p.wholeRefundDue() {
			p.addPartial(p.ID, *p.approvedAmount, now)
		}
		// Cancelling settles a refund made at Toss. And Toss may allow a whole refund where it refused a part.
		if p.Has(PartlyRefunded) || (p.Has(RefundRefused) && p.wholeRefundDue()) {
			p.Problem = nil
		}
	}
	return p.Status == Completed
}

// fail leaves the payment unsettled: whatever Toss has said so far, a confirm may still go through.
func (p *Payment) fail(reason event.FailureReason, now time.Time) {
	p.Status, p.FailureReason, p.Unsettled = Failed, &reason, true
	p.followUp.Since = now
}

// rejectKey fails a payment whose key belongs to another order. Nothing can have been charged for this one, and the key
// is forgotten so that the other order's payment is never touched.
func (p *Payment) rejectKey(now time.Time) {
	if p.Status == Requested {
		p.fail(event.ForeignPaymentKey, now)
	}
	p.key, p.Unsettled, p.Problem = "", false, nil
}

// transactionKeys is a set of Toss's transaction keys, one to a line.
type transactionKeys string

func (k transactionKeys) has(key string) bool {
	return slices.Contains(strings.Split(string(k), "\n"), key)
}

func (k transactionKeys) with(keys ...string) transactionKeys {
	for _, key := range keys {
		if !k.has(key) {
			k += transactionKeys(key + "\n")
		}
	}
	return k
}
