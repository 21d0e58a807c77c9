package crawler

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/source"
)

const (
	// maxSitemaps and maxLinks bound what one shop's sitemaps can make a run do.
	maxSitemaps = 1000
	maxLinks    = 500_000
	// barrenFor is how long a page that held no product is left alone, unless its lastmod changes.
	barrenFor = 30 * 24 * time.Hour
)

// sitemapListing is a run's progress through a shop that is read from its pages.
type sitemapListing struct {
	Files int `json:"files"`
	Links int `json:"links"`
	// Ended means that the pages that are due have been noted.
	Ended bool `json:"ended"`
	// Skipped counts the sitemaps that could not be used, and Capped means that a limit left some of them unread.
	Skipped int  `json:"skipped"`
	Capped  bool `json:"capped"`
	// Why is the latest reason for which a page gave no price.
	Why string `json:"why,omitempty"`
	// Priced means that some product of the shop has a price.
	Priced bool `json:"priced"`
}

// shortfall says what went wrong with such a shop, which has that many products. It returns "" for any other shop.
func (s *sitemapListing) shortfall(products int) (message string, severe bool) {
	switch {
	case s == nil:
	case !s.Priced && s.Why != "":
		return "no price was found: " + s.Why, true
	case products == 0 && s.Links == 0:
		return "its sitemaps name no page of the shop", true
	case products == 0:
		return "none of its pages has shown a product", true
	case s.Capped:
		return fmt.Sprintf("only the first %d sitemaps and %d addresses are read", maxSitemaps, maxLinks), true
	case s.Skipped > 0:
		return fmt.Sprintf("%d of its sitemaps could not be used", s.Skipped), false
	}
	return "", false
}

func (r *lockedRun) sitemaps() *sitemapListing {
	if r.listing.Sitemaps == nil {
		r.listing.Sitemaps = &sitemapListing{}
	}
	return r.listing.Sitemaps
}

// storeSitemap records the pages that a sitemap names, and queues the sitemaps that it names.
func (r *lockedRun) storeSitemap(ctx context.Context, task *Task, found source.Result) error {
	progress := r.sitemaps()
	for _, bad := range found.Page.Rejects {
		if err := r.reject(ctx, RejectedItem{TaskID: task.ID, Reason: bad.Reason, Excerpt: bad.Excerpt}); err != nil {
			return err
		}
	}
	links := found.Links[:min(len(found.Links), maxLinks-progress.Links)]
	progress.Links, progress.Capped = progress.Links+len(links), progress.Capped || len(links) < len(found.Links)
	for some := range slices.Chunk(links, batchSize) {
		if err := r.noteLinks(ctx, some); err != nil {
			return err
		}
	}
	if len(found.Sitemaps) == 0 {
		return nil
	}
	// Each sitemap is read once in a run, which ends any loop.
	queued, err := db.Pairs[string, bool](ctx, r.tx,
		"SELECT request_url, TRUE FROM crawl_tasks WHERE run_id = ? AND task_type = ?", r.ID, MiniShopTask)
	if err != nil {
		return err
	}
	var added []Task
	for _, address := range found.Sitemaps {
		switch {
		case queued[address]:
		case progress.Files == maxSitemaps:
			progress.Capped = true
		default:
			queued[address], added = true, append(added, Task{Type: MiniShopTask, RequestURL: address})
			progress.Files++
		}
	}
	_, err = r.addTasks(ctx, added)
	return err
}

// noteLinks adds the pages that are new, and marks those whose lastmod has moved.
func (r *lockedRun) noteLinks(ctx context.Context, links []source.Link) error {
	keys := make(db.List[string], len(links))
	for i, link := range links {
		keys[i] = urlKey(link.URL)
	}
	stored, err := db.Pairs[string, string](ctx, r.tx,
		"SELECT url_key, lastmod FROM crawl_pages WHERE seller_id = ? AND url_key IN (?)", r.SellerID, keys)
	if err != nil {
		return err
	}
	var rows [][]any
	for i, link := range links {
		if lastMod, known := stored[keys[i]]; !known || link.LastMod != lastMod && link.LastMod != "" {
			isFirst := r.seller.ListedAt == nil
			rows = append(rows, []any{r.SellerID, keys[i], link.URL, pageUnread, isFirst, link.LastMod, !isFirst})
			stored[keys[i]] = link.LastMod
		}
	}
	return r.tx.UpsertRows(ctx, "crawl_pages (seller_id, url_key, url, state, first_crawl, lastmod, changed)", rows,
		db.Upsert{Key: "seller_id, url_key", Set: "lastmod = excluded.lastmod, changed = TRUE"})
}

