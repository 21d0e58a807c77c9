package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
)

func (c *invocation) migrateCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "migrate", Short: "Create or upgrade the tables; serve does this too", Args: arguments(0, 0),
		RunE: c.withApp(func(_ context.Context, a *app.App, _ []string) error {
			return report(c, a.Migrated, func(t *table) {
				t.row("SCHEMA", "VERSION", "APPLIED NOW")
				for _, schema := range a.Migrated {
					t.row(schema.Schema, schema.Version, schema.Applied)
				}
			})
		}),
	})
}
