package cli

import (
	"crypto/rand"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"github.com/spf13/cobra"

	"github.com/pabal-dev/pabal/internal/app"
	"github.com/pabal-dev/pabal/internal/backbone/db"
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
	command.Flags().StringVar(&f.since, "since", "", "only what changed on or after this `DATE` or time, or within an age such as 7d")
	command.Flags().StringVar(&f.format, "format", "", "csv, jsonl or xlsx (by default as the file's name says, else jsonl)")
	CompleteFlag(command, "format", Choices(sheet.CSV, sheet.JSONL, sheet.XLSX))
	command.Flags().StringVarP(&f.file, "output", "o", "", "write to `FILE`, not to standard output")
}

// Since returns the time that --since gives, or the zero time.
func (f ExportFlags) Since(zone *time.Location) (time.Time, error) {
	if f.since == "" {
		return time.Time{}, nil
	}
	since, err := dates.ParseSince(f.since, time.Now(), zone)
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

// WalkEach chains one walk for each distinct key, in the order given. With no keys it walks once with the zero key,
// which a filter takes to mean all.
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
	return ExportWith(c, a, flags, func(out io.Writer, format sheet.Format) (int, error) {
		return sheet.Export(out, format, a.Config.Timezone, walk)
	})
}

// ExportWith is Export for rows that differ by format. export returns how many it has written.
func ExportWith(c *Invocation, a *app.App, flags ExportFlags, export func(io.Writer, sheet.Format) (int, error)) error {
	format, err := flags.Format()
	if err != nil {
		return err
	}
	written := 0
	write := func(out io.Writer) (err error) {
		written, err = export(out, format)
		return err
	}
	if err := WriteOutput(c, a, flags.file, format, write); err != nil || flags.file == "" || flags.file == "-" {
		return err
	}
	fmt.Fprintf(c.stderr, "Wrote %s to %s.\n", Counted(written, "row"), flags.file)
	return nil
}

// WriteOutput sends what write produces to a file, or for "" and "-" to standard output.
func WriteOutput(c *Invocation, a *app.App, file string, format sheet.Format, write func(io.Writer) error) error {
	if file == "" || file == "-" {
		if isTerminal(c.Stdout) {
			if format == sheet.XLSX {
				return Usagef("a workbook cannot be shown on a terminal; add -o FILE.xlsx")
			}
			shown := text.ForTerminal(c.Stdout)
			return errors.Join(write(shown), shown.Close())
		}
		return write(c.Stdout)
	}
	if isDatabase(file, a.Config.DatabaseURL.Reveal()) {
		return Usagef("%s belongs to a database, which the export would destroy; name another file", file)
	}
	if err := replaceFile(file, write); err != nil {
		if pathError, ok := errors.AsType[*fs.PathError](err); ok {
			err = pathError.Err // its path is the temporary file's
		}
		return fmt.Errorf("cannot write %s: %w", file, err)
	}
	return nil
}

// exportMode keeps an export, which may hold personal data, from the machine's other users.
const exportMode fs.FileMode = 0o600

// replaceFile puts the new content in place only once it is whole and on the disk, so a failed export
// leaves the last one as it was. A device, pipe or link is written through.
func replaceFile(path string, write func(io.Writer) error) error {
	if existing, err := os.Lstat(path); err == nil && !existing.Mode().IsRegular() {
		return writeFile(path, os.O_TRUNC, write)
	}
	partial := path + "." + rand.Text()[:8] + ".partial"
	defer func() { _ = os.Remove(partial) }()
	if err := writeFile(partial, os.O_EXCL, write); err != nil {
		return err
	}
	return os.Rename(partial, path)
}

func writeFile(path string, flag int, write func(io.Writer) error) (err error) {
	file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|flag, exportMode)
	if err != nil {
		return err
	}
	defer func() { err = errors.Join(err, file.Close()) }()
	info, err := file.Stat()
	if err != nil {
		return err
	}
	if !info.Mode().IsRegular() {
		return write(file)
	}
	// This is for the file that a link leads to. It fails where modes are not ours to set, as on a shared drive.
	_ = file.Chmod(exportMode)
	if err := write(file); err != nil {
		return err
	}
	return file.Sync()
}

// isDatabase reports whether path leads, by any name, to a SQLite database or to a companion
// file of the one that is open.
func isDatabase(path, openURL string) bool {
	target, err := os.Stat(path)
	if err != nil || !target.Mode().IsRegular() {
		return false
	}
	// The open one is not read: closing it again would drop this process's locks on it.
	if open, isFile := db.SQLitePath(openURL); isFile {
		resolved, _ := filepath.EvalSymlinks(open) // SQLite keeps its log beside the real file
		for _, name := range []string{open, open + "-lock", resolved + "-wal", resolved + "-shm"} {
			if own, err := os.Stat(name); err == nil && os.SameFile(own, target) {
				return true
			}
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer file.Close()
	const header = "SQLite format 3\x00"
	start, _ := io.ReadAll(io.LimitReader(file, int64(len(header))))
	return string(start) == header
}
