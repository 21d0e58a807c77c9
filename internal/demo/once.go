package cli

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/news/collector"
)

type demoSummary struct {
	Runs          []crawler.WholeRun         `json:"runs"`
	Products      int64                      `json:"products"`
	Changes       int                        `json:"changes"`
	ChangesByType map[crawler.ChangeType]int `json:"changesByType"`
	Sweeps        []collector.Run            `json:"sweeps"`
	Articles      int64                      `json:"articles"`
	Sales         demoSales                  `json:"sales"`
	Audit         audit.Report               `json:"audit"`

	examples map[crawler.ChangeType]crawler.Change
}

// demoOnce crawls and collects twice, with the sandboxes moving in between, so that there are changes to show.
// Then it takes a round of orders.
func (c *invocation) demoOnce(ctx context.Context, a *app.App, sites sandboxes) error {
	shops := demoShops()
	summary := demoSummary{ChangesByType: map[crawler.ChangeType]int{}, examples: map[crawler.ChangeType]crawler.Change{}}
	for _, full := range []bool{false, true} {
		for _, shop := range shops {
			run, err := c.crawlShop(ctx, a, shop.login, full)
			if err == nil {
				err = shortfall(run)
			}
			if err != nil {
				return err
			}
			summary.Runs = append(summary.Runs, run)
		}
		sweep, err := c.sweepNews(ctx, a, "")
		if err == nil {
			err = sweepShortfall(sweep)
		}
		if err != nil {
			return err
		}
		summary.Sweeps = append(summary.Sweeps, sweep)
		sites.move(20)
	}
	var err error
	if summary.Sales, err = sellOnce(ctx, a, sites); err != nil {
		return err
	}
	if err := summary.read(ctx, a); err != nil {
		return err
	}
	return errors.Join(report(c, summary, func(t *table) {
		for i, run := range summary.Runs {
			describeRun(t, shops[i%len(shops)].login, run)
		}
		for _, sweep := range summary.Sweeps {
			describeSweep(t, sweep)
		}
		summary.describe(t)
	}), summary.Sales.failure(), auditFailure(summary.Audit))
}

func (s *demoSummary) read(ctx context.Context, a *app.App) error {
	products, err := a.Crawl.ListProducts(ctx, crawler.ProductFilter{}, db.Paging{Size: 1})
	if err != nil {
		return err
	}
	s.Products = products.TotalElements
	err = a.Crawl.WalkChanges(ctx, crawler.ChangeFilter{}, func(changes []crawler.Change) error {
		for _, change := range changes {
			s.Changes++
			s.ChangesByType[change.Type]++
			s.examples[change.Type] = change
		}
		return nil
	})
	if err != nil {
		return err
	}
	articles, err := a.News.Search(ctx, collector.Query{}, db.Paging{Size: 1})
	if err != nil {
		return err
	}
	s.Articles = articles.TotalElements
	s.Audit, err = audit.Run(ctx, a.DB, a.Checks)
	return err
}

func (s *demoSummary) describe(t *table) {
	t.line("")
	t.line("Stored %s and %s.", counted(s.Products, "product"), counted(s.Changes, "change"))
	for _, kind := range slices.Sorted(maps.Keys(s.ChangesByType)) {
		example := s.examples[kind]
		t.row("", kind, s.ChangesByType[kind], fmt.Sprintf("such as item %d, %s: %.40s -> %.40s", example.ItemNo, example.Field, example.Old, example.New))
	}
	t.line("Stored %s.", counted(s.Articles, "article"))
	t.line("")
	s.Sales.describe(t)
	t.line("")
	describeAudit(t, s.Audit)
}
