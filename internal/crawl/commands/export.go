package commands

import (
	"context"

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
