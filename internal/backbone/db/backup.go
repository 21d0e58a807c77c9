package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
)

// BackedUp describes a finished backup.
type BackedUp struct {
	File  string `json:"file"`
	Bytes int64  `json:"bytes"`
}

// Backup writes one moment of a SQLite database to a single file, without holding up its writers
// and without migrating it. What was at that name is replaced only by a whole, checked backup.
func Backup(ctx context.Context, url, file string) (BackedUp, error) {
	if _, isSQLite := SQLitePath(url); !isSQLite {
		return BackedUp{}, invalid("only a SQLite database can be backed up this way; use pg_dump for PostgreSQL, or mysqldump --single-transaction for MySQL")
	}
	d, err := Open(ctx, url, Options{})
	if err != nil {
		return BackedUp{}, err
	}
	defer d.Close()
	destination, err := backupDestination(d.writer.path, file)
	if err != nil {
		return BackedUp{}, err
	}
	size, err := writeChecked(ctx, destination, func(partial string) error { return vacuumInto(ctx, d.writer.path, "rw", partial) }, nil)
	if err != nil {
		return BackedUp{}, fmt.Errorf("cannot write %s: %w", file, explainBackupFailure(ctx, err))
	}
	return BackedUp{File: destination, Bytes: size}, nil
}

// writeChecked has fill write a database beside destination, and renames it once it has passed its check
// and is on the disk. lastly, unless it is nil, runs just before that, and its error prevents it.
func writeChecked(ctx context.Context, destination string, fill, lastly func(partial string) error) (size int64, err error) {
	folder := filepath.Dir(destination)
	partial, err := os.CreateTemp(folder, filepath.Base(destination)+".*.partial") // mode 0600
	if err != nil {
		return 0, err
	}
	defer func() { _, _, _ = partial.Close(), os.Remove(partial.Name()), os.Remove(partial.Name()+"-journal") }()

	if err := fill(partial.Name()); err != nil {
		return 0, err
	}
	if err := checkIntegrity(ctx, partial.Name()); err != nil {
		return 0, err
	}
	written, err := partial.Stat()
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return 0, err
	}
	if lastly != nil {
		if err := lastly(partial.Name()); err != nil {
			return 0, err
		}
	}
	if err := os.Rename(partial.Name(), destination); err != nil {
		return 0, err
	}
	return written.Size(), syncFolder(folder)
}

// vacuumInto is one read transaction, which in WAL mode no writer waits for. It needs a
// connection of its own, because query_only forbids it to the readers.
func vacuumInto(ctx context.Context, source, mode, file string) error {
	pool, err := openSQLiteFile(source, "mode="+mode+"&_pragma=busy_timeout(5000)")
	if err != nil {
		return err
	}
	_, err = pool.ExecContext(ctx, "VACUUM INTO ?", file)
	return errors.Join(err, pool.Close())
}

func checkIntegrity(ctx context.Context, file string) error {
	pool, err := openSQLiteFile(file, "mode=ro")
	if err != nil {
		return err
	}
	defer pool.Close()
	problems, err := Values[string](ctx, &DB{dialect: SQLite, pool: pool}, "PRAGMA integrity_check(3)")
	if verdict := strings.Join(problems, "; "); err == nil && verdict != "ok" {
		return fmt.Errorf("the copy fails its check, so the original may be damaged: %s", verdict)
	}
	return err
}

// syncFolder makes a rename durable.
func syncFolder(path string) error {
	if runtime.GOOS == "windows" { // which cannot sync a folder
		return nil
	}
	folder, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(folder.Sync(), folder.Close())
}

func explainBackupFailure(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	if errors.Is(explainFull(err), ErrDiskFull) || errors.Is(err, syscall.ENOSPC) {
		return errors.New("its disk is full; a backup needs about as much room as the database, besides the earlier backup that it replaces")
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err // its path is the temporary file's
	}
	return err
}
