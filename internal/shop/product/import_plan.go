package product

import (
	"context"
	"slices"
	"strings"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// importPlan is what a file changes in a store.
type importPlan struct {
	storeID, userID string
	rule            StockRule
	file            sheet.File
	table           *sheet.Table
	added, updated  []*importRow
	variants        variantMoves
	// staged is "" unless the new products are stored ahead of the import's transaction.
	staged idPrefix
	// statusIgnored means that some row has a status which was not taken.
	statusIgnored bool
	// expected counts every row of an existing product, as it was when compared. settled counts only those that need no
	// writing; saving starts from it and counts the updated rows again.
	expected, settled ImportCounts
}

func (plan *importPlan) compare(ctx context.Context, q db.Querier, rows []*importRow) error {
	done := 0
	for some := range slices.Chunk(rows, importedAtOnce) {
		found, err := findImported(ctx, q, plan.storeID, some)
		if err != nil {
			return err
		}
		edits, err := storedEdits(ctx, q, some)
		if err != nil {
			return err
		}
		for _, row := range some {
			plan.place(row, found, edits)
		}
		done += len(some)
		plan.file.Report("comparing", done, len(rows))
	}
	if err := plan.refuseLostZeros(ctx, q, rows); err != nil {
		return err
	}
	if err := plan.refuseRepeatedVariants(ctx, q); err != nil {
		return err
	}
	return plan.table.Err()
}

// storeProducts are those of a store's products that some rows may stand for.
type storeProducts struct{ byID, bySKU map[string]Product }

// match returns the product that a row stands for. An exported row names its product, whatever Excel did to its sku.
func (found storeProducts) match(row *importRow) (p Product, exists bool) {
	if row.ref != nil {
		if p, exists = found.byID[row.ref.productID]; exists {
			return p, true
		}
		row.ref = nil
	}
	p, exists = found.bySKU[row.sku]
	return p, exists
}

func (plan *importPlan) place(row *importRow, found storeProducts, edits stockEdits) {
	p, exists := found.match(row)
	plan.noteIgnored(row, p)
	var damagedColumn, undamaged string
	if exists {
		damagedColumn, undamaged = row.lostCharacters(p)
	}
	switch sku := valueOf(p.SKU); {
	case !exists && row.skuSpoilt:
		plan.table.Refuse(row.number, "sku", apperr.Say("SKU_SPOILT",
			"Excel has made this a shortened number or a date; export as xlsx, which keeps it as text"))
	case !exists && row.sku == "":
		plan.table.Refuse(row.number, "sku", apperr.Say("CELL_EMPTY", "is empty"))
	case !exists && !row.hasStock:
		plan.table.Refuse(row.number, "stock", apperr.Say("NEW_SKU_WITHOUT_STOCK",
			"a new sku needs its stock (or 재고); write 0 for none"))
	case !exists:
		plan.added = append(plan.added, row)
		if row.details != nil {
			plan.variants.note(row, Product{}, row.asNew(plan.storeID))
		}
	case !row.skuSpoilt && row.sku != sku && row.sku != withoutLeadingZeros(sku):
		plan.table.Refuse(row.number, "sku", apperr.Say("SKU_NOT_AS_EXPORTED",
			"the exported product has the sku %q, which an import does not change; "+
				"if Excel has rewritten it, export as xlsx; to add a product, empty the row's exportRef", sku))
	case damagedColumn != "":
		plan.table.Refuse(row.number, damagedColumn, apperr.Say("NAME_LOST_CHARACTERS",
			"has ? where %q has characters that the file's encoding lacks; export again, and save as CSV UTF-8 or xlsx",
			undamaged))
	default:
		row.productID, row.sku = p.ID, sku
		plan.placeUpdate(row, p, edits.of(row))
	}
}

func (plan *importPlan) noteIgnored(row *importRow, p Product) {
	plan.statusIgnored = plan.statusIgnored || (row.hasStatus && !row.takesStatus(p))
	if row.details != nil && row.details.namesPictures &&
		(row.exportedDetails() == nil || row.exportedDetails().Pictures != row.details.pictures) {
		plan.expected.PicturesIgnored++
		plan.settled.PicturesIgnored++
	}
}

func (plan *importPlan) placeUpdate(row *importRow, p Product, before stockEdit) {
	switch step, why := plan.rule.step(row, p.Stock, before); {
	case why != nil:
		plan.table.Refuse(row.number, "stock", why)
	case row.edits(p) || step.delta != 0 || step.edit != nil:
		if plan.rule == ApplyEdits && row.ref == nil {
			row.hasStock = false // it matches now; a sale before the commit must not turn that into an error
		}
		plan.updated = append(plan.updated, row)
		if row.details != nil {
			plan.variants.note(row, p, row.wants(p).appliedTo(p))
		}
		plan.expected.count(row, p, step)
	default:
		plan.expected.count(row, p, step)
		plan.settled.count(row, p, step)
	}
}

// refuseLostZeros refuses the new sku 7 in a store that has 007, since Excel drops the zeros when it opens a CSV. A
// file that lists both skus is accepted.
func (plan *importPlan) refuseLostZeros(ctx context.Context, q db.Querier, rows []*importRow) error {
	if !slices.ContainsFunc(plan.added, func(row *importRow) bool { return isDigits(row.sku) }) {
		return nil
	}
	skus, err := skusWithLeadingZero(ctx, q, plan.storeID)
	padded := make(map[string]string, len(skus))
	for _, sku := range skus {
		if bare := withoutLeadingZeros(sku); bare != sku {
			padded[bare] = sku
		}
	}
	for _, row := range rows {
		if bare := withoutLeadingZeros(row.sku); bare != row.sku {
			delete(padded, bare)
		}
	}
	for _, row := range plan.added {
		if sku, lost := padded[row.sku]; lost {
			plan.table.Refuse(row.number, "sku", apperr.Say("SKU_LOST_ZEROS",
				"the store has %q, and Excel may have dropped its zeros; format the column as Text and type them again, "+
					"or list both skus if this is another product", sku))
		}
	}
	return err
}

func isDigits(sku string) bool { return sku != "" && strings.Trim(sku, "0123456789") == "" }

// withoutLeadingZeros returns a sku of digits as Excel writes that number, and any other as it is.
func withoutLeadingZeros(sku string) string {
	if !isDigits(sku) {
		return sku
	}
	last := len(sku) - 1
	return strings.TrimLeft(sku[:last], "0") + sku[last:]
}
