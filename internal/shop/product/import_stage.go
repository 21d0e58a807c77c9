package product

import (
	"context"
	"errors"
	"fmt"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// On SQLite, one transaction with many new products would hold up every order. So they are staged: stored in short
// transactions, under ids that share a prefix, while a row of staged_imports hides that prefix from every list. The
// import's last transaction shows them all by changing that one row. A sale reads products by id, and needs no such
// check, because nobody is told a staged id.

const (
	// maxUnstaged new products hold SQLite's writer for some hundredths of a second.
	maxUnstaged = 256
	// idPrefixLength leaves five hex digits, for the million rows that a file may have.
	idPrefixLength = 31
	// bytesPerProduct is ample for a product without its description, with its ledger and its event.
	bytesPerProduct = 2048

	// notStaged belongs in every query that finds products by anything but their ids. Its first half is evaluated once,
	// and spares each row the second.
	notStaged = `(NOT EXISTS (SELECT 1 FROM staged_imports) OR
		SUBSTR(id, 1, 31) NOT IN (SELECT id_prefix FROM staged_imports WHERE state <> 'SAVED'))`
)

type stageState string

const (
	staging stageState = "STAGING"
	// The products of a saved import are shown, and wait for their events. Those of a discarded one wait to be deleted.
	saved     stageState = "SAVED"
	discarded stageState = "DISCARDED"
)

// idPrefix names a staged import.
type idPrefix string

func (p idPrefix) id(nth int) string { return fmt.Sprintf("%s%05x", p, nth) }

// needsStaging is false on a disk that the import might fill, since only a rollback would give that room back.
func (plan *importPlan) needsStaging(d *db.DB) bool {
	if d.Dialect() != db.SQLite || len(plan.added) <= maxUnstaged {
		return false
	}
	bytes := 0
	for _, row := range plan.added {
		bytes += bytesPerProduct + 2*len(row.asNew(plan.storeID).Description)
	}
	return d.HasRoomFor(uint64(bytes))
}

// commit stores a plan: all of it, or nothing that anybody can see.
func (s *Service) commit(ctx context.Context, plan importPlan) (counts ImportCounts, err error) {
	if len(plan.added)+len(plan.variants.claims) > 0 {
		if err := s.discardStaged(ctx, plan.storeID); err != nil {
			return counts, err
		}
	}
	if plan.needsStaging(s.db) {
		plan.staged = idPrefix(event.NewID()[:idPrefixLength])
		// The outcome does not depend on this. If it fails, checkStaged does the rest.
		defer func() { _ = s.finishStaged(ctx, plan.staged, plan.file.Report, len(plan.added)) }()
		if err := s.stage(ctx, plan); err != nil {
			return counts, err
		}
	}
	err = s.db.WriteLarge(ctx, func(ctx context.Context, tx *db.Tx, flush func() error) (err error) {
		counts, err = s.saveImport(ctx, tx, plan, flush)
		return err
	})
	return counts, err
}

func (s *Service) stage(ctx context.Context, plan importPlan) error {
	err := s.db.Write(ctx, func(ctx context.Context, tx *db.Tx) error {
		err := tx.Exec(ctx, "INSERT INTO staged_imports (id_prefix, store_id, state, announced, steps) VALUES (?, ?, ?, 0, 0)",
			plan.staged, plan.storeID, staging)
		if err != nil {
			return err
		}
		return s.checkLater(ctx, tx, stageCheck{Prefix: plan.staged}, stalledAfter)
	})
	if err != nil {
		return err
	}
	return s.db.WriteInSteps(ctx, func(ctx context.Context, tx *db.Tx, done, rows int) (int, error) {
		// A change of the store between two steps reaches the staged products as it does the others.
		store, err := openStore(ctx, tx, "WHERE id = ?", plan.storeID)
		if err == nil {
			err = plan.staged.moveOn(ctx, tx, staging)
		}
		if err != nil {
			return 0, err
		}
		saver := importSaver{Service: s, plan: plan, store: store}
		some := plan.added[done:min(done+rows, len(plan.added))]
		for i, row := range some {
			saver.addOne(tx, row, plan.staged.id(done+i))
		}
		if err = saver.pending.store(ctx, tx); db.IsDuplicate(tx.Err()) {
			err = errImportOvertaken()
		}
		plan.file.Report("saving", done+len(some), len(plan.added)+len(plan.updated))
		return len(some), err
	})
}

// moveOn counts a step of an import that is still staging, and leaves it in a state.
func (p idPrefix) moveOn(ctx context.Context, tx *db.Tx, to stageState) error {
	found, err := tx.Affect(ctx, "UPDATE staged_imports SET state = ?, steps = steps + 1 WHERE id_prefix = ? AND state = ?",
		to, p, staging)
	if err == nil && found == 0 {
		err = errImportOvertaken()
	}
	return err
}

// showStaged takes the place of add in a staged import's last transaction.
func (s *importSaver) showStaged(ctx context.Context, tx *db.Tx) error {
	for i, row := range s.plan.added {
		if row.awaitsVariant {
			p := row.asNew(s.plan.storeID)
			p.ID = s.plan.staged.id(i)
			s.awaitingVariant = append(s.awaitingVariant, p)
		}
	}
	return s.plan.staged.moveOn(ctx, tx, saved)
}

// discardStaged frees the skus of a store's unfinished imports, so that one that was killed can be run again at once.
// One that still runs fails as overtaken.
func (s *Service) discardStaged(ctx context.Context, storeID string) error {
	unfinished, err := db.Values[string](ctx, s.db,
		"SELECT id_prefix FROM staged_imports WHERE store_id = ? AND state <> ?", storeID, saved)
	for _, prefix := range unfinished {
		err = errors.Join(err, s.finishStaged(ctx, idPrefix(prefix), func(string, int, int) {}, 0))
	}
	return err
}
