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

// A list that shows another seller's item claims it. The usual cause is a shop whose new login was
// registered as a new seller. The item's detail names its owner, so it settles the claim.

// noteClaim keeps the list's row until the detail is in.
func (r *lockedRun) noteClaim(ctx context.Context, item catalog.Item) error {
	return r.tx.Exec(ctx, "UPDATE crawl_sightings SET claim = ? WHERE run_id = ? AND item_no = ?", db.JSON(&item), r.ID, item.ItemNo)
}

// settleClaim takes over a locked product of another seller if the detail names this run's, and
// otherwise sets it aside. It does nothing if there is no claim: the product has left since the task was made.
func (r *lockedRun) settleClaim(ctx context.Context, task *Task, p *catalog.Product, upheld bool) error {
	claims, err := db.All(ctx, r.tx, func(item *catalog.Item) []any { return []any{db.JSON(item)} },
		"SELECT claim FROM crawl_sightings WHERE run_id = ? AND item_no = ? AND claim IS NOT NULL", r.ID, p.ItemNo)
	if err != nil || len(claims) == 0 {
		return err
	}
	if !upheld {
		return r.rejectForeign(ctx, task, fmt.Sprintf("the item is listed by seller %d", p.SellerID))
	}
	found, err := r.catalog().StoreItem(ctx, p, claims[0])
	if err != nil {
		return err
	}
	if _, err := r.addTasks(ctx, []Task{{Type: OptionTask, ItemNo: task.ItemNo}}); err != nil {
		return err
	}
	return r.catalog().Record(ctx, found)
}

func (r *lockedRun) rejectForeign(ctx context.Context, task *Task, reason string) error {
	r.listing.Foreign++
	return r.reject(ctx, RejectedItem{TaskID: task.ID, ItemNo: task.ItemNo, Reason: reason})
}

// adoptRemainders finishes a change of login. If most of a seller's listed products have come over, it is
// the same shop, and those that no list shows any more belong here too.
func (r *lockedRun) adoptRemainders(ctx context.Context) error {
	for _, former := range slices.Sorted(maps.Keys(r.listing.Adopted)) {
		left, err := catalog.CountListed(ctx, r.tx, former)
		if err != nil {
			return err
		}
		if left >= r.listing.Adopted[former] {
			continue
		}
		rest := db.Filter{}.And("seller_id = ?", former).And("NOT "+sighted, r.ID)
		if err := r.catalog().AdoptAll(ctx, rest); err != nil {
			return err
		}
		ofFormer := Run{SellerID: former}
		if err := alert.Resolve(ctx, r.tx, ofFormer.cause(causeEmpty), ofFormer.cause(causeFailing)); err != nil {
			return err
		}
	}
	return nil
}
