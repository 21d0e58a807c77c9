package cli

import (
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/platform/dates"
	"github.com/pabal-dev/pabal/internal/platform/sheet"
	"github.com/pabal-dev/pabal/internal/platform/text"
)

// ExportFlags are those that every export takes.
type ExportFlags struct {
	since, format, file string
}

// AddTo adds --since, --format and --output to a command.
func (f *ExportFlags) AddTo(command *cobra.Command) {
	command.Flags().StringVar(&f.since, "since", "", "only what changed on or after this `DATE` or time")
	command.Flags().StringVar(&f.format, "format", "", "csv, jsonl or xlsx (by default as the file's name says, else jsonl)")
	CompleteFlag(command, "format", Choices(sheet.CSV, sheet.JSONL, sheet.XLSX))
	command.Flags().StringVarP(&f.file, "output", "o", "", "write to `FILE`, not to standard output")
}

// Since returns the time that --since gives, or the zero time.
func (f ExportFlags) Since(zone *time.Location) (time.Time, error) {
	if f.since == "" {
		return time.Time{}, nil
	}
	since, err := dates.Parse(f.since, zone)
	if err != nil {
		return since, Usagef("--since: %w", err)
	}
	return since, nil
}

// Format returns the format that --format or the file's name asks for.
func (f ExportFlags) Format() (sheet.Format, error) {
	if f.format != "" {
		format, err := sheet.ParseFormat(f.format)
		if err != nil {
			return format, Usagef("--format: %w", err)
		}
		return format, nil
	}
	if format, known := sheet.FormatOf(f.file); known {
		return format, nil
	}
	// JSON Lines under another format's name would only be noticed by whoever opens the file.
	if filepath.Ext(f.file) != "" {
		return "", Usagef("the format of %s cannot be written; name a .csv, .jsonl or .xlsx file, or give --format", f.file)
	}
	return sheet.JSONL, nil
}

// WalkEach joins the walks of several sellers or stores, in the order given. With none it walks once, with the zero
// key, which a filter takes for all.
func WalkEach[K comparable, T any](keys []K, walk func(key K, visit func([]T) error) error) func(func([]T) error) error {
	if len(keys) == 0 {
		keys = make([]K, 1)
	}
	return func(visit func([]T) error) error {
		for i, key := range keys {
			if slices.Index(keys, key) < i {
				continue
			}
			if err := walk(key, visit); err != nil {
				return err
			}
		}
		return nil
	}
}

// Export streams the rows that walk yields.
func Export[T any](c *Invocation, a *app.App, flags ExportFlags, walk func(visit func([]T) error) error) error {
	format, err := flags.Format()
	if err != nil {
		return err
	}
	written := 0
	write := func(out io.Writer) (err error) {
		written, err = sheet.Export(out, format, a.Config.Timezone, walk)
		return err
	}
	if flags.file == "" || flags.file == "-" {
		if isTerminal(c.Stdout) {
			if format == sheet.XLSX {
				return Usagef("a workbook cannot be shown on a terminal; add -o FILE.xlsx")
			}
			shown := text.ForTerminal(c.Stdout)
			return errors.Join(write(shown), shown.Close())
		}
		return write(c.Stdout)
	}
	if isDatabase(flags.file, a.Config.DatabaseURL.Reveal()) {
		return Usagef("%s belongs to a database, which the export would destroy; name another file", flags.file)
	}
	if err := replaceFile(flags.file, write); err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err // its path is the temporary file's
		}
		return fmt.Errorf("cannot write %s: %w", flags.file, err)
	}
	fmt.Fprintf(c.stderr, "Wrote %s to %s.\n", Counted(written, "row"), flags.file)
	return nil
}
