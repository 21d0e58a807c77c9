package cli

import (
	"encoding/json"
	"fmt"
	"strings"
	"text/tabwriter"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/platform/text"
)

// withJSON gives a command the --json flag.
func (c *invocation) withJSON(command *cobra.Command) *cobra.Command {
	command.Flags().BoolVar(&c.json, "json", false, "print the result as JSON")
	return command
}

// report prints a result: as JSON if that was asked for, and else as describe writes it.
func report[T any](c *invocation, result T, describe func(*table)) error {
	if c.json {
		encoder := json.NewEncoder(c.stdout)
		encoder.SetEscapeHTML(false)
		encoder.SetIndent("", "  ")
		return encoder.Encode(result)
	}
	t := &table{writer: tabwriter.NewWriter(c.stdout, 0, 0, 2, ' ', 0)}
	describe(t)
	return t.writer.Flush()
}

// table aligns rows for a terminal, where outside text stays text.
type table struct {
	writer *tabwriter.Writer
}

func (t *table) row(cells ...any) {
	texts := make([]string, len(cells))
	for i, cell := range cells {
		texts[i] = text.Line(fmt.Sprint(cell))
	}
	fmt.Fprintln(t.writer, strings.Join(texts, "\t"))
}

func (t *table) line(format string, args ...any) { t.row(fmt.Sprintf(format, args...)) }

func orDash(value *string) string {
	if value == nil {
		return "-"
	}
	return *value
}

func localTime(at *time.Time, zone *time.Location) string {
	if at == nil {
		return "-"
	}
	return at.In(zone).Format("2006-01-02 15:04:05 MST")
}

func counted[N int | int64](count N, noun string) string {
	if count == 1 {
		return "1 " + noun
	}
	return fmt.Sprintf("%d %ss", count, noun)
}
