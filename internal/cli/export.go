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

// exportFlags are those that every export takes.
type exportFlags struct {
	since, format, file string
}

func (f *exportFlags) addTo(command *cobra.Command) {
	command.Flags().StringVar(&f.since, "since", "", "only what changed on or after this `DATE` or time")
	command.Flags().StringVar(&f.format, "format", "", "csv, jsonl or xlsx (by default as the file's name says, else jsonl)")
	command.Flags().StringVarP(&f.file, "output", "o", "", "write to `FILE`, not to standard output")
}

func (f exportFlags) sinceIn(zone *time.Location) (time.Time, error) {
	if f.since == "" {
		return time.Time{}, nil
	}
	since, err := dates.Parse(f.since, zone)
	if err != nil {
		return since, usagef("--since: %w", err)
	}
	return since, nil
}

func (f exportFlags) chosenFormat() (sheet.Format, error) {
	if f.format != "" {
		format, err := sheet.ParseFormat(f.format)
		if err != nil {
			return format, usagef("--format: %w", err)
		}
		return format, nil
	}
	if format, known := sheet.FormatOf(f.file); known {
		return format, nil
	}
	// JSON Lines under another format's name would only be noticed by whoever opens the file.
	if filepath.Ext(f.file) != "" {
		return "", usagef("the format of %s cannot be written; name a .csv, .jsonl or .xlsx file, or give --format", f.file)
	}
	return sheet.JSONL, nil
}

// walkEach joins the walks of several sellers or stores, in the order given. With none it walks once, with the zero
// key, which a filter takes for all.
func walkEach[K comparable, T any](keys []K, walk func(key K, visit func([]T) error) error) func(func([]T) error) error {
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

// export streams the rows that walk yields.
func export[T any](c *invocation, a *app.App, flags exportFlags, walk func(visit func([]T) error) error) error {
	format, err := flags.chosenFormat()
	if err != nil {
		return err
	}
	written := 0
	write := func(out io.Writer) (err error) {
		written, err = sheet.Export(out, format, a.Config.Timezone, walk)
		return err
	}
	if flags.file == "" || flags.file == "-" {
		if isTerminal(c.stdout) {
			if format == sheet.XLSX {
				return usagef("a workbook cannot be shown on a terminal; add -o FILE.xlsx")
			}
			shown := text.ForTerminal(c.stdout)
			return errors.Join(write(shown), shown.Close())
		}
		return write(c.stdout)
	}
	if isDatabase(flags.file, a.Config.Database.URL.Reveal()) {
		return usagef("%s belongs to a database, which the export would destroy; name another file", flags.file)
	}
	if err := replaceFile(flags.file, write); err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err // its path is the temporary file's
		}
		return fmt.Errorf("cannot write %s: %w", flags.file, err)
	}
	fmt.Fprintf(c.stderr, "Wrote %s to %s.\n", counted(written, "row"), flags.file)
	return nil
}
