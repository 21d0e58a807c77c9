package product

import (
	"context"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/bus"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// stageCheckDue finishes a staged import whose process has died. It is published with the import's first transaction.
const stageCheckDue bus.Topic[stageCheck] = "product.import.check.due"

// stalledAfter is several times the longest wait for SQLite's lock.
const stalledAfter = 30 * time.Second

type stageCheck struct {
	Prefix idPrefix `json:"idPrefix"`
	// Steps is how many the import had made at the previous check.
	Steps int64 `json:"steps"`
}

type stagedImport struct {
	prefix    idPrefix
	state     stageState
	announced int
	steps     int64
}

var stagedImports = db.Source[stagedImport]{
	From: "staged_imports", Columns: "id_prefix, state, announced, steps",
	Fields: func(i *stagedImport) []any { return []any{&i.prefix, &i.state, &i.announced, &i.steps} },
}

func lockStaged(ctx context.Context, tx *db.Tx, prefix idPrefix) (_ stagedImport, found bool, _ error) {
	staged, err := stagedImports.One(ctx, tx, "WHERE id_prefix = ? FOR UPDATE", prefix)
	if errors.Is(err, db.ErrNotFound) {
		return staged, false, nil
	}
	return staged, err == nil, err
}

func (s *Service) checkLater(ctx context.Context, tx *db.Tx, check stageCheck, delay time.Duration) error {
	return stageCheckDue.Publish(ctx, s.bus, tx, check, bus.Meta{Delay: delay})
}

func (s *Service) checkStaged(ctx context.Context, tx *db.Tx, check stageCheck) error {
	staged, found, err := lockStaged(ctx, tx, check.Prefix)
	switch {
	case !found:
		return err
	case staged.steps != check.Steps:
		return s.checkLater(ctx, tx, stageCheck{check.Prefix, staged.steps}, stalledAfter)
	}
	if handled, err := s.finishSome(ctx, tx, staged, announcedAtOnce); err != nil || handled < announcedAtOnce {
		return err
	}
	return s.checkLater(ctx, tx, check, 0)
}

// finishStaged announces the products of an import that was saved, and deletes those of any other.
func (s *Service) finishStaged(ctx context.Context, prefix idPrefix, report func(stage string, done, total int),
	total int) error {
	return s.db.WriteInSteps(ctx, func(ctx context.Context, tx *db.Tx, done, rows int) (int, error) {
		staged, found, err := lockStaged(ctx, tx, prefix)
		if !found {
			return 0, err
		}
		staged.steps++
		handled, err := s.finishSome(ctx, tx, staged, rows)
		if staged.state == saved {
			report("announcing", done+handled, total)
		}
		return handled, err
	})
}

// finishSome announces or deletes up to rows products. When fewer are left, the import is forgotten.
func (s *Service) finishSome(ctx context.Context, tx *db.Tx, staged stagedImport, rows int) (int, error) {
	const lastOfPrefix = 0xfffff
	some, err := products.All(ctx, tx, "WHERE id BETWEEN ? AND ? ORDER BY id LIMIT ?",
		staged.prefix.id(staged.announced), staged.prefix.id(lastOfPrefix), rows)
	if err != nil {
		return 0, err
	}
	if staged.state == saved {
		staged.announced += len(some)
		err = s.announceCreated(ctx, tx, some)
	} else {
		staged.state = discarded
		err = deleteStaged(ctx, tx, event.IDs(some, func(p Product) string { return p.ID }))
	}
	switch {
	case err != nil:
		return 0, err
	case len(some) < rows:
		return len(some), tx.Exec(ctx, "DELETE FROM staged_imports WHERE id_prefix = ?", staged.prefix)
	}
	return len(some), tx.Exec(ctx, "UPDATE staged_imports SET state = ?, announced = ?, steps = ? WHERE id_prefix = ?",
		staged.state, staged.announced, staged.steps, staged.prefix)
}

// announceCreated publishes products as they are now, so that an event never undoes an edit made since the import.
func (s *Service) announceCreated(ctx context.Context, tx *db.Tx, some []Product) error {
	for _, p := range some {
		s.stock.Changed(tx, p.ID)
		if err := event.Publish(ctx, s.bus, tx, event.ProductCreated, p.asEvent()); err != nil {
			return err
		}
	}
	return nil
}

func deleteStaged(ctx context.Context, tx *db.Tx, ids db.List[string]) error {
	for _, query := range []string{
		"DELETE FROM stock_ledger WHERE product_id IN (?)",
		"DELETE FROM product_descriptions WHERE product_id IN (?)",
		"DELETE FROM products WHERE id IN (?)",
	} {
		if err := tx.Exec(ctx, query, ids); err != nil {
			return err
		}
	}
	return nil
}
