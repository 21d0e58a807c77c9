package product

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func findImported(ctx context.Context, q db.Querier, storeID string, rows []*importRow) (storeProducts, error) {
	found := storeProducts{byID: map[string]Product{}, bySKU: map[string]Product{}}
	var ids, skus db.List[string]
	for _, row := range rows {
		if row.ref != nil {
			ids = append(ids, row.ref.productID)
		}
	}
	exported, err := products.All(ctx, q, "WHERE id IN (?)", ids)
	if err == nil {
		err = addDescriptionsFor(ctx, q, rows, exported)
	}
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
	others, err := products.All(ctx, q, "WHERE store_id = ? AND sku IN (?) AND "+notStaged, storeID, skus)
	if err == nil {
		err = addDescriptionsFor(ctx, q, rows, others)
	}
	for _, p := range others {
		found.bySKU[*p.SKU] = p
	}
	return found, err
}

// addDescriptionsFor reads descriptions only for a file that has them. Any other neither compares nor saves them.
func addDescriptionsFor(ctx context.Context, q db.Querier, rows []*importRow, some []Product) error {
	if rows[0].details == nil || !rows[0].details.present[descriptionCell] {
		return nil
	}
	return addDescriptions(ctx, q, some)
}

func skusWithLeadingZero(ctx context.Context, q db.Querier, storeID string) ([]string, error) {
	return db.Values[string](ctx, q,
		"SELECT sku FROM products WHERE store_id = ? AND sku LIKE '0%' AND "+notStaged, storeID)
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
