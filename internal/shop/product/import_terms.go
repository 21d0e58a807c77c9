package product

import (
	"cmp"
	"strconv"
	"strings"
	"unicode"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/text"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

// The optional columns that describe a product, as indexes of details.
const (
	descriptionCell = iota
	categoryCell
	groupCell
	optionsCell
	limitCell
	detailCount
)

var detailColumns = [detailCount]string{"description", "category", "group", "options", "maxPerCustomer"}

// details holds those columns as an export writes them, so that one rule serves them all.
type details [detailCount]string

func detailsOf(p Product) details {
	cells := details{p.Description, valueOf(p.Category), valueOf(p.Group), p.Options.cell()}
	if p.MaxPerCustomer != nil {
		cells[limitCell] = strconv.FormatInt(*p.MaxPerCustomer, 10)
	}
	return cells
}

// terms are what a row can change in a product, besides its stock.
type terms struct {
	name    string
	price   int64
	status  event.ProductStatus
	details details
}

func termsOf(p Product) terms { return terms{p.Name, p.Price, p.Status, detailsOf(p)} }

// appliedTo returns p with these terms. Their cells have been checked, so they parse.
func (t terms) appliedTo(p Product) Product {
	p.Name, p.Price, p.Status, p.Description = t.name, t.price, t.status, t.details[descriptionCell]
	p.Category, p.Group = db.NullIfZero(t.details[categoryCell]), db.NullIfZero(t.details[groupCell])
	p.Options, _ = parseVariant(t.details[optionsCell])
	limit, _ := strconv.ParseInt(cmp.Or(t.details[limitCell], "0"), 10, 64)
	p.MaxPerCustomer = db.NullIfZero(limit)
	return p
}

// exportedDetails returns the digests of what the row showed, or nil if it is not from an export with those columns.
func (row *importRow) exportedDetails() *detailDigests {
	if row.ref == nil {
		return nil
	}
	return row.ref.details
}

// takesStatus reports whether the row's status counts for p. In a file that is not an export the column may mean
// anything, so there it can neither withdraw a product nor bring one back.
func (row *importRow) takesStatus(p Product) bool {
	return row.status != "" && (row.ref != nil || p.Version == 0 || p.Status == event.Drafted)
}

// shows returns the terms that are written in the row, and p's where it says nothing. An empty cell says nothing,
// unless the export had filled it. For a new product, p has the version 0.
func (row *importRow) shows(p Product) terms {
	shown := terms{row.name, row.price, p.Status, detailsOf(p)}
	if row.takesStatus(p) {
		shown.status = row.status
	}
	if row.details == nil {
		return shown
	}
	for i, cell := range row.details.cells {
		if row.details.filled[i] || (row.details.present[i] && row.exportedDetails() != nil) {
			shown.details[i] = cell
		}
	}
	return shown
}

// wants returns the terms that p should have after the import. A cell that was not edited since the export changes
// nothing, so that an old export cannot undo a later change.
func (row *importRow) wants(p Product) terms {
	wanted := row.shows(p)
	if row.ref == nil {
		return wanted
	}
	if digest(wanted.name) == row.ref.name {
		wanted.name = p.Name
	}
	if wanted.price == row.ref.price {
		wanted.price = p.Price
	}
	if wanted.status == row.ref.status {
		wanted.status = p.Status
	}
	if exported := row.ref.details; exported != nil {
		for i, now := range detailsOf(p) {
			if digest(wanted.details[i]) == exported.Cells[i] {
				wanted.details[i] = now
			}
		}
	}
	return wanted
}

func (row *importRow) edits(p Product) bool { return row.wants(p) != termsOf(p) }

// asNew returns the product that the row adds to a store, with no id and no stock yet.
func (row *importRow) asNew(storeID string) Product {
	p := Product{StoreID: storeID, SKU: &row.sku, Status: event.Selling}
	return row.shows(p).appliedTo(p)
}

// lostCharacters returns the first column that was saved in an encoding such as CP949, which writes ? for what it lacks,
// and what p has there. The column is "" if there is none.
func (row *importRow) lostCharacters(p Product) (column, has string) {
	wanted := row.wants(p)
	if losesCharacters(p.Name, wanted.name) {
		return "name", p.Name
	}
	for i, now := range detailsOf(p) {
		if losesCharacters(now, wanted.details[i]) {
			return detailColumns[i], text.Excerpt(now, maxNameLength)
		}
	}
	return "", ""
}

// losesCharacters counts missing Hangul only if the cell has "??", since new text may well end in one question mark.
func losesCharacters(stored, cell string) bool {
	return strings.Count(cell, "?") > strings.Count(stored, "?") && strings.ContainsFunc(stored, func(r rune) bool {
		return r > unicode.MaxASCII && !strings.ContainsRune(cell, r) &&
			(!unicode.Is(unicode.Hangul, r) || strings.Contains(cell, "??"))
	})
}
