package db

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"runtime"
	"strings"
	"syscall"
	"time"
)

// BackedUp describes a finished backup.
type BackedUp struct {
	File  string `json:"file"`
	Bytes int64  `json:"bytes"`
}

// Backup writes a snapshot of a SQLite database to a single file, without holding up its writers
// and without migrating it. What was at that name is replaced only by a whole, checked backup.
func Backup(ctx context.Context, url, file string) (BackedUp, error) {
	if _, isSQLite := SQLitePath(url); !isSQLite {
		return BackedUp{}, onlySQLite("backed up", "pg_dump", "mysqldump --single-transaction")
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
	fill := func(partial string) error { return vacuumInto(ctx, d.writer.path, "rw", partial) }
	size, err := writeChecked(ctx, destination, fill, nil)
	if err != nil {
		return BackedUp{}, fmt.Errorf("cannot write %s: %w", file, explainBackupFailure(ctx, err))
	}
	return BackedUp{File: destination, Bytes: size}, nil
}

func onlySQLite(done, postgresTool, mysqlTool string) error {
	return invalid("only a SQLite database can be %s this way; use %s for PostgreSQL, or %s for MySQL",
		done, postgresTool, mysqlTool)
}

// writeChecked replaces destination atomically: fill writes a temporary file, which is checked, synced and renamed.
// beforeRename may be nil; its error prevents the rename. The result is the file's size.
func writeChecked(ctx context.Context, destination string, fill, beforeRename func(partial string) error) (int64, error) {
	folder := filepath.Dir(destination)
	partial, err := os.CreateTemp(folder, filepath.Base(destination)+".*.partial") // mode 0600
	if err != nil {
		return 0, err
	}
	defer func() { _, _, _ = partial.Close(), os.Remove(partial.Name()), os.Remove(partial.Name()+"-journal") }()

	if err := syncDuring(partial, fill); err != nil {
		return 0, err
	}
	if err := checkIntegrity(ctx, partial.Name()); err != nil {
		return 0, err
	}
	written, err := partial.Stat()
	if err := errors.Join(err, partial.Sync(), partial.Close()); err != nil {
		return 0, err
	}
	if beforeRename != nil {
		if err := beforeRename(partial.Name()); err != nil {
			return 0, err
		}
	}
	if err := os.Rename(partial.Name(), destination); err != nil {
		return 0, err
	}
	return written.Size(), syncFolder(folder)
}

// syncInterval keeps what a copy has written, and not yet synced, to a megabyte or two.
const syncInterval = 5 * time.Millisecond

// syncDuring syncs a file as it is filled. One sync at the end would hand the disk the whole file at once, and the
// commits of a running server would wait behind it.
func syncDuring(file *os.File, fill func(path string) error) error {
	filled, synced := make(chan struct{}), make(chan error)
	go func() {
		var err error // The system reports a failed write only once, so the last sync would not see it.
		for {
			select {
			case <-filled:
				synced <- err
				return
			case <-time.After(syncInterval):
				err = cmp.Or(err, file.Sync())
			}
		}
	}()
	err := fill(file.Name())
	close(filled)
	return cmp.Or(err, <-synced)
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
	d, err := openPlain(file, "mode=ro")
	if err != nil {
		return err
	}
	defer d.Close()
	problems, err := Values[string](ctx, d, "PRAGMA integrity_check(3)")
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
		return errors.New("its disk is full; a backup needs about as much room as the database, " +
			"besides the earlier backup that it replaces")
	}
	if pathError, ok := errors.AsType[*fs.PathError](err); ok {
		return pathError.Err // its path is the temporary file's
	}
	return err
}
