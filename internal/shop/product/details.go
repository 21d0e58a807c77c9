package product

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/shop/event"
)

func idsOfProducts(some []Product) db.List[string] {
	return event.IDs(some, func(p Product) string { return p.ID })
}

// addDetails fills in what is kept outside a product's row.
func addDetails(ctx context.Context, q db.Querier, some []Product) error {
	if err := addDescriptions(ctx, q, some); err != nil {
		return err
	}
	return addPictures(ctx, q, some)
}

func withDetails(ctx context.Context, q db.Querier, p Product) (Product, error) {
	one := []Product{p}
	err := addDetails(ctx, q, one)
	return one[0], err
}

func addDescriptions(ctx context.Context, q db.Querier, some []Product) error {
	if len(some) == 0 {
		return nil
	}
	descriptions, err := db.Pairs[string, string](ctx, q,
		"SELECT product_id, description FROM product_descriptions WHERE product_id IN (?)", idsOfProducts(some))
	for i := range some {
		some[i].Description = descriptions[some[i].ID]
	}
	return err
}

func saveDescriptions(ctx context.Context, tx *db.Tx, some ...Product) error {
	rows := make([][]any, len(some))
	for i, p := range some {
		rows[i] = []any{p.ID, p.Description}
	}
	return tx.UpsertRows(ctx, "product_descriptions (product_id, description)", rows,
		db.Upsert{Key: "product_id", Set: "description = excluded.description"})
}
