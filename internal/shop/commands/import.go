package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/shop/event"
	"github.com/pabal-dev/pabal/internal/shop/product"
)

const storeMend = "--store takes a storeId, which the console lists at /console/shop/stores"

func readStoreFlag(typed string) (string, error) {
	id, ok := event.ParseID(typed)
	if !ok {
		return "", usagef("a store's UUID is needed; %s", storeMend)
	}
	return id, nil
}

func (c *invocation) shopProductsCommand() *cobra.Command {
	var (
		store, stock string
		flags        importFlags
	)
	command := &cobra.Command{
		Use: "import FILE --store ID", Short: "Add and update a store's products from a CSV, TSV or xlsx file", Args: arguments(1, 1),
		Long: "Add and update a store's products, by sku, from a CSV, TSV or xlsx file: all of its rows, or none.\n" +
			"Columns: sku, name, price, stock. A stock that was edited in an export is applied once, as a\n" +
			"difference, so it erases no sale. Any other file whose stock differs needs --stock.",
		RunE: c.withData(func(ctx context.Context, a *app.App, args []string) error {
			storeID, err := readStoreFlag(store)
			if err != nil {
				return err
			}
			rule, err := product.ParseStockRule(stock)
			if err != nil {
				return usagef("--stock %w", err)
			}
			s, err := importFile(c, args[0], flags, func(file sheet.File) (product.ImportSummary, error) {
				return a.Shop.Product.Import(ctx, storeID, file, product.ImportOptions{Stock: rule, DryRun: flags.dryRun})
			})
			if err != nil {
				return ifNotFound(err, storeMend)
			}
			if !flags.dryRun && s.Added+s.Updated > 0 {
				defer a.Work(ctx)() // relays the events
			}
			return report(c, s, func(t *table) {
				describeImport(t, "product", s.Added, s.Updated, s.Unchanged, s.Unread, s.DryRun)
				describeStock(t, s.ImportCounts)
			})
		}),
	}
	command.Flags().StringVar(&store, "store", "", "the `ID` of the store that sells the products")
	command.Flags().StringVar(&stock, "stock", "", "set makes the file's number each product's stock; keep leaves the stock as it is")
	_ = command.RegisterFlagCompletionFunc("stock", choices(product.SetStock, product.KeepStock)) // the flag exists
	return group("products", "Look after a store's products", c.withImportFlags(command, &flags))
}

func describeStock(t *table, counts product.ImportCounts) {
	if counts.StockChanged > 0 {
		t.line("The stock of %s changes.", counted(counts.StockChanged, "product"))
	}
	if counts.StockStoppedAtZero > 0 {
		t.line("The stock of %s stops at 0, since fewer units were left than the edit takes away.",
			counted(counts.StockStoppedAtZero, "product"))
	}
	if counts.NewerKept > 0 {
		t.line("A name, price or status that changed after the export is kept for %s. To change it, export again.", counted(counts.NewerKept, "product"))
	}
	if counts.StockIgnored > 0 {
		t.line("The file's stock was not taken for %s, as --stock keep says.", counted(counts.StockIgnored, "product"))
	}
}
