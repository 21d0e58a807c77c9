package event

import (
	"errors"
	"fmt"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
)

// The topics of an order's saga: first the steps of a purchase, then its failures.
const (
	OrderCreated        bus.Topic[NewOrder]       = "order.created"
	StockReserved       bus.Topic[Reservation]    = "stock.reserved"
	OrderConfirmed      bus.Topic[Bill]           = "order.confirmed"
	PaymentCreated      bus.Topic[Payment]        = "payment.created"
	PaymentCompleted    bus.Topic[Payment]        = "payment.completed"
	OrderStockConfirmed bus.Topic[ConfirmedStock] = "order.stock.confirmed"

	StockReservationFailed bus.Topic[RefusedReservation] = "stock.reservation.failed"
	PaymentFailed          bus.Topic[FailedPayment]      = "payment.failed"
	PaymentCancelled       bus.Topic[CancelledPayment]   = "payment.cancelled"
	// PaymentRefunded reports the refund of a payment that had already failed or been cancelled, with the amount.
	PaymentRefunded         bus.Topic[Payment]          = "payment.refunded"
	OrderStockConfirmFailed bus.Topic[UnconfirmedStock] = "order.stock.confirm.failed"
	OrderCancelled          bus.Topic[CancelledOrder]   = "order.cancelled"
	OrderExpired            bus.Topic[Order]            = "order.expiration.notification"
	// PaymentBalanceChanged says that a refund is due, or that some or all of a charge has been refunded.
	PaymentBalanceChanged bus.Topic[Balance] = "payment.balance.changed"
)

// The limits of an order, which also keep its total far inside 64 bits.
const (
	MaxLines        = 100
	MaxUnitsPerLine = 10_000
	// MinPrice is the least that Toss charges.
	MinPrice = 100
	MaxPrice = 10_000_000_000
)

// Order is embedded in every event of the saga.
type Order struct {
	OrderID string `json:"orderId"`
	UserID  string `json:"userId"`
}

// About returns the order's id.
func (o Order) About() string { return o.OrderID }

// Validate checks the fields.
func (o Order) Validate() error {
	return errors.Join(checkID("orderId", o.OrderID), checkID("userId", o.UserID))
}

// Item is what a customer asks for.
type Item struct {
	ProductID string `json:"productId"`
	Qty       int64  `json:"qty"`
}

// Merge returns one item for each product, in the order in which they were first named.
func Merge(items []Item) []Item {
	var merged []Item
	positions := map[string]int{}
	for _, item := range items {
		if i, seen := positions[item.ProductID]; seen {
			merged[i].Qty += item.Qty
		} else {
			positions[item.ProductID], merged = len(merged), append(merged, item)
		}
	}
	return merged
}

func (i Item) validate() error {
	// An item may be all of an order's lines, merged.
	if i.Qty < 1 || i.Qty > MaxLines*MaxUnitsPerLine {
		return fmt.Errorf("qty cannot be %d", i.Qty)
	}
	return checkID("productId", i.ProductID)
}

// Line is an item as Product reserved it.
type Line struct {
	Item
	Name  string `json:"name"`
	Price int64  `json:"price"`
	SKU   string `json:"sku,omitempty"`
	// Variant is the product's options as text, such as "사이즈: M, 색상: 남색".
	Variant string `json:"variant,omitempty"`
}

// Total returns what lines cost together.
func Total(lines []Line) (won int64) {
	for _, line := range lines {
		won += line.Price * line.Qty
	}
	return won
}

// NewOrder asks Product for stock.
type NewOrder struct {
	Order
	StoreID string `json:"storeId"`
	Items   []Item `json:"items"`
}

// Validate checks the fields.
func (o NewOrder) Validate() error {
	faults := []error{o.Order.Validate(), checkID("storeId", o.StoreID), checkLineCount(len(o.Items))}
	for _, item := range o.Items {
		faults = append(faults, item.validate())
	}
	return errors.Join(faults...)
}

func checkLineCount(count int) error {
	if count < 1 || count > MaxLines {
		return fmt.Errorf("an order cannot have %d lines", count)
	}
	return nil
}

// Reservation is the stock that is held for an order, at the prices that it will pay.
type Reservation struct {
	Order
	ReservedItems []Line `json:"reservedItems"`
}

// Validate checks the fields.
func (r Reservation) Validate() error {
	faults := []error{r.Order.Validate(), checkLineCount(len(r.ReservedItems))}
	for _, line := range r.ReservedItems {
		faults = append(faults, line.validate())
		if line.Price < MinPrice || line.Price > MaxPrice {
			faults = append(faults, fmt.Errorf("price cannot be %d", line.Price))
		}
	}
	return errors.Join(faults...)
}

