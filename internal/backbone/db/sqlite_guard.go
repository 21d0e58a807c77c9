package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"sync/atomic"
	"time"
)

// ErrFileLost comes with ErrUnavailable once a file of an open SQLite database has been deleted,
// moved, replaced or overwritten. SQLite itself would go on committing to a file that no restart finds.
var ErrFileLost = errors.New("its file is no longer the one that was opened")

// fileGuard knows the files that a SQLite database was opened with. The writer consults it before
// and after each commit, so no commit is acknowledged unless a restart would find it.
type fileGuard struct {
	// resolved is the database's path without links. SQLite keeps its other files beside that.
	resolved             string
	database, log, index openFile
	header               *headerReader
	// loss is the ErrFileLost of the writer's last check, if any. Readers fail with it too.
	loss atomic.Pointer[error]

	// The rest belongs to the writer.
	headerStamp int32 // the stamp last seen in the file's header; see prepareStamp
	stampedAt   time.Time
	logSize     int64
	overwritten bool
}

// openFile is a file that SQLite holds open, so that no new file can be given its inode.
type openFile struct {
	path   string
	opened fs.FileInfo
}

// start must be called after the writer's first read, which creates the log and its index.
func (g *fileGuard) start(path string) (err error) {
	if g.resolved, err = realPath(path); err != nil {
		return err
	}
	g.database.path, g.log.path, g.index.path = path, g.resolved+"-wal", g.resolved+"-shm"
	for _, file := range []*openFile{&g.database, &g.log, &g.index} {
		if file.opened, err = os.Stat(file.path); err != nil {
			return err
		}
	}
	g.logSize = g.log.opened.Size()
	return nil
}

func fileLost(format string, args ...any) error {
	return fmt.Errorf("%w: %w: %s", ErrUnavailable, ErrFileLost, fmt.Sprintf(format, args...))
}

// inPlace fails unless the path still leads to the file that was opened.
func (f openFile) inPlace() (size int64, err error) {
	found, err := os.Stat(f.path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return 0, fileLost("%s was deleted or moved", f.path)
	case err != nil:
		return 0, unavailable(err)
	case !os.SameFile(found, f.opened):
		return 0, fileLost("%s was replaced", f.path)
	}
	return found.Size(), nil
}

// allInPlace may be called from any goroutine.
func (g *fileGuard) allInPlace() (logSize int64, err error) {
	if _, err := g.database.inPlace(); err != nil {
		return 0, err
	}
	if logSize, err = g.log.inPlace(); err != nil {
		return 0, err
	}
	_, err = g.index.inPlace()
	return logSize, err
}

func (g *fileGuard) knownLoss() error {
	if loss := g.loss.Load(); loss != nil {
		return *loss
	}
	return nil
}

// checkFiles runs on the writer, outside any transaction. It passes again once a moved file is put back.
func (w *sqliteWriter) checkFiles() error {
	g := &w.guard
	if g.overwritten {
		return g.knownLoss()
	}
	logSize, err := g.allInPlace()
	switch {
	case err == nil:
		g.loss.Store(nil)
		return w.checkContents(logSize)
	case !errors.Is(err, ErrFileLost):
		return err
	case w.overwrittenInPlace():
		// SQLite deletes the log if it connects while the file is empty, as it is when cp begins. So a lost
		// log does not mean that the database is sound.
		return g.markOverwritten(g.database.path)
	case g.knownLoss() == nil:
		g.loss.Store(&err) // first, so that no new read holds the salvage up
		g.loss.Store(new(fmt.Errorf("%w; %s", err, w.salvage())))
	}
	return g.knownLoss()
}

// guardedConnector refuses to connect once the path names another file, or none. SQLite would
// pair that file with this database's log, or create an empty one and delete the log.
type guardedConnector struct {
	driver.Connector
	guard *fileGuard
}

func (c guardedConnector) Connect(ctx context.Context) (driver.Conn, error) {
	if _, err := c.guard.allInPlace(); err != nil {
		return nil, err
	}
	return c.Connector.Connect(ctx)
}

// salvageWait is how long the reads under way are given to end.
const salvageWait = 2 * time.Second

// salvage saves what has been committed while the writer can still reach it through its open
// files, and returns what a person should do next.
func (w *sqliteWriter) salvage() (advice string) {
	_, lost := w.guard.database.inPlace()
	if lost == nil && w.emptyLog() {
		return "every commit is safe in " + w.path + ", so restart pabal"
	}
	rescued, err := w.rescueInto(filepath.Dir(w.guard.resolved))
	if err != nil { // the folder may have gone with the file
		rescued, err = w.rescueInto(os.TempDir())
	}
	// The log's commits belong in the moved file, and must not be applied to a file that took its place.
	w.emptyLog()
	const putBackOr = "put the file back, or stop pabal and"
	if err != nil {
		return fmt.Sprintf("no copy of its data could be saved (%v); %s restore a backup", err, putBackOr)
	}
	return fmt.Sprintf("every commit is saved in a copy; %s run `pabal db restore %s`", putBackOr, rescued)
}

// emptyLog moves the log's commits into the database file that was opened, wherever that now is.
func (w *sqliteWriter) emptyLog() (emptied bool) {
	for start := time.Now(); time.Since(start) < salvageWait; time.Sleep(10 * time.Millisecond) {
		outcome, err := checkpoint(context.Background(), w.outsideTransaction(), "TRUNCATE")
		if err != nil || !outcome.busy {
			return err == nil
		}
	}
	return false
}

func (w *sqliteWriter) rescueInto(folder string) (file string, err error) {
	file = filepath.Join(folder, datedName(w.guard.resolved, "rescued", w.db.Now()))
	_, err = writeChecked(context.Background(), file, func(partial string) error {
		_, err := w.conn.conn.ExecContext(context.Background(), "VACUUM INTO ?", partial)
		return err
	}, nil)
	return file, err
}

// datedName names a file that is kept beside a database, such as pabal.db.rescued-20260110T093000.123Z.
func datedName(database, kind string, now time.Time) string {
	return filepath.Base(database) + "." + kind + "-" + now.UTC().Format("20060102T150405.000Z")
}
