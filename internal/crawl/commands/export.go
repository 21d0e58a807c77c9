package commands

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/crawl/answers"
	"github.com/pabal-dev/pabal/internal/crawl/catalog"
	"github.com/pabal-dev/pabal/internal/crawl/crawler"
	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// selection holds the flags that narrow an export or the report.
type selection struct {
	sellers []string
	crawler.ChangeQuery
}

func (c commands) addProductFlags(command *cobra.Command, s *selection) {
	command.Flags().StringArrayVar(&s.sellers, "seller", nil, "only this seller, by `LOGIN`, address or id")
	cli.CompleteFlag(command, "seller", c.CompleteFromQuery(storedSellers))
	command.Flags().StringVar(&s.Brand, "brand", "", "only this `BRAND`, in any case or in Korean")
	command.Flags().StringVarP(&s.Words, "q", "q", "", "only products with all these `WORDS` in the name or brand")
}

func (c commands) lookUp(ctx context.Context, typed []string) (ids []int64, _ error) {
	for _, name := range typed {
		seller, err := c.crawler().Sellers.Lookup(ctx, name)
		if err != nil {
			return nil, cli.IfNotFound(err, "name the login or address that was given to `pabal crawl run`, or the seller's id")
		}
		ids = append(ids, seller.ID)
	}
	return ids, nil
}

// flagsOf names the flags that apply to each export, beside --seller, --brand, --q and those of the file.
var flagsOf = map[string][]string{
	"products":  {"since"},
	"changes":   {"since", "until", "type", "option", "direction", "min-drop-percent", "max-price", "currency", "sort"},
	"drops":     {"since", "min-drop-percent", "max-price", "currency"},
	"undercuts": nil,
}

func (c commands) export() *cobra.Command {
	var (
		flags cli.ExportFlags
		s     selection
	)
	kinds := []string{"products", "changes", "drops", "undercuts"}
	command := &cobra.Command{
		Use:   "export products|changes|drops|undercuts",
		Short: "Write products, changes, the biggest drops or undercuts as JSON Lines, CSV or xlsx",
		Long: "Write products, changes, the biggest drops or undercuts as JSON Lines, CSV or xlsx.\n" +
			"Repeat --seller for several. Drops cover the last 7 days unless --since is given.",
		Example: "  pabal crawl export products -o products.xlsx\n" +
			"  pabal crawl export changes --seller hanul --since 2026-01-10\n" +
			"  pabal crawl export drops --brand Moncler --min-drop-percent 10 --since 7d -o drops.csv",
		Args: cli.OneOf(kinds), ValidArgs: kinds,
		PreRunE: func(command *cobra.Command, args []string) error {
			for _, name := range flagsOf["changes"] {
				if command.Flags().Changed(name) && !slices.Contains(flagsOf[args[0]], name) {
					return cli.Usagef("--%s does not apply to %s", name, args[0])
				}
			}
			s.Since = command.Flag("since").Value.String()
			return nil
		},
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			return c.writeExport(ctx, a, args[0], s, flags)
		}),
	}
	c.addProductFlags(command, &s)
	set := command.Flags()
	set.StringVar(&s.Until, "until", "", "only changes up to this `DATE` or time; a day is included whole")
	set.StringVar((*string)(&s.Type), "type", "", "only changes of this `TYPE`, such as PRICE or RESTOCKED")
	set.StringVar(&s.Option, "option", "", "only changes of options with this `LABEL`, or a part of it such as M")
	set.StringVar((*string)(&s.Direction), "direction", "", "only prices that went down, or up")
	set.Float64Var(&s.MinDropPercent, "min-drop-percent", 0, "only prices that fell by this `PERCENT` or more")
	set.Float64Var(&s.MaxPrice, "max-price", 0, "only at this `PRICE` or less, in each product's own currency")
	set.StringVar(&s.Currency, "currency", "", "only products priced in this currency, by its `CODE`")
	set.StringVar(&s.Sort, "sort", "", "drop: only moves of prices, the largest drop first")
	cli.CompleteFlag(command, "direction", cli.Choices(catalog.Down, catalog.Up))
	flags.AddTo(command)
	return command
}

