package cli

import (
	"context"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *invocation) backupCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "backup FILE", Short: "Write a checked copy of the SQLite database, even while a server runs", Args: arguments(1, 1),
		RunE: c.withDatabaseURL(func(ctx context.Context, url string, args []string) error {
			if args[0] == "-" {
				return usagef("a backup cannot go to standard output, since it is checked first; name a file")
			}
			backup, err := db.Backup(ctx, url, args[0])
			if err != nil {
				return err
			}
			return report(c, backup, func(t *table) { t.line("Wrote and checked %s (%s).", backup.File, counted(backup.Bytes, "byte")) })
		}),
	})
}
