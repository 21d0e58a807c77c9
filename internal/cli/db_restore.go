package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
)

func (c *Invocation) restoreCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "restore FILE", Short: "Put a backup in the place of the SQLite database", Args: Arguments(1, 1),
		Example: "  pabal db restore pabal-2026-01-10.db",
		Long: "Put a checked copy of the backup FILE in the place of the SQLite database of database.url.\n\n" +
			"Stop the server first. The database that is replaced is kept beside it, and the command says what has come back,\n" +
			"such as tokens that were revoked after the backup.",
		RunE: c.WithSettings(func(ctx context.Context, config app.Config, args []string) error {
			restored, err := app.Restore(ctx, config, args[0])
			if err != nil {
				return err
			}
			return Report(c, restored, func(t *Table) { describeRestore(t, restored, config.Timezone) })
		}),
	})
}

func describeRestore(t *Table, restored app.Restored, zone *time.Location) {
	t.Line("Restored and checked %s.", restored.File)
	if restored.LastEventAt != nil {
		t.Line("Its last event is of %s.", LocalTime(restored.LastEventAt, zone))
	}
	if restored.Replaced != "" {
		t.Line("The database that it replaced is kept as %s.", restored.Replaced)
	}
	t.Line("All that happened after the backup is undone: ended sign-ins, former roles and deleted webhooks are back.")
	if restored.PendingMessages > 0 {
		t.Line("What was pending (%s) runs again, so a mail or a webhook may be sent twice.", Counted(restored.PendingMessages, "message"))
	}
	for _, note := range restored.Notes {
		t.Row(note)
	}
	if len(restored.RevivedTokens) == 0 {
		return
	}
	if restored.TokensCompared {
		t.Line("These tokens had been revoked, and work again. Before you start the server, run `pabal tokens revoke ID` for each:")
	} else {
		t.Line("These tokens work. If one was revoked after the backup, run `pabal tokens revoke ID` before you start the server:")
	}
	t.Row("ID", "NAME", "SCOPE")
	for _, token := range restored.RevivedTokens {
		t.Row(token.ID, token.Name, token.Scope)
	}
}
