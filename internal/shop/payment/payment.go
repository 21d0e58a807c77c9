package payment

import (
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
	CancelReason *event.CancelReason `json:"cancelReason" doc:"Set once its order is cancelled. While the status is PAYMENT_COMPLETED, the refund is still owed."`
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
	// key is the paymentKey that the customer presented, and proven says that Toss has tied it to this order.
	key            string
	proven         bool
	approvedAmount *int64
	// acceptedRefund is the partial refund that a person has accepted as final.
	acceptedRefund int64
	pursuit        pursuit
	// checkAt is when a timer asks for the next check.
	checkAt *time.Time
}

// pursuit is the bookkeeping of a payment's calls to Toss.
type pursuit struct {
	// Checks are numbered, so that a request can wait for the one that it asked for.
	Asked int64 `json:"asked,omitzero"`
	Begun int64 `json:"begun,omitzero"`
	Ended int64 `json:"ended,omitzero"`

	Confirms idempotency `json:"confirms,omitzero"`
	Refunds  idempotency `json:"refunds,omitzero"`

	// Since is when the present pursuit began. The waits between checks grow with its age.
	Since time.Time `json:"since,omitzero"`
	// LastConfirmAt is stored before a confirm is sent, so that no crash can hide one.
	LastConfirmAt time.Time `json:"lastConfirmAt,omitzero"`
	GiveUpAt      time.Time `json:"giveUpAt,omitzero"`
	// StuckSince is the first of the checks in a row that left money in doubt or owed.
	StuckSince time.Time `json:"stuckSince,omitzero"`
	// Unheard means that the last look-up failed, so a change that a webhook hinted at may have been missed.
	Unheard bool `json:"unheard,omitzero"`
	// Held means that Toss refuses our secret key.
	Held bool `json:"held,omitzero"`
	// HintAt is the turn of the latest webhook that was taken; see admitHint.
	HintAt time.Time `json:"hintAt,omitzero"`

	// Transactions are those at Toss that the payment reflects. Reconciliation looks into any other.
	Transactions transactionKeys `json:"transactions,omitzero"`
	// Published is the balance that the other services were last told.
	Published balance `json:"published,omitzero"`
	// RefundedTwice means that Toss has returned money which a person had already returned another way.
	RefundedTwice bool `json:"refundedTwice,omitzero"`
}

type balance struct {
	Charged  int64 `json:"charged"`
	Refunded int64 `json:"refunded"`
}

func (p Payment) ref() event.Payment {
	return event.Payment{Order: event.Order{OrderID: p.OrderID, UserID: p.UserID}, PaymentID: p.ID, TotalAmount: p.Amount}
}

func (p Payment) cancelRequested() bool { return p.CancelReason != nil }

// owesRefund reports whether whatever Toss holds of this payment must go back.
func (p Payment) owesRefund() bool {
	return (p.Status == Completed && p.cancelRequested()) || p.Unsettled
}

// AwaitsRefund reports whether Toss is known to hold money of this payment that must go back.
func (p Payment) AwaitsRefund() bool { return p.owesRefund() && p.ApprovedAt != nil }

// refundPatience is how long a refund may wait for its first answer before it counts as late.
const refundPatience = time.Minute

// refundLateAt is nil unless a refund is pending. That is late once an answer has left it so.
func (p Payment) refundLateAt() *time.Time {
	switch {
	case !p.AwaitsRefund():
		return nil
	case p.pursuit.Refunds.Sent && !p.pursuit.StuckSince.IsZero():
		return &p.pursuit.StuckSince
	}
	return new(p.pursuit.Since.Add(refundPatience))
}

// Pursued reports whether the payment is checked until Toss has given a final answer.
func (p Payment) Pursued() bool { return p.Status == Requested || p.owesRefund() || p.pursuit.Unheard }

// Has reports whether that is why the payment needs a person.
func (p Payment) Has(problem Problem) bool { return p.Problem != nil && *p.Problem == problem }

func (p *Payment) request(key, method string, now time.Time) {
	p.Status, p.key = Requested, key
	p.pursuit.Since, p.pursuit.LastConfirmAt = now, now
	if method != "" {
		p.Method = &method
	}
}

// requestCancel reports whether a refund is owed from now on. A payment that is with Toss is only
// flagged: it counts as cancelled once the money is back, never before.
func (p *Payment) requestCancel(reason event.CancelReason, now time.Time) (refund bool) {
	if p.cancelRequested() || p.Status == Failed || p.Status == Cancelled {
		return false
	}
	p.CancelReason = &reason
	switch p.Status {
	case Waiting:
		p.Status = Cancelled
	case Completed:
		p.pursuit.Since = now
		if p.Has(PartlyRefunded) { // that was the person's answer
			p.Problem = nil
		}
	}
	return p.Status == Completed
}

// fail leaves the payment unsettled: whatever Toss has said so far, a confirm may still go through.
func (p *Payment) fail(reason event.FailureReason, now time.Time) {
	p.Status, p.FailureReason, p.Unsettled = Failed, &reason, true
	p.pursuit.Since = now
}

// disown ends a payment whose key is another order's. Nothing of ours can have been charged, and
// the key is forgotten so that the other payment is never touched.
func (p *Payment) disown(now time.Time) {
	if p.Status == Requested {
		p.fail(event.ForeignPaymentKey, now)
	}
	p.key, p.Unsettled, p.Problem = "", false, nil
}
