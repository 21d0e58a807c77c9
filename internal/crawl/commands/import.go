package commands

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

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
