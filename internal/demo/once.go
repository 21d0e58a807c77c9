package demo

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"

	"github.com/pabal-dev/pabal/internal/backbone/audit"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	crawlcommands "github.com/pabal-dev/pabal/internal/crawl/commands"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/news/collector"
	newscommands "github.com/pabal-dev/pabal/internal/news/commands"
)

type summary struct {
	Runs          []crawler.WholeRun         `json:"runs"`
	Products      int64                      `json:"products"`
	Changes       int                        `json:"changes"`
	ChangesByType map[catalog.ChangeType]int `json:"changesByType"`
	Sweeps        []collector.Run            `json:"sweeps"`
	Articles      int64                      `json:"articles"`
	Sales         sales                      `json:"sales"`
	Audit         audit.Report               `json:"audit"`

	examples map[catalog.ChangeType]catalog.Change
}

// runOnce crawls and collects twice, with the sandboxes moving in between, so that there are changes to show.
// Then it takes a round of orders.
func (d *demo) runOnce(ctx context.Context) error {
	var shops []sellers.Seller
	for _, tracked := range d.sites.tracked {
		seller, err := db.Returning(ctx, d.DB, func(ctx context.Context, tx *db.Tx) (sellers.Seller, error) {
			return d.crawl.Crawler.Sellers.Add(ctx, tx, tracked.edit())
		})
		if shops = append(shops, seller); err != nil {
			return err
		}
	}
	summary := summary{ChangesByType: map[catalog.ChangeType]int{}, examples: map[catalog.ChangeType]catalog.Change{}}
	for _, full := range []bool{false, true} {
		for _, tracked := range shops {
			run, err := crawlcommands.Crawl(ctx, d.cli, d.App, d.crawl.Crawler, tracked, full)
			if err == nil {
				err = crawlcommands.IncompleteError(run)
			}
			if err != nil {
				return err
			}
			summary.Runs = append(summary.Runs, run)
		}
		sweeps, err := newscommands.Sweep(ctx, d.cli, d.App, d.news.Collector, "")
		for _, sweep := range sweeps {
			err = errors.Join(err, newscommands.IncompleteError(sweep))
		}
		if err != nil {
			return err
		}
		summary.Sweeps = append(summary.Sweeps, sweeps...)
		d.sites.move(20)
	}
	var err error
	if summary.Sales, err = d.sellOnce(ctx); err != nil {
		return err
	}
	if err := summary.read(ctx, d); err != nil {
		return err
	}
	return errors.Join(cli.Report(d.cli, summary, func(t *cli.Table) {
		for i, run := range summary.Runs {
			crawlcommands.DescribeRun(t, shops[i%len(shops)], run)
		}
		for _, sweep := range summary.Sweeps {
			newscommands.DescribeSweep(t, sweep)
		}
		summary.describe(t)
	}), summary.Sales.failure(), cli.AuditFailure(summary.Audit))
}

func (s *summary) read(ctx context.Context, d *demo) error {
	products, err := d.crawl.Crawler.Catalog.ListProducts(ctx, catalog.ProductFilter{}, db.Paging{Size: 1})
	if err != nil {
		return err
	}
	s.Products = products.TotalElements
	err = d.crawl.Crawler.Catalog.WalkChanges(ctx, catalog.ChangeFilter{}, func(changes []catalog.Change) error {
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
	articles, err := d.news.Collector.Search(ctx, collector.Query{}, db.Paging{Size: 1})
	if err != nil {
		return err
	}
	s.Articles = articles.TotalElements
	s.Audit, err = audit.Run(ctx, d.DB, d.Checks)
	return err
}

func (s *summary) describe(t *cli.Table) {
	t.Line("")
	t.Line("Stored %s and %s.", cli.Counted(s.Products, "product"), cli.Counted(s.Changes, "change"))
	for _, kind := range slices.Sorted(maps.Keys(s.ChangesByType)) {
		example := s.examples[kind]
		t.Row("", kind, s.ChangesByType[kind],
			fmt.Sprintf("such as item %d, %s: %.40s -> %.40s", example.ItemNo, example.Field, example.Old, example.New))
	}
	t.Line("Stored %s.", cli.Counted(s.Articles, "article"))
	t.Line("")
	s.Sales.describe(t)
	t.Line("")
	cli.DescribeAudit(t, s.Audit)
}
