package crawl

import (
	"context"

	"github.com/pabal-dev/pabal/internal/alert"
	"github.com/pabal-dev/pabal/internal/db"
)

// endRound runs when no page is outstanding: it reads on, or draws the listing's conclusions.
func (r *lockedRun) endRound(ctx context.Context) error {
	if pages := r.listing.more(r.options.MaxPasses); len(pages) > 0 {
		return r.addPages(ctx, pages)
	}
	if r.RetryOfTaskID != nil || r.listing.Pass == 0 {
		return nil
	}
	if err := r.doubtEmptyShop(ctx); err != nil || !r.listing.provesAbsence() {
		return err
	}
	return r.delistUnseen(ctx)
}

// doubtEmptyShop believes that a known shop lists nothing only the second time running.
func (r *lockedRun) doubtEmptyShop(ctx context.Context) error {
	seller, err := findSeller(ctx, r.tx, r.SellerID)
	if err != nil {
		return err
	}
	if r.listing.Count == 0 && !seller.listedNothing {
		r.listing.Doubted, err = db.Value[bool](ctx, r.tx, "SELECT EXISTS (SELECT 1 FROM crawl_products WHERE seller_id = ? AND status = ?)", seller.ID, Listed)
		if err != nil {
			return err
		}
	}
	switch {
	case r.listing.Doubted:
		return alert.Raise(ctx, r.tx, r.cause(causeEmpty), alert.High,
			"%s suddenly lists nothing (run %s). Its products are delisted if the next run agrees.", seller.Login, r.ID)
	case r.listing.Count > 0:
		return alert.Resolve(ctx, r.tx, r.cause(causeEmpty))
	}
	return nil
}

func (r *lockedRun) delistUnseen(ctx context.Context) error {
	unseen := db.Filter{}.And("seller_id = ? AND status = ?", r.SellerID, Listed).
		And("NOT EXISTS (SELECT 1 FROM crawl_sightings s WHERE s.run_id = ? AND s.item_no = crawl_products.item_no)", r.ID)
	return db.Walk(ctx, r.tx, listedProducts, unseen, "item_no", itemNo, func(gone []Product) error {
		var found []Change
		numbers := make(db.List[int64], len(gone))
		for i := range gone {
			numbers[i], found = gone[i].ItemNo, append(found, gone[i].delist()...)
		}
		if err := r.tx.Exec(ctx, "UPDATE crawl_products SET status = ?, updated_at = ? WHERE item_no IN (?)", Delisted, r.tx.Now(), numbers); err != nil {
			return err
		}
		return r.recordChanges(ctx, found)
	})
}
