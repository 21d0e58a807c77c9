package product

import (
	"cmp"
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// importReason is what the ledger says of an adjustment that a file made.
const importReason = "import"

// saveImport stores and publishes what create, edit and Adjust would for each row, in far fewer statements.
// It counts the updated rows again, since a sale may have changed their products after they were compared.
//
// It flushes the events as it goes, to save memory. That locks their keys early, which is safe: each key belongs to a
// product that this transaction has created or locked already.
func (s *Service) saveImport(ctx context.Context, tx *db.Tx, plan importPlan, flush func() error) (ImportCounts, error) {
	// The shared lock keeps the store from being deleted while products are added.
	store, err := openStore(ctx, tx, "WHERE id = ? FOR SHARE", plan.storeID)
	if err != nil {
		return ImportCounts{}, err
	}
	saver := importSaver{Service: s, plan: plan, store: store, counts: plan.settled}
	done, total := 0, len(plan.added)+len(plan.updated)
	inChunks := func(rows []*importRow, save func(context.Context, *db.Tx, []*importRow) error) error {
		for some := range slices.Chunk(rows, importedAtOnce) {
			if err := save(ctx, tx, some); err != nil {
				return err
			}
			if err := saver.pending.store(ctx, tx); err != nil {
				return err
			}
			saver.pending, done = importedChanges{}, done+len(some)
			plan.file.Report("saving", done, total)
			if err := flush(); err != nil {
				return err
			}
		}
		return nil
	}
	// New products come first: nobody waits for those, while a sale waits for a locked one.
	if plan.staged == "" {
		err = inChunks(plan.added, saver.add)
	} else {
		done, err = len(plan.added), saver.showStaged(ctx, tx)
	}
	if err == nil {
		// Products are locked in id order.
		slices.SortFunc(plan.updated, func(a, b *importRow) int { return strings.Compare(a.productID, b.productID) })
		err = inChunks(plan.updated, saver.update)
	}
	for i := 0; i < len(saver.awaitingVariant) && err == nil; i++ {
		err = saveVariantKey(ctx, tx, saver.awaitingVariant[i])
	}
	if db.IsDuplicate(tx.Err()) {
		err = errImportOvertaken()
	}
	return saver.counts, err
}

// importSaver is one attempt at saving a plan.
type importSaver struct {
	*Service
	plan    importPlan
	store   knownStore
	counts  ImportCounts
	pending importedChanges
	// awaitingVariant get their variant's key last, once the products that held it have given it up.
	awaitingVariant []Product
}

func (s *importSaver) valuesOf(p Product, row *importRow) []any {
	if row.awaitsVariant {
		s.awaitingVariant = append(s.awaitingVariant, p)
		return p.values(nil)
	}
	return p.values(p.variantKey())
}

func (s *importSaver) move(tx *db.Tx, p *Product, m Movement) {
	m.UserID = &s.plan.userID
	s.pending.movements = append(s.pending.movements, ledger.Fields(new(p.move(m, tx.Now()))))
}

func (s *importSaver) add(ctx context.Context, tx *db.Tx, rows []*importRow) error {
	added := make([]Product, len(rows))
	for i, row := range rows {
		added[i] = s.addOne(tx, row, event.NewID())
	}
	return s.announceCreated(ctx, tx, added)
}

func (s *importSaver) addOne(tx *db.Tx, row *importRow, id string) Product {
	p := row.asNew(s.plan.storeID)
	p.ID, p.Version, p.CreatedAt = id, 1, tx.Now()
	p.ownerID, p.StoreSuspended = s.store.ownerID, s.store.suspended
	s.move(tx, &p, Movement{Kind: Opening, Delta: row.stock})
	s.pending.added = append(s.pending.added, s.valuesOf(p, row))
	if p.Description != "" {
		s.pending.described = append(s.pending.described, p)
	}
	return p
}

// update decides each row's stock again under its product's lock, which also guards the row's stored edit.
// So a sale or another import that came in between is neither erased nor repeated.
func (s *importSaver) update(ctx context.Context, tx *db.Tx, rows []*importRow) error {
	locked, err := lockInOrder(ctx, tx, event.IDs(rows, func(row *importRow) string { return row.productID }))
	if err == nil {
		err = addDescriptionsFor(ctx, tx, rows, locked)
	}
	if err != nil {
		return err
	}
	before, err := storedEdits(ctx, tx, rows)
	if err != nil {
		return err
	}
	shelf := byID(locked)
	for _, row := range rows {
		p := shelf[row.productID]
		if p == nil || valueOf(p.SKU) != row.sku {
			return errImportOvertaken()
		}
		step, why := s.plan.rule.step(row, p.Stock, before.of(row))
		if why != nil {
			return errImportOvertaken()
		}
		s.counts.count(row, *p, step)
		if err := s.updateOne(ctx, tx, *p, row, step); err != nil {
			return err
		}
	}
	return nil
}

func (s *importSaver) updateOne(ctx context.Context, tx *db.Tx, before Product, row *importRow, step stockStep) error {
	p, wanted := before, row.wants(before)
	edited := wanted != termsOf(before)
	if edited {
		p = wanted.appliedTo(p)
		p.Version, p.UpdatedAt = p.Version+1, tx.Now()
		if err := event.Publish(ctx, s.bus, tx, event.ProductUpdated, p.asEvent()); err != nil {
			return err
		}
	}
	if p.Description != before.Description {
		s.pending.described = append(s.pending.described, p)
	}
	if step.delta != 0 {
		s.move(tx, &p, Movement{Kind: Adjustment, Delta: step.delta, Reason: new(importReason)})
		s.stock.Changed(tx, p.ID)
	}
	if edited || step.delta != 0 {
		s.pending.updated = append(s.pending.updated, s.valuesOf(p, row))
	}
	if step.edit != nil {
		s.pending.edits = append(s.pending.edits, []any{row.ref.exportID, p.ID, step.edit.difference, step.edit.applied})
	}
	return nil
}

// importedChanges are what some rows of a file write.
type importedChanges struct {
	added, updated, movements, edits [][]any
	described                        []Product
}

func (c importedChanges) store(ctx context.Context, tx *db.Tx) error {
	// After a failed statement, the later ones do nothing and return its error.
	return cmp.Or(
		tx.InsertRows(ctx, productsInto, c.added),
		tx.UpsertRows(ctx, productsInto, c.updated, db.Upsert{
			Key: "id", Set: `name = excluded.name, search_text = excluded.search_text, price = excluded.price,
				stock = excluded.stock, sold_out = excluded.sold_out, status = excluded.status, movements = excluded.movements,
				category = excluded.category, group_name = excluded.group_name, options = excluded.options,
				variant_key = excluded.variant_key, max_per_customer = excluded.max_per_customer,
				version = excluded.version, updated_at = excluded.updated_at`,
		}),
		saveDescriptions(ctx, tx, c.described...),
		tx.InsertRows(ctx, ledgerInto, c.movements),
		tx.UpsertRows(ctx, "imported_stock_edits ("+importedEdits.Columns+")", c.edits, db.Upsert{
			Key: "export_id, product_id", Set: "difference = excluded.difference, applied = excluded.applied",
		}),
	)
}
