package product

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// importReason is what the ledger says of an adjustment that a file made.
const importReason = "import"

func findImported(ctx context.Context, q db.Querier, storeID string, rows []*importRow) (storeProducts, error) {
	found := storeProducts{byID: map[string]Product{}, bySKU: map[string]Product{}}
	var ids, skus db.List[string]
	for _, row := range rows {
		if row.ref != nil {
			ids = append(ids, row.ref.productID)
		}
	}
	exported, err := products.All(ctx, q, "WHERE id IN (?)", ids)
	if err != nil {
		return found, err
	}
	for _, p := range exported {
		if p.StoreID == storeID {
			found.byID[p.ID] = p
		}
	}
	for _, row := range rows {
		if row.ref == nil || found.byID[row.ref.productID].ID == "" {
			skus = append(skus, row.sku)
		}
	}
	others, err := products.All(ctx, q, "WHERE store_id = ? AND sku IN (?)", storeID, skus)
	for _, p := range others {
		found.bySKU[*p.SKU] = p
	}
	return found, err
}

func skusWithLeadingZero(ctx context.Context, q db.Querier, storeID string) ([]string, error) {
	return db.Values[string](ctx, q, "SELECT sku FROM products WHERE store_id = ? AND sku LIKE '0%'", storeID)
}

type storedEdit struct {
	exportedRow
	stockEdit
}

var importedEdits = db.Source[storedEdit]{
	From: "imported_stock_edits", Columns: "export_id, product_id, difference, applied",
	Fields: func(e *storedEdit) []any { return []any{&e.exportID, &e.productID, &e.difference, &e.applied} },
}

type stockEdits map[exportedRow]stockEdit

func (edits stockEdits) of(row *importRow) stockEdit {
	if row.ref == nil {
		return stockEdit{}
	}
	return edits[row.ref.exportedRow]
}

func storedEdits(ctx context.Context, q db.Querier, rows []*importRow) (stockEdits, error) {
	var exports, ids db.List[string]
	for _, row := range rows {
		if row.ref != nil {
			exports, ids = append(exports, row.ref.exportID), append(ids, row.ref.productID)
		}
	}
	if len(ids) == 0 {
		return stockEdits{}, nil
	}
	found, err := importedEdits.All(ctx, q, "WHERE export_id IN (?) AND product_id IN (?)", slices.Compact(exports), ids)
	edits := make(stockEdits, len(found))
	for _, e := range found {
		edits[e.exportedRow] = e.stockEdit
	}
	return edits, err
}

// saveImport stores and publishes what create, edit and Adjust would for each row, in far fewer statements.
// It counts the updated rows again, since a sale may have changed their products after they were compared.
//
// It flushes the events as it goes, to save memory. That locks their keys early, which is safe: each key belongs to a
// product that this transaction has created or locked already.
func (s *Service) saveImport(ctx context.Context, tx *db.Tx, plan importPlan, flush func() error) (ImportCounts, error) {
	counts := plan.settled
	// The shared lock keeps the store from being deleted while products are added.
	store, err := openStore(ctx, tx, "WHERE id = ? FOR SHARE", plan.storeID)
	if err != nil {
		return counts, err
	}
	done, total := 0, len(plan.added)+len(plan.updated)
	inChunks := func(rows []*importRow, save func([]*importRow) error) error {
		for some := range slices.Chunk(rows, importedAtOnce) {
			if err := save(some); err != nil {
				return err
			}
			done += len(some)
			plan.file.Report("saving", done, total)
			if err := flush(); err != nil {
				return err
			}
		}
		return nil
	}
	// New products come first: nobody waits for those, while a sale waits for a locked one.
	add := func(some []*importRow) error { return s.addImported(ctx, tx, plan.storeID, store, some) }
	if err := inChunks(plan.added, add); err != nil {
		return counts, err
	}
	// Products are locked in id order.
	slices.SortFunc(plan.updated, func(a, b *importRow) int { return strings.Compare(a.productID, b.productID) })
	update := func(some []*importRow) error { return s.updateImported(ctx, tx, plan.rule, some, &counts) }
	err = inChunks(plan.updated, update)
	return counts, err
}

