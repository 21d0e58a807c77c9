package commands

import (
	"cmp"
	"context"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func (c commands) sellers() *cobra.Command {
	return cli.Group("sellers", "Look after the list of sellers", c.listSellers(), c.importSellers(), c.deleteSeller())
}

func (c commands) allSellers(ctx context.Context) ([]sellers.Seller, error) {
	all := []sellers.Seller{}
	err := c.crawler().Sellers.Walk(ctx, func(some []sellers.Seller) error {
		all = append(all, some...)
		return nil
	})
	return all, err
}

func (c commands) listSellers() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "list", Short: "List the sellers, and how old their prices and stock are", Args: cli.Arguments(0, 0),
		Example: "  pabal crawl sellers list",
		RunE: c.WithData(func(ctx context.Context, a *app.App, _ []string) error {
			all, err := c.allSellers(ctx)
			if err != nil {
				return err
			}
			return cli.Report(c.Invocation, all, func(t *cli.Table) {
				t.Row("ID", "SOURCE", "STATUS", "OWN", "PRICES FROM", "STOCK FROM", "SHOP", "NAME")
				for _, s := range all {
					t.Row(s.ID, cmp.Or(s.Kind(), "-"), s.Status, map[bool]string{true: "yes", false: "-"}[s.Own],
						cli.LocalTime(s.PricesReadAt, a.Config.Timezone), cli.LocalTime(s.StockReadAt, a.Config.Timezone),
						s.Label(), s.Name)
				}
			})
		}),
	})
}

func (c commands) deleteSeller() *cobra.Command {
	return &cobra.Command{
		Use: "delete LOGIN|URL|ID", Short: "Delete a seller with its products, their history, its runs and its schedules",
		Example: "  pabal crawl sellers delete https://shop.example", Args: cli.Arguments(1, 1),
		ValidArgsFunction: cli.FirstArgument(c.CompleteFromQuery(storedSellers)),
		RunE: c.WithData(func(ctx context.Context, _ *app.App, args []string) error {
			ids, err := c.lookUp(ctx, args)
			if err == nil {
				err = c.crawler().DeleteSeller(ctx, ids[0], 0)
			}
			if err == nil {
				fmt.Fprintf(c.Stderr(), "Deleted seller %d with all its data.\n", ids[0])
			}
			return err
		}),
	}
}

func (c commands) importSellers() *cobra.Command {
	var flags cli.ImportFlags
	command := &cobra.Command{
		Use: "import FILE", Short: "Register and update sellers from a CSV, TSV or xlsx file", Args: cli.Arguments(1, 1),
		Example: "  pabal crawl sellers import sellers.xlsx --dry-run\n" +
			"  pabal crawl sellers import sellers.csv --encoding cp949",
		Long: "Register and update sellers from a CSV, TSV or xlsx file: all of its rows, or none.\n" +
			"Columns: url or login, and optionally name, cron and own. An empty cell in those changes nothing.\n" +
			"A bare list of addresses or logins needs no header.",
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
	return c.WithImportFlags(command, &flags)
}
