package order

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

const maxReferenceLength = 200

// draftEntry begins a row that an admin records. It locks the store's gate, which makes such rows take turns, so two
// payouts cannot both take what is owed.
func draftEntry(ctx context.Context, tx *db.Tx, by Actor, storeID, typedReference string) (e Entry, store gate, err error) {
	reference, err := web.NameField("reference", typedReference, maxReferenceLength)
	if err != nil {
		return e, store, err
	}
	id, _ := event.ParseID(storeID) // an invalid id matches nothing
	if store, err = gates.One(ctx, tx, "WHERE id = ? FOR UPDATE", id); err != nil {
		return e, store, db.IfMissing(err, errNoStore())
	}
	earlier, err := ledger.One(ctx, tx,
		"WHERE store_id = ? AND reference IS NOT NULL AND LOWER(reference) = LOWER(?) LIMIT 1", id, reference)
	if err == nil {
		return e, store, apperr.New(apperr.Conflict, "REFERENCE_TAKEN",
			"%s won is recorded for this store under that reference already; any other entry needs its own",
			event.Won(max(earlier.Amount, -earlier.Amount)))
	}
	e = Entry{ID: event.NewID(), CreatedAt: tx.Now(), StoreID: id, Reference: &reference, RecordedBy: &by.Name}
	return e, store, db.IfMissing(err, nil)
}

// RecordPayout records a transfer to a store.
func (s *Service) RecordPayout(ctx context.Context, tx *db.Tx, by Actor, storeID string, t Transfer) (Entry, error) {
	e, store, err := draftEntry(ctx, tx, by, storeID, t.Reference)
	if err != nil {
		return e, err
	}
	e.Kind, e.Amount = PayoutEntry, -t.Amount
	if err := checkTransfer(ctx, tx, store.id, t); err != nil {
		return e, err
	}
	if err := insertEntries(ctx, tx, e); err != nil {
		return e, err
	}
	return e, event.Publish(ctx, s.bus, tx, event.PayoutRecorded,
		event.Payout{PayoutID: e.ID, StoreID: store.id, StoreOwnerID: store.ownerID, StoreName: store.name, Amount: t.Amount})
}

// checkTransfer lets a forgotten payout pass what is owed: the restore has also reopened the orders that it paid for.
func checkTransfer(ctx context.Context, q db.Querier, storeID string, t Transfer) error {
	hold, err := findHold(ctx, q)
	switch {
	case err != nil || (hold.Held && t.Forgotten && t.Amount > 0):
		return err
	case hold.Held && !t.Forgotten:
		return errBooksHeld()
	}
	balances, err := balancesOf(ctx, q, ofStore(storeID))
	return cmp.Or(err, balances[storeID].checkPayout(t.Amount))
}

// RecordRepayment records money that a store has paid back, or undoes a payout that was recorded by mistake.
func (s *Service) RecordRepayment(ctx context.Context, tx *db.Tx, by Actor, storeID string, t Transfer) (Entry, error) {
	t.Amount = -t.Amount
	return s.RecordPayout(ctx, tx, by, storeID, t)
}

// RecordForgottenSale credits a store with an order that a restore has lost.
func (s *Service) RecordForgottenSale(ctx context.Context, tx *db.Tx, by Actor, storeID string, sale ForgottenSale) (Entry, error) {
	if sale.Commission > sale.Amount {
		return Entry{}, apperr.InvalidField("commission", "COMMISSION_ABOVE_SALE", "cannot be more than the amount")
	}
	e, _, err := draftEntry(ctx, tx, by, storeID, sale.Reference)
	if err != nil {
		return e, err
	}
	if hold, err := findHold(ctx, tx); !hold.Held {
		return e, cmp.Or[error](err, apperr.New(apperr.Conflict, "BOOKS_NOT_HELD",
			"a sale is entered by hand only while the books are held after a restore"))
	}
	e.Kind, e.Amount = SaleEntry, sale.Amount
	entries := []Entry{e}
	if sale.Commission > 0 {
		entries = append(entries, Entry{
			ID: event.NewID(), CreatedAt: e.CreatedAt, StoreID: e.StoreID, Kind: CommissionEntry, Amount: -sale.Commission,
			RecordedBy: e.RecordedBy,
		})
	}
	return e, insertEntries(ctx, tx, entries...)
}
