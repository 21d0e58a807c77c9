package event

import (
	"errors"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// The topics of an order's life after it is paid. None carries an address, a phone number or anybody's note.
const (
	// OrderFulfilmentChanged reports each step of an order that has an address, from UNSHIPPED on.
	OrderFulfilmentChanged bus.Topic[Progress] = "order.fulfilment.changed"
	// OrderDispatchLate reports, once, an order that is still UNSHIPPED when it should have been sent.
	OrderDispatchLate  bus.Topic[Sale]   = "order.dispatch.late"
	OrderReturnChanged bus.Topic[Return] = "order.return.changed"
	// OrderRefundRequested asks Payment for a partial refund. PaymentBalanceChanged reports it when it is made.
	OrderRefundRequested bus.Topic[RefundRequest] = "order.refund.requested"
	// OrderRefundMade reports a partial refund that has gone back, whether it was asked for here or made at Toss.
	OrderRefundMade bus.Topic[MadeRefund] = "order.refund.made"
	// OrderStockReturned puts refunded units back on sale, because their seller said so.
	OrderStockReturned bus.Topic[ReturnedStock] = "order.stock.returned"
	PayoutRecorded     bus.Topic[Payout]        = "order.payout.recorded"
	// PaymentsReconciled ends every complete comparison with Toss.
	PaymentsReconciled bus.Topic[Reconciled] = "payment.reconciled"
)

// Fulfilment is how far the goods of a paid order have come.
type Fulfilment string

// The steps of fulfilment.
const (
	Unshipped Fulfilment = "UNSHIPPED"
	Shipped   Fulfilment = "SHIPPED"
	Delivered Fulfilment = "DELIVERED"
	Closed    Fulfilment = "CLOSED"
)

// Sale names an order and both of its parties.
type Sale struct {
	Order
	StoreID      string `json:"storeId"`
	StoreOwnerID string `json:"storeOwnerId"`
	StoreName    string `json:"storeName"`
}

// Validate checks the ids.
func (s Sale) Validate() error {
	return errors.Join(s.Order.Validate(), checkID("storeId", s.StoreID), checkID("storeOwnerId", s.StoreOwnerID))
}

// Progress is an order at one step of its fulfilment. SHIPPED comes again when a tracking number is corrected.
type Progress struct {
	Sale
	Fulfilment     Fulfilment `json:"fulfilment"`
	TotalAmount    int64      `json:"totalAmount"`
	Carrier        string     `json:"carrier,omitempty"`
	TrackingNumber string     `json:"trackingNumber,omitempty"`
	// Step grows with each change of the order, so a reader keeps the highest.
	Step int `json:"step"`
}

// ReturnStatus is where a return stands.
type ReturnStatus string

// The statuses of a return. Only an admin takes one from REJECTED to ACCEPTED.
const (
	ReturnRequested ReturnStatus = "REQUESTED"
	ReturnAccepted  ReturnStatus = "ACCEPTED"
	ReturnRejected  ReturnStatus = "REJECTED"
	ReturnWithdrawn ReturnStatus = "WITHDRAWN"
)

// ReturnReason says why goods come back, and so who pays for their carriage.
type ReturnReason string

// The reasons for a return.
const (
	ChangedMind ReturnReason = "CHANGED_MIND"
	Defective   ReturnReason = "DEFECTIVE"
)

// Return is a buyer's request to send goods back, at one of its statuses.
type Return struct {
	Sale
	ReturnID string       `json:"returnId"`
	Status   ReturnStatus `json:"status"`
	Reason   ReturnReason `json:"reason"`
	Items    []Item       `json:"items"`
	// RefundAmount is what an accepted return gives back.
	RefundAmount int64 `json:"refundAmount"`
	// Lines are Items with their names and prices.
	Lines []Line `json:"lines,omitempty"`
	// ReturnFee is what the store has kept of an accepted return.
	ReturnFee int64 `json:"returnFee,omitempty"`
}

// Validate checks the ids.
func (r Return) Validate() error {
	return errors.Join(r.Sale.Validate(), checkID("returnId", r.ReturnID))
}

// Refund is one partial refund.
type Refund struct {
	RefundID string `json:"refundId"`
	Amount   int64  `json:"amount"`
}

// RefundRequest is a refund that Order has recorded, and Payment must make once.
type RefundRequest struct {
	Order
	Refund
}

// Validate checks the fields.
func (r RefundRequest) Validate() error {
	if r.Amount < 1 {
		return fmt.Errorf("amount cannot be %d", r.Amount)
	}
	return errors.Join(r.Order.Validate(), checkID("refundId", r.RefundID))
}

// MadeRefund is money that has gone back for an order which stays paid.
type MadeRefund struct {
	Sale
	Amount int64 `json:"amount"`
	// RefundedAmount is the order's total so far, and so tells two refunds of one amount apart.
	RefundedAmount int64 `json:"refundedAmount"`
	// ByOthers is the part of the amount that an admin refunded, here or at Toss.
	ByOthers int64 `json:"byOthers,omitempty"`
}

// ReturnedStock is the units of one refund that can be sold again.
type ReturnedStock struct {
	Order
	RefundID string `json:"refundId"`
	Items    []Item `json:"items"`
}

// Validate checks the fields.
func (r ReturnedStock) Validate() error {
	faults := []error{r.Order.Validate(), checkID("refundId", r.RefundID), checkLineCount(len(r.Items))}
	for _, item := range r.Items {
		faults = append(faults, item.validate())
	}
	return errors.Join(faults...)
}

// Payout is a transfer to a seller that an admin has recorded.
type Payout struct {
	PayoutID     string `json:"payoutId"`
	StoreID      string `json:"storeId"`
	StoreOwnerID string `json:"storeOwnerId"`
	StoreName    string `json:"storeName"`
	// Amount is negative for money that the seller has paid back.
	Amount int64 `json:"amount"`
}

// About returns the store's id.
func (p Payout) About() string { return p.StoreID }

// Validate checks the ids.
func (p Payout) Validate() error {
	return errors.Join(checkID("payoutId", p.PayoutID), checkID("storeId", p.StoreID), checkID("storeOwnerId", p.StoreOwnerID))
}

// Reconciled says that all of Toss's transactions up to a moment have been compared with the payments.
type Reconciled struct {
	ComparedAt time.Time `json:"comparedAt"`
}

// About returns the same name for every comparison.
func (Reconciled) About() string { return "reconciliation" }
