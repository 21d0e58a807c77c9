package order

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

var returns = db.Source[Return]{
	From: "order_returns",
	Columns: `id, order_id, user_id, store_id, store_owner_id, status, reason, items, note, rejection_note,
		refund_id, refund_amount, created_at, decided_at`,
	Fields: func(r *Return) []any {
		return []any{
			&r.ID, &r.OrderID, &r.UserID, &r.StoreID, &r.storeOwnerID, &r.Status, &r.Reason, db.JSON(&r.Items), &r.Note,
			&r.RejectionNote, &r.RefundID, &r.RefundAmount, &r.CreatedAt, &r.DecidedAt,
		}
	},
}

// returnsOf returns the returns of orders, oldest first. An order's lock guards its returns too.
func returnsOf(ctx context.Context, q db.Querier, orderIDs ...string) (map[string][]Return, error) {
	if len(orderIDs) == 0 {
		return nil, nil
	}
	found, err := returns.All(ctx, q, "WHERE order_id IN (?) ORDER BY id", db.List[string](orderIDs))
	byOrder := map[string][]Return{}
	for _, r := range found {
		byOrder[r.OrderID] = append(byOrder[r.OrderID], r)
	}
	return byOrder, err
}

func findReturn(ctx context.Context, q db.Querier, given string) (Return, error) {
	id, _ := event.ParseID(given) // an invalid id matches nothing
	found, err := returns.One(ctx, q, "WHERE id = ?", id)
	return found, db.IfMissing(err, apperr.New(apperr.NotFound, "RETURN_NOT_FOUND", "there is no such return"))
}

// FindReturn returns a return to whoever may see its order.
func (s *Service) FindReturn(ctx context.Context, viewer token.User, id string) (Return, error) {
	r, err := findReturn(ctx, s.db, id)
	return r, cmp.Or(err, Order{UserID: r.UserID, storeOwnerID: r.storeOwnerID}.checkViewer(viewer))
}

// ReturnFilter selects returns; a zero field matches all.
type ReturnFilter struct {
	StoreID string             `query:"storeId"`
	Status  event.ReturnStatus `query:"status" enum:"REQUESTED,ACCEPTED,REJECTED,WITHDRAWN"`
}

// ListReturns returns a page of the returns that viewer may see, newest first.
func (s *Service) ListReturns(ctx context.Context, viewer token.User, f ReturnFilter,
	paging db.Paging) (db.Page[Return], error) {
	storeID, err := web.OptionalUUIDField("storeId", f.StoreID)
	if err != nil {
		return db.Page[Return]{}, err
	}
	filter := visibleTo(viewer, db.Filter{}).AndIf(storeID != "", "store_id = ?", storeID).
		AndIf(f.Status != "", "status = ?", f.Status)
	return returns.Page(ctx, s.db, filter, "id DESC", paging)
}

// RequestReturn opens a return for an order's customer.
func (s *Service) RequestReturn(ctx context.Context, tx *db.Tx, by Actor, orderID string,
	request ReturnRequest) (Return, error) {
	r, err := request.checked()
	if err != nil {
		return r, err
	}
	o, err := lockOrder(ctx, tx, orderID)
	if err != nil {
		return r, err
	}
	_, refusal := o.roleOf(by.User, asCustomer, asAdmin)
	earlier, badReturns := returnsOf(ctx, tx, o.ID)
	lines, badLines := linesOf(ctx, tx, o.ID)
	if err := cmp.Or(refusal, badReturns, badLines); err != nil {
		return r, err
	}
	if err := r.open(o, lines[o.ID], earlier[o.ID], tx.Now()); err != nil {
		return r, err
	}
	return r, s.saveReturn(ctx, tx, o, r)
}

// AcceptReturn refunds a return.
func (s *Service) AcceptReturn(ctx context.Context, by Actor, id string, how Settlement) (Return, error) {
	return s.decideReturn(ctx, by, id, event.ReturnAccepted, asStore,
		func(ctx context.Context, tx *db.Tx, o *Order, r *Return) error {
			refund, fee := r.refund(*o)
			err := s.refund(ctx, tx, by, o, &refund, fee, how)
			r.RefundID, r.RefundAmount = &refund.ID, refund.Amount+refund.PaidAtToss
			return err
		})
}

// RejectReturn refuses a return, with a note that tells the customer why.
func (s *Service) RejectReturn(ctx context.Context, by Actor, id, note string) (Return, error) {
	note, err := web.NameField("note", note, maxNoteLength)
	if err != nil {
		return Return{}, err
	}
	return s.decideReturn(ctx, by, id, event.ReturnRejected, asStore,
		func(_ context.Context, _ *db.Tx, _ *Order, r *Return) error {
			r.RejectionNote = note
			return nil
		})
}

// WithdrawReturn ends a return whose customer keeps the goods after all.
func (s *Service) WithdrawReturn(ctx context.Context, by Actor, id string) (Return, error) {
	return s.decideReturn(ctx, by, id, event.ReturnWithdrawn, asCustomer,
		func(context.Context, *db.Tx, *Order, *Return) error { return nil })
}

// decideReturn applies a decision once, so a repeated request changes nothing.
func (s *Service) decideReturn(ctx context.Context, by Actor, id string, to event.ReturnStatus, role string,
	apply func(context.Context, *db.Tx, *Order, *Return) error) (Return, error) {
	return db.Returning(ctx, s.db, func(ctx context.Context, tx *db.Tx) (Return, error) {
		r, err := findReturn(ctx, tx, id)
		if err != nil {
			return r, err
		}
		o, err := lockOrder(ctx, tx, r.OrderID)
		if err != nil {
			return r, err
		}
		if _, err := o.roleOf(by.User, role, asAdmin); err != nil {
			return r, err
		}
		if r, err = findReturn(ctx, tx, id); err != nil || r.Status == to { // as it is under the lock
			return r, err
		}
		if err := r.decide(to, by.IsAdmin(), tx.Now()); err != nil {
			return r, err
		}
		if err := apply(ctx, tx, &o, &r); err != nil {
			return r, err
		}
		return r, s.saveReturn(ctx, tx, o, r)
	})
}

func (s *Service) saveReturn(ctx context.Context, tx *db.Tx, o Order, r Return) error {
	err := tx.UpsertRows(ctx, "order_returns ("+returns.Columns+")", [][]any{returns.Fields(&r)}, db.Upsert{
		Key: "id", Set: `status = excluded.status, rejection_note = excluded.rejection_note,
			refund_id = excluded.refund_id, refund_amount = excluded.refund_amount, decided_at = excluded.decided_at`,
	})
	if err != nil {
		return err
	}
	lines, err := linesOf(ctx, tx, o.ID)
	if err != nil {
		return err
	}
	return event.Publish(ctx, s.bus, tx, event.OrderReturnChanged, r.asEvent(o, lines[o.ID]))
}
