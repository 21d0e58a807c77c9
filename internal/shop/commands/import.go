package commands

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

const storeHint = "--store takes a storeId, which the console lists at /console/shop/stores"

func readStoreFlag(typed string) (string, error) {
	id, ok := event.ParseID(typed)
	if !ok {
		return "", cli.Usagef("a store's UUID is needed; %s", storeHint)
	}
	return id, nil
}

func (c commands) products() *cobra.Command {
	var (
		store, stock string
		flags        cli.ImportFlags
	)
	command := &cobra.Command{
		Use: "import FILE --store ID", Short: "Add and update a store's products from a CSV, TSV or xlsx file",
		Args: cli.Arguments(1, 1),
		Example: "  pabal shop products import products.csv --store STORE_ID --dry-run\n" +
			"  pabal shop products import stocktake.xlsx --store STORE_ID --stock set",
		Long: "Add and update a store's products, by sku, from a CSV, TSV or xlsx file: all of its rows, or none.\n" +
			"Columns: sku, name, price, stock, and if you like status, description, category, group, options and\n" +
			"maxPerCustomer. A stock that was edited in an export is applied once, as a difference, so it erases\n" +
			"no sale. Any other file whose stock differs needs --stock.",
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			storeID, err := readStoreFlag(store)
			if err != nil {
				return err
			}
			rule, err := product.ParseStockRule(stock)
			if err != nil {
				return cli.Usagef("--stock %w", err)
			}
			s, err := cli.ImportFile(c.Invocation, args[0], flags, func(file sheet.File) (product.ImportSummary, error) {
				options := product.ImportOptions{Stock: rule, DryRun: flags.DryRun}
				return c.services().Product.Import(ctx, storeID, file, options)
			})
			if err != nil {
				return cli.IfNotFound(err, storeHint)
			}
			if !flags.DryRun && s.Added+s.Updated > 0 {
				defer a.Work(ctx)() // relays the events
			}
			return cli.Report(c.Invocation, s, func(t *cli.Table) {
				cli.DescribeImport(t, "product", s.Added, s.Updated, s.Unchanged, s.Ignored, s.DryRun)
				describeStock(t, s.ImportCounts)
			})
		}),
	}
	command.Flags().StringVar(&store, "store", "", "the `ID` of the store that sells the products")
	command.Flags().StringVar(&stock, "stock", "",
		"set makes the file's number each product's stock; keep leaves the stock as it is")
	cli.CompleteFlag(command, "stock", cli.Choices(product.SetStock, product.KeepStock))
	return cli.Group("products", "Look after a store's products", c.WithImportFlags(command, &flags))
}

func describeStock(t *cli.Table, counts product.ImportCounts) {
	if counts.StockChanged > 0 {
		t.Line("The stock of %s changes.", cli.Counted(counts.StockChanged, "product"))
	}
	if counts.StockStoppedAtZero > 0 {
		t.Line("The stock of %s stops at 0, since fewer units were left than the edit takes away.",
			cli.Counted(counts.StockStoppedAtZero, "product"))
	}
	if counts.NewerKept > 0 {
		t.Line("A value that changed after the export is kept for %s. To change it, export again.",
			cli.Counted(counts.NewerKept, "product"))
	}
	if counts.PicturesIgnored > 0 {
		t.Line("The pictures of %s were not taken: pictures are uploaded, never fetched from an address.",
			cli.Counted(counts.PicturesIgnored, "row"))
	}
	if counts.StockIgnored > 0 {
		t.Line("The file's stock was not taken for %s, as --stock keep says.", cli.Counted(counts.StockIgnored, "product"))
	}
}
