package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"modernc.org/sqlite"
)

// A commit is synced to the disk before anyone is answered; on macOS only fullfsync does that.
const sqliteDurable = "_pragma=journal_mode(WAL)&_pragma=synchronous(FULL)&_pragma=fullfsync(1)&_pragma=foreign_keys(1)"

// SQLitePath returns the file that a URL names, if it is a SQLite one.
func SQLitePath(url string) (path string, isSQLite bool) {
	path, isSQLite = strings.CutPrefix(url, "sqlite:")
	return strings.TrimPrefix(path, "//"), isSQLite
}

func openSQLiteFile(path, parameters string) (*sql.DB, error) {
	return sql.Open("sqlite", sqliteSource(path, parameters))
}

// openPlain opens a SQLite file with no group commit and no guard, for backup, restore and copy.
func openPlain(path, parameters string) (*DB, error) {
	pool, err := openSQLiteFile(path, parameters)
	return &DB{dialect: SQLite, pool: pool, now: time.Now}, err
}

// openGuarded is openSQLiteFile for connections that are made while the writer has the database open.
func (w *sqliteWriter) openGuarded(parameters string) (*sql.DB, error) {
	connector, err := sqlite.NewConnector(sqliteSource(w.path, "mode=rw&"+parameters))
	if err != nil {
		return nil, err
	}
	return sql.OpenDB(guardedConnector{connector, &w.guard}), nil
}

func sqliteSource(path, parameters string) string {
	escaped := strings.NewReplacer("%", "%25", "?", "%3F", "#", "%23").Replace(filepath.ToSlash(path))
	// LIKE is case-sensitive on the servers.
	return "file:" + escaped + "?_pragma=case_sensitive_like(1)&" + parameters
}

func (d *DB) openSQLite(ctx context.Context, path string, lockWait time.Duration) error {
	if path == "" || strings.Contains(path, ":memory:") {
		return badURLError("SQLite needs a file, as in sqlite:pabal.db")
	}
	// Use fdatasync, as SQLite's own builds do: it is as durable as fsync, and does not wait for the
	// file's timestamps. The error only says that this system has no such call.
	_, _ = sqlite.Fdatasync(true)

	if err := RefuseUntrusted(path); err != nil {
		return err
	}
	path, err := filepath.Abs(path)
	if err == nil {
		err = createPrivately(path)
	}
	if err == nil {
		d.writer, err = startSQLiteWriter(ctx, d, path, lockWait)
	}
	if isBusy(err) {
		return fmt.Errorf("the SQLite database %s is locked by another process, such as `pabal db copy`; "+
			"try again when that has ended: %w", path, err)
	}
	if err != nil {
		return fmt.Errorf("cannot open the SQLite database %s: %w", path, explainFull(err))
	}
	if d.pool, err = d.writer.openGuarded("_pragma=busy_timeout(5000)&_pragma=query_only(1)"); err != nil {
		return errors.Join(err, d.writer.close())
	}
	d.readers = &preparedReaders{DB: d.pool}
	return nil
}

// createPrivately makes a missing database readable by its owner alone. It never opens one
// that exists: closing it would drop the POSIX locks that this process holds on it.
func createPrivately(path string) error {
	path, err := realPath(path) // a link may lead to where the file is to be
	if err != nil {
		return err
	}
	file, err := os.OpenFile(path, os.O_CREATE|os.O_EXCL|os.O_WRONLY, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return nil
	}
	if err != nil {
		return err
	}
	return file.Close()
}

// whileBusy repeats try while another process holds the lock. SQLite's own busy handler backs
// off to 100 ms between tries, and so keeps missing the gaps between a busy server's commits.
func whileBusy(timeout time.Duration, try func() error) error {
	start := time.Now()
	for {
		err := try()
		if !isBusy(err) || time.Since(start) > timeout {
			return err
		}
		time.Sleep(rand.N(time.Millisecond))
	}
}

// RefuseUntrusted runs before a SQLite file is opened or created. It refuses a file that SQLite would silently
// misread, and a missing one that has left traces: an empty database must not take its place.
func RefuseUntrusted(path string) error {
	resolved, _ := realPath(path) // opening reports a path that leads nowhere
	if _, err := os.Lstat(resolved + overwrittenSuffix); err == nil {
		return fmt.Errorf("%w, so %s cannot be trusted; run `pabal db restore BACKUP`, or to use it as it is, delete %s",
			ErrOverwritten, path, resolved+overwrittenSuffix)
	}
	if err := refuseIfRescued(path, resolved); err != nil {
		return err
	}
	return refuseStrayLog(path, resolved)
}

func refuseIfRescued(path, resolved string) error {
	if _, err := os.Stat(path); !errors.Is(err, fs.ErrNotExist) {
		return nil
	}
	folder, prefix := filepath.Dir(resolved), filepath.Base(resolved)+".rescued-"
	files, _ := os.ReadDir(folder)                // opening reports a folder that cannot be read
	for _, file := range slices.Backward(files) { // the names end in their time, so the newest comes first
		if strings.HasPrefix(file.Name(), prefix) && !strings.HasSuffix(file.Name(), ".partial") {
			return fmt.Errorf("%w: %s went missing while it was in use; put it back, or run `pabal db restore %s`; "+
				"to start afresh, move that copy away", ErrFileLost, path, filepath.Join(folder, file.Name()))
		}
	}
	return nil
}

// refuseStrayLog finds the log of a killed process whose database has since been moved away or
// replaced. SQLite would delete that log with its commits, or apply it to the wrong file.
func refuseStrayLog(path, resolved string) error {
	// The log is looked at first: a process that is creating the database puts it in WAL mode before it has one.
	if log, err := os.Stat(resolved + "-wal"); err == nil && log.Size() > 0 && !mayOwnLog(path) {
		return fmt.Errorf("%s-wal holds commits of a database that is no longer at %s; put that file back, "+
			"or run `pabal db restore BACKUP`, or to do without them, delete the -wal file", resolved, path)
	}
	return nil
}

// mayOwnLog reports whether the file is in WAL mode. An unreadable file counts too: opening it then says why.
func mayOwnLog(path string) bool {
	reader, err := openHeader(path)
	if err != nil {
		return !errors.Is(err, fs.ErrNotExist)
	}
	header, err := reader.read()
	return errors.Join(err, reader.close()) != nil || header.inWALMode
}
