package crawl

import (
	"context"
	"fmt"
	"reflect"

	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/db"
)

func (r *lockedRun) storeDetail(ctx context.Context, task *Task, detail mustit.Detail) error {
	seller, err := findSeller(ctx, r.tx, r.SellerID)
	if err != nil {
		return err
	}
	if detail.SellerLogin != "" && !seller.isLogin(detail.SellerLogin) {
		reason := fmt.Sprintf("the detail names another seller, %.100q", detail.SellerLogin)
		if err := r.reject(ctx, RejectedItem{TaskID: task.ID, ItemNo: task.ItemNo, Reason: reason}); err != nil {
			return err
		}
		// It counts as checked, since the next run would only get the same answer.
		return r.updateProduct(ctx, task, func(*Product) []Change { return nil }, saveDetail)
	}
	return r.updateProduct(ctx, task, func(p *Product) []Change { return p.takeDetail(detail) }, saveDetail)
}

func (r *lockedRun) storeOptions(ctx context.Context, task *Task, options []mustit.Option) error {
	return r.updateProduct(ctx, task, func(p *Product) []Change { return p.takeOptions(options) }, saveOptions)
}

// countNotFound leaves the product as it is and the fetch owed: the item may have been removed
// since the list was read, or the path may have moved. Only the list delists.
func countNotFound(_ context.Context, r *lockedRun, _ *Task) error {
	r.NotFound++
	return nil
}

func (r *lockedRun) updateProduct(ctx context.Context, task *Task, take func(*Product) []Change, save func(context.Context, *db.Tx, *Product) error) error {
	p, err := products.One(ctx, r.tx, "WHERE item_no = ? FOR UPDATE", task.ItemNo)
	if err != nil {
		return fmt.Errorf("product %d: %w", *task.ItemNo, err)
	}
	if p.SellerID != r.SellerID { // it has moved since this task was made
		return nil
	}
	before := p
	found := take(&p)
	if !reflect.DeepEqual(before, p) {
		p.UpdatedAt = r.tx.Now()
	}
	if err := save(ctx, r.tx, &p); err != nil {
		return err
	}
	return r.recordChanges(ctx, found)
}
