package crawler

import (
	"context"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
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

// storeMeta takes in the count, and asks for the pages.
func (r *lockedRun) storeMeta(ctx context.Context, count int) (err error) {
	if r.listing.Known, err = catalog.CountListed(ctx, r.tx, r.SellerID); err != nil {
		return err
	}
	return r.addPages(ctx, r.listing.begin(count, r.options.PageSize))
}

// storePage takes in one page of the list.
func (r *lockedRun) storePage(ctx context.Context, task *Task, page source.Page) error {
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
	r.listing.notePage(task.page, page.Count, page.Rows, newToReading, nameless)
	r.listing.Seen += len(readable) - len(earlier)
	for number, isReadable := range readable {
		if wasReadable, seen := earlier[number]; isReadable && !wasReadable && seen {
			r.listing.Malformed--
		} else if !isReadable && !seen {
			r.listing.Malformed++
		}
	}

	// A later pass sees everything again, which is no news.
	firstPass := r.listing.Pass <= 1 && !r.listing.Rereading
	var rejected []RejectedItem
	for _, bad := range page.Rejects {
		if _, seen := earlier[bad.ItemNo]; firstPass || (!seen && bad.ItemNo != 0) {
			rejected = append(rejected, RejectedItem{TaskID: task.ID, ItemNo: db.NullIfZero(bad.ItemNo), Reason: bad.Reason, Excerpt: bad.Excerpt})
		}
	}
	var fresh []catalog.Item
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
		if err := r.storeItems(ctx, items); err != nil {
			return err
		}
	}
	return nil
}

// storeItems writes only what moved, and asks for the details and options that are due.
func (r *lockedRun) storeItems(ctx context.Context, items []catalog.Item) error {
	known, err := catalog.LockListed(ctx, r.tx, items)
	if err != nil {
		return err
	}
	staleUpTo, err := r.staleUpTo(ctx)
	if err != nil {
		return err
	}
	var (
		added            []catalog.Product
		found            []catalog.Change
		fetches, claims  []Task
		details, options db.List[int64]
	)
	for _, item := range items {
		p, stored := known[item.ItemNo]
		switch {
		case !stored:
			var change catalog.Change
			p, change = r.catalog().Add(item)
			added, found = append(added, p), append(found, change)
		case p.SellerID != r.SellerID && p.Status == catalog.Listed:
			if err := r.noteClaim(ctx, item); err != nil {
				return err
			}
			claims = append(claims, Task{Type: DetailTask, ItemNo: &item.ItemNo})
			continue
		default:
			moved, err := r.catalog().StoreItem(ctx, &p, item)
			if err != nil {
				return err
			}
			found = append(found, moved...)
		}
		if r.needsFetch(p.DetailCheckedAt, staleUpTo) || p.LacksKnownDetail() {
			fetches = append(fetches, Task{Type: DetailTask, ItemNo: &item.ItemNo})
			details = append(details, item.ItemNo)
		}
		if r.needsFetch(p.OptionsCheckedAt, staleUpTo) {
			fetches = append(fetches, Task{Type: OptionTask, ItemNo: &item.ItemNo})
			options = append(options, item.ItemNo)
		}
	}
	if err := catalog.Insert(ctx, r.tx, added); err != nil {
		return err
	}
	if err := r.catalog().Record(ctx, found); err != nil {
		return err
	}
	if err := r.catalog().MarkDue(ctx, details, options); err != nil {
		return err
	}
	_, err = r.addTasks(ctx, append(fetches, claims...))
	return err
}
