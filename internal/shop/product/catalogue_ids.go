package product

import (
	"context"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// idsPerPage makes each page a sitemap of about 1 MB.
const idsPerPage = 10_000

type idsQuery struct {
	Page int `query:"page" minimum:"0" maximum:"2147483647" doc:"From 0. A page has 10,000."`
}

// itemIDs returns the first product of each item of the catalogue, the oldest first.
func (s *Service) itemIDs(ctx context.Context, in *idsQuery) (db.Page[string], error) {
	const listed = onSale + " AND " + notStaged
	firsts := db.Source[string]{
		Columns: "id", Fields: func(id *string) []any { return []any{id} },
		From: `(SELECT id FROM products WHERE ` + listed + ` AND group_name IS NULL UNION ALL
			SELECT MIN(id) FROM products WHERE ` + listed + ` AND group_name IS NOT NULL GROUP BY store_id, group_name) firsts`,
	}
	return firsts.Page(ctx, s.db, db.Filter{}, "id", db.Paging{Page: in.Page, Size: idsPerPage})
}
