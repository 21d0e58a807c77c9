package cli

import (
	"context"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *Invocation) dbCommand() *cobra.Command {
	return Group("db", "Look after the database", c.migrateCommand(), c.backupCommand(), c.restoreCommand(),
		c.compactCommand(), c.copyCommand(), c.unsubscribeCommand())
}

func (c *Invocation) migrateCommand() *cobra.Command {
	return c.WithJSON(NeedsRole("all", &cobra.Command{
		Use: "migrate", Short: "Create or upgrade the tables; serve does this too", Args: Arguments(0, 0),
		Example: "  pabal db migrate\n  pabal db migrate --roles shop",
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

func (c *Invocation) backupCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "backup FILE", Short: "Write a checked copy of the SQLite database, even while a server runs",
		Args: Arguments(1, 1), Example: "  pabal db backup pabal-2026-01-10.db",
		RunE: c.withDatabaseURL(func(ctx context.Context, url string, args []string) error {
			if args[0] == "-" {
				return Usagef("a backup cannot go to standard output, since it is checked first; name a file")
			}
			backup, err := db.Backup(ctx, url, args[0])
			if err != nil {
				return err
			}
			return Report(c, backup, func(t *Table) {
				t.Line("Wrote and checked %s (%s).", backup.File, Counted(backup.Bytes, "byte"))
			})
		}),
	})
}

func (c *Invocation) restoreCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "restore FILE", Short: "Put a backup in the place of the SQLite database", Args: Arguments(1, 1),
		Example: "  pabal db restore pabal-2026-01-10.db",
		Long: "Put a checked copy of the backup FILE in the place of the SQLite database of database.url.\n\n" +
			"Stop the server first. The replaced database is kept beside it. The command says what has come back,\n" +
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
		t.Line("What was pending (%s) runs again, so a mail or a webhook may be sent twice.",
			Counted(restored.PendingMessages, "message"))
	}
	for _, note := range restored.Notes {
		t.Row(note)
	}
	if len(restored.RevivedTokens) == 0 {
		return
	}
	if restored.TokensCompared {
		t.Line("These tokens had been revoked, and work again. " +
			"Before you start the server, run `pabal tokens revoke ID` for each:")
	} else {
		t.Line("These tokens work. " +
			"If one was revoked after the backup, run `pabal tokens revoke ID` before you start the server:")
	}
	t.Row("ID", "NAME", "SCOPE")
	for _, token := range restored.RevivedTokens {
		t.Row(token.ID, token.Name, token.Scope)
	}
}

func (c *Invocation) compactCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "compact", Short: "Return the SQLite database's free space to the disk", Args: Arguments(0, 0),
		Example: "  pabal db compact",
		Long: "Return to the disk the space that pruning has freed in the SQLite database.\n\n" +
			"Stop the server first. If the command is cut short, the database is as it was.",
		RunE: c.withDatabaseURL(func(ctx context.Context, url string, _ []string) error {
			result, err := db.Compact(ctx, url)
			if err != nil {
				return err
			}
			return Report(c, result, func(t *Table) {
				t.Line("Compacted %s from %d to %s.", result.File, result.BytesBefore, Counted(result.BytesAfter, "byte"))
			})
		}),
	})
}

func (c *Invocation) copyCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "copy URL", Short: "Move everything from SQLite to an empty PostgreSQL or MySQL database",
		Args: Arguments(1, 1), Example: "  pabal db copy postgres://pabal:PASSWORD@db.example:5432/pabal",
		Long: "Move everything from SQLite, at database.url, to the empty PostgreSQL or MySQL database at URL.\n\n" +
			"Stop the server first. Once the copy is verified, the SQLite database is marked as moved and opens no more.\n" +
			"If the command is cut short, run it again.",
		RunE: c.withDatabaseURL(func(ctx context.Context, source string, args []string) error {
			shown := copyProgress{Invocation: c}
			copied, err := db.Copy(ctx, source, args[0], db.CopyOptions{Schemas: c.config.Schemas, Progress: shown.show})
			shown.close()
			if err != nil && ctx.Err() != nil {
				return errors.New("interrupted; nothing is lost, and running this command again finishes the copy")
			}
			if err != nil {
				return err
			}
			return Report(c, copied, func(t *Table) { describeCopy(t, copied) })
		}),
	})
}

func describeCopy(t *Table, copied db.Copied) {
	t.Row("TABLE", "ROWS")
	for _, each := range copied.Tables {
		if each.Rows > 0 {
			t.Row(each.Name, each.Rows)
		}
	}
	t.Line("Copied and verified %s in %s.", Counted(copied.Rows, "row"), Counted(len(copied.Tables), "table"))
	t.Line("%s is marked as moved. Set database.url to %s, with its credentials, and start pabal.",
		copied.Source, copied.Target)
}

// copyProgress announces each stage, and shows a bar while rows are copied or verified.
type copyProgress struct {
	*Invocation
	stage db.CopyStage
	bar   *Progress
}

func (p *copyProgress) show(stage db.CopyStage, done, total int) {
	if stage != p.stage {
		p.close()
		p.stage, p.bar = stage, p.NewProgress(string(stage), "rows", done)
		fmt.Fprintf(p.stderr, "%s...\n", stage)
	}
	if stage == db.CopyingRows || stage == db.Verifying {
		p.bar.Show(done, total, "")
	}
}

func (p *copyProgress) close() {
	if p.bar != nil {
		p.bar.Close()
	}
}

func (c *Invocation) unsubscribeCommand() *cobra.Command {
	var drop bool
	command := &cobra.Command{
		Use: "unsubscribe NAME", Short: "Remove a subscription that no process runs any longer", Args: Arguments(1, 1),
		ValidArgsFunction: FirstArgument(c.CompleteFromQuery(storedSubscriptions)),
		Example:           "  pabal db unsubscribe kafka",
		Long: "Remove a subscription that no process runs any longer, so that the database stops keeping events for it.\n" +
			"NAME is any that /console/subscriptions lists, such as kafka once kafka.brokers is gone,\n" +
			"or crawl-relay once sqs.task_queue_url is.",
		RunE: c.WithData(func(ctx context.Context, a *app.App, args []string) error {
			if a.HasHandler(args[0]) {
				return Usagef("%s is in use with these settings; "+
					"first remove the setting that turns it on, from every process", args[0])
			}
			dropped, err := a.Bus.Unsubscribe(ctx, args[0], drop)
			if err == nil {
				fmt.Fprintf(c.Stdout, "Removed %s, and dropped %s.\n", args[0], Counted(dropped, "message"))
			}
			return err
		}),
	}
	command.Flags().BoolVar(&drop, "drop", false, "discard its pending messages and its dead letters")
	return command
}
