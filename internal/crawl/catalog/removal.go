package catalog

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// Delist marks the matching products as gone from the shop.
func (w Writer) Delist(ctx context.Context, filter db.Filter) error {
	return w.walkLocked(ctx, listedProducts, filter, func(gone []Product) error {
		var found []Change
		for i := range gone {
			found = append(found, gone[i].delist()...)
		}
		err := w.Tx.Exec(ctx, "UPDATE crawl_products SET status = ?, updated_at = ?, absences = NULL WHERE item_no IN (?)",
			Delisted, w.Tx.Now(), numbersOf(gone))
		if err != nil {
			return err
		}
		return w.Record(ctx, found)
	})
}

// MarkMissed sets the column missed on the matching products, and clears it on the seller's others.
func (w Writer) MarkMissed(ctx context.Context, filter db.Filter) error {
	if err := w.Tx.Exec(ctx, "UPDATE crawl_products SET missed = FALSE WHERE seller_id = ? AND missed = TRUE", w.SellerID); err != nil {
		return err
	}
	return w.Tx.Exec(ctx, "UPDATE crawl_products SET missed = TRUE"+filter.Where(), filter.Args()...)
}

// EraseAbsent judges the values that the run found absent. Call it when every task has ended, since only then is it
// known how the other items fared.
func (w Writer) EraseAbsent(ctx context.Context, seen Coverage) error {
	if !slices.ContainsFunc(slices.Collect(maps.Values(w.Tally.Fields)), func(t fieldTally) bool { return t.Absent > 0 }) {
		return nil
	}
	return w.walkLocked(ctx, products, ListedBy(w.SellerID).And("absences IS NOT NULL"), func(some []Product) error {
		for _, p := range some {
			before := p.clone()
			found := w.judgeAbsences(&p, seen)
			if !p.hasValuesOf(before) {
				p.UpdatedAt = w.Tx.Now()
				if err := saveErased(ctx, w.Tx, &p); err != nil {
					return err
				}
			} else if err := saveAbsences(ctx, w.Tx, &p); err != nil {
				return err
			}
			if err := w.Record(ctx, found); err != nil {
				return err
			}
		}
		return nil
	})
}

// saveErased stores every field that can become null, and keeps the times of the last fetches.
func saveErased(ctx context.Context, tx *db.Tx, p *Product) error {
	if err := saveListed(ctx, tx, p); err != nil {
		return err
	}
	return saveDetail(ctx, tx, p)
}
