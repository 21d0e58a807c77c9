package product

import (
	"cmp"
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const importedAtOnce = 512

// ImportOptions are the choices that an import leaves to whoever runs it.
type ImportOptions struct {
	Stock  StockRule
	DryRun bool
	// UserID is who the ledger names. By default it is the operator.
	UserID string
	// MaxChanges, unless it is 0, refuses a file that would add or update more products.
	MaxChanges int
}

// ImportCounts counts the rows of a file by what became of them, or in a dry run would have.
type ImportCounts struct {
	Added     int `json:"added"`
	Updated   int `json:"updated"`
	Unchanged int `json:"unchanged"`
	// StockChanged counts the updated products whose stock has moved.
	StockChanged int `json:"stockChanged"`
	// StockStoppedAtZero counts the products that had fewer units left than their row's edit takes away.
	StockStoppedAtZero int `json:"stockStoppedAtZero"`
	// StockIgnored counts the products for which KeepStock has kept a stock other than the file's.
	StockIgnored int `json:"stockIgnored"`
	// NewerKept counts the products that keep a value which has changed since their row was exported.
	NewerKept int `json:"newerKept"`
	// PicturesIgnored counts the rows that name other pictures than their export did. An import fetches none.
	PicturesIgnored int `json:"picturesIgnored"`
}

// count adds the row of a product that exists.
func (c *ImportCounts) count(row *importRow, p Product, step stockStep) {
	if row.wants(p) != row.shows(p) {
		c.NewerKept++
	}
	if row.edits(p) || step.delta != 0 {
		c.Updated++
	} else {
		c.Unchanged++
	}
	if step.delta != 0 {
		c.StockChanged++
	}
	if step.stoppedAtZero {
		c.StockStoppedAtZero++
	}
	if step.ignored {
		c.StockIgnored++
	}
}

// ImportSummary says what an import has made of a file.
type ImportSummary struct {
	ImportCounts
	sheet.Ignored
	DryRun bool `json:"dryRun"`
}

// Import adds and updates a store's products by sku: all of them, or none.
//
// The file is checked and compared with the store first, so the transaction holds only what changes.
func (s *Service) Import(ctx context.Context, storeID string, file sheet.File,
	options ImportOptions) (ImportSummary, error) {
	storeID, err := web.UUIDField("storeId", storeID)
	if err != nil {
		return ImportSummary{}, err
	}
	if err := s.syncStore(ctx, storeID); err != nil {
		return ImportSummary{}, err
	}
	if _, err := openStore(ctx, s.db, "WHERE id = ?", storeID); err != nil {
		return ImportSummary{}, err
	}
	rows, table, err := readImport(ctx, file)
	if err != nil {
		return ImportSummary{}, err
	}
	plan := importPlan{
		storeID: storeID, rule: options.Stock, userID: cmp.Or(options.UserID, token.OperatorUserID), file: file, table: table,
	}
	if err := plan.compare(ctx, s.db, rows); err != nil {
		return ImportSummary{}, err
	}
	if changes := len(plan.added) + len(plan.updated); options.MaxChanges != 0 && changes > options.MaxChanges {
		return ImportSummary{}, apperr.Because(apperr.TooLarge, "FILE_TOO_LARGE", apperr.Say("TOO_MANY_CHANGES",
			"the file adds or changes %d products, and the limit is %d; split it", changes, options.MaxChanges))
	}
	if plan.statusIgnored {
		table.IgnoredColumns = append(table.IgnoredColumns, "status")
	}
	counts := plan.expected
	if !options.DryRun && len(plan.added)+len(plan.updated) > 0 {
		counts, err = s.commit(ctx, plan)
	}
	if err != nil {
		return ImportSummary{}, err
	}
	counts.Added = len(plan.added)
	return ImportSummary{ImportCounts: counts, Ignored: table.Ignored, DryRun: options.DryRun}, nil
}

func openStore(ctx context.Context, q db.Querier, clause, id string) (knownStore, error) {
	store, err := knownStores.One(ctx, q, clause, id)
	if store.deleted {
		err = errStoreDeleted()
	}
	return store, err
}

func errImportOvertaken() error {
	return apperr.New(apperr.Conflict, "IMPORT_OVERTAKEN",
		"a sku or a stock of the file was taken or changed during the import; nothing was imported, so run it again")
}
