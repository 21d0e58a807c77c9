package toss

import "time"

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
	// TotalAmount stays as it was after a refund; BalanceAmount is what can still be refunded.
	TotalAmount, BalanceAmount int64
	Currency, Method           string
	ApprovedAt                 time.Time
	// FailureCode and FailureMessage say why a payment is Aborted.
	FailureCode, FailureMessage string
}
