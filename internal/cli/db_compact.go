package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *invocation) compactCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "compact", Short: "Return the SQLite database's free space to the disk", Args: arguments(0, 0),
		Long: "Return to the disk the space that pruning has freed in the SQLite database.\n\n" +
			"Stop the server first. If the command is cut short, the database is as it was.",
		RunE: c.withDatabaseURL(func(ctx context.Context, url string, _ []string) error {
			compacted, err := db.Compact(ctx, url)
			if err != nil {
				return err
			}
			return report(c, compacted, func(t *table) {
				t.line("Compacted %s from %d to %s.", compacted.File, compacted.BytesBefore, counted(compacted.BytesAfter, "byte"))
			})
		}),
	})
}
