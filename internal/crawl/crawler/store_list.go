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
	page, err := r.numberItems(ctx, page)
	if err != nil {
		return err
	}
	r.listing.Endless = r.listing.Endless || page.CutShort
	readable, unnumbered := map[int64]bool{}, 0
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
		return err
	}
	r.listing.notePage(task.page, page.Count, page.Rows, newToReading, unnumbered)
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
	var fresh []catalog.Item
	for _, item := range page.Items {
		if !earlier[item.ItemNo] {
			fresh = append(fresh, item)
			if item.Price != nil {
				r.listing.Priced++
			}
		} else if firstPass {
			reject(&item.ItemNo, "the item is on another page too", "")
		}
	}
	if err := r.reject(ctx, rejected...); err != nil {
		return err
	}
	for items := range slices.Chunk(fresh, batchSize) {
		if err := r.storeItems(ctx, items); err != nil {
			return err
		}
	}
	return nil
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

// noteSightings records which item numbers a page showed, and counts those that are new to this reading. For those that
// the run has seen before, it returns whether they were readable then, so that each item is stored once.
func (r *lockedRun) noteSightings(ctx context.Context, readable map[int64]bool,
) (earlier map[int64]bool, newToReading int, err error) {
	type sighting struct {
		itemNo           int64
		readable, reread bool
	}
	earlier, newToReading = map[int64]bool{}, len(readable)
	for numbers := range slices.Chunk(slices.Sorted(maps.Keys(readable)), batchSize) {
		found, err := db.All(ctx, r.tx, func(s *sighting) []any { return []any{&s.itemNo, &s.readable, &s.reread} },
			"SELECT item_no, readable, reread FROM crawl_sightings WHERE run_id = ? AND item_no IN (?)",
			r.ID, db.List[int64](numbers))
		if err != nil {
			return nil, 0, err
		}
		for _, s := range found {
			earlier[s.itemNo] = s.readable
			if s.reread == r.listing.Rereading {
				newToReading--
			}
		}
		rows := make([][]any, len(numbers))
		for i, number := range numbers {
			rows[i] = []any{r.ID, number, readable[number] || earlier[number], r.listing.Rereading}
		}
		err = r.tx.UpsertRows(ctx, "crawl_sightings (run_id, item_no, readable, reread)", rows,
			db.Upsert{Key: "run_id, item_no", Set: "readable = excluded.readable, reread = excluded.reread"})
		if err != nil {
			return nil, 0, err
		}
	}
	return earlier, newToReading, nil
}

// sighted is the condition that a page of the run with that id has shown a product.
const sighted = "EXISTS (SELECT 1 FROM crawl_sightings s WHERE s.run_id = ? AND s.item_no = crawl_products.item_no)"

// hasLivePage is the condition that a page which is not known to be gone has shown a product.
const hasLivePage = `EXISTS (SELECT 1 FROM crawl_pages g
	WHERE g.item_no = crawl_products.item_no AND g.state IN ('PRODUCT', 'TWIN'))`

// seen narrows a filter to the products that the shop still shows, as far as this run knows.
func (r *Run) seen(products db.Filter) db.Filter {
	if r.listing.Sitemaps != nil {
		return products.And(hasLivePage)
	}
	return products.And(sighted, r.ID)
}

// unseen selects the seller's other listed products.
func (r *Run) unseen() db.Filter {
	if r.listing.Sitemaps != nil {
		return catalog.ListedBy(r.SellerID).And("NOT " + hasLivePage)
	}
	return catalog.ListedBy(r.SellerID).And("NOT "+sighted, r.ID)
}
