package crawler

import (
	"context"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/mustit"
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
	if r.listing.Known, err = countListed(ctx, r.tx, r.SellerID); err != nil {
		return err
	}
	return r.addPages(ctx, r.listing.begin(count, r.options.PageSize))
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
		if err := r.storeItems(ctx, items); err != nil {
			return err
		}
	}
	return nil
}

// storeItems writes only what moved, and asks for the details and options that are owed.
func (r *lockedRun) storeItems(ctx context.Context, items []mustit.Item) error {
	known, err := lockListed(ctx, r.tx, items)
	if err != nil {
		return err
	}
	staleUpTo, err := r.staleUpTo(ctx)
	if err != nil {
		return err
	}
	var (
		added        []Product
		found        []Change
		owed, claims []Task
	)
	for _, item := range items {
		p, stored := known[item.ItemNo]
		switch {
		case !stored:
			var change Change
			p, change = newProduct(item)
			p.SellerID = r.SellerID
			r.noteAbsences(&p, &p, listFields)
			added, found = append(added, p), append(found, change)
		case p.SellerID != r.SellerID && p.Status == Listed:
			if err := r.noteClaim(ctx, item); err != nil {
				return err
			}
			claims = append(claims, Task{Type: DetailTask, ItemNo: &item.ItemNo})
			continue
		default:
			moved, err := r.storeKnown(ctx, &p, item)
			if err != nil {
				return err
			}
			found = append(found, moved...)
		}
		if r.owesFetch(p.DetailCheckedAt, staleUpTo) || p.awaitsJudgement() {
			owed = append(owed, Task{Type: DetailTask, ItemNo: &item.ItemNo})
		}
		if r.owesFetch(p.OptionsCheckedAt, staleUpTo) {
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
	_, err = r.addTasks(ctx, append(owed, claims...))
	return err
}

// storeKnown takes the list's row into a stored product, and returns its changes for the caller to record.
func (r *lockedRun) storeKnown(ctx context.Context, p *Product, item mustit.Item) ([]Change, error) {
	before := p.clone()
	if p.SellerID != r.SellerID {
		if err := r.adopt(ctx, p); err != nil {
			return nil, err
		}
	}
	var told Product
	told.copyListed(item)
	r.noteAbsences(p, &told, listFields)
	found := p.takeListed(item)
	switch {
	case !p.hasValuesOf(before): // a first value is no change, but is to be stored
		p.UpdatedAt, p.DetailCheckedAt, p.OptionsCheckedAt = r.tx.Now(), nil, nil
		return found, saveListed(ctx, r.tx, p)
	case !maps.Equal(p.absences, before.absences):
		return nil, saveAbsences(ctx, r.tx, p)
	}
	return nil, nil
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
