package order

import (
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const (
	// maxRefunds bounds an order's row, and its payment's.
	maxRefunds    = 200
	maxNoteLength = 500
)

// RefundStatus says whether a refund's money has gone back.
type RefundStatus string

// The statuses of a refund.
const (
	RefundPending RefundStatus = "PENDING"
	RefundDone    RefundStatus = "DONE"
)

// Refund gives back part of a paid order. It is recorded here first, and Payment then has Toss make it once.
type Refund struct {
	ID     string       `json:"refundId"`
	Status RefundStatus `json:"status" enum:"PENDING,DONE"`
	Amount int64        `json:"amount" doc:"Once it is DONE, what went back: less than was asked if Toss no longer held that much."`
	Items  []event.Item `json:"items,omitempty" nullable:"false" doc:"None for a sum as goodwill."`

	Goods       int64 `json:"goods,omitempty" doc:"The price of the items."`
	ShippingFee int64 `json:"shippingFee,omitempty" doc:"The part of the amount that refunds shipping."`
	ReturnFee   int64 `json:"returnFee,omitempty" doc:"What the store keeps, for a change of mind."`
	PaidAtToss  int64 `json:"paidAtToss,omitempty" doc:"What a refund at Toss had already given back for the items. It is not in the amount."`
	Restock     bool  `json:"restock,omitempty" doc:"The items went back on sale."`
	// StoresFault decides whether shipping is refunded with the last units.
	StoresFault bool `json:"storesFault,omitempty" doc:"The items were never sent, or came back DEFECTIVE."`
	// Last tells a payment that these refunds emptied from one that was cancelled at Toss.
	Last bool `json:"last,omitempty" doc:"It took all that was left of the payment."`

	ReturnID  string    `json:"returnId,omitempty"`
	Reason    string    `json:"reason,omitempty"`
	By        string    `json:"by,omitempty" doc:"The user or token that recorded it. Only for admins."`
	ByAdmin   bool      `json:"byAdmin,omitempty"`
	CreatedAt time.Time `json:"createdAt"`
}

// Settlement is what a store decides when it refunds items.
type Settlement struct {
	Restock bool `json:"restock,omitempty" doc:"Puts the items back on sale."`
	// PaidAtToss is needed because Toss does not say what a refund was for, and a restore may have lost that.
	PaidAtToss *bool `json:"paidAtToss,omitempty" doc:"Whether the order's refundedAtToss was for these items, so that only the rest is sent. Required if it equals their price."`
}

// RefundRequest names either lines or a sum.
type RefundRequest struct {
	Items  []BasketItem `json:"items,omitempty" nullable:"false" maxItems:"100" doc:"Lines to refund at the price paid, such as those that cannot be sent."`
	Amount int64        `json:"amount,omitempty" minimum:"1" doc:"A sum as goodwill, in won."`
	Reason string       `json:"reason,omitempty" doc:"The customer sees it."`
	Settlement
}

// Validate refuses a request that no order could take.
func (r RefundRequest) Validate() error {
	_, err := r.checked()
	return err
}

func (r RefundRequest) checked() (draft Refund, err error) {
	switch {
	case len(r.Items) == 0 && r.Amount == 0:
		return draft, apperr.InvalidField("amount", "ITEMS_OR_AMOUNT", "is required, unless items are given")
	case len(r.Items) > 0 && r.Amount != 0:
		return draft, apperr.InvalidField("amount", "ITEMS_AND_AMOUNT",
			"cannot go with items, which are refunded at the price paid; make two refunds")
	case len(r.Items) == 0 && r.Restock:
		return draft, apperr.InvalidField("restock", "RESTOCK_WITHOUT_ITEMS", "needs items")
	case len(r.Items) == 0 && r.PaidAtToss != nil && *r.PaidAtToss:
		return draft, apperr.InvalidField("paidAtToss", "RESTOCK_WITHOUT_ITEMS", "needs items")
	}
	draft = Refund{Amount: r.Amount}
	if draft.Items, err = checkItems(r.Items); err != nil {
		return draft, err
	}
	draft.Reason, err = web.OptionalNameField("reason", r.Reason, maxNoteLength)
	return draft, err
}

// PendingRefunds returns the sum of the partial refunds that Payment has yet to make.
func (o Order) PendingRefunds() (won int64) {
	for _, r := range o.sale.Refunds {
		if r.Status == RefundPending {
			won += r.Amount
		}
	}
	return won
}

// Refunded returns what has gone back to the customer.
func (o Order) Refunded() int64 { return o.refunded }

// refundable is what the customer has paid and is not getting back.
func (o Order) refundable() int64 {
	if o.Status != Paid {
		return 0
	}
	return max(*o.TotalAmount-o.refunded-o.PendingRefunds(), 0)
}

// refundedItems returns the units of the refunds for which counts holds.
func (o Order) refundedItems(counts func(Refund) bool) (items []event.Item) {
	for _, r := range o.sale.Refunds {
		if counts(r) {
			items = append(items, r.Items...)
		}
	}
	return event.Merge(items)
}

func anyRefund(Refund) bool { return true }

func (o Order) keptItems() []event.Item { return without(o.asked, o.refundedItems(anyRefund)) }

// ItemsOut returns the units that should be out of stock for an order that is paid or cancelled.
func (o Order) ItemsOut() []event.Item {
	if o.Status == Cancelled {
		return o.refundedItems(func(r Refund) bool { return !r.Restock })
	}
	return without(o.asked, o.refundedItems(func(r Refund) bool { return r.Restock }))
}

func unitsOf(items []event.Item, productID string) (units int64) {
	for _, item := range items {
		if item.ProductID == productID {
			units += item.Qty
		}
	}
	return units
}

// without returns the units of items that are not among taken.
func without(items, taken []event.Item) (left []event.Item) {
	for _, item := range items {
		if item.Qty -= unitsOf(taken, item.ProductID); item.Qty > 0 {
			left = append(left, item)
		}
	}
	return left
}

// freeItems returns the units that are neither refunded nor in an open return.
func (o Order) freeItems(returns []Return) []event.Item {
	free := o.keptItems()
	for _, r := range returns {
		if r.isOpen() {
			free = without(free, r.Items)
		}
	}
	return free
}

func (o Order) checkFree(items []event.Item, returns []Return) error {
	free := o.freeItems(returns)
	for _, item := range items {
		if unitsOf(o.asked, item.ProductID) == 0 {
			return apperr.InvalidField("items", "NOT_IN_ORDER", "the product %s is not in this order", item.ProductID)
		}
		if left := unitsOf(free, item.ProductID); item.Qty > left {
			return apperr.New(apperr.Conflict, "TOO_MANY_UNITS",
				"only %d units of the product %s are neither refunded nor being returned, not %d", left, item.ProductID, item.Qty)
		}
	}
	return nil
}

// priceItems sets the amount of a refund of items. returnFee comes off last, so it is the seller's even where
// earlier refunds have left less than the items cost.
func (o Order) priceItems(r *Refund, lines []event.Line, returnFee int64) {
	for _, line := range lines {
		r.Goods += line.Price * unitsOf(r.Items, line.ProductID)
	}
	goods := min(r.Goods, o.refundable())
	customersChoice := slices.ContainsFunc(o.sale.Refunds, func(r Refund) bool { return r.Goods > 0 && !r.StoresFault })
	if r.StoresFault && !customersChoice && len(without(o.keptItems(), r.Items)) == 0 {
		r.ShippingFee = min(o.placement.Carriage, o.refundable()-goods)
	}
	r.ReturnFee = min(returnFee, goods)
	r.Amount = goods + r.ShippingFee - r.ReturnFee
}

// addRefund records a refund whose amount is set. All of an order's refunds come through here under its lock, so
// together they never pass what was paid.
func (o *Order) addRefund(r *Refund, now time.Time) error {
	switch {
	case r.Amount > o.refundable():
		return apperr.New(apperr.Conflict, "REFUND_TOO_LARGE",
			"only %s won of this order is left to refund, not %s", event.Won(o.refundable()), event.Won(r.Amount))
	case len(o.sale.Refunds) >= maxRefunds && r.Amount < o.refundable():
		return apperr.New(apperr.Conflict, "TOO_MANY_REFUNDS",
			"this order has had %d refunds, so only all that is left can be refunded", maxRefunds)
	}
	r.ID, r.Status, r.CreatedAt = event.NewID(), RefundDone, now
	if r.Amount > 0 {
		r.Status, r.Last = RefundPending, r.Amount == o.refundable()
	}
	o.sale.Refunds, o.UpdatedAt = append(o.sale.Refunds, *r), now
	return nil
}

// noteBalance takes in Payment's account of the money, which may be an old one. Its amount and its list of refunds
// are of one moment, so a refund of ours is never taken for one made at Toss. It returns the money to tell the
// customer of, and the part of it that the store itself refunded. Payment tells of a whole refund.
func (o *Order) noteBalance(e event.Balance) (changed bool, partlyRefunded, byStore int64) {
	for i, r := range o.sale.Refunds {
		made := slices.IndexFunc(e.Refunds, func(made event.Refund) bool { return made.RefundID == r.ID })
		if made >= 0 && r.Status == RefundPending {
			o.sale.Refunds[i].Status, o.sale.Refunds[i].Amount = RefundDone, e.Refunds[made].Amount
			changed, partlyRefunded = true, partlyRefunded+e.Refunds[made].Amount
			if !r.ByAdmin {
				byStore += e.Refunds[made].Amount
			}
		}
	}
	if o.Status == Paid && e.RefundedAmount < e.ChargedAmount {
		partlyRefunded = max(partlyRefunded, e.RefundedAmount-o.refunded)
	}
	changed = changed || e.ChargedAmount > o.charged || e.RefundedAmount > o.refunded
	o.charged, o.refunded = max(o.charged, e.ChargedAmount), max(o.refunded, e.RefundedAmount)
	return changed, partlyRefunded, byStore
}

// OutlivesItsPayment reports whether a paid order stays so although all its money has gone back. Cancelling it would
// put units on sale that have left the store, or that their seller chose not to restock.
func (o Order) OutlivesItsPayment() bool {
	return o.HasShipped() ||
		(o.fulfilment == event.Closed && slices.ContainsFunc(o.sale.Refunds, func(r Refund) bool { return r.Last }))
}