// endSitemaps notes the pages that are due. They are all that the shop has ever named, not just those of this run, since
// a sitemap may come short.
func (r *lockedRun) endSitemaps(ctx context.Context) (err error) {
	if r.sitemaps().Ended || r.RetryOfTaskID != nil && r.sitemaps().Links == 0 {
		return nil
	}
	r.sitemaps().Ended = true
	if r.listing.Known, err = catalog.Count(ctx, r.tx, catalog.ListedBy(r.SellerID)); err != nil {
		return err
	}
	if r.sitemaps().Links > 0 && r.listing.Failed == 0 && r.RetryOfTaskID == nil {
		if err := r.noteListed(ctx); err != nil {
			return err
		}
	}
	all := db.Filter{}.And("seller_id = ?", r.SellerID)
	everyPage, now := r.Full || r.seller.Shop().OnePage, r.tx.Now()
	err = db.Walk(ctx, r.tx, shopPages, all, "id", func(p shopPage) int64 { return p.id }, func(some []shopPage) error {
		var due []fetchDue
		for _, p := range some {
			if urgency, isDue := p.dueAt(now); isDue || everyPage {
				due = append(due, fetchDue{urgency: urgency, lastRead: unixOrZero(p.readAt), target: p.id, detail: true})
			}
		}
		return r.noteDue(ctx, due)
	})
	if err != nil {
		return err
	}
	return r.hurryWatched(ctx)
}

func (r *lockedRun) pageTasks(ctx context.Context, due []fetchDue) ([]Task, error) {
	ids := make(db.List[int64], len(due))
	for i, f := range due {
		ids[i] = f.target
	}
	pages, err := shopPages.All(ctx, r.tx, "WHERE id IN (?)", ids)
	tasks := make([]Task, len(due))
	for _, p := range pages {
		tasks[slices.Index(ids, p.id)] = p.task()
	}
	return tasks, err
}

// skipLink sets aside a sitemap or a page that cannot be read, or may not be.
func (r *lockedRun) skipLink(ctx context.Context, task *Task, reason string) error {
	err := r.reject(ctx, RejectedItem{TaskID: task.ID, ItemNo: task.ItemNo, Reason: reason, Excerpt: task.RequestURL})
	if err != nil {
		return err
	}
	if task.pageID == nil {
		r.sitemaps().Skipped++
		return nil
	}
	return r.storeProductPage(ctx, task, source.ProductPage{Why: reason}, "")
}

// judgePrices finds out whether the shop's pages give any price, and if not, whether JavaScript is the reason.
func (r *lockedRun) judgePrices(ctx context.Context) error {
	priced, err := catalog.Count(ctx, r.tx, catalog.ListedBy(r.SellerID).And("price IS NOT NULL"))
	progress := r.listing.Sitemaps
	if progress.Priced = priced > 0 && (r.listing.Priced > 0 || r.listing.Seen == 0); err != nil || progress.Priced {
		return err
	}
	scripted, err := db.Value[bool](ctx, r.tx,
		"SELECT EXISTS (SELECT 1 FROM crawl_pages WHERE seller_id = ? AND state = ?)", r.SellerID, pageOfScripts)
	if scripted {
		progress.Why = "the shop's pages need JavaScript, which is not run"
	}
	return err
}

// delistGonePages delists the products whose pages are gone. It waits for the run's end, to see how many they are.
func (r *lockedRun) delistGonePages(ctx context.Context) (err error) {
	listed := catalog.ListedBy(r.SellerID)
	if r.listing.Count, err = catalog.Count(ctx, r.tx, r.seen(listed)); err != nil {
		return err
	}
	if err := r.judgePrices(ctx); err != nil {
		return err
	}
	missing, err := catalog.Count(ctx, r.tx, r.unseen())
	if err != nil {
		return err
	}
	// Only a page that is still gone in the next run confirms a mass loss.
	unread, err := catalog.Count(ctx, r.tx, r.unseen().And(`EXISTS (SELECT 1 FROM crawl_pages g
		WHERE g.item_no = crawl_products.item_no AND g.read_at < ?)`, r.CreatedAt))
	if err == nil && unread > 0 && r.seller.LossUnconfirmed && r.listing.Deferred > 0 {
		r.listing.Unconfirmed, r.listing.Missing = true, missing
		return nil
	}
	return cmp.Or(err, r.delist(ctx, missing))
}
