package toss

import (
	"slices"
	"strings"
	"time"
)

// Status is where a payment stands at Toss. One that is not named here passes through.
type Status string

// The statuses.
const (
	Ready             Status = "READY"
	InProgress        Status = "IN_PROGRESS"
	WaitingForDeposit Status = "WAITING_FOR_DEPOSIT"
	Done              Status = "DONE"
	Canceled          Status = "CANCELED"
	PartialCanceled   Status = "PARTIAL_CANCELED"
	Aborted           Status = "ABORTED"
	Expired           Status = "EXPIRED"
)

// Payment is what we use of Toss's Payment object. Its text is clean and bounded, and what Toss
// left null is zero.
type Payment struct {
	PaymentKey, OrderID string
	Status              Status
	// TotalAmount stays as it was after a refund.
	TotalAmount int64
	// BalanceAmount is what can still be refunded. It is nil, and not 0, if Toss gave neither it nor the refunds.
	BalanceAmount    *int64
	Currency, Method string
	ApprovedAt       time.Time
	// FailureCode and FailureMessage say why a payment is Aborted.
	FailureCode, FailureMessage string
	// TransactionKeys name the finished refunds, or before any refund the approval.
	TransactionKeys []string
	// Refunds are those that are made or under way.
	Refunds []Refund
}

// Refund is an entry of a payment's cancels.
type Refund struct {
	Reason   string
	Amount   int64
	UnderWay bool
}

// RefundNamed returns the refund whose reason holds a name.
func (p Payment) RefundNamed(name string) (_ Refund, listed bool) {
	i := slices.IndexFunc(p.Refunds, func(r Refund) bool { return strings.Contains(r.Reason, name) })
	if i < 0 {
		return Refund{}, false
	}
	return p.Refunds[i], true
}

// ListsAllRefunds reports whether the listed refunds explain all that has gone back. Only then does one that is not
// listed prove not to have been made.
func (p Payment) ListsAllRefunds() bool {
	left, held := p.TotalAmount, p.Held()
	for _, r := range p.Refunds {
		left -= r.Amount
	}
	return held != nil && left <= *held
}

// Charged reports whether money has moved, though it may have gone back since.
func (p Payment) Charged() bool {
	return p.Status == Done || p.Status == PartialCanceled || (p.Status == Canceled && !p.ApprovedAt.IsZero())
}

// Accepted reports whether a confirm has gone through, which uses the order's id up.
func (p Payment) Accepted() bool {
	return p.Charged() || p.Status == WaitingForDeposit || p.Status == Canceled
}

// Emptied reports whether nothing is left to refund. The status alone cannot say: after one partial
// refund it stays PartialCanceled, even when the rest has gone back too.
func (p Payment) Emptied() bool {
	return p.Status == Canceled || (p.Status == PartialCanceled && p.BalanceAmount != nil && *p.BalanceAmount == 0)
}

// InWon reports whether the amounts are in won.
func (p Payment) InWon() bool { return p.Currency == "" || p.Currency == "KRW" }

// Held returns the won that are charged and not refunded, or nil if that cannot be told.
func (p Payment) Held() *int64 {
	switch {
	case !p.Charged() || p.Emptied():
		return new(int64(0))
	case !p.InWon():
		return nil
	case p.Status == Done:
		return &p.TotalAmount
	}
	return p.BalanceAmount
}
