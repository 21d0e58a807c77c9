package db

import (
	"context"
	"encoding/binary"
	"errors"
	"io"
	"io/fs"
	"os"
	"slices"
	"strconv"
	"sync"
	"time"
)

// ErrOverwritten means that a SQLite file was overwritten while it was open. What it holds is then
// a mixture of two databases, which may well pass for a sound one.
var ErrOverwritten = errors.New("the database was overwritten while it was in use")

const (
	// overwrittenSuffix names the empty file that keeps an overwritten database from being opened again.
	overwrittenSuffix = "-overwritten"
	stampInterval     = time.Second
)

// prepareStamp is called as a transaction begins, and its result before the commit.
//
// The stamp reveals an older copy that was written over the database in place, as cp does. Commits increment
// user_version and checkpoints copy it to the file's header, so the number there never falls and never exceeds
// the committed one. A transaction that changes no row is not stamped, so it still writes nothing to the disk.
func (w *sqliteWriter) prepareStamp(tx *Tx) (stamp Work) {
	if time.Since(w.guard.stampedAt) < stampInterval {
		return func(context.Context, *Tx) error { return nil }
	}
	before, _ := Value[int64](context.Background(), tx, "SELECT total_changes()") // a failure aborts tx
	return func(ctx context.Context, tx *Tx) error {
		if after, err := Value[int64](ctx, tx, "SELECT total_changes()"); err != nil || after == before {
			return err
		}
		last, err := Value[int64](ctx, tx, "PRAGMA user_version")
		if err != nil {
			return err
		}
		w.guard.stampedAt = time.Now()
		// Not through tx, which would keep each of these statements prepared.
		_, err = w.conn.conn.ExecContext(ctx, "PRAGMA user_version = "+strconv.FormatInt(last+1, 10))
		return classify(ctx, err)
	}
}

// checkContents fails, for good, once the database or its log has been overwritten in place.
func (w *sqliteWriter) checkContents(logSize int64) error {
	g := &w.guard
	damaged := g.database.path
	intact, err := w.headerIsOurs()
	if intact && logSize < g.logSize {
		damaged = g.log.path
		intact, err = w.logIsWhole()
	}
	switch {
	case err != nil:
		return unavailable(err)
	case intact:
		g.logSize = logSize
		return nil
	}
	return g.markOverwritten(damaged)
}

// overwrittenInPlace reports whether the database is still the file that was opened, but is known to hold another.
func (w *sqliteWriter) overwrittenInPlace() bool {
	if _, err := w.guard.database.inPlace(); err != nil {
		return false
	}
	intact, err := w.headerIsOurs()
	return err == nil && !intact
}

// markOverwritten fails every later check, and keeps the database from being opened again.
func (g *fileGuard) markOverwritten(damaged string) error {
	loss := fileLost("%s was overwritten, so the database cannot be trusted; "+
		"stop pabal and run `pabal db restore BACKUP`", damaged)
	loss = errors.Join(loss, os.WriteFile(g.resolved+overwrittenSuffix, nil, 0o600))
	g.overwritten = true
	g.loss.Store(&loss)
	return loss
}

func (w *sqliteWriter) headerIsOurs() (bool, error) {
	seen := &w.guard.headerStamp
	header, err := w.guard.header.read()
	if err == nil && header.stamp != *seen {
		header, err = w.guard.header.readStable()
	}
	// A backup is never in WAL mode.
	if err != nil || !header.inWALMode || header.stamp < *seen {
		return false, err
	}
	if header.stamp > *seen {
		committed, err := Value[int32](context.Background(), w.outsideTransaction(), "PRAGMA user_version")
		if err != nil || header.stamp > committed {
			return false, err
		}
		*seen = header.stamp
	}
	return true, nil
}

// logIsWhole distinguishes a log that a checkpoint has emptied from one that was cut short. It tries more than
// once, because another process's checkpoint can fall between reading the frame count and the size.
func (w *sqliteWriter) logIsWhole() (bool, error) {
	for range 3 {
		log, err := checkpoint(context.Background(), w.outsideTransaction(), "NOOP")
		if err != nil {
			return false, err
		}
		size, err := w.guard.log.inPlace()
		if err != nil {
			return false, err
		}
		if log.copied == log.frames || size >= log.frames*w.pageSize {
			return true, nil
		}
	}
	return false, nil
}

const sqliteMagic = "SQLite format 3\x00"

// fileHeader is what the first bytes of a database file say (sqlite.org/fileformat.html). It is the
// zero value for a file that is no database.
type fileHeader struct {
	inWALMode bool
	// stamp is user_version as of the last checkpoint.
	stamp int32
}

// headerReader reads a database file directly, bypassing SQLite's cache and log.
type headerReader struct {
	file     *os.File
	identity fs.FileInfo
	users    int
}

// headerReaders are shared by the whole process, as POSIX locks are: closing any descriptor of a file
// drops all of the process's locks on it. So one is closed only with the last DB that has the file open.
var headerReaders struct {
	sync.Mutex
	open []*headerReader
}

// openHeader must be called before SQLite opens the file, and close after SQLite has closed it.
func openHeader(path string) (*headerReader, error) {
	headerReaders.Lock()
	defer headerReaders.Unlock()
	identity, err := os.Stat(path)
	if err != nil {
		return nil, err
	}
	for _, r := range headerReaders.open {
		if os.SameFile(r.identity, identity) {
			r.users++
			return r, nil
		}
	}
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	r := &headerReader{file: file, identity: identity, users: 1}
	headerReaders.open = append(headerReaders.open, r)
	return r, nil
}

func (r *headerReader) close() error {
	headerReaders.Lock()
	defer headerReaders.Unlock()
	if r.users--; r.users > 0 {
		return nil
	}
	headerReaders.open = slices.DeleteFunc(headerReaders.open, func(other *headerReader) bool { return other == r })
	return r.file.Close()
}

func (r *headerReader) read() (fileHeader, error) {
	const writeVersionAt, walVersion, userVersionAt = 18, 2, 60
	var start [userVersionAt + 4]byte
	length, err := r.file.ReadAt(start[:], 0)
	if err != nil && !errors.Is(err, io.EOF) {
		return fileHeader{}, err
	}
	if length < len(start) || string(start[:len(sqliteMagic)]) != sqliteMagic {
		return fileHeader{}, nil
	}
	return fileHeader{
		inWALMode: start[writeVersionAt] == walVersion,
		stamp:     int32(binary.BigEndian.Uint32(start[userVersionAt:])),
	}, nil
}

// readStable reads until two readings agree, since one may have met a checkpoint's write halfway.
func (r *headerReader) readStable() (fileHeader, error) {
	header, err := r.read()
	for err == nil {
		earlier := header
		if header, err = r.read(); header == earlier {
			break
		}
	}
	return header, err
}
