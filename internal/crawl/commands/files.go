package commands

import (
	"context"

	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/sheet"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
)

func (c commands) export() *cobra.Command {
	var (
		flags   cli.ExportFlags
		sellers []string
	)
	kinds := []string{"products", "changes"}
	command := &cobra.Command{
		Use: "export products|changes", Short: "Write products or changes as JSON Lines, CSV or xlsx",
		Example: "  pabal crawl export products -o products.xlsx\n" +
			"  pabal crawl export changes --seller hanul --since 2026-01-10",
		Args: cli.OneOf(kinds), ValidArgs: kinds,
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) (err error) {
			since, err := flags.Since(a.Config.Timezone)
			if err != nil {
				return err
			}
			var sellerIDs []int64
			for _, name := range sellers {
				seller, err := c.crawler().Sellers.Lookup(ctx, name)
				if err != nil {
					return cli.IfNotFound(err,
						"--seller takes the login that was given to `pabal crawl run`, or the seller's id")
				}
				sellerIDs = append(sellerIDs, seller.ID)
			}
			stored := c.crawler().Catalog
			if args[0] == "products" {
				walk := cli.WalkEach(sellerIDs, func(id int64, visit func([]catalog.Product) error) error {
					return stored.WalkProducts(ctx, catalog.ProductFilter{SellerID: id, Since: since}, visit)
				})
				return cli.Export(c.Invocation, a, flags, walk)
			}
			walk := cli.WalkEach(sellerIDs, func(id int64, visit func([]catalog.Change) error) error {
				return stored.WalkChanges(ctx, catalog.ChangeFilter{SellerID: id, Since: since}, visit)
			})
			return cli.Export(c.Invocation, a, flags, walk)
		}),
	}
	command.Flags().StringArrayVar(&sellers, "seller", nil, "only this seller, by `LOGIN` or id; repeat it for several")
	cli.CompleteFlag(command, "seller", c.CompleteFromQuery(storedSellers))
	flags.AddTo(command)
	return command
}

func (c commands) sellers() *cobra.Command {
	var flags cli.ImportFlags
	command := &cobra.Command{
		Use: "import FILE", Short: "Register and update sellers from a CSV, TSV or xlsx file", Args: cli.Arguments(1, 1),
		Example: "  pabal crawl sellers import sellers.xlsx --dry-run\n" +
			"  pabal crawl sellers import sellers.csv --encoding cp949",
		Long: "Register and update sellers from a CSV, TSV or xlsx file: all of its rows, or none.\n" +
			"Columns: login, and optionally name and cron. An empty name or cron changes nothing.\n" +
			"A bare list of logins needs no header.",
		RunE: c.WithApp(func(ctx context.Context, a *app.App, args []string) error {
			s, err := cli.ImportFile(c.Invocation, args[0], flags, func(file sheet.File) (sellers.Imported, error) {
				return c.crawler().Sellers.Import(ctx, file, flags.DryRun)
			})
			if err != nil {
				return err
			}
			return cli.Report(c.Invocation, s, func(t *cli.Table) {
				cli.DescribeImport(t, "seller", s.Added, s.Updated, s.Unchanged, s.Ignored, s.DryRun)
			})
		}),
	}
	return cli.Group("sellers", "Look after the list of sellers", c.WithImportFlags(command, &flags))
}
