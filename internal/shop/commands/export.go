package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func (c *invocation) shopCommand() *cobra.Command {
	return group("shop", "Import products, and export products and orders", c.shopProductsCommand(), c.shopExportCommand())
}

// shopRole returns the one service whose tables a shop command uses.
func shopRole(command *cobra.Command) string {
	if command.Name() == "export" && command.Flags().Arg(0) == "orders" {
		return order.Name
	}
	return product.Name
}

func (c *invocation) shopExportCommand() *cobra.Command {
	var (
		flags    exportFlags
		storeIDs []string
	)
	kinds := []string{"orders", "products"}
	command := &cobra.Command{
		Use: "export orders|products", Short: "Write orders or products as JSON Lines, CSV or xlsx",
		Args: oneOf(kinds), ValidArgs: kinds,
		RunE: c.withData(func(ctx context.Context, a *app.App, args []string) error {
			since, err := flags.sinceIn(a.Config.Timezone)
			if err != nil {
				return err
			}
			for i, typed := range storeIDs {
				if storeIDs[i], err = readStoreFlag(typed); err != nil {
					return err
				}
			}
			if args[0] == "orders" {
				return exportOfStores(ctx, c, a, flags, storeIDs, func(id string, visit func([]order.WholeOrder) error) error {
					return a.Shop.Order.WalkOrders(ctx, order.Filter{StoreID: id, Since: since}, visit)
				})
			}
			format, err := flags.chosenFormat()
			if err != nil {
				return err
			}
			return exportOfStores(ctx, c, a, flags, storeIDs, func(id string, visit func([]product.ExportedProduct) error) error {
				return a.Shop.Product.WalkExport(ctx, product.Filter{StoreID: id, Since: since}, format, visit)
			})
		}),
	}
	command.Flags().StringArrayVar(&storeIDs, "store", nil, "only the store with this `ID`; repeat it for several")
	flags.addTo(command)
	return command
}

// exportOfStores tells a mistyped store from one that has no rows, where Store is at hand to ask.
// It asks only then, since orders outlive a store that was purged.
func exportOfStores[T any](ctx context.Context, c *invocation, a *app.App, flags exportFlags, storeIDs []string,
	walk func(storeID string, visit func([]T) error) error,
) error {
	return ifNotFound(export(c, a, flags, walkEach(storeIDs, func(storeID string, visit func([]T) error) error {
		empty := true
		err := walk(storeID, func(rows []T) error {
			empty = false
			return visit(rows)
		})
		if err == nil && empty && storeID != "" && a.Shop.Store != nil {
			_, err = a.Shop.Store.Find(ctx, storeID)
		}
		return err
	})), storeMend)
}
