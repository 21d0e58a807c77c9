package crawler

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/alert"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func (r *lockedRun) lockProduct(ctx context.Context, itemNo int64) (*catalog.Product, error) {
	if p := r.products[itemNo]; p != nil {
		return p, nil
	}
	p, err := catalog.Lock(ctx, r.tx, itemNo)
	return &p, err
}

func (r *lockedRun) storeDetail(ctx context.Context, task *Task, detail catalog.Detail) error {
	p, err := r.lockProduct(ctx, *task.ItemNo)
	if err != nil {
		return err
	}
	namesSeller := r.seller.HasLogin(detail.SellerLogin)
	if p.SellerID != r.SellerID {
		if err := r.settleClaim(ctx, task, p, namesSeller); err != nil || p.SellerID != r.SellerID {
			return err
		}
	}
	if detail.SellerLogin != "" && !namesSeller {
		return r.rejectForeign(ctx, task, fmt.Sprintf("the detail names another seller, %.100q", detail.SellerLogin))
	}
	return r.writer().StoreDetail(ctx, p, detail)
}

func (r *lockedRun) storeOptions(ctx context.Context, task *Task, options []catalog.Option) error {
	p, err := r.lockProduct(ctx, *task.ItemNo)
	if err != nil || p.SellerID != r.SellerID { // it has moved since this task was made
		return err
	}
	return r.writer().StoreOptions(ctx, p, options)
}

// countNotFound leaves the product as it is and the fetch due: the item may have been removed
// since the list was read, or the path may have moved. Only the list delists.
func countNotFound(ctx context.Context, r *lockedRun, task *Task) error {
	r.NotFound++
	if task.Type != DetailTask {
		return nil
	}
	p, err := r.lockProduct(ctx, *task.ItemNo)
	if err != nil || p.SellerID == r.SellerID {
		return err
	}
	return r.settleClaim(ctx, task, p, false)
}

// When a shop's list shows an item that is stored under another seller, the shop has a claim to it. The usual cause is
// a shop whose new login was registered as a new seller. The item's detail names its owner, and so settles the claim.

// noteClaim keeps the list's row until the detail is in.
func (r *lockedRun) noteClaim(ctx context.Context, item catalog.Item) error {
	return r.tx.Exec(ctx, "UPDATE crawl_sightings SET claim = ? WHERE run_id = ? AND item_no = ?",
		db.JSON(&item), r.ID, item.ItemNo)
}

// settleClaim takes over another seller's locked product if the claim is upheld, and otherwise rejects the item. With
// no claim it does nothing: the product has moved to that seller since the task was made.
func (r *lockedRun) settleClaim(ctx context.Context, task *Task, p *catalog.Product, upheld bool) error {
	claims, err := db.All(ctx, r.tx, func(item *catalog.Item) []any { return []any{db.JSON(item)} },
		"SELECT claim FROM crawl_sightings WHERE run_id = ? AND item_no = ? AND claim IS NOT NULL", r.ID, p.ItemNo)
	if err != nil || len(claims) == 0 {
		return err
	}
	if !upheld {
		return r.rejectForeign(ctx, task, fmt.Sprintf("the item is listed by seller %d", p.SellerID))
	}
	found, err := r.writer().StoreItem(ctx, p, claims[0])
	if err != nil {
		return err
	}
	if _, err := r.addTasks(ctx, []Task{{Type: OptionTask, ItemNo: task.ItemNo}}); err != nil {
		return err
	}
	return r.writer().Record(ctx, found)
}

func (r *lockedRun) rejectForeign(ctx context.Context, task *Task, reason string) error {
	r.listing.Foreign++
	return r.reject(ctx, RejectedItem{TaskID: task.ID, ItemNo: task.ItemNo, Reason: reason})
}

// adoptLeftovers finishes a change of login. If most of a seller's listed products have come over, it is
// the same shop, and those that no list shows any more belong here too.
func (r *lockedRun) adoptLeftovers(ctx context.Context) error {
	for _, former := range slices.Sorted(maps.Keys(r.listing.Adopted)) {
		left, err := catalog.Count(ctx, r.tx, catalog.ListedBy(former))
		if err != nil {
			return err
		}
		if left >= r.listing.Adopted[former] {
			continue
		}
		rest := db.Filter{}.And("seller_id = ?", former).And("NOT "+sighted, r.ID)
		if err := r.writer().AdoptAll(ctx, rest); err != nil {
			return err
		}
		ofFormer := Run{SellerID: former}
		if err := alert.Resolve(ctx, r.tx, ofFormer.cause(causeEmpty), ofFormer.cause(causeFailing)); err != nil {
			return err
		}
	}
	return nil
}
