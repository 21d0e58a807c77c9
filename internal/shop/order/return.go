package order

import (
	"cmp"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// maxReturns bounds what a customer can add to an order by asking and withdrawing.
const maxReturns = 50

// Return is a customer's request to send units of an order back.
type Return struct {
	ID            string             `json:"returnId"`
	OrderID       string             `json:"orderId"`
	UserID        string             `json:"userId"`
	StoreID       string             `json:"storeId"`
	Status        event.ReturnStatus `json:"status" enum:"REQUESTED,ACCEPTED,REJECTED,WITHDRAWN"`
	Reason        event.ReturnReason `json:"reason" enum:"CHANGED_MIND,DEFECTIVE"`
	Items         []event.Item       `json:"items" nullable:"false"`
	Note          string             `json:"note" doc:"The customer's."`
	RejectionNote string             `json:"rejectionNote"`
	RefundID      *string            `json:"refundId" doc:"Set once it is accepted."`
	RefundAmount  int64              `json:"refundAmount" doc:"What accepting it gave back or, until then, would have when it was asked for."`
	CreatedAt     time.Time          `json:"createdAt"`
	DecidedAt     *time.Time         `json:"decidedAt"`

	storeOwnerID string
}

// ReturnRequest is what a customer asks to send back.
type ReturnRequest struct {
	Items  []BasketItem       `json:"items" nullable:"false" minItems:"1" maxItems:"100"`
	Reason event.ReturnReason `json:"reason" enum:"CHANGED_MIND,DEFECTIVE" doc:"CHANGED_MIND costs the order's returnFee."`
	Note   string             `json:"note,omitempty"`
}

func (r ReturnRequest) checked() (draft Return, err error) {
	draft.Reason = r.Reason
	if draft.Items, err = checkItems(r.Items); err != nil {
		return draft, err
	}
	draft.Note, err = web.OptionalNameField("note", r.Note, maxNoteLength)
	return draft, err
}

func (r Return) isOpen() bool { return r.Status == event.ReturnRequested }

// refund returns the refund that accepting the return makes, without its amount, and the fee that comes off it.
func (r Return) refund(o Order) (_ Refund, returnFee int64) {
	if r.Reason == event.ChangedMind {
		returnFee = o.placement.ReturnFee()
	}
	return Refund{Items: r.Items, ReturnID: r.ID, StoresFault: r.Reason == event.Defective}, returnFee
}

// open makes a draft the order's newest return.
func (r *Return) open(o Order, lines []event.Line, earlier []Return, now time.Time) error {
	switch {
	case o.fulfilment == event.Closed:
		return apperr.New(apperr.Conflict, "ORDER_CLOSED",
			"this purchase has been confirmed, so it takes no return; its store or an admin can still refund it")
	case len(earlier) >= maxReturns:
		return apperr.New(apperr.Conflict, "TOO_MANY_RETURNS", "this order has had %d returns, which is the limit", maxReturns)
	}
	if err := cmp.Or(o.checkShipped(), o.checkFree(r.Items, earlier)); err != nil {
		return err
	}
	r.ID, r.Status, r.CreatedAt = event.NewID(), event.ReturnRequested, now
	r.OrderID, r.UserID, r.StoreID, r.storeOwnerID = o.ID, o.UserID, o.StoreID, o.storeOwnerID
	estimate, fee := r.refund(o)
	o.priceItems(&estimate, lines, fee)
	r.RefundAmount = estimate.Amount
	return nil
}

// decide moves the return on. Only an admin overrules a rejection, and nothing undoes an acceptance.
func (r *Return) decide(to event.ReturnStatus, byAdmin bool, now time.Time) error {
	if overrules := byAdmin && r.Status == event.ReturnRejected && to == event.ReturnAccepted; !r.isOpen() && !overrules {
		return apperr.New(apperr.Conflict, "RETURN_DECIDED", "this return is %s already", r.Status)
	}
	r.Status, r.DecidedAt = to, &now
	return nil
}

func (r Return) asEvent(o Order, lines []event.Line) event.Return {
	e := event.Return{
		Sale: o.parties(), ReturnID: r.ID, Status: r.Status, Reason: r.Reason, Items: r.Items, RefundAmount: r.RefundAmount,
	}
	for _, line := range lines {
		if line.Qty = unitsOf(r.Items, line.ProductID); line.Qty > 0 {
			e.Lines = append(e.Lines, line)
		}
	}
	for _, refund := range o.sale.Refunds {
		if refund.ReturnID == r.ID {
			e.ReturnFee = refund.ReturnFee
		}
	}
	return e
}
