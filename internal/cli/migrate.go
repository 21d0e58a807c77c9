package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
)

func (c *Invocation) migrateCommand() *cobra.Command {
	return c.WithJSON(NeedsRole("all", &cobra.Command{
		Use: "migrate", Short: "Create or upgrade the tables; serve does this too", Args: Arguments(0, 0),
		Example: "  pabal db migrate --roles shop",
		RunE: c.WithApp(func(_ context.Context, a *app.App, _ []string) error {
			return Report(c, a.Migrated, func(t *Table) {
				t.Row("SCHEMA", "VERSION", "APPLIED NOW")
				for _, schema := range a.Migrated {
					t.Row(schema.Schema, schema.Version, schema.Applied)
				}
			})
		}),
	}))
}
