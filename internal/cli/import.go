package cli

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"os"
	"runtime/debug"
	"strings"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/platform/apperr"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
)

// importMemory is Go's soft memory limit during an import. Without one, the heap grows to twice the rows' size.
const importMemory = 384 << 20

// ImportFlags are those that every import takes.
type ImportFlags struct {
	DryRun   bool
	encoding string
}

// WithImportFlags adds --dry-run, --encoding and --json to a command.
func (c *Invocation) WithImportFlags(command *cobra.Command, flags *ImportFlags) *cobra.Command {
	command.Flags().BoolVar(&flags.DryRun, "dry-run", false, "check the file and count the changes, but make none")
	command.Flags().StringVar(&flags.encoding, "encoding", "",
		"the `NAME` of a text file's encoding, such as cp949 or cp1252 (by default UTF-8, or CP949 where that is certain)")
	CompleteFlag(command, "encoding", Choices("utf-8", "cp949", "cp1252"))
	return c.WithJSON(command)
}

// ImportFile runs an import, shows its progress, and lists its faults.
func ImportFile[T any](c *Invocation, path string, flags ImportFlags, run func(sheet.File) (T, error)) (T, error) {
	var summary T
	encoding, err := sheet.ParseEncoding(flags.encoding)
	if err != nil {
		return summary, Usagef("--encoding: %w", err)
	}
	if c.getenv("GOMEMLIMIT") == "" {
		defer debug.SetMemoryLimit(debug.SetMemoryLimit(importMemory))
	}
	opened, err := os.Open(path)
	if err != nil {
		return summary, usageError{err}
	}
	defer opened.Close()
	file, err := contentOf(opened)
	if err != nil {
		return summary, usageError{err}
	}

	file.Encoding = encoding
	shown := c.NewProgress("", "", 0)
	file.OnProgress = func(p sheet.Progress) {
		if p.Stage != shown.label {
			shown = c.NewProgress(p.Stage, p.Unit, p.Done)
		}
		shown.Show(p.Done, p.Total, "")
	}
	summary, err = run(file)
	shown.Close()
	if refusal, _ := errors.AsType[*apperr.Error](err); apperr.Is(err, apperr.Invalid) || apperr.Is(err, apperr.TooLarge) {
		return summary, c.refusedImport(refusal)
	}
	return summary, err
}

// contentOf reads a pipe into memory, up to one byte past the limit, since a workbook needs random access.
func contentOf(opened *os.File) (sheet.File, error) {
	info, err := opened.Stat()
	if err != nil {
		return sheet.File{}, err
	}
	if info.Mode().IsRegular() {
		return sheet.File{Name: opened.Name(), Content: opened, Size: info.Size()}, nil
	}
	content, err := io.ReadAll(io.LimitReader(opened, sheet.MaxFileBytes+1))
	return sheet.File{Name: opened.Name(), Content: bytes.NewReader(content), Size: int64(len(content))}, err
}

// refusedImport turns the refusal into a plain error, so that the command exits with 1: its usage was right.
func (c *Invocation) refusedImport(refusal *apperr.Error) error {
	var lines []string
	for _, field := range refusal.Fields {
		lines = append(lines, field.Name+": "+field.Message)
	}
	return errors.Join(errors.New(strings.Join(append(lines, refusal.Message), "\n")), Report(c, refusal, func(*Table) {}))
}

// DescribeImport prints the counts of an import, and what it did not read.
func DescribeImport(t *Table, noun string, added, updated, unchanged int, unread sheet.Ignored, dryRun bool) {
	counts := fmt.Sprintf("%d added, %d updated, %d unchanged.", added, updated, unchanged)
	if dryRun {
		counts += " This was a dry run, so nothing was saved."
	}
	t.Line("%s: %s", Counted(added+updated+unchanged, noun), counts)
	if len(unread.IgnoredColumns) > 0 {
		t.Line("Columns that were not read: %s.", strings.Join(unread.IgnoredColumns, ", "))
	}
	var skipped []string
	for _, row := range unread.SkippedRows {
		skipped = append(skipped, fmt.Sprintf("row %d (%s)", row.Row, row.Text))
	}
	if len(skipped) > 0 {
		t.Line("Totals and notes that were skipped: %s.", strings.Join(skipped, ", "))
	}
}
