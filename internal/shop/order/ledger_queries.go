package order

import (
	"cmp"
	"context"
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
)

var ledger = db.Source[Entry]{
	From: "order_ledger", Columns: "id, created_at, store_id, kind, amount, order_id, reference, recorded_by",
	Fields: func(e *Entry) []any {
		return []any{&e.ID, &e.CreatedAt, &e.StoreID, &e.Kind, &e.Amount, &e.OrderID, &e.Reference, &e.RecordedBy}
	},
}

func queueEntries(tx *db.Tx, entries ...Entry) {
	for _, entry := range entries {
		tx.QueueRows("order_ledger ("+ledger.Columns+")", ledger.Fields(&entry))
	}
}

func insertEntries(ctx context.Context, tx *db.Tx, entries ...Entry) error {
	queueEntries(tx, entries...)
	return tx.InsertQueuedRows(ctx)
}

// balancesOf sums up the rows that filter selects, by store.
func balancesOf(ctx context.Context, q db.Querier, filter db.Filter) (map[string]Balance, error) {
	const sumOf = ", SUM(CASE WHEN kind = '%s' THEN amount ELSE 0 END)"
	kinds, query := []EntryKind{SaleEntry, CommissionEntry, RefundEntry, PayoutEntry}, "SELECT store_id"
	for _, kind := range kinds {
		query += fmt.Sprintf(sumOf, kind)
	}
	type sums struct {
		storeID string
		ofKind  [4]int64
	}
	rows, err := db.All(ctx, q, func(s *sums) []any {
		return []any{&s.storeID, &s.ofKind[0], &s.ofKind[1], &s.ofKind[2], &s.ofKind[3]}
	}, query+" FROM order_ledger"+filter.Where()+" GROUP BY store_id", filter.Args()...)
	balances := make(map[string]Balance, len(rows))
	for _, row := range rows {
		var b Balance
		for i, kind := range kinds {
			b.add(kind, row.ofKind[i])
		}
		balances[row.storeID] = b
	}
	return balances, err
}

func ofStore(id string) db.Filter { return db.Filter{}.And("store_id = ?", id) }

// StoreBalance is a store's whole ledger in sums.
type StoreBalance struct {
	StoreID   string `json:"storeId"`
	StoreName string `json:"storeName"`
	Balance
	Open int64 `json:"open" doc:"Paid for orders that have not closed, less their refunds. It is not owed yet."`
}

// Balance returns what a store that viewer manages is owed. The ledger outlives a deleted store.
func (s *Service) Balance(ctx context.Context, viewer token.User, storeID string) (b StoreBalance, err error) {
	store, err := s.managedStore(ctx, viewer, storeID)
	if err != nil {
		return b, err
	}
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		all, err := storeBalances(ctx, tx, ofStore(store.id), []gate{store})
		if err == nil {
			b = all[0]
		}
		return err
	})
	return b, err
}

// ListBalances returns a page of every store's balance, those that are owed most first.
func (s *Service) ListBalances(ctx context.Context, words string, paging db.Paging) (none db.Page[StoreBalance], err error) {
	var all []StoreBalance
	err = s.db.Snapshot(ctx, func(ctx context.Context, tx *db.Tx) error {
		named := db.Filter{}.AndSearch(words, "name", "id")
		stores, err := gates.All(ctx, tx, named.Where()+" ORDER BY id", named.Args()...)
		if err == nil {
			all, err = storeBalances(ctx, tx, db.Filter{}, stores)
		}
		return err
	})
	slices.SortStableFunc(all, func(a, b StoreBalance) int { return cmp.Compare(b.Owed, a.Owed) })
	return db.PageOf(all, paging), err
}

func storeBalances(ctx context.Context, q db.Querier, among db.Filter, stores []gate) ([]StoreBalance, error) {
	balances, err := balancesOf(ctx, q, among)
	if err != nil {
		return nil, err
	}
	among = among.And("fulfilling = TRUE")
	open, err := db.Pairs[string, int64](ctx, q,
		"SELECT store_id, SUM(total_amount - refunded_amount) FROM orders"+among.Where()+" GROUP BY store_id", among.Args()...)
	all := make([]StoreBalance, len(stores))
	for i, store := range stores {
		all[i] = StoreBalance{StoreID: store.id, StoreName: store.name, Balance: balances[store.id], Open: open[store.id]}
	}
	return all, err
}
