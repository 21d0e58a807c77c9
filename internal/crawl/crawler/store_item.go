package crawler

import (
	"context"
	"fmt"

	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
)

func (r *lockedRun) storeDetail(ctx context.Context, task *Task, detail catalog.Detail) error {
	seller, err := sellers.Find(ctx, r.tx, r.SellerID)
	if err != nil {
		return err
	}
	p, err := catalog.Lock(ctx, r.tx, *task.ItemNo)
	if err != nil {
		return err
	}
	namesSeller := seller.HasLogin(detail.SellerLogin)
	if p.SellerID != r.SellerID {
		if err := r.settleClaim(ctx, task, &p, namesSeller); err != nil || p.SellerID != r.SellerID {
			return err
		}
	}
	if detail.SellerLogin != "" && !namesSeller {
		return r.rejectForeign(ctx, task, fmt.Sprintf("the detail names another seller, %.100q", detail.SellerLogin))
	}

	return r.catalog().StoreDetail(ctx, p, detail)
}

func (r *lockedRun) storeOptions(ctx context.Context, task *Task, options []catalog.Option) error {
	p, err := catalog.Lock(ctx, r.tx, *task.ItemNo)
	if err != nil || p.SellerID != r.SellerID { // it has moved since this task was made
		return err
	}
	return r.catalog().StoreOptions(ctx, p, options)
}

// countNotFound leaves the product as it is and the fetch owed: the item may have been removed
// since the list was read, or the path may have moved. Only the list delists.
func countNotFound(ctx context.Context, r *lockedRun, task *Task) error {
	r.NotFound++
	if task.Type != DetailTask {
		return nil
	}
	p, err := catalog.Lock(ctx, r.tx, *task.ItemNo)
	if err != nil || p.SellerID == r.SellerID {
		return err
	}
	return r.settleClaim(ctx, task, &p, false)
}
