package pages

import (
	"io"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/console"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func (p pages) addAnswers() {
	p.Page("crawl/week", console.Show(service, "crawl-week", p.week))
	p.Page("crawl/drops", console.Show(service, "crawl-drops", p.drops))
	console.Export(p.Console, "crawl-drops", service, func(v *console.Visit, each func([]answers.Drop) error) error {
		_, filter, err := p.dropFilter(v)
		if err != nil {
			return err
		}
		return p.Answers.WalkDrops(v.Context(), filter, each)
	})
	p.Page("crawl/undercuts", console.Show(service, "crawl-undercuts", p.undercuts))
	console.Export(p.Console, "crawl-undercuts", service, func(v *console.Visit, each func([]answers.Undercut) error) error {
		return p.Answers.WalkUndercuts(v.Context(), p.productQuery(v).Undercuts(), each)
	})
	p.Download("crawl-report", service, func(v *console.Visit, format sheet.Format, file io.Writer) error {
		if format != sheet.XLSX {
			return apperr.InvalidField("format", "ONLY_A_WORKBOOK", "must be xlsx")
		}
		options, err := crawler.ReportQuery{Since: v.Query("since")}.Read(v.Now(), p.Zone, v.Code)
		if err != nil {
			return err
		}
		return p.Answers.Report(v.Context(), file, options)
	})
}

func (p pages) productQuery(v *console.Visit) crawler.ProductQuery {
	return crawler.ProductQuery{SellerID: p.sellerID(v), Brand: v.Query("brand"), Words: v.Words()}
}

type weekView struct {
	answers.Glance
	Sellers   int64
	HasOwn    bool
	Overloads []crawler.Load
}

func (p pages) week(v *console.Visit) (view weekView, err error) {
	ctx := v.Context()
	summary, err := p.Summarise(ctx)
	if view.Sellers = summary.Sellers; err != nil || view.Sellers == 0 {
		return view, err
	}
	if view.Glance, err = p.Answers.Glance(ctx, v.Now().Add(-crawler.Week)); err != nil {
		return view, err
	}
	if view.HasOwn, err = p.Answers.HasOwnSellers(ctx); err != nil {
		return view, err
	}
	view.Overloads, err = p.Overloads(ctx)
	return view, err
}

func (p pages) dropFilter(v *console.Visit) (catalog.Criteria, answers.DropFilter, error) {
	criteria, filter, err := p.changeFilter(v)
	criteria.Direction = catalog.Down
	return criteria, crawler.DropsAmong(filter, v.Now()), err
}

type dropList struct {
	console.Listing[answers.Drop]
	Sellers   console.Pick
	WatchLink string
}

func (p pages) drops(v *console.Visit) (list dropList, err error) {
	criteria, filter, err := p.dropFilter(v)
	if err != nil {
		return list, err
	}
	page, err := p.Answers.Drops(v.Context(), filter, v.Paging())
	if err != nil {
		return list, err
	}
	list.Listing, list.WatchLink = console.ListOf(v, page), watchLink(criteria)
	list.Sellers, err = p.anySeller.Load(v)
	return list, err
}

type undercutList struct {
	console.Listing[answers.Undercut]
	HasOwn  bool
	Sellers console.Pick
}

func (p pages) undercuts(v *console.Visit) (list undercutList, err error) {
	filter := p.productQuery(v).Undercuts()
	if list.HasOwn, err = p.Answers.HasOwnSellers(v.Context()); err != nil || !list.HasOwn {
		return list, err
	}
	page, err := p.Answers.Undercuts(v.Context(), filter, v.Paging())
	if list.Listing = console.ListOf(v, page); err == nil {
		list.Sellers, err = p.ownSeller.Load(v)
	}
	return list, err
}

// dropsInLead is how many drops the overview shows.
const dropsInLead = 3

type leadView struct {
	Sellers int64
	Drops   db.Page[answers.Drop]
}

func (p pages) lead(v *console.Visit) (view leadView, err error) {
	summary, err := p.Summarise(v.Context())
	if view.Sellers = summary.Sellers; err != nil || view.Sellers == 0 {
		return view, err
	}
	thisWeek := crawler.DropsAmong(catalog.ChangeFilter{}, v.Now())
	view.Drops, err = p.Answers.Drops(v.Context(), thisWeek, db.Paging{Size: dropsInLead})
	return view, err
}
