package commands

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

func (c commands) export() *cobra.Command {
	var (
		flags    cli.ExportFlags
		storeIDs []string
	)
	kinds := []string{"orders", "products"}
	command := &cobra.Command{
		Use: "export orders|products", Short: "Write orders or products as JSON Lines, CSV or xlsx",
		Example: "  pabal shop export orders --since 2026-01-10 -o orders.xlsx",
		Args:    cli.OneOf(kinds), ValidArgs: kinds,
		PreRun: func(command *cobra.Command, args []string) {
			if args[0] == "orders" {
				cli.NeedsRole(order.Name, command)
			}
		},
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			since, err := flags.Since(a.Config.Timezone)
			if err != nil {
				return err
			}
			for i, typed := range storeIDs {
				if storeIDs[i], err = readStoreFlag(typed); err != nil {
					return err
				}
			}
			if args[0] == "orders" {
				walk := func(id string, visit func([]order.WholeOrder) error) error {
					return c.services().Order.WalkOrders(ctx, order.Filter{StoreID: id, Since: since}, visit)
				}
				return exportOfStores(ctx, c, a, flags, storeIDs, walk)
			}
			format, err := flags.Format()
			if err != nil {
				return err
			}
			walk := func(id string, visit func([]product.ExportedProduct) error) error {
				return c.services().Product.WalkExport(ctx, product.Filter{StoreID: id, Since: since}, format, visit)
			}
			return exportOfStores(ctx, c, a, flags, storeIDs, walk)
		}),
	}
	command.Flags().StringArrayVar(&storeIDs, "store", nil, "only the store with this `ID`; repeat it for several")
	flags.AddTo(command)
	return command
}

// exportOfStores exports each store's rows. If a store has none, it asks Store (where that runs) whether the id is
// mistyped. It asks only then, since orders outlive a purged store.
func exportOfStores[T any](ctx context.Context, c commands, a *app.App, flags cli.ExportFlags, storeIDs []string,
	walk func(storeID string, visit func([]T) error) error,
) error {
	walkAll := cli.WalkEach(storeIDs, func(storeID string, visit func([]T) error) error {
		empty := true
		err := walk(storeID, func(rows []T) error {
			empty = false
			return visit(rows)
		})
		if err == nil && empty && storeID != "" && c.services().Store != nil {
			_, err = c.services().Store.Find(ctx, storeID)
		}
		return err
	})
	return cli.IfNotFound(cli.Export(c.Invocation, a, flags, walkAll), storeHint)
}
