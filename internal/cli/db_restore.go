package cli

import (
	"context"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/config"
)

func (c *invocation) restoreCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "restore FILE", Short: "Put a backup in the place of the SQLite database", Args: arguments(1, 1),
		Long: "Put a checked copy of the backup FILE in the place of the SQLite database of database.url.\n\n" +
			"Stop the server first. The database that is replaced is kept beside it, and the command says what has come back,\n" +
			"such as tokens that were revoked after the backup.",
		RunE: c.withSettings(func(ctx context.Context, settings config.Config, args []string) error {
			restored, err := app.Restore(ctx, settings.Database.URL.Reveal(), args[0])
			if err != nil {
				return err
			}
			return report(c, restored, func(t *table) { describeRestore(t, restored, settings.Timezone) })
		}),
	})
}

func describeRestore(t *table, restored app.Restored, zone *time.Location) {
	t.line("Restored and checked %s.", restored.File)
	if restored.LastEventAt != nil {
		t.line("Its last event is of %s.", localTime(restored.LastEventAt, zone))
	}
	if restored.Replaced != "" {
		t.line("The database that it replaced is kept as %s.", restored.Replaced)
	}
	t.line("All that happened after the backup is undone: ended sign-ins, former roles and deleted webhooks are back.")
	if restored.PendingMessages > 0 {
		t.line("What was pending (%s) runs again, so a mail or a webhook may be sent twice.", counted(restored.PendingMessages, "message"))
	}
	if restored.HasPayments {
		t.line("When the server starts, the job payment-reconcile asks Toss for the charges that the backup lacks.")
		t.line("It finishes or refunds the orders that it knows, and raises an alert for a charge whose order is gone.")
	}
	if len(restored.RevivedTokens) == 0 {
		return
	}
	if restored.TokensCompared {
		t.line("These tokens had been revoked, and work again. Before you start the server, run `pabal tokens revoke ID` for each:")
	} else {
		t.line("These tokens work. If one was revoked after the backup, run `pabal tokens revoke ID` before you start the server:")
	}
	t.row("ID", "NAME", "SCOPE")
	for _, token := range restored.RevivedTokens {
		t.row(token.ID, token.Name, token.Scope)
	}
}
