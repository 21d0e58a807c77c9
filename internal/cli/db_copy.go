package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *invocation) copyCommand() *cobra.Command {
	return c.withJSON(&cobra.Command{
		Use: "copy URL", Short: "Move everything from SQLite to an empty PostgreSQL or MySQL database", Args: arguments(1, 1),
		Long: "Move everything from the SQLite database of database.url to the empty PostgreSQL or MySQL database at URL.\n\n" +
			"Stop the server first. Once the copy is verified, the SQLite database is marked as moved and opens no more.\n" +
			"If the command is cut short, run it again.",
		RunE: c.withDatabaseURL(func(ctx context.Context, source string, args []string) error {
			shown := copyProgress{invocation: c}
			copied, err := db.Copy(ctx, source, args[0], db.CopyOptions{Schemas: app.Schemas, Progress: shown.show})
			shown.close()
			if err != nil && ctx.Err() != nil {
				return errors.New("interrupted; nothing is lost, and running this command again finishes the copy")
			}
			if err != nil {
				return err
			}
			return report(c, copied, func(t *table) { describeCopy(t, copied) })
		}),
	})
}

func describeCopy(t *table, copied db.Copied) {
	t.row("TABLE", "ROWS")
	for _, table := range copied.Tables {
		if table.Rows > 0 {
			t.row(table.Name, table.Rows)
		}
	}
	t.line("Copied and verified %s in %s.", counted(copied.Rows, "row"), counted(len(copied.Tables), "table"))
	t.line("%s is marked as moved. Set database.url to %s, with its credentials, and start pabal.", copied.Source, copied.Target)
}

// copyProgress announces each stage, and gives a bar to those that go through the rows.
type copyProgress struct {
	*invocation
	stage db.CopyStage
	bar   *progress
}

func (p *copyProgress) show(stage db.CopyStage, done, total int) {
	if stage != p.stage {
		p.close()
		p.stage, p.bar = stage, p.newProgress(string(stage), "rows", done)
		fmt.Fprintf(p.stderr, "%s...\n", stage)
	}
	if stage == db.CopyingRows || stage == db.Verifying {
		p.bar.show(done, total, "")
	}
}

func (p *copyProgress) close() {
	if p.bar != nil {
		p.bar.close()
	}
}
