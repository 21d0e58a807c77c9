package db

import (
	"context"
	"database/sql/driver"
	"errors"
	"fmt"
	"io/fs"
	"os"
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
