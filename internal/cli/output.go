package cli

import (
	"encoding/json"
	"fmt"
	"io"
	"os"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"
	"golang.org/x/term"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// WithJSON gives a command the --json flag.
func (c *Invocation) WithJSON(command *cobra.Command) *cobra.Command {
	command.Flags().BoolVar(&c.JSON, "json", false, "print the result as JSON")
	return command
}

// Report prints a result: as JSON if that was asked for, and else as describe writes it.
func Report[T any](c *Invocation, result T, describe func(*Table)) error {
	if c.JSON {
		encoder := json.NewEncoder(c.Stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(result)
	}
	t := &Table{writer: tabwriter.NewWriter(c.Stdout, 0, 0, 2, ' ', 0)}
	describe(t)
	return t.writer.Flush()
}

func isTerminal(w io.Writer) bool {
	file, isFile := w.(*os.File)
	return isFile && term.IsTerminal(int(file.Fd()))
}

// Table aligns rows for a terminal, where outside text stays text.
type Table struct {
	writer *tabwriter.Writer
}

// Row prints cells that line up with those of the rows around it.
func (t *Table) Row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = text.Line(fmt.Sprint(cell))
	}
	fmt.Fprintln(t.writer, strings.Join(texts, "\t"))
}

// Line prints a line of text.
func (t *Table) Line(format string, args ...any) { t.Row(fmt.Sprintf(format, args...)) }

// OrDash returns a text, or a dash for none.
func OrDash(value *string) string {
	if value == nil {
		return "-"
	}
	return *value
}

// LocalTime formats a time in a zone, or a dash for none.
func LocalTime(at *time.Time, zone *time.Location) string {
	if at == nil {
		return "-"
	}
	return at.In(zone).Format("2006-01-02 15:04:05 MST")
}

// Counted returns a count with its noun, in the plural unless it is 1.
func Counted[N int | int64](count N, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
