package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
)

func (c *invocation) crawlExportCommand() *cobra.Command {
	var (
		flags   exportFlags
		sellers []string
	)
	kinds := []string{"products", "changes"}
	command := &cobra.Command{
		Use: "export products|changes", Short: "Write products or changes as JSON Lines, CSV or xlsx",
		Args: oneOf(kinds), ValidArgs: kinds,
		RunE: c.withData(func(ctx context.Context, a *app.App, args []string) (err error) {
			since, err := flags.sinceIn(a.Config.Timezone)
			if err != nil {
				return err
			}
			var sellerIDs []int64
			for _, name := range sellers {
				seller, err := a.Crawl.SellerNamed(ctx, name)
				if err != nil {
					return ifNotFound(err, "--seller takes the login that was given to `pabal crawl run`, or the seller's id")
				}
				sellerIDs = append(sellerIDs, seller.ID)
			}
			if args[0] == "products" {
				return export(c, a, flags, walkEach(sellerIDs, func(id int64, visit func([]crawler.Product) error) error {
					return a.Crawl.WalkProducts(ctx, crawler.ProductFilter{SellerID: id, Since: since}, visit)
				}))
			}
			return export(c, a, flags, walkEach(sellerIDs, func(id int64, visit func([]crawler.Change) error) error {
				return a.Crawl.WalkChanges(ctx, crawler.ChangeFilter{SellerID: id, Since: since}, visit)
			}))
		}),
	}
	command.Flags().StringArrayVar(&sellers, "seller", nil, "only this seller, by `LOGIN` or id; repeat it for several")
	flags.addTo(command)
	return command
}