// RefusedReservation says why no stock is held.
type RefusedReservation struct {
	Order
	Reason CancelReason `json:"reason"`
	// ProductID is the first product that could not be had.
	ProductID string `json:"productId,omitempty"`
}

// Validate checks the fields.
func (r RefusedReservation) Validate() error {
	if r.Reason != OutOfStock && r.Reason != ProductUnavailable && r.Reason != OverPurchaseLimit {
		return errors.New("reason must be OUT_OF_STOCK, PRODUCT_UNAVAILABLE or PURCHASE_LIMIT")
	}
	return r.Order.Validate()
}

// Bill asks Payment to collect an order's total.
type Bill struct {
	Order
	TotalAmount int64  `json:"totalAmount"`
	OrderName   string `json:"orderName"`
	// StoreOwnerID may see the payment too.
	StoreOwnerID string `json:"storeOwnerId"`
	StoreName    string `json:"storeName,omitempty"`
	// OrderedAt starts the payment window.
	OrderedAt time.Time `json:"orderedAt"`
}

// Validate checks the fields.
func (b Bill) Validate() error {
	if b.TotalAmount < MinPrice {
		return fmt.Errorf("totalAmount cannot be %d", b.TotalAmount)
	}
	return b.Order.Validate()
}

// Payment names an order's payment.
type Payment struct {
	Order
	PaymentID   string `json:"paymentId"`
	TotalAmount int64  `json:"totalAmount"`
	// PaymentKey is Toss's name for the payment, in payment.completed. It is of no use without the secret key.
	PaymentKey string `json:"pgApprovalNumber,omitempty"`
}

// Validate checks the fields.
func (p Payment) Validate() error {
	return errors.Join(p.Order.Validate(), checkID("paymentId", p.PaymentID))
}

// FailedPayment ends its order: a failed order cannot be paid again.
type FailedPayment struct {
	Payment
	FailureReason FailureReason `json:"failureReason"`
}

// CancelledPayment holds no money: it was never charged, or its refund has been made.
type CancelledPayment struct {
	Payment
	Reason   CancelReason `json:"reason"`
	Refunded bool         `json:"refunded"`
	// RefundedNow is what this last refund gave back, which is less than TotalAmount after partial refunds. An event
	// that is Refunded and lacks it gave back TotalAmount.
	RefundedNow int64 `json:"refundedNow,omitempty"`
	// Partial means that partial refunds emptied the payment, and no cancellation. Its order may stay paid.
	Partial bool `json:"partial,omitempty"`
}

// Balance is the money of a payment so far. Both amounts only grow, so a reader keeps the highest of each.
type Balance struct {
	Payment
	ChargedAmount  int64 `json:"chargedAmount"`
	RefundedAmount int64 `json:"refundedAmount"`
	// Refunds are all of Order's requests that have ended, each with what went back for it. The rest of
	// RefundedAmount was refunded by a cancellation, or at Toss.
	Refunds []Refund `json:"refunds,omitempty"`
}

// Validate checks the fields.
func (b Balance) Validate() error {
	if b.RefundedAmount < 0 || b.RefundedAmount > b.ChargedAmount {
		return fmt.Errorf("refundedAmount cannot be %d of a chargedAmount of %d", b.RefundedAmount, b.ChargedAmount)
	}
	return b.Payment.Validate()
}

// ConfirmedStock turns a paid order's reservation into a sale.
type ConfirmedStock struct {
	Order
	PaymentID      string `json:"paymentId"`
	ConfirmedItems []Line `json:"confirmedItems"`
}

// UnconfirmedStock asks for a refund: the order was paid, but cannot be fulfilled.
type UnconfirmedStock struct {
	Order
	PaymentID string       `json:"paymentId"`
	Reason    CancelReason `json:"reason"`
}

// CancelledOrder releases an order's stock and cancels its payment.
type CancelledOrder struct {
	Order
	Items  []Item       `json:"items"`
	Reason CancelReason `json:"reason"`
	// RefundedItems were refunded earlier. Their seller decided then whether they went back on sale, so the
	// cancellation does not release them.
	RefundedItems []Item `json:"refundedItems,omitempty"`
	StoreName     string `json:"storeName,omitempty"`
	// StoreOwnerID is set if the order was waiting to be sent, so that its seller can be told not to.
	StoreOwnerID string `json:"storeOwnerId,omitempty"`
}
