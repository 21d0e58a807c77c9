package commands

import (
	"context"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/token"
	"github.com/pabal-dev/pabal/internal/backbone/web"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/shop/order"
	"github.com/pabal-dev/pabal/internal/shop/payment"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

// exportRequest is what the flags of an export ask for.
type exportRequest struct {
	flags    cli.ExportFlags
	storeIDs []string
	period   web.Period
	month    string
	since    time.Time
}

// exportKind is one thing that can be exported.
type exportKind struct {
	role string
	// takes names the flags that it takes besides --format and --output.
	takes []string
	write func(context.Context, commands, *app.App, exportRequest) error
}

func exportKinds() map[string]exportKind {
	ofOrders := []string{"store", "since", "from", "to"}
	return map[string]exportKind{
		"orders":    {order.Name, ofOrders, exportOrders((*order.Service).WalkOrders)},
		"lines":     {order.Name, ofOrders, exportOrders((*order.Service).WalkLines)},
		"parcels":   {order.Name, ofOrders, exportOrders((*order.Service).WalkParcels)},
		"statement": {order.Name, []string{"store", "month"}, exportStatement},
		"payments":  {payment.Name, []string{"since", "from", "to"}, exportPayments},
		"products":  {product.Name, []string{"store", "since"}, exportProducts},
	}
}

func (c commands) export() *cobra.Command {
	var r exportRequest
	kinds := exportKinds()
	names := slices.Sorted(maps.Keys(kinds))
	command := &cobra.Command{
		Use: "export " + strings.Join(names, "|"), Short: "Write the shop's records as JSON Lines, CSV or xlsx",
		Long: "Write the shop's records as JSON Lines, CSV or xlsx.\n\n" +
			"orders has a row for each order, and lines one for each of its lines. parcels has the addresses of the\n" +
			"orders that are waiting to be sent. statement is a month of one store's ledger.",
		Example: "  pabal shop export orders --from 2026-01-01 --to 2026-01-31 -o orders.xlsx\n" +
			"  pabal shop export statement --store STORE_ID --month 2026-01 -o statement.xlsx",
		Args: cli.OneOf(names), ValidArgs: names,
		PreRunE: func(command *cobra.Command, args []string) error {
			cli.NeedsRole(kinds[args[0]].role, command)
			for _, flag := range []string{"store", "since", "from", "to", "month"} {
				if command.Flags().Changed(flag) && !slices.Contains(kinds[args[0]].takes, flag) {
					return cli.Usagef("--%s does not go with %s", flag, args[0])
				}
			}
			return nil
		},
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) (err error) {
			if r.since, err = r.flags.Since(a.Config.Timezone); err != nil {
				return err
			}
			for i, typed := range r.storeIDs {
				if r.storeIDs[i], err = readStoreFlag(typed); err != nil {
					return err
				}
			}
			return kinds[args[0]].write(ctx, c, a, r)
		}),
	}
	command.Flags().StringArrayVar(&r.storeIDs, "store", nil, "only the store with this `ID`; repeat it for several")
	command.Flags().StringVar(&r.period.From, "from", "", "only orders placed, or payments approved, on or after this `DAY`")
	command.Flags().StringVar(&r.period.To, "to", "", "the last `DAY`, which is included")
	command.Flags().StringVar(&r.month, "month", "", "the `MONTH` of a statement, such as 2026-01 (by default this one)")
	r.flags.AddTo(command)
	return command
}

// operator is who the command line acts as.
func operator() order.Actor {
	return order.Actor{User: token.User{ID: token.OperatorUserID, Role: token.ShopAdmin}, Name: "the command line"}
}

func exportOrders[T any](walk func(*order.Service, context.Context, token.User, order.Filter, func([]T) error) error,
) func(context.Context, commands, *app.App, exportRequest) error {
	return func(ctx context.Context, c commands, a *app.App, r exportRequest) error {
		return exportOfStores(ctx, c, a, r.flags, r.storeIDs, func(id string, visit func([]T) error) error {
			return walk(c.services().Order, ctx, operator().User, order.Filter{StoreID: id, Since: r.since, Period: r.period}, visit)
		})
	}
}

func exportStatement(ctx context.Context, c commands, a *app.App, r exportRequest) error {
	if len(r.storeIDs) == 0 {
		return cli.Usagef("a statement needs --store; %s", storeHint)
	}
	return exportOfStores(ctx, c, a, r.flags, r.storeIDs, func(id string, visit func([]order.StatementRow) error) error {
		return c.services().Order.WalkStatement(ctx, operator().User, id, r.month, visit)
	})
}

func exportPayments(ctx context.Context, c commands, a *app.App, r exportRequest) error {
	return cli.Export(c.Invocation, a, r.flags, func(visit func([]payment.ExportedPayment) error) error {
		return c.services().Payment.WalkPayments(ctx, payment.Filter{Since: r.since, Period: r.period}, visit)
	})
}

func exportProducts(ctx context.Context, c commands, a *app.App, r exportRequest) error {
	format, err := r.flags.Format()
	if err != nil {
		return err
	}
	return exportOfStores(ctx, c, a, r.flags, r.storeIDs, func(id string, visit func([]product.ExportedProduct) error) error {
		return c.services().Product.WalkExport(ctx, product.Filter{StoreID: id, Since: r.since}, format, visit)
	})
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
