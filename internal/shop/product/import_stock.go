package product

import (
	"github.com/pabal-dev/pabal/internal/platform/apperr"
)

// StockRule says what an import makes of the stock in its file, for the products that exist.
type StockRule string

// The rules for stock.
const (
	// ApplyEdits applies what was edited in an exported row as a difference, and so erases no sale.
	// It refuses any other row whose stock differs.
	ApplyEdits StockRule = ""
	// SetStock makes the file's number the stock, whatever was sold after the file was saved.
	SetStock StockRule = "set"
	// KeepStock leaves the stock as it is.
	KeepStock StockRule = "keep"
)

// ParseStockRule reads a rule's name. No name is ApplyEdits.
func ParseStockRule(name string) (StockRule, error) {
	switch rule := StockRule(name); rule {
	case ApplyEdits, SetStock, KeepStock:
		return rule, nil
	default:
		return "", apperr.Say("UNKNOWN_STOCK_RULE", "must be set or keep")
	}
}

// stockEdit records what earlier imports have applied of an exported row's edit. It is zero if none has seen an edit.
type stockEdit struct {
	// difference is the file's stock less the exported one. applied is the part of it that moved stock.
	difference, applied int64
}

// stockStep is what a row does to the stock of its product.
type stockStep struct {
	delta int64
	// edit is to be stored for the exported row, unless it is nil.
	edit          *stockEdit
	stoppedAtZero bool
	ignored       bool
}

// step decides what a row does to a product that has this stock now. before is the row's stored edit.
func (rule StockRule) step(row *importRow, stock int64, before stockEdit) (stockStep, *apperr.Sentence) {
	switch {
	case !row.hasStock:
		return stockStep{}, nil
	case rule == KeepStock:
		return stockStep{ignored: row.stock != stock}, nil
	case rule == SetStock:
		step := stockStep{delta: row.stock - stock}
		// Record the edit as applied, so that a later import under ApplyEdits does not apply it again.
		if row.ref != nil && row.stock-row.ref.stock != before.difference {
			step.edit = &stockEdit{difference: row.stock - row.ref.stock, applied: row.stock - row.ref.stock}
		}
		return step, nil
	case row.ref != nil:
		return applyEdit(row.stock-row.ref.stock, stock, before)
	case row.stock != stock:
		return stockStep{}, apperr.Say("STOCK_DIFFERS",
			"is %d, but the product has %d; say which is meant, with --stock set (the file's) or --stock keep",
			row.stock, stock)
	default:
		return stockStep{}, nil
	}
}

// applyEdit moves the stock by the part of a difference that no earlier import of the row has applied.
func applyEdit(difference, stock int64, before stockEdit) (stockStep, *apperr.Sentence) {
	wanted := difference - before.applied
	switch {
	case difference == before.difference:
		return stockStep{}, nil
	case difference == 0:
		// Either the edit was taken back, or this is another copy of the export, which never had it.
		return stockStep{}, apperr.Say("STOCK_EDIT_UNDONE",
			"is as it was exported, but an edit of this row has been imported since; export again, "+
				"or say which is meant, with --stock set (the file's) or --stock keep")
	case wanted > 0 && wanted > maxStock-stock:
		return stockStep{}, apperr.Say("IMPORTED_STOCK_OVER_LIMIT", "would take the stock over the limit of 1,000,000,000")
	}
	delta := max(wanted, -stock)
	return stockStep{delta: delta, stoppedAtZero: delta != wanted, edit: &stockEdit{difference, before.applied + delta}}, nil
}