func (c commands) writeExport(ctx context.Context, a *app.App, kind string, s selection, flags cli.ExportFlags) error {
	s.Type = catalog.ChangeType(strings.ToUpper(string(s.Type)))
	f, err := s.Read(a.DB.Now(), a.Config.Timezone)
	if err != nil {
		return asFlagError(err)
	}
	ids, err := c.lookUp(ctx, s.sellers)
	if err != nil {
		return err
	}
	stored := c.crawler()
	switch kind {
	case "products":
		return cli.Export(c.Invocation, a, flags, cli.WalkEach(ids, func(id int64, visit func([]catalog.Product) error) error {
			filter := catalog.ProductFilter{SellerID: id, Since: f.Since, Brand: f.Brand, Words: f.Words}
			return stored.Catalog.WalkProducts(ctx, filter, visit)
		}))
	case "drops":
		return cli.Export(c.Invocation, a, flags, cli.WalkEach(ids, func(id int64, visit func([]answers.Drop) error) error {
			f.SellerID = id
			return stored.Answers.WalkDrops(ctx, crawler.DropsAmong(f, a.DB.Now()), visit)
		}))
	case "undercuts":
		return cli.Export(c.Invocation, a, flags, cli.WalkEach(ids, func(id int64, visit func([]answers.Undercut) error) error {
			return stored.Answers.WalkUndercuts(ctx, answers.UndercutFilter{SellerID: id, Brand: f.Brand, Words: f.Words}, visit)
		}))
	}
	return cli.Export(c.Invocation, a, flags, cli.WalkEach(ids, func(id int64, visit func([]catalog.Change) error) error {
		f.SellerID = id
		return stored.Catalog.WalkChanges(ctx, f, visit)
	}))
}

var capital = regexp.MustCompile(`[A-Z]`)

// asFlagError names the flag in place of the API's field: --min-drop-percent for minDropPercent.
func asFlagError(err error) error {
	refusal, refused := errors.AsType[*apperr.Error](err)
	if !refused || len(refusal.Fields) != 1 {
		return err
	}
	field := refusal.Fields[0]
	switch field.Name {
	case "url":
		return cli.Usagef("URL: %s", field.Message)
	case "mustItSellerName":
		return cli.Usagef("LOGIN %s", field.Message)
	}
	return cli.Usagef("--%s: %s", strings.ToLower(capital.ReplaceAllString(field.Name, "-$0")), field.Message)
}

func (c commands) report() *cobra.Command {
	var (
		s    selection
		file string
	)
	command := &cobra.Command{
		Use: "report", Short: "Write a workbook of drops, restocks, new and gone items, undercuts and options",
		Long: "Write a workbook of drops, restocks, new and gone items, undercuts and options.\n" +
			"Its headers are in the setting language, and its times in the setting timezone.",
		Example: "  pabal crawl report -o report.xlsx\n  pabal crawl report --since 30d --brand Moncler -o moncler.xlsx",
		Args:    cli.Arguments(0, 0),
		RunE: c.WithData(func(ctx context.Context, a *app.App, _ []string) error {
			if format, _ := sheet.FormatOf(file); format != sheet.XLSX && file != "-" {
				return cli.Usagef("the report is a workbook: name a file such as report.xlsx")
			}
			ids, err := c.lookUp(ctx, s.sellers)
			if err != nil {
				return err
			}
			if len(ids) > 1 {
				return cli.Usagef("--seller: a report is of one seller, or of all")
			}
			products := crawler.ProductQuery{SellerID: cmp.Or(ids...), Brand: s.Brand, Words: s.Words}
			options, err := crawler.ReportQuery{ProductQuery: products, Since: s.Since}.
				Read(a.DB.Now(), a.Config.Timezone, a.Config.Language)
			if err != nil {
				return asFlagError(err)
			}
			err = cli.WriteOutput(c.Invocation, a, file, sheet.XLSX, func(out io.Writer) error {
				return c.crawler().Answers.Report(ctx, out, options)
			})
			if err == nil && file != "-" {
				fmt.Fprintf(c.Stderr(), "Wrote %s.\n", file)
			}
			return err
		}),
	}
	c.addProductFlags(command, &s)
	command.Flags().StringVar(&s.Since, "since", "7d", "the period's start: a `DATE`, a time, or an age")
	command.Flags().StringVarP(&file, "output", "o", "report.xlsx", "write to `FILE`")
	return command
}
