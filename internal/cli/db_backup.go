package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *Invocation) backupCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "backup FILE", Short: "Write a checked copy of the SQLite database, even while a server runs", Args: Arguments(1, 1),
		Example: "  pabal db backup pabal-2026-01-10.db",
		RunE: c.withDatabaseURL(func(ctx context.Context, url string, args []string) error {
			if args[0] == "-" {
				return Usagef("a backup cannot go to standard output, since it is checked first; name a file")
			}
			backup, err := db.Backup(ctx, url, args[0])
			if err != nil {
				return err
			}
			return Report(c, backup, func(t *Table) { t.Line("Wrote and checked %s (%s).", backup.File, Counted(backup.Bytes, "byte")) })
		}),
	})
}
