package crawler

import (
	"context"
	"maps"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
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

// storeMeta records the shop's count, and queues the pages.
func (r *lockedRun) storeMeta(ctx context.Context, count int) (err error) {
	if r.listing.Known, err = catalog.Count(ctx, r.tx, catalog.ListedBy(r.SellerID)); err != nil {
		return err
	}
	return r.addPages(ctx, r.listing.begin(count, r.options.PageSize))
}

func (r *lockedRun) storePage(ctx context.Context, task *Task, page source.Page) error {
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
			p, change = r.writer().NewProduct(item)
			added, found = append(added, p), append(found, change)
		case p.SellerID != r.SellerID && p.Status == catalog.Listed:
			if err := r.noteClaim(ctx, item); err != nil {
				return err
			}
			claims = append(claims, Task{Type: DetailTask, ItemNo: &item.ItemNo})
			continue
		default:
			moved, err := r.writer().StoreItem(ctx, &p, item)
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
	if err := r.writer().Record(ctx, found); err != nil {
		return err
	}
	if err := r.writer().MarkDue(ctx, details, options); err != nil {
		return err
	}
	_, err = r.addTasks(ctx, append(fetches, claims...))
	return err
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

// unseen selects the seller's listed products that no page of the run has shown.
func (r *Run) unseen() db.Filter {
	return catalog.ListedBy(r.SellerID).And("NOT "+sighted, r.ID)
}

// staleUpTo returns the time at or before which a fetch is stale.
//
// A fetch's age counts from the start of the run that made it. Counted from the fetch itself, which comes later, it
// would always just miss being stale when refreshAfter is a multiple of the schedule's period.
func (r *lockedRun) staleUpTo(ctx context.Context) (time.Time, error) {
	cutoff := r.tx.Now().Add(-r.refreshAfter)
	ended, err := db.Values[time.Time](ctx, r.tx, `SELECT finished_at FROM crawl_runs
		WHERE seller_id = ? AND created_at <= ? AND finished_at IS NOT NULL ORDER BY id DESC LIMIT 1`,
		r.SellerID, cutoff.Add(startJitter(r.refreshAfter)))
	if len(ended) == 0 {
		return cutoff, err
	}
	return latest(cutoff, ended[0]), err
}

// startJitter allows for the earlier run having started later after its slot than this one did.
func startJitter(refreshAfter time.Duration) time.Duration {
	return min(max(refreshAfter/20, time.Second), refreshAfter/2, 5*time.Minute)
}

// needsFetch reports whether an item's detail or options, last checked then, should be fetched.
func (r *Run) needsFetch(checkedAt *time.Time, staleUpTo time.Time) bool {
	return r.Full || checkedAt == nil || !checkedAt.After(staleUpTo)
}
