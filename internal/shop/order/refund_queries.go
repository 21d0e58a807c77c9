package order

import (
	"cmp"
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// Refund records a store's own refund of lines or of a sum.
func (s *Service) Refund(ctx context.Context, tx *db.Tx, by Actor, id string, request RefundRequest) (Refund, error) {
	r, err := request.checked()
	if err != nil {
		return r, err
	}
	o, err := lockOrder(ctx, tx, id)
	if err != nil {
		return r, err
	}
	if _, err := o.roleOf(by.User, asStore, asAdmin); err != nil {
		return r, err
	}
	r.StoresFault = len(r.Items) > 0 && o.fulfilment == event.Unshipped
	err = s.refund(ctx, tx, by, &o, &r, 0, request.Settlement)
	if !by.IsAdmin() {
		r.By = ""
	}
	return r, err
}

// refund prices and stores a refund of a locked order, and asks Payment for its money and Product for its stock.
func (s *Service) refund(ctx context.Context, tx *db.Tx, by Actor, o *Order, r *Refund, returnFee int64, how Settlement) error {
	if err := o.checkPaid(); err != nil {
		return err
	}
	r.By, r.ByAdmin, r.Restock = by.Name, by.IsAdmin(), how.Restock
	if len(r.Items) > 0 {
		returned, err := returnsOf(ctx, tx, o.ID)
		if err != nil {
			return err
		}
		others := slices.DeleteFunc(returned[o.ID], func(other Return) bool { return other.ID == r.ReturnID })
		lines, err := linesOf(ctx, tx, o.ID)
		if err := cmp.Or(err, o.checkFree(r.Items, others)); err != nil {
			return err
		}
		if err := o.settleItems(r, lines[o.ID], returnFee, how.PaidAtToss); err != nil {
			return err
		}
	}
	if sendsNothing := r.PaidAtToss > 0 && r.Amount == 0; !sendsNothing {
		if err := checkBooks(ctx, tx); err != nil {
			return err
		}
	}
	if err := o.addRefund(r, tx.Now()); err != nil {
		return err
	}
	if err := cmp.Or(s.save(ctx, tx, o), s.noteLateChange(ctx, tx, *o)); err != nil {
		return err
	}
	if r.Restock {
		stock := event.ReturnedStock{Order: o.ref(), RefundID: r.ID, Items: r.Items}
		if err := event.Publish(ctx, s.bus, tx, event.OrderStockReturned, stock); err != nil {
			return err
		}
	}
	if r.Status == RefundDone {
		return nil
	}
	return event.Publish(ctx, s.bus, tx, event.OrderRefundRequested,
		event.RefundRequest{Order: o.ref(), Refund: event.Refund{RefundID: r.ID, Amount: r.Amount}})
}
