package crawler

import (
	"bytes"
	"cmp"
	"context"
	"slices"
	"time"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/mail"
	"github.com/pabal-dev/pabal/internal/backbone/watch"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/matches"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/lang"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// Watch is a saved filter of changes, with the places to tell.
type Watch = watch.Watch[catalog.Criteria]

func (s *Service) addWatches(all *watch.Service) {
	s.Watches = watch.Register(all, watch.Kind[catalog.Criteria]{Name: "crawl", Check: checkWatch, Attach: s.attachReport})
}

// checkWatch also refuses an unknown seller or item, whose watch would never tell anything.
func checkWatch(ctx context.Context, q db.Querier, c catalog.Criteria) error {
	_, err := c.Filter()
	if err == nil && c.SellerID != 0 {
		_, err = sellers.Find(ctx, q, c.SellerID)
	}
	if err == nil && c.ItemNo != 0 {
		_, err = catalog.NewReader(q).FindProduct(ctx, c.ItemNo)
	}
	return err
}

// tellWatches records the matches among the changes of this transaction, in it. So each is recorded exactly once, and
// the filter is the very query of the list.
func (r *lockedRun) tellWatches(ctx context.Context) error {
	return r.eachWatch(ctx, func(w Watch, filter catalog.ChangeFilter) error {
		filter.RunID, filter.Since, filter.Noteworthy = r.ID, r.tx.Now(), true
		var changes []catalog.Change
		err := catalog.NewReader(r.tx).WalkChanges(ctx, filter, func(some []catalog.Change) error {
			changes = append(changes, some...)
			return nil
		})
		if err != nil || len(changes) == 0 {
			return err
		}
		return r.Watches.Record(ctx, r.tx, w.ID, matches.Of(changes, w.Language))
	})
}

// eachWatch visits the active watches that concern the run's seller.
func (r *lockedRun) eachWatch(ctx context.Context, visit func(Watch, catalog.ChangeFilter) error) error {
	active, err := r.Watches.Active(ctx, r.tx)
	if err != nil {
		return err
	}
	for _, w := range active {
		filter, err := w.Filter.Filter()
		if err == nil && (filter.SellerID == 0 || filter.SellerID == r.SellerID) {
			err = visit(w, filter)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// hurryWatched moves the fetches of the products that a watch singles out ahead of the others.
func (r *lockedRun) hurryWatched(ctx context.Context) error {
	if r.listing.Unqueued == 0 {
		return nil
	}
	return r.eachWatch(ctx, func(_ Watch, f catalog.ChangeFilter) error {
		if f.Brand == "" && f.Words == "" && f.ItemNo == 0 {
			return nil
		}
		watched, err := catalog.NewReader(r.tx).Where(ctx,
			catalog.ProductFilter{SellerID: r.SellerID, Brand: f.Brand, Words: f.Words})
		if err != nil {
			return err
		}
		watched = watched.AndIf(f.ItemNo != 0, "item_no = ?", f.ItemNo)
		targets := "SELECT item_no FROM crawl_products" + watched.Where()
		if r.listing.Sitemaps != nil {
			targets = "SELECT g.id FROM crawl_pages g WHERE g.item_no IN (" + targets + ")"
		}
		return r.tx.Exec(ctx, "UPDATE crawl_fetches SET urgency = ? WHERE run_id = ? AND urgency = ? AND target IN ("+
			targets+")", append([]any{watchedItem, r.ID, otherItem}, watched.Args()...)...)
	})
}

// PreviewWatch applies a filter to the last week.
func (s *Service) PreviewWatch(ctx context.Context, c catalog.Criteria, language lang.Code) (watch.Preview, error) {
	const read, shown = 1000, 10
	filter, err := c.Filter()
	if err != nil {
		return watch.Preview{}, err
	}
	filter.Since, filter.Noteworthy = s.db.Now().Add(-Week), true
	filter.ByDrop = filter.MinDropPPM > 0 || filter.Direction == catalog.Down
	page, err := s.Catalog.ListChanges(ctx, filter, db.Paging{Size: read, CountUpTo: read + 1})
	found := matches.Of(page.Content, language)
	slices.SortStableFunc(found, func(a, b watch.Match) int { return cmp.Compare(b.Rank, a.Rank) })
	return watch.Preview{Count: len(found), AtLeast: !page.Last, First: found[:min(len(found), shown)]}, err
}

// attachReport makes the workbook of a digest.
func (s *Service) attachReport(ctx context.Context, w Watch, from, to time.Time) (mail.Attachment, error) {
	var workbook bytes.Buffer
	err := s.Answers.Report(ctx, &workbook, answers.ReportOptions{
		Since: from, Until: to, SellerID: w.Filter.SellerID, Brand: w.Filter.Brand, Words: w.Filter.Words,
		Language: w.Language,
	})
	name := "report-" + to.In(s.options.Zone).Format(time.DateOnly) + ".xlsx"
	return mail.Attachment{Name: name, ContentType: sheet.XLSX.MediaType(), Content: workbook.Bytes()}, err
}
