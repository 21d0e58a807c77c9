package crawler

import (
	"cmp"
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
)

// batchSize bounds the item numbers in one query, however long a page the site sends.
const batchSize = 512

func (r *lockedRun) addPages(ctx context.Context, pages []listPage) error {
	added := make([]Task, len(pages))
	for i, page := range pages {
		added[i] = Task{Type: MiniShopTask, page: page}
	}
	_, err := r.addTasks(ctx, added)
	return err
}

// storeMeta records what kind of shop it is and how many items it counts, and queues the start of its list.
func (r *lockedRun) storeMeta(ctx context.Context, task *Task, found sources.Detection, meta source.Result) (err error) {
	if r.seller.Source == nil || meta.Pricing != r.seller.Shop().Pricing {
		if err := sellers.NoteSource(ctx, r.tx, r.SellerID, found, meta.Pricing); err != nil {
			return err
		}
		if r.seller, err = sellers.Find(ctx, r.tx, r.SellerID); err != nil {
			return err
		}
	}
	traits := r.traits()
	if traits.Paging == source.Sitemaps {
		return r.storeSitemap(ctx, task, meta)
	}
	if r.listing.Known, err = catalog.Count(ctx, r.tx, catalog.ListedBy(r.SellerID)); err != nil {
		return err
	}
	r.listing.Uncounted, r.listing.ByAddress = traits.Paging == source.Uncounted, r.seller.URL != nil
	return r.addPages(ctx, r.listing.begin(meta.Page.Count, cmp.Or(traits.PageSize, r.options.PageSize)))
}

// numberItems gives item numbers to the rows of a page that has only the shop's own ids.
func (r *lockedRun) numberItems(ctx context.Context, page source.Page) (source.Page, error) {
	page.Items, page.Rejects = slices.Clone(page.Items), slices.Clone(page.Rejects) // the transaction may run again
	unnumbered := map[string][]*int64{}
	note := func(id string, itemNo *int64) {
		if *itemNo == 0 && id != "" {
			unnumbered[id] = append(unnumbered[id], itemNo)
		}
	}
	for i, item := range page.Items {
		note(item.ExternalID, &page.Items[i].ItemNo)
	}
	for i, bad := range page.Rejects {
		note(bad.ExternalID, &page.Rejects[i].ItemNo)
	}
	for ids := range slices.Chunk(slices.Sorted(maps.Keys(unnumbered)), batchSize) {
		numbers, err := r.writer().Numbers(ctx, ids)
		if err != nil {
			return page, err
		}
		for id, number := range numbers {
			for _, itemNo := range unnumbered[id] {
				*itemNo = number
			}
		}
	}
	return page, nil
}

func (r *lockedRun) storePage(ctx context.Context, task *Task, page source.Page) error {
	unnumbered, err := r.storeRows(ctx, task, page)
	r.listing.Endless = r.listing.Endless || page.CutShort
	r.listing.notePage(task.page, page.Count, page.Rows, unnumbered)
	delete(r.listing.PartlyStored, task.ID)
	return err
}

// storeRows stores some rows of a page, and counts those whose item number is unreadable.
func (r *lockedRun) storeRows(ctx context.Context, task *Task, page source.Page) (unnumbered int, err error) {
	if page, err = r.numberItems(ctx, page); err != nil {
		return 0, err
	}
	readable := map[int64]bool{}
	for _, bad := range page.Rejects {
		if bad.ItemNo == 0 {
			unnumbered++
		} else {
			readable[bad.ItemNo] = false // listed all the same, so not to be delisted
		}
	}
	for _, item := range page.Items {
		readable[item.ItemNo] = true
	}
	earlier, newToReading, err := r.noteSightings(ctx, readable)
	if err != nil {
		return 0, err
	}
	r.listing.Distinct += newToReading
	r.listing.Seen += len(readable) - len(earlier)
	for number, isReadable := range readable {
		if wasReadable, seen := earlier[number]; isReadable && !wasReadable && seen {
			r.listing.Malformed--
		} else if !isReadable && !seen {
			r.listing.Malformed++
		}
	}

	// A later pass sees everything again, so only the first one reports repeats.
	firstPass := r.listing.Pass <= 1 && !r.listing.Rereading
	var rejected []RejectedItem
	reject := func(itemNo *int64, reason, excerpt string) {
		rejected = append(rejected, RejectedItem{TaskID: task.ID, ItemNo: itemNo, Reason: reason, Excerpt: excerpt})
	}
	for _, bad := range page.Rejects {
		if _, seen := earlier[bad.ItemNo]; firstPass || (!seen && bad.ItemNo != 0) {
			reject(db.NullIfZero(bad.ItemNo), bad.Reason, bad.Excerpt)
		}
	}
	// An attempt that follows one which was cut short meets that one's items, which are no repeats.
	storedBy, isPartlyStored := r.listing.PartlyStored[task.ID]
	resumes := isPartlyStored && storedBy != task.attempts
	var fresh []catalog.Item
	for _, item := range page.Items {
		if !earlier[item.ItemNo] {
			fresh = append(fresh, item)
			if item.Price != nil {
				r.listing.Priced++
			}
		} else if firstPass && !resumes {
			reject(&item.ItemNo, "the item is on another page too", "")
		}
	}
	if err := r.reject(ctx, rejected...); err != nil {
		return 0, err
	}
	for items := range slices.Chunk(fresh, batchSize) {
		if err := r.storeItems(ctx, items); err != nil {
			return 0, err
		}
	}
	return unnumbered, nil
}

// storeItems writes only what moved, and notes the details and options that are due.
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
		added []catalog.Product
		found []catalog.Change
		due   []fetchDue
	)
	for _, item := range items {
		p, stored := known[item.ItemNo]
		switch {
		case !stored:
			var change catalog.Change
			p, change = r.writer().NewProduct(item)
			change.FirstCrawl = r.seller.ListedAt == nil
			added, found = append(added, p), append(found, change)
		case p.SellerID != r.SellerID && p.Status == catalog.Listed:
			if err := r.noteClaim(ctx, item); err != nil {
				return err
			}
			due = append(due, fetchDue{urgency: changedItem, target: item.ItemNo, detail: true})
			continue
		default:
			moved, err := r.writer().StoreItem(ctx, &p, item)
			if err != nil {
				return err
			}
			found = append(found, moved...)
		}
		if fetch := r.fetchFor(p, staleUpTo); r.traits().HasDetails && (fetch.detail || fetch.options) {
			due = append(due, fetch)
		}
	}
	if err := catalog.Insert(ctx, r.tx, added); err != nil {
		return err
	}
	if err := r.writer().Record(ctx, found); err != nil {
		return err
	}
	return r.noteDue(ctx, due)
}
