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
			found = append(found, w.about(&gone[i], gone[i].delist())...)
		}
		err := w.Tx.Exec(ctx, "UPDATE crawl_products SET status = ?, updated_at = ?, absences = NULL WHERE item_no IN (?)",
			Delisted, w.Tx.Now(), numbersOf(gone))
		if err != nil {
			return err
		}
		return w.Record(ctx, found)
	})
}

// MarkMissed flags the matching products, and no others of the seller, as missing from the list but not yet delisted.
func (w Writer) MarkMissed(ctx context.Context, filter db.Filter) error {
	err := w.Tx.Exec(ctx, "UPDATE crawl_products SET missed = FALSE WHERE seller_id = ? AND missed = TRUE", w.SellerID)
	if err != nil {
		return err
	}
	return w.Tx.Exec(ctx, "UPDATE crawl_products SET missed = TRUE"+filter.Where(), filter.Args()...)
}

// EraseAbsent judges the values that the run found absent. Call it when every task has ended, since only then is it
// known how the other items fared.
func (w Writer) EraseAbsent(ctx context.Context, seen Coverage) error {
	lacksSome := func(t fieldTally) bool { return t.Absent+t.Ended > 0 }
	if !slices.ContainsFunc(slices.Collect(maps.Values(w.Tally.Fields)), lacksSome) {
		return nil
	}
	return w.walkLocked(ctx, products, ListedBy(w.SellerID).And("absences IS NOT NULL"), func(some []Product) error {
		for _, p := range some {
			before := p.clone()
			found := w.judgeAbsences(&p, seen)
			save := saveAbsences
			if !p.hasValuesOf(before) {
				p.UpdatedAt, save = w.Tx.Now(), saveErased
			}
			if err := save(ctx, w.Tx, &p); err != nil {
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

// adopt makes a product the seller's, with its history. The caller saves it.
func (w Writer) adopt(ctx context.Context, p *Product) error {
	if w.Tally.Adopted == nil {
		w.Tally.Adopted = map[int64]int{}
	}
	w.Tally.Adopted[p.SellerID]++
	p.SellerID = w.SellerID
	return w.Tx.Exec(ctx, "UPDATE crawl_changes SET seller_id = ? WHERE item_no = ?", w.SellerID, p.ItemNo)
}

// AdoptAll makes the matching products the seller's, with their history.
func (w Writer) AdoptAll(ctx context.Context, filter db.Filter) error {
	return w.walkLocked(ctx, listedProducts, filter, func(some []Product) error {
		numbers := numbersOf(some)
		err := w.Tx.Exec(ctx, "UPDATE crawl_changes SET seller_id = ? WHERE item_no IN (?)", w.SellerID, numbers)
		if err != nil {
			return err
		}
		return w.Tx.Exec(ctx, "UPDATE crawl_products SET seller_id = ?, updated_at = ? WHERE item_no IN (?)",
			w.SellerID, w.Tx.Now(), numbers)
	})
}

// DeleteSome removes a few of a seller's products, with their history, and reports whether there were any.
func DeleteSome(ctx context.Context, tx *db.Tx, sellerID int64) (bool, error) {
	const batch = 256
	some, err := db.Values[int64](ctx, tx,
		"SELECT item_no FROM crawl_products WHERE seller_id = ? ORDER BY item_no LIMIT ? FOR UPDATE", sellerID, batch)
	if err != nil || len(some) == 0 {
		return false, err
	}
	for _, table := range []string{"crawl_changes", "crawl_match_keys", "crawl_products"} {
		if err := tx.Exec(ctx, "DELETE FROM "+table+" WHERE item_no IN (?)", db.List[int64](some)); err != nil {
			return false, err
		}
	}
	return true, nil
}
