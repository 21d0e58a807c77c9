package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

func (c *invocation) crawlSellersCommand() *cobra.Command {
	var flags importFlags
	command := &cobra.Command{
		Use: "import FILE", Short: "Register and update sellers from a CSV, TSV or xlsx file", Args: arguments(1, 1),
		Long: "Register and update sellers from a CSV, TSV or xlsx file: all of its rows, or none.\n" +
			"Columns: login, and optionally name and cron. An empty name or cron changes nothing.\n" +
			"A bare list of logins needs no header.",
		RunE: c.withApp(func(ctx context.Context, a *app.App, args []string) error {
			s, err := importFile(c, args[0], flags, func(file sheet.File) (crawler.SellerImport, error) {
				return a.Crawl.ImportSellers(ctx, file, flags.dryRun)
			})
			if err != nil {
				return err
			}
			return report(c, s, func(t *table) {
				describeImport(t, "seller", s.Added, s.Updated, s.Unchanged, s.Unread, s.DryRun)
			})
		}),
	}
	return group("sellers", "Look after the list of sellers", c.withImportFlags(command, &flags))
}
