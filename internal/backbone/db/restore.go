package db

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	sqlitelib "modernc.org/sqlite/lib"
)

// Restored describes a finished restore.
type Restored struct {
	File string `json:"file"`
	// Replaced is where the database that was there is kept, or "" if there was none.
	Replaced string `json:"replaced,omitempty"`
}

// Restore puts a checked copy of a backup in the place of a SQLite database, and keeps that under
// another name. It fails with ErrInUse while a server runs. Whatever stops it, the path holds either the
// old database or the whole new one.
//
// Before anything is changed, approve may read both, and write to the copy of the backup. current is nil if it is missing or damaged.
func Restore(ctx context.Context, url, backup string,
	approve func(ctx context.Context, backup, current *DB) error) (Restored, error) {
	path, isSQLite := SQLitePath(url)
	if !isSQLite {
		return Restored{}, onlySQLite("restored", "pg_restore or psql", "mysql")
	}
	path, err := realPath(path)
	if err != nil {
		return Restored{}, invalid("the folder of the database cannot be found; create it, or set database.url: %v", err)
	}
	if err := checkIsBackup(path, backup); err != nil {
		return Restored{}, err
	}
	current, err := lockForRestore(ctx, path)
	if err != nil {
		return Restored{}, err
	}
	release := func() error {
		if current == nil {
			return nil
		}
		return current.Close()
	}
	defer func() { _ = release() }()

	restored := Restored{File: path}
	fill := func(partial string) error { return vacuumInto(ctx, backup, "ro", partial) }
	_, err = writeChecked(ctx, path, fill, func(partial string) error {
		if err := approveBackup(ctx, partial, current, approve); err != nil {
			return err
		}
		// Closing moves the log into the file. A server that starts from here on finds its file replaced.
		if err := release(); err != nil {
			return err
		}
		restored.Replaced, err = setAside(path)
		return err
	})
	if err != nil {
		return Restored{}, fmt.Errorf("cannot restore %s: %w", backup, explainBackupFailure(ctx, err))
	}
	return restored, removeIfPresent(path + overwrittenSuffix)
}

func checkIsBackup(live, backup string) error {
	resolved, err := realPath(backup)
	if err == nil && belongsTo(live, resolved) {
		return invalid("%s belongs to the database itself; name a backup", backup)
	}
	isDatabase, err := hasSQLiteHeader(backup)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return invalid("there is no file %s", backup)
	case err != nil:
		return fmt.Errorf("cannot read the backup: %w", err)
	case !isDatabase:
		return invalid("%s is not a SQLite database; name a file that `pabal db backup` wrote", backup)
	}
	return nil
}

// lockForRestore returns nil for a database that is missing or too damaged to open, which no server
// writes to either.
func lockForRestore(ctx context.Context, path string) (*DB, error) {
	for start := time.Now(); indexInUse(path); time.Sleep(50 * time.Millisecond) {
		if time.Since(start) > exclusiveWait {
			return nil, inUse(path)
		}
	}
	if _, err := os.Stat(path); errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	d, err := openExclusively(ctx, path, exclusiveWait)
	if code := sqliteCode(err); code == sqlitelib.SQLITE_NOTADB || code&0xff == sqlitelib.SQLITE_CORRUPT ||
		code == sqlitelib.SQLITE_IOERR_SHORT_READ {
		return nil, nil
	}
	if err != nil {
		return nil, err
	}
	// The database lives on elsewhere, and two installations would act on the same payments.
	if err := d.refuseIfMarked(ctx); errors.Is(err, ErrMoved) {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func approveBackup(ctx context.Context, file string, current *DB, approve func(context.Context, *DB, *DB) error) error {
	backup, err := openPlain(file, "mode=rw")
	if err != nil {
		return err
	}
	defer backup.Close()
	if err := backup.refuseIfMarked(ctx); err != nil {
		return err
	}
	return approve(ctx, backup, current)
}

// setAside gives the database a second name, and takes its log there too: SQLite would apply a log
// that was left behind to the restored file.
func setAside(path string) (kept string, err error) {
	aside := filepath.Join(filepath.Dir(path), datedName(path, "replaced", time.Now()))
	// A hard link leaves no moment at which a server would find no database, and create an empty one.
	if err = os.Link(path, aside); err != nil && !errors.Is(err, fs.ErrNotExist) {
		err = os.Rename(path, aside) // this file system has no links
	}
	if err == nil {
		kept = aside
	} else if !errors.Is(err, fs.ErrNotExist) {
		return "", err
	}
	for _, log := range []string{"-wal", "-journal"} {
		if err := os.Rename(path+log, aside+log); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return kept, errors.Join(removeIfPresent(path+"-shm"), syncFolder(filepath.Dir(path)))
}

func removeIfPresent(path string) error {
	if err := os.Remove(path); !errors.Is(err, fs.ErrNotExist) {
		return err
	}
	return nil
}
