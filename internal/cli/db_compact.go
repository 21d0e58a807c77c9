package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *Invocation) compactCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "compact", Short: "Return the SQLite database's free space to the disk", Args: Arguments(0, 0),
		Example: "  pabal db compact",
		Long: "Return to the disk the space that pruning has freed in the SQLite database.\n\n" +
			"Stop the server first. If the command is cut short, the database is as it was.",
		RunE: c.withDatabaseURL(func(ctx context.Context, url string, _ []string) error {
			compacted, err := db.Compact(ctx, url)
			if err != nil {
				return err
			}
			return Report(c, compacted, func(t *Table) {
				t.Line("Compacted %s from %d to %s.", compacted.File, compacted.BytesBefore, Counted(compacted.BytesAfter, "byte"))
			})
		}),
	})
}
