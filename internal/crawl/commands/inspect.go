package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"strings"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/fetch"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/crawl/markup"
	"github.com/pabal-dev/pabal/internal/crawl/money"
	"github.com/pabal-dev/pabal/internal/crawl/sellers"
	"github.com/pabal-dev/pabal/internal/crawl/sources"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

func (c commands) inspect() *cobra.Command {
	var selectors markup.Selectors
	command := &cobra.Command{
		Use: "inspect URL|FILE", Short: "Show what would be read from a shop or a saved page, and store nothing",
		Long: "Show what would be read from a shop or a saved page, and from where, or why nothing would be.\n" +
			"With --json it prints an array of products: a page's own comes first, and [] means none.",
		Example: "  pabal crawl inspect https://shop.example\n" +
			"  pabal crawl inspect saved.html --price-selector .sale-price",
		Args: cli.Arguments(1, 1),
		RunE: c.WithSettings(func(ctx context.Context, config app.Config, args []string) error {
			found, err := c.read(ctx, config, args[0], selectors)
			if err != nil {
				return err
			}
			shown := crawler.InspectionOf(found)
			if c.JSON && shown.Why != nil {
				fmt.Fprintln(c.Stderr(), text.Line(*shown.Why))
			}
			return cli.Report(c.Invocation, shown.Products, func(t *cli.Table) { describeInspection(t, shown) })
		}),
	}
	addSelectorFlags(command, &selectors)
	return c.WithJSON(command)
}

func addSelectorFlags(command *cobra.Command, selectors *markup.Selectors) {
	command.Flags().StringVar(&selectors.Price, "price-selector", "", "`CSS` selector of the price, which beats the markup")
	command.Flags().StringVar(&selectors.SoldOut, "sold-out-selector", "", "`CSS` selector that matches only when sold out")
}

// read takes its argument for a file if there is one of that name.
func (c commands) read(ctx context.Context, config app.Config, target string, selectors markup.Selectors,
) (sources.Inspection, error) {
	edit := sellers.Naming(target)
	if file, err := os.Open(target); err == nil {
		defer file.Close()
		content, err := io.ReadAll(io.LimitReader(file, fetch.MaxReplyBytes+1))
		if err == nil && len(content) > fetch.MaxReplyBytes {
			err = fetch.ErrTooLarge
		}
		if err != nil {
			return sources.Inspection{}, fmt.Errorf("cannot read %s: %w", target, err)
		}
		return sources.InspectFile(content, selectors)
	} else if edit.URL == nil || !strings.Contains(target, "://") && isPath(target) {
		return sources.Inspection{}, cli.Usagef("%s is no shop's address, and cannot be read as a file: %w", target,
			errors.Unwrap(err))
	}
	edit.PriceSelector, edit.SoldOutSelector = &selectors.Price, &selectors.SoldOut
	seller, err := sellers.New(nil, c.options.Endpoints, config.Timezone, 0).Draft(edit)
	if err != nil {
		return sources.Inspection{}, asFlagError(err)
	}
	all := c.options.NewSources(time.Now)
	defer all.Close()
	return all.Inspect(ctx, c.options.LoneVisit(), seller.Kind(), seller.Shop())
}

// isPath tells a mistyped file from an address without its scheme, whose first part is a host's name.
func isPath(target string) bool {
	first, _, _ := strings.Cut(target, "/")
	return first == "" || sellers.Naming(first).URL == nil
}

func describeInspection(t *cli.Table, found crawler.Inspection) {
	if found.From != "" {
		t.Line("%s: %s", found.Source, found.From)
	}
	if found.Count > 0 {
		t.Line("It counts %d.", found.Count)
	}
	if found.Why != nil {
		t.Line("%s", *found.Why)
	}
	if len(found.Products) == 0 {
		t.Line("No product would be read.")
		return
	}
	t.Line("")
	t.Row("PRICE", "STOCK", "PRODUCT")
	for _, p := range found.Products {
		row := func(price *money.Amount, soldOut *bool, name string) {
			shownPrice, stock := "-", "-"
			if price != nil {
				shownPrice = price.In(p.Currency)
			}
			if soldOut != nil {
				stock = map[bool]string{true: "sold out", false: "in stock"}[*soldOut]
			}
			t.Row(shownPrice, stock, name)
		}
		row(p.Price, p.SoldOut, p.Name)
		for _, o := range p.Options {
			row(o.Price, o.SoldOut, "  "+o.Label)
		}
	}
}
