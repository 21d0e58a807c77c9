package commands

import (
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/cli"
	"github.com/pabal-dev/pabal/internal/news/collector"
)

const maxSearchResults = 1000

func (c commands) search() *cobra.Command {
	var (
		query collector.Query
		limit int
	)
	command := &cobra.Command{
		Use: "search WORD...", Short: "Find the articles that hold every word, whole or as part of a word",
		Args: cli.Arguments(1, math.MaxInt), Example: "  pabal news search 산불 강릉 --from 2026-01-01",
		RunE: c.WithData(func(ctx context.Context, a *app.App, words []string) error {
			if limit < 1 || limit > maxSearchResults {
				return cli.Usagef("--limit must be from 1 to %d; `pabal news export` writes them all", maxSearchResults)
			}
			// Without a server, nothing has indexed a backfill yet. Indexing costs about as much as one scan.
			if err := c.collector().Index(ctx); err != nil {
				return err
			}
			query.Words = strings.Join(words, " ")
			found, err := c.collector().Search(ctx, query, db.Paging{Size: limit})
			if err != nil {
				return err
			}
			return cli.Report(c.Invocation, found.Content, func(t *cli.Table) {
				for _, article := range found.Content {
					t.Row(article.ID, cli.LocalTime(&article.WrittenAt, a.Config.Timezone), article.Title)
				}
				if found.Last {
					t.Line("Found %s.", cli.Counted(found.TotalElements, "article"))
				} else {
					t.Line("These are the latest %d of %d articles; --limit shows more.", limit, found.TotalElements)
				}
			})
		}),
	}
	command.Flags().StringVar(&query.From, "from", "", "only those written on or after this Korean `DATE`")
	command.Flags().StringVar(&query.To, "to", "", "only those written on or before this Korean `DATE`")
	command.Flags().IntVar(&limit, "limit", 20, "how many to show")
	return c.WithJSON(command)
}

func (c commands) export() *cobra.Command {
	var flags cli.ExportFlags
	command := &cobra.Command{
		Use: "export", Short: "Write articles as JSON Lines, CSV or xlsx", Args: cli.Arguments(0, 0),
		Example: "  pabal news export --since 2026-01-10 -o articles.csv",
		RunE: c.WithData(func(ctx context.Context, a *app.App, _ []string) error {
			since, err := flags.Since(collector.Korea())
			if err != nil {
				return err
			}
			return cli.Export(c.Invocation, a, flags, func(visit func([]collector.Article) error) error {
				return c.collector().WalkArticles(ctx, since, visit)
			})
		}),
	}
	flags.AddTo(command)
	return command
}