func (s *Service) addImported(ctx context.Context, tx *db.Tx, storeID string, store knownStore, rows []*importRow) error {
	var added, openings [][]any
	for _, row := range rows {
		p := Product{
			ID: event.NewID(), StoreID: storeID, ownerID: store.ownerID, SKU: &row.sku, Name: row.name, Price: row.price,
			Status: event.Selling, Version: 1, CreatedAt: tx.Now(), StoreSuspended: store.suspended,
		}
		opening := p.move(Movement{Kind: Opening, Delta: row.stock, UserID: new(token.OperatorUserID)}, tx.Now())
		added, openings = append(added, p.values()), append(openings, ledger.Fields(&opening))
		s.stock.Changed(tx, p.ID)
		if err := event.Publish(ctx, s.bus, tx, event.ProductCreated, p.asEvent()); err != nil {
			return err
		}
	}
	err := tx.InsertRows(ctx, productsInto, added)
	if db.IsDuplicate(err) {
		return errImportOvertaken()
	}
	if err != nil {
		return err
	}
	return tx.InsertRows(ctx, ledgerInto, openings)
}

// updateImported decides each row's stock again under its product's lock, which also guards the row's stored edit.
// So a sale or another import that came in between is neither erased nor repeated.
func (s *Service) updateImported(ctx context.Context, tx *db.Tx, rule StockRule,
	rows []*importRow, counts *ImportCounts) error {
	locked, err := lockProducts(ctx, tx, event.IDs(rows, func(row *importRow) string { return row.productID }))
	if err != nil {
		return err
	}
	before, err := storedEdits(ctx, tx, rows)
	if err != nil {
		return err
	}
	var changes importedChanges
	for _, row := range rows {
		p := locked[row.productID]
		if p == nil || skuOf(*p) != row.sku {
			return errImportOvertaken()
		}
		step, why := rule.step(row, p.Stock, before.of(row))
		if why != nil {
			return errImportOvertaken()
		}
		counts.count(row, *p, step)
		if err := s.updateByRow(ctx, tx, p, row, step, &changes); err != nil {
			return err
		}
	}
	return changes.store(ctx, tx)
}

func (s *Service) updateByRow(ctx context.Context, tx *db.Tx, p *Product, row *importRow,
	step stockStep, changes *importedChanges) error {
	edited := row.edits(*p)
	if edited {
		wanted := row.wants(*p)
		p.Name, p.Price, p.Status = wanted.name, wanted.price, wanted.status
		p.Version, p.UpdatedAt = p.Version+1, tx.Now()
		if err := event.Publish(ctx, s.bus, tx, event.ProductUpdated, p.asEvent()); err != nil {
			return err
		}
	}
	if step.delta != 0 {
		userID, reason := new(token.OperatorUserID), new(importReason)
		adjustment := p.move(Movement{Kind: Adjustment, Delta: step.delta, UserID: userID, Reason: reason}, tx.Now())
		changes.movements = append(changes.movements, ledger.Fields(&adjustment))
		s.stock.Changed(tx, p.ID)
	}
	if edited || step.delta != 0 {
		changes.products = append(changes.products, p.values())
	}
	if step.edit != nil {
		changes.edits = append(changes.edits, []any{row.ref.exportID, p.ID, step.edit.difference, step.edit.applied})
	}
	return nil
}

// importedChanges are the rows that some updates write, by table.
type importedChanges struct{ products, movements, edits [][]any }

func (c importedChanges) store(ctx context.Context, tx *db.Tx) error {
	err := tx.UpsertRows(ctx, productsInto, c.products, db.Upsert{
		Key: "id", Set: `name = excluded.name, search_text = excluded.search_text, price = excluded.price,
			stock = excluded.stock, status = excluded.status, movements = excluded.movements,
			version = excluded.version, updated_at = excluded.updated_at`,
	})
	if err != nil {
		return err
	}
	if err := tx.InsertRows(ctx, ledgerInto, c.movements); err != nil {
		return err
	}
	return tx.UpsertRows(ctx, "imported_stock_edits ("+importedEdits.Columns+")", c.edits, db.Upsert{
		Key: "export_id, product_id", Set: "difference = excluded.difference, applied = excluded.applied",
	})
}
