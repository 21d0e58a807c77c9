package cli

import (
	"context"
	"math"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/news/collector"
)

const maxSearchResults = 1000

func (c *invocation) newsSearchCommand() *cobra.Command {
	var (
		query collector.Query
		limit int
	)
	command := &cobra.Command{
		Use: "search WORD...", Short: "Find the articles that hold every word, whole or as part of a word", Args: arguments(1, math.MaxInt),
		RunE: c.withData(func(ctx context.Context, a *app.App, words []string) error {
			if limit < 1 || limit > maxSearchResults {
				return usagef("--limit must be from 1 to %d; `pabal news export` writes them all", maxSearchResults)
			}
			// With no server, nobody has indexed a backfill yet. It costs about as much as reading it once.
			if err := a.News.Index(ctx); err != nil {
				return err
			}
			query.Words = strings.Join(words, " ")
			found, err := a.News.Search(ctx, query, db.Paging{Size: limit})
			if err != nil {
				return err
			}
			return report(c, found.Content, func(t *table) {
				for _, article := range found.Content {
					t.row(article.ID, localTime(&article.WrittenAt, a.Config.Timezone), article.Title)
				}
				if found.Last {
					t.line("Found %s.", counted(found.TotalElements, "article"))
				} else {
					t.line("These are the latest %d of %d articles; --limit shows more.", limit, found.TotalElements)
				}
			})
		}),
	}
	command.Flags().StringVar(&query.From, "from", "", "only those written on or after this Korean `DATE`")
	command.Flags().StringVar(&query.To, "to", "", "only those written on or before this Korean `DATE`")
	command.Flags().IntVar(&limit, "limit", 20, "how many to show")
	return c.withJSON(command)
}

func (c *invocation) newsExportCommand() *cobra.Command {
	var flags exportFlags
	command := &cobra.Command{
		Use: "export", Short: "Write articles as JSON Lines, CSV or xlsx", Args: arguments(0, 0),
		RunE: c.withData(func(ctx context.Context, a *app.App, _ []string) error {
			since, err := flags.sinceIn(collector.Korea())
			if err != nil {
				return err
			}
			return export(c, a, flags, func(visit func([]collector.Article) error) error { return a.News.WalkArticles(ctx, since, visit) })
		}),
	}
	flags.addTo(command)
	return command
}
