package crawler

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

// eraseAbsent judges the values that the run found absent. It runs when every task has ended, since
// only then is it known how the other items fared.
func (r *lockedRun) eraseAbsent(ctx context.Context) error {
	anyAbsent := slices.ContainsFunc(slices.Collect(maps.Values(r.listing.Fields)), func(t fieldTally) bool { return t.Absent > 0 })
	if !anyAbsent || r.RetryOfTaskID != nil {
		return nil
	}
	lacking := db.Filter{}.And("seller_id = ? AND status = ? AND absences IS NOT NULL", r.SellerID, Listed)
	return r.walkLocked(ctx, products, lacking, func(some []Product) error {
		for _, p := range some {
			before := p.clone()
			found := r.judgeAbsences(&p)
			if !p.hasValuesOf(before) {
				p.UpdatedAt = r.tx.Now()
				if err := saveErased(ctx, r.tx, &p); err != nil {
					return err
				}
			} else if err := saveAbsences(ctx, r.tx, &p); err != nil {
				return err
			}
			if err := r.recordChanges(ctx, found); err != nil {
				return err
			}
		}
		return nil
	})
}

func saveAbsences(ctx context.Context, tx *db.Tx, p *Product) error {
	return tx.Exec(ctx, "UPDATE crawl_products SET absences = ? WHERE item_no = ?", jsonOrNull(p.absences), p.ItemNo)
}

// saveErased stores every field that can become null, and keeps the times of the last fetches.
func saveErased(ctx context.Context, tx *db.Tx, p *Product) error {
	if err := saveListed(ctx, tx, p); err != nil {
		return err
	}
	return saveDetail(ctx, tx, p)
}

// jsonOrNull stores an empty map as NULL, so that a query can find the others.
func jsonOrNull[V any](values map[string]V) any {
	if len(values) == 0 {
		return nil
	}
	return db.JSON(&values)
}
