package commands

import (
	"context"
	"errors"
	"fmt"
	"io"
	"math"
	"strings"
	"time"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/news/collector"
	"github.com/pabal-dev/pabal/internal/news/regions"
	"github.com/pabal-dev/pabal/internal/news/tagger"
	"github.com/pabal-dev/pabal/internal/news/tagging"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

const maxSearchResults = 1000

func addFilterFlags(command *cobra.Command, q *collector.Query) {
	set := command.Flags()
	set.StringVar(&q.From, "from", "", "only those written on or after this Korean `DATE`")
	set.StringVar(&q.To, "to", "", "only those written on or before this Korean `DATE`")
	set.StringVar(&q.Region, "region", "", "only those in this `PLACE`, by name or code")
	set.StringArrayVar(&q.Kinds, "kind", nil, "only those of this `KIND`, such as 화재; repeat it for several")
	set.BoolVar(&q.Incidents, "incidents", false, "only the reports of incidents")
	cli.CompleteFlag(command, "kind", cli.Choices(tagger.Kinds()...))
}

// reading opens the archive. Without a server, nothing has tagged or indexed what was collected yet.
func (c commands) reading(run func(ctx context.Context, a *app.App, args []string) error) cli.Runner {
	return c.WithData(func(ctx context.Context, a *app.App, args []string) error {
		if err := c.collector().CatchUp(ctx); err != nil {
			return err
		}
		return run(ctx, a, args)
	})
}

func (c commands) search() *cobra.Command {
	var (
		q       collector.Query
		limit   int
		ofTexts bool
	)
	command := &cobra.Command{
		Use: "search [WORD...]", Short: "Find articles or emergency texts by their words, place and kind",
		Long: "Find articles or emergency texts by their words, place and kind. A word matches as a part of a word too.\n" +
			"The words may have \"a phrase\", OR, -word and brackets: put them all in single quotes for the shell.",
		Example: "  pabal news search 산불 강릉 --from 2026-01-01\n" +
			"  pabal news search '(호우 OR 폭우) \"인명 피해\" -훈련'\n  pabal news search --region 청주시 --kind 화재 --incidents",
		Args: cli.Arguments(0, math.MaxInt),
		RunE: c.reading(func(ctx context.Context, a *app.App, words []string) error {
			if limit < 1 || limit > maxSearchResults {
				return cli.Usagef("--limit must be from 1 to %d; `pabal news export` writes them all", maxSearchResults)
			}
			if q.Words = strings.Join(words, " "); len(q.Values()) == 0 {
				return cli.Usagef("give a word, or a filter such as --region")
			}
			at := func(moment time.Time) string { return cli.LocalTime(&moment, a.Config.Timezone) }
			if ofTexts {
				found, err := c.collector().SearchTexts(ctx, q, db.Paging{Size: limit})
				return report(c, found, err, "text", func(t collector.ShownText) []any { return []any{t.ID, at(t.SentAt), t.Content} })
			}
			found, err := c.collector().Search(ctx, q, db.Paging{Size: limit})
			return report(c, found, err, "article", func(a collector.Article) []any { return []any{a.ID, at(a.WrittenAt), a.Title} })
		}),
	}
	addFilterFlags(command, &q)
	command.Flags().IntVar(&limit, "limit", 20, "how many to show")
	command.Flags().BoolVar(&ofTexts, "texts", false, "search the emergency texts instead")
	command.SetFlagErrorFunc(func(command *cobra.Command, err error) error {
		if unknown, ok := errors.AsType[*pflag.NotExistError](err); ok && unknown.GetSpecifiedShortnames() != "" {
			return cli.Usagef("to leave out a word, put the whole search in single quotes: '화재 -%s'", unknown.GetSpecifiedShortnames())
		}
		return command.Parent().FlagErrorFunc()(command, err)
	})
	return c.WithJSON(command)
}

func report[T any](c commands, found collector.Found[T], err error, noun string, row func(T) []any) error {
	if err != nil {
		return err
	}
	if found.Notice != nil {
		fmt.Fprintf(c.Stderr(), "Note: %s.\n", *found.Notice)
	}
	return cli.Report(c.Invocation, found.Content, func(t *cli.Table) {
		for _, one := range found.Content {
			t.Row(row(one)...)
		}
		if found.Last {
			t.Line("Found %s.", cli.Counted(found.TotalElements, noun))
		} else {
			t.Line("These are the latest %d of %d %ss; --limit shows more.", found.Size, found.TotalElements, noun)
		}
	})
}

func (c commands) export() *cobra.Command {
	var (
		flags   cli.ExportFlags
		q       collector.Query
		ofTexts bool
		by      []string
	)
	command := &cobra.Command{
		Use: "export", Short: "Write articles, emergency texts or counts as JSON Lines, CSV or xlsx", Args: cli.Arguments(0, 0),
		Example: "  pabal news export --since 2026-01-10 -o articles.csv\n  pabal news export --texts --region 강원 -o texts.xlsx\n" +
			"  pabal news export --counts region,kind,month -o counts.csv",
		RunE: c.reading(func(ctx context.Context, a *app.App, _ []string) error {
			since, err := flags.Since(regions.Korea())
			switch {
			case err != nil:
				return err
			case by != nil && ofTexts:
				return cli.Usagef("--counts covers both articles and texts, so leave out --texts")
			case by != nil && !since.IsZero():
				return cli.Usagef("--counts takes --from in place of --since")
			case by != nil:
				counts, err := c.collector().Counts(ctx, q, by)
				if err != nil {
					return err
				}
				return cli.Export(c.Invocation, a, flags, func(visit func([]tagging.Count) error) error { return visit(counts.Content) })
			case ofTexts:
				return exportReports(c, a, flags, func(visit func([]collector.ShownText) error) error {
					return c.collector().WalkTexts(ctx, q, since, visit)
				})
			}
			return exportReports(c, a, flags, func(visit func([]collector.Article) error) error {
				return c.collector().WalkArticles(ctx, q, since, visit)
			})
		}),
	}
	addFilterFlags(command, &q)
	command.Flags().StringVarP(&q.Words, "q", "q", "", "only those that match these `WORDS`, as a search takes them")
	command.Flags().BoolVar(&ofTexts, "texts", false, "write the emergency texts instead")
	command.Flags().StringArrayVar(&by, "counts", nil, "write counts instead, split `BY` any of region,province,kind,month")
	flags.AddTo(command)
	return command
}

func exportReports[T interface{ Row() R }, R any](c commands, a *app.App, flags cli.ExportFlags,
	walk func(func([]T) error) error) error {
	return cli.ExportWith(c.Invocation, a, flags, func(out io.Writer, format sheet.Format) (int, error) {
		return collector.Export(out, format, a.Config.Timezone, walk)
	})
}
