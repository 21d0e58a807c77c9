package crawler

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

// noteSightings records which item numbers a page showed, and counts those that are new to this reading. For those that
// the run has seen before, it returns whether they were readable then, so that each item is stored once.
func (r *lockedRun) noteSightings(ctx context.Context, readable map[int64]bool,
) (earlier map[int64]bool, newToReading int, err error) {
	type sighting struct {
		itemNo           int64
		readable, reread bool
	}
	earlier, newToReading = map[int64]bool{}, len(readable)
	for numbers := range slices.Chunk(slices.Sorted(maps.Keys(readable)), batchSize) {
		found, err := db.All(ctx, r.tx, func(s *sighting) []any { return []any{&s.itemNo, &s.readable, &s.reread} },
			"SELECT item_no, readable, reread FROM crawl_sightings WHERE run_id = ? AND item_no IN (?)",
			r.ID, db.List[int64](numbers))
		if err != nil {
			return nil, 0, err
		}
		for _, s := range found {
			earlier[s.itemNo] = s.readable
			if s.reread == r.listing.Rereading {
				newToReading--
			}
		}
		rows := make([][]any, len(numbers))
		for i, number := range numbers {
			rows[i] = []any{r.ID, number, readable[number] || earlier[number], r.listing.Rereading}
		}
		err = r.tx.UpsertRows(ctx, "crawl_sightings (run_id, item_no, readable, reread)", rows,
			db.Upsert{Key: "run_id, item_no", Set: "readable = excluded.readable, reread = excluded.reread"})
		if err != nil {
			return nil, 0, err
		}
	}
	return earlier, newToReading, nil
}

// sighted is the condition that a page of the run with that id has shown a product.
const sighted = "EXISTS (SELECT 1 FROM crawl_sightings s WHERE s.run_id = ? AND s.item_no = crawl_products.item_no)"

// hasLivePage is the condition that a page which is not known to be gone has shown a product.
const hasLivePage = `EXISTS (SELECT 1 FROM crawl_pages g
	WHERE g.item_no = crawl_products.item_no AND g.state IN ('PRODUCT', 'TWIN'))`

// seen narrows a filter to the products that the shop still shows, as far as this run knows.
func (r *Run) seen(products db.Filter) db.Filter {
	if r.listing.Sitemaps != nil {
		return products.And(hasLivePage)
	}
	return products.And(sighted, r.ID)
}

// unseen selects the seller's other listed products.
func (r *Run) unseen() db.Filter {
	if r.listing.Sitemaps != nil {
		return catalog.ListedBy(r.SellerID).And("NOT " + hasLivePage)
	}
	return catalog.ListedBy(r.SellerID).And("NOT "+sighted, r.ID)
}
