package cli

import (
	"context"
	"errors"
	"fmt"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func (c *Invocation) copyCommand() *cobra.Command {
	return c.WithJSON(&cobra.Command{
		Use: "copy URL", Short: "Move everything from SQLite to an empty PostgreSQL or MySQL database", Args: Arguments(1, 1),
		Example: "  pabal db copy postgres://pabal:PASSWORD@db.example:5432/pabal",
		Long: "Move everything from the SQLite database of database.url to the empty PostgreSQL or MySQL database at URL.\n\n" +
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
	t.Line("%s is marked as moved. Set database.url to %s, with its credentials, and start pabal.", copied.Source, copied.Target)
}

// copyProgress announces each stage, and gives a bar to those that go through the rows.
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
