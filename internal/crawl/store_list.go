package crawl

import (
	"context"
	"fmt"
	"reflect"
	"slices"

	"github.com/pabal-dev/pabal/internal/crawl/mustit"
	"github.com/pabal-dev/pabal/internal/db"
)

// lookupStep bounds the item numbers in one query, however long a page the site sends.
const lookupStep = 512

func (r *lockedRun) addPages(ctx context.Context, pages []listPage) error {
	added := make([]Task, len(pages))
	for i, page := range pages {
		added[i] = Task{Type: MiniShopTask, page: page}
	}
	_, err := r.addTasks(ctx, added)
	return err
}

// storePage takes in one page of the list.
func (r *lockedRun) storePage(ctx context.Context, task *Task, page mustit.Page) error {
	readable, nameless := map[int64]bool{}, 0
	for _, bad := range page.Rejects {
		if bad.ItemNo == 0 {
			nameless++
		} else {
			readable[bad.ItemNo] = false // listed all the same, so not to be delisted
		}
	}
	for _, item := range page.Items {
		readable[item.ItemNo] = true
	}
	earlier, newToReading, err := r.noteSightings(ctx, readable)
	if err != nil {
		return err
	}
	r.listing.notePage(page.Count, page.Rows, newToReading, nameless)
	r.listing.Seen += len(readable) - len(earlier)

	// A later pass sees everything again, which is no news.
	firstPass := r.listing.Pass <= 1 && !r.listing.Rereading
	var rejected []RejectedItem
	for _, bad := range page.Rejects {
		if _, seen := earlier[bad.ItemNo]; firstPass || (!seen && bad.ItemNo != 0) {
			rejected = append(rejected, RejectedItem{TaskID: task.ID, ItemNo: db.NullIfZero(bad.ItemNo), Reason: bad.Reason, Excerpt: bad.Excerpt})
		}
	}
	var fresh []mustit.Item
	for _, item := range page.Items {
		if !earlier[item.ItemNo] {
			fresh = append(fresh, item)
			if item.Price != nil {
				r.listing.Priced++
			}
		} else if firstPass {
			rejected = append(rejected, RejectedItem{TaskID: task.ID, ItemNo: &item.ItemNo, Reason: "the item is on another page too"})
		}
	}
	if err := r.reject(ctx, rejected...); err != nil {
		return err
	}
	for items := range slices.Chunk(fresh, lookupStep) {
		if err := r.storeItems(ctx, task, items); err != nil {
			return err
		}
	}
	return nil
}

// storeItems writes only what moved, and asks for the details and options that are owed.
func (r *lockedRun) storeItems(ctx context.Context, task *Task, items []mustit.Item) error {
	known, err := lockListed(ctx, r.tx, items)
	if err != nil {
		return err
	}
	var (
		added []Product
		found []Change
		owed  []Task
	)
	for _, item := range items {
		p, stored := known[item.ItemNo]
		switch {
		case !stored:
			var change Change
			p, change = newProduct(item)
			p.SellerID = r.SellerID
			added, found = append(added, p), append(found, change)
		case p.SellerID != r.SellerID && p.Status == Listed:
			reason := fmt.Sprintf("the item is listed by seller %d", p.SellerID)
			if err := r.reject(ctx, RejectedItem{TaskID: task.ID, ItemNo: &item.ItemNo, Reason: reason}); err != nil {
				return err
			}
			continue
		default:
			before := p
			p.SellerID = r.SellerID
			found = append(found, p.takeListed(item)...)
			if !reflect.DeepEqual(before, p) { // a first value is no change, but is to be stored
				if err := saveListed(ctx, r.tx, &p); err != nil {
					return err
				}
			}
		}
		if r.owesFetch(p.DetailCheckedAt, r.tx.Now()) {
			owed = append(owed, Task{Type: DetailTask, ItemNo: &item.ItemNo})
		}
		if r.owesFetch(p.OptionsCheckedAt, r.tx.Now()) {
			owed = append(owed, Task{Type: OptionTask, ItemNo: &item.ItemNo})
		}
	}
	if err := insertProducts(ctx, r.tx, added); err != nil {
		return err
	}
	if err := r.recordChanges(ctx, found); err != nil {
		return err
	}
	if err := saveOwed(ctx, r.tx, owed); err != nil {
		return err
	}
	_, err = r.addTasks(ctx, owed)
	return err
}

func lockListed(ctx context.Context, tx *db.Tx, items []mustit.Item) (map[int64]Product, error) {
	numbers := make(db.List[int64], len(items))
	for i, item := range items {
		numbers[i] = item.ItemNo
	}
	stored, err := listedProducts.All(ctx, tx, "WHERE item_no IN (?) ORDER BY item_no FOR UPDATE", numbers)
	known := make(map[int64]Product, len(stored))
	for _, p := range stored {
		known[p.ItemNo] = p
	}
	return known, err
}
