package commands

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/order"
)

func (c commands) orders() *cobra.Command {
	var (
		carrier string
		flags   cli.ImportFlags
	)
	command := &cobra.Command{
		Use: "ship FILE", Short: "Ship the orders of a CSV, TSV or xlsx file", Args: cli.Arguments(1, 1),
		Example: "  pabal shop orders ship parcels.xlsx --carrier CJ대한통운",
		Long: "Ship the orders of a CSV, TSV or xlsx file: all of its rows, or none.\n" +
			"Columns: orderId, trackingNumber, carrier. A row without a tracking number is left as it is.",
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			s, err := cli.ImportFile(c.Invocation, args[0], flags, func(file sheet.File) (order.ShipmentSummary, error) {
				options := order.ShipmentOptions{Carrier: carrier, DryRun: flags.DryRun}
				return c.services().Order.ImportShipments(ctx, operator(), file, options)
			})
			if err != nil {
				return err
			}
			if !flags.DryRun && s.Shipped+s.Corrected > 0 {
				defer a.Work(ctx)() // relays the events
			}
			return cli.Report(c.Invocation, s, func(t *cli.Table) {
				cli.DescribeImport(t, "tracking number", s.Shipped, s.Corrected, s.Unchanged, s.Ignored, s.DryRun)
				if s.Blank > 0 {
					t.Line("Without a tracking number, and so not shipped: %s.", cli.Counted(s.Blank, "row"))
				}
			})
		}),
	}
	command.Flags().StringVar(&carrier, "carrier", "", "the `NAME` of the carrier, for the rows that name none")
	return cli.NeedsRole(order.Name, cli.Group("orders", "Look after orders", c.WithImportFlags(command, &flags)))
}

func (c commands) books() *cobra.Command {
	command := func(use, short string, do func(*order.Service, context.Context) (order.Hold, error)) *cobra.Command {
		return c.WithJSON(&cobra.Command{
			Use: use, Short: short, Example: "  pabal shop books " + use, Args: cli.Arguments(0, 0),
			RunE: c.WithData(func(ctx context.Context, a *app.App, _ []string) error {
				hold, err := do(c.services().Order, ctx)
				if err != nil {
					return err
				}
				return cli.Report(c.Invocation, hold, func(t *cli.Table) { describeHold(t, hold, a.Config.Timezone) })
			}),
		})
	}
	return cli.NeedsRole(order.Name, cli.Group("books", "Hold refunds and payouts after a restore, and release them",
		command("show", "Say whether the books are held", (*order.Service).Books),
		command("hold", "Hold the books after restoring a database server", (*order.Service).HoldBooks),
		command("confirm", "Confirm that the books are up to date", (*order.Service).ConfirmBooks)))
}

func describeHold(t *cli.Table, hold order.Hold, zone *time.Location) {
	switch {
	case !hold.Held:
		t.Line("The books are open.")
	case hold.ReconciledAt == nil:
		t.Line("The books have been held since %s. They can be confirmed once the job payment-reconcile has run.",
			cli.LocalTime(hold.HeldAt, zone))
	default:
		t.Line("The books have been held since %s. The payments were compared with Toss at %s, so they can be confirmed.",
			cli.LocalTime(hold.HeldAt, zone), cli.LocalTime(hold.ReconciledAt, zone))
	}
}
