package crawler

import (
	"cmp"
	"context"
	"crypto/sha256"
	"encoding/hex"
	"errors"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// pageState says what a page held when it was last read.
type pageState string

const (
	pageUnread pageState = "UNREAD"
	// pageOfProduct is the one page that a product's values are taken from.
	pageOfProduct pageState = "PRODUCT"
	// pageTwin shows a product that another page has, perhaps in another language and currency.
	pageTwin   pageState = "TWIN"
	pageBarren pageState = "BARREN"
	// pageOfScripts is barren until its JavaScript is run.
	pageOfScripts pageState = "SCRIPTS"
	pageGone      pageState = "GONE"
)

// goneFor is how often a gone page is asked for again once its product is delisted, unless its lastmod changes.
const goneFor = 24 * time.Hour

// shopPage is an address that a shop's sitemap has named.
type shopPage struct {
	id     int64
	url    string
	state  pageState
	itemNo *int64
	// firstCrawl means that the shop had it before it was tracked, and changed that its lastmod has moved.
	firstCrawl, changed bool
	known               source.Validators
	readAt              *time.Time
	// delistedAt is set for a gone page whose product is delisted.
	delistedAt *time.Time
}

var shopPages = db.Source[shopPage]{
	From: "crawl_pages",
	Columns: `id, url, state, item_no, first_crawl, changed, COALESCE(etag, ''), COALESCE(last_modified, ''), read_at,
		CASE WHEN state = 'GONE' THEN (SELECT p.updated_at FROM crawl_products p
			WHERE p.item_no = crawl_pages.item_no AND p.status = 'DELISTED') END`,
	Fields: func(p *shopPage) []any {
		return []any{&p.id, &p.url, &p.state, &p.itemNo, &p.firstCrawl, &p.changed, &p.known.ETag, &p.known.LastModified,
			&p.readAt, &p.delistedAt}
	},
}

func urlKey(address string) string {
	digest := sha256.Sum256([]byte(address))
	return hex.EncodeToString(digest[:16])
}

func (p shopPage) task() Task {
	return Task{Type: DetailTask, ItemNo: p.itemNo, RequestURL: p.url, pageID: &p.id}
}

// dueAt says whether a run should read the page, and how soon.
func (p shopPage) dueAt(now time.Time) (urgency, bool) {
	switch {
	case p.state == pageOfProduct && p.changed, p.state == pageUnread && p.changed:
		return changedItem, true
	case p.state == pageOfProduct, p.state == pageUnread:
		return otherItem, true
	case p.state == pageGone && p.itemNo != nil && p.delistedAt == nil:
		return changedItem, true // its loss is yet to be confirmed
	case p.delistedAt != nil && now.Sub(*p.delistedAt) < goneFor:
		return otherItem, true // many are back within the day
	case p.delistedAt != nil && now.Sub(*p.delistedAt) < barrenFor:
		return barrenPage, p.changed || now.Sub(*p.readAt) >= goneFor
	}
	// Some sitemaps give every page today's date, so a barren page is not read for its lastmod more than daily.
	age := now.Sub(*p.readAt)
	return barrenPage, age >= barrenFor || p.changed && (age >= goneFor || p.state == pageGone || p.known == source.Validators{})
}

// validatorsOf returns what makes a task's request conditional. A full run asks for every body.
func validatorsOf(ctx context.Context, tx *db.Tx, task *Task) (source.Validators, error) {
	page, err := shopPages.One(ctx, tx, "WHERE id = ? AND NOT (SELECT full_refresh FROM crawl_runs WHERE id = ?)",
		task.pageID, task.RunID)
	return page.known, db.IfMissing(err, nil)
}

func (r *lockedRun) savePage(ctx context.Context, p shopPage) error {
	return r.tx.Exec(ctx, `UPDATE crawl_pages SET state = ?, item_no = ?, etag = ?, last_modified = ?, changed = FALSE,
		read_at = ? WHERE id = ?`, p.state, p.itemNo, db.NullIfZero(text.Clean(p.known.ETag)),
		db.NullIfZero(text.Clean(p.known.LastModified)), r.tx.Now(), p.id)
}

// notePageGone is the step of a page that answers 404 or 410.
func notePageGone(ctx context.Context, r *lockedRun, task *Task) error {
	r.NotFound++
	return r.storeProductPage(ctx, task, source.ProductPage{Moved: true, Why: "the page was not found"}, "")
}

// storeProductPage stores what one page holds, as it was read with some selectors.
func (r *lockedRun) storeProductPage(ctx context.Context, task *Task, found source.ProductPage, selectors string) error {
	page, err := shopPages.One(ctx, r.tx, "WHERE id = ?", task.pageID)
	if err != nil {
		return err
	}
	former := page
	r.sitemaps().Why = cmp.Or(found.Why, r.sitemaps().Why)
	switch {
	case found.Item != nil:
		page.known = found.Validators
		err = r.storePageItem(ctx, &page, found, selectors)
	case found.Moved:
		page.state, page.known = pageGone, source.Validators{}
	case page.state == pageOfProduct:
		err = r.keepProduct(ctx, &page, found.Unchanged)
	case !found.Unchanged && page.state != pageGone:
		page.state, page.itemNo, page.known = pageBarren, nil, found.Validators
		if found.NeedsScript {
			page.state = pageOfScripts
		}
	}
	if err == nil {
		err = r.savePage(ctx, page)
	}
	if err != nil || former.state != pageOfProduct || page.state == pageOfProduct && *page.itemNo == *former.itemNo {
		return err
	}
	return r.askTwins(ctx, *former.itemNo, page.id)
}

// askTwins reads a product's other pages when its own is lost. One takes over, or else all turn out to be gone.
func (r *lockedRun) askTwins(ctx context.Context, itemNo, lostID int64) error {
	const twins = " WHERE item_no = ? AND state = ? AND id <> ?"
	pages, err := shopPages.All(ctx, r.tx, twins+" ORDER BY id", itemNo, pageTwin, lostID)
	if err != nil || len(pages) == 0 {
		return err
	}
	err = r.tx.Exec(ctx, "UPDATE crawl_pages SET etag = NULL, last_modified = NULL, changed = TRUE"+twins,
		itemNo, pageTwin, lostID)
	for _, page := range pages {
		if err == nil {
			_, err = r.addTasks(ctx, []Task{page.task()})
		}
	}
	return err
}

// keepProduct handles a product's page that has not changed, or that shows no product for once. The latter may be a
// notice of maintenance, so it only counts as a missing price.
func (r *lockedRun) keepProduct(ctx context.Context, page *shopPage, unchanged bool) error {
	p, err := catalog.Lock(ctx, r.tx, *page.itemNo)
	if r.listing.Seen++; err != nil {
		return err
	}
	if !unchanged {
		page.known = source.Validators{}
		return r.writer().NoteAbsent(ctx, p)
	}
	if p.Price != nil {
		r.listing.Priced++
	}
	r.writer().NoteUnchanged(p)
	return r.writer().NoteRead(ctx, p.ItemNo)
}

// storePageItem stores a page's product, unless another page has it already.
func (r *lockedRun) storePageItem(ctx context.Context, page *shopPage, found source.ProductPage, selectors string) error {
	item := *found.Item
	item.URL, item.Selectors = cmp.Or(item.URL, page.url), selectors
	p, stored, err := r.identify(ctx, *page, &item, found)
	if err != nil {
		return err
	}
	page.itemNo, page.state = &item.ItemNo, pageTwin
	owned, err := db.Value[bool](ctx, r.tx,
		"SELECT EXISTS (SELECT 1 FROM crawl_pages WHERE item_no = ? AND state = ? AND id <> ?)",
		item.ItemNo, pageOfProduct, page.id)
	if err != nil || owned {
		return err
	}
	page.state = pageOfProduct
	if r.listing.Seen++; item.Price != nil {
		r.listing.Priced++
	}
	var changes []catalog.Change
	if stored {
		changes, err = r.writer().StoreItem(ctx, &p, item)
	} else {
		var added catalog.Change
		p, added = r.writer().NewProduct(item)
		added.FirstCrawl = page.firstCrawl
		changes, err = []catalog.Change{added}, catalog.Insert(ctx, r.tx, []catalog.Product{p})
	}
	if p.LacksKnownValue() { // only a second body can confirm that
		page.known = source.Validators{}
	}
	return errors.Join(err, r.writer().Record(ctx, changes), r.writer().NoteRead(ctx, p.ItemNo))
}
