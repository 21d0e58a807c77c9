package order

import (
	"time"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// EntryKind says what a row of a store's ledger records.
type EntryKind string

// The kinds of entry.
const (
	SaleEntry       EntryKind = "SALE"
	CommissionEntry EntryKind = "COMMISSION"
	RefundEntry     EntryKind = "REFUND"
	PayoutEntry     EntryKind = "PAYOUT"
)

// Entry is one row of a store's ledger. Rows are only ever added, so a correction is another row.
type Entry struct {
	ID        string    `json:"entryId"`
	CreatedAt time.Time `json:"createdAt"`
	StoreID   string    `json:"storeId"`
	Kind      EntryKind `json:"kind" enum:"SALE,COMMISSION,REFUND,PAYOUT"`
	Amount    int64     `json:"amount" doc:"What it adds to the sum owed: negative for commission, a refund or a payout."`
	OrderID   *string   `json:"orderId"`
	Reference *string   `json:"reference" doc:"That of a payout's transfer, or of a sale that a restore lost."`
	// RecordedBy is hidden from sellers, as it is in an order's history.
	RecordedBy *string `json:"recordedBy" doc:"The user or token that recorded a payout. Only for admins."`
}

// Balance sums up a store's ledger, or a part of it.
type Balance struct {
	Sales      int64 `json:"sales" doc:"Closed orders with their shipping fees, less what was refunded before they closed."`
	Commission int64 `json:"commission"`
	Refunds    int64 `json:"refunds" doc:"Those made after closing."`
	PaidOut    int64 `json:"paidOut"`
	Owed       int64 `json:"owed" doc:"sales less the other three. Negative if refunds have followed a payout."`
}

func (b *Balance) add(kind EntryKind, amount int64) {
	b.Owed += amount
	switch kind {
	case SaleEntry:
		b.Sales += amount
	case CommissionEntry:
		b.Commission -= amount
	case RefundEntry:
		b.Refunds -= amount
	case PayoutEntry:
		b.PaidOut -= amount
	}
}

// Share is how the money that a customer does not get back is divided.
type Share struct {
	Closed bool `json:"closed,omitempty"`
	// Kept is that money. Commission is the marketplace's part of it, and the rest is the store's.
	Kept       int64 `json:"kept,omitempty"`
	Commission int64 `json:"commission,omitempty"`
}

// share returns what the ledger should hold of the order now. A refund counts from when it is recorded, so that no
// payout takes money that is on its way back.
func (o Order) share() Share {
	if o.sale.Booked == nil || (o.fulfilment != event.Closed && !o.sale.Booked.Closed) {
		return Share{}
	}
	kept := o.refundable()
	return Share{Closed: true, Kept: kept, Commission: o.placement.Commission(min(max(o.keptGoods()-o.goodwill(), 0), kept))}
}

// keptGoods is the price of the units that have not been refunded.
func (o Order) keptGoods() int64 {
	goods := o.Goods()
	for _, r := range o.sale.Refunds {
		goods -= r.Goods
	}
	return goods
}

// goodwill is the money that goes back for no units: the store's own sums, and refunds made at Toss.
func (o Order) goodwill() int64 {
	won := *o.TotalAmount - o.refundable()
	for _, r := range o.sale.Refunds {
		if r.Goods > 0 {
			won -= r.Amount + r.PaidAtToss
		}
	}
	return max(won, 0)
}

// book returns the rows that bring the ledger up to the order's share, and notes that it has them. They are
// differences from what is booked, so no repeated or late event can count twice.
func (o *Order) book(now time.Time) (entries []Entry) {
	if o.sale.Booked == nil {
		return nil
	}
	before, after, kind := *o.sale.Booked, o.share(), SaleEntry
	if before.Closed {
		kind = RefundEntry
	}
	for _, e := range []Entry{
		{Kind: kind, Amount: after.Kept - before.Kept}, {Kind: CommissionEntry, Amount: before.Commission - after.Commission},
	} {
		if e.Amount != 0 {
			e.ID, e.CreatedAt, e.StoreID, e.OrderID = event.NewID(), now, o.StoreID, &o.ID
			entries = append(entries, e)
		}
	}
	o.sale.Booked = &after
	return entries
}

// Transfer is money that an admin has moved between the marketplace and a store. Pabal itself sends none.
type Transfer struct {
	Amount    int64  `json:"amount" minimum:"1"`
	Reference string `json:"reference" doc:"The bank's number for the transfer, or a name of your own. A store has each once."`
	Forgotten bool   `json:"forgotten,omitempty" doc:"It was recorded before, and a restore has lost it. While the books are held only such a one is taken, even if it is more than is owed."`
}

// ForgottenSale is an order that was placed after the backup that has been restored, and so is gone.
type ForgottenSale struct {
	Amount     int64  `json:"amount" minimum:"1" doc:"What its buyer paid and did not get back."`
	Commission int64  `json:"commission" minimum:"0" doc:"The marketplace's part of that."`
	Reference  string `json:"reference" doc:"Its key or order number at Toss. A store has each once."`
}

// checkPayout refuses to pay more than is owed, or to take back more than was paid. amount is negative for the second.
func (b Balance) checkPayout(amount int64) error {
	switch {
	case amount > 0 && amount > b.Owed:
		return apperr.New(apperr.Conflict, "PAYOUT_TOO_LARGE",
			"the store is owed %s won, not %s", event.Won(b.Owed), event.Won(amount))
	case -amount > b.PaidOut:
		return apperr.New(apperr.Conflict, "REPAYMENT_TOO_LARGE",
			"the store has been paid %s won, so it cannot pay back %s", event.Won(b.PaidOut), event.Won(-amount))
	}
	return nil
}
