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
	missing, err := db.Value[bool](ctx, r.tx, "SELECT EXISTS (SELECT 1 FROM crawl_products"+r.unseen().Where()+")", r.unseen().Args()...)
	if err != nil {
		return err
	}
	if err := r.judgeEmptyShop(ctx, missing); err != nil || !missing || !r.listing.provesAbsence() {
		return err
	}
	if r.listing.needsRereading() {
		return r.addPages(ctx, r.listing.reread())
	}
	return r.delistUnseen(ctx)
}

// judgeEmptyShop believes that a known shop lists nothing only the second time running.
func (r *lockedRun) judgeEmptyShop(ctx context.Context, productsMissing bool) error {
	if r.listing.Count > 0 {
		return alert.Resolve(ctx, r.tx, r.cause(causeEmpty))
	}
	seller, err := findSeller(ctx, r.tx, r.SellerID)
	if err != nil || !productsMissing {
		return err
	}
	if seller.listedNothing {
		return alert.Raise(ctx, r.tx, r.cause(causeEmpty), alert.High,
			"%s listed nothing in two runs in a row, so all its products were delisted (run %s).", seller.Login, r.ID)
	}
	r.listing.Doubted = true
	return alert.Raise(ctx, r.tx, r.cause(causeEmpty), alert.High,
		"%s suddenly lists nothing (run %s). Its products are delisted if the next run agrees.", seller.Login, r.ID)
}

func (r *lockedRun) delistUnseen(ctx context.Context) error {
	return db.Walk(ctx, r.tx, listedProducts, r.unseen(), "item_no", itemNo, func(gone []Product) error {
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
