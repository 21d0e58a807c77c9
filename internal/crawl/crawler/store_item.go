package crawler

import (
	"context"
	"fmt"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
)

func (r *lockedRun) storeDetail(ctx context.Context, task *Task, detail mustit.Detail) error {
	seller, err := findSeller(ctx, r.tx, r.SellerID)
	if err != nil {
		return err
	}
	p, err := lockProduct(ctx, r.tx, task)
	if err != nil {
		return err
	}
	namesSeller := seller.isLogin(detail.SellerLogin)
	if p.SellerID != r.SellerID {
		if err := r.settleClaim(ctx, task, &p, namesSeller); err != nil || p.SellerID != r.SellerID {
			return err
		}
	}
	if detail.SellerLogin != "" && !namesSeller {
		return r.rejectForeign(ctx, task, fmt.Sprintf("the detail names another seller, %.100q", detail.SellerLogin))
	}

	var told Product
	told.copyDetail(detail)
	r.listing.Details++
	r.noteAbsences(&p, &told, detailFields)
	before := p.clone()
	found := p.takeDetail(detail)
	p.DetailCheckedAt = new(r.tx.Now())
	if !p.hasValuesOf(before) {
		p.UpdatedAt = r.tx.Now()
	}
	if err := saveDetail(ctx, r.tx, &p); err != nil {
		return err
	}
	return r.recordChanges(ctx, found)
}

func (r *lockedRun) storeOptions(ctx context.Context, task *Task, options []mustit.Option) error {
	p, err := lockProduct(ctx, r.tx, task)
	if err != nil || p.SellerID != r.SellerID { // it has moved since this task was made
		return err
	}
	soldOut, err := r.wasSoldOut(ctx, &p)
	if err != nil {
		return err
	}
	before := p.clone()
	found := p.takeOptions(options, soldOut, r.tx.Now())
	if !p.hasValuesOf(before) {
		p.UpdatedAt = r.tx.Now()
	}
	if err := saveOptions(ctx, r.tx, &p); err != nil {
		return err
	}
	return r.recordChanges(ctx, found)
}

// wasSoldOut reports whether an item was sold out as a whole before this run, whose detail may come before
// or after the options. It matters only where no known option is in stock.
func (r *lockedRun) wasSoldOut(ctx context.Context, p *Product) (bool, error) {
	switch {
	case p.SoldOut == nil || len(p.Options) == 0 || slices.ContainsFunc(p.Options, inStock):
		return false, nil
	case *p.SoldOut:
		return true, nil
	}
	return db.Value[bool](ctx, r.tx,
		"SELECT EXISTS (SELECT 1 FROM crawl_changes WHERE item_no = ? AND run_id = ? AND field = 'soldOut')", p.ItemNo, r.ID)
}

// countNotFound leaves the product as it is and the fetch owed: the item may have been removed
// since the list was read, or the path may have moved. Only the list delists.
func countNotFound(ctx context.Context, r *lockedRun, task *Task) error {
	r.NotFound++
	if task.Type != DetailTask {
		return nil
	}
	p, err := lockProduct(ctx, r.tx, task)
	if err != nil || p.SellerID == r.SellerID {
		return err
	}
	return r.settleClaim(ctx, task, &p, false)
}

func lockProduct(ctx context.Context, tx *db.Tx, task *Task) (Product, error) {
	p, err := products.One(ctx, tx, "WHERE item_no = ? FOR UPDATE", task.ItemNo)
	if err != nil {
		return p, fmt.Errorf("product %d: %w", *task.ItemNo, err)
	}
	return p, nil
}
