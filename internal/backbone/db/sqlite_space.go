package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Space says how much of a SQLite file is in use.
type Space struct {
	// FreeBytes is the part of Bytes that deleted rows have left. New rows reuse it, and Compact frees it.
	Bytes, FreeBytes int64
}

// Space measures a SQLite database.
func (d *DB) Space(ctx context.Context) (Space, error) {
	return One(ctx, d, func(s *Space) []any { return []any{&s.Bytes, &s.FreeBytes} },
		"SELECT page_count * page_size, freelist_count * page_size "+
			"FROM pragma_page_count, pragma_freelist_count, pragma_page_size")
}

// Compacted describes a finished compaction. The sizes include the log.
type Compacted struct {
	File        string `json:"file"`
	BytesBefore int64  `json:"bytesBefore"`
	BytesAfter  int64  `json:"bytesAfter"`
}

// Compact returns the free space of a SQLite database to the disk. It is one transaction, so whatever
// stops it leaves the database as it was. While a server runs it fails with ErrInUse, as it would block writes.
func Compact(ctx context.Context, url string) (Compacted, error) {
	path, isSQLite := SQLitePath(url)
	if !isSQLite {
		return Compacted{}, onlySQLite("compacted", "VACUUM FULL", "OPTIMIZE TABLE")
	}
	path, err := realPath(path)
	if err != nil {
		return Compacted{}, fmt.Errorf("cannot find the SQLite database: %w", err)
	}
	if err := RefuseUntrusted(path); err != nil {
		return Compacted{}, err
	}
	d, err := openExclusively(ctx, path, exclusiveWait)
	if err != nil {
		return Compacted{}, err
	}
	defer d.Close()
	if err := d.refuseIfMarked(ctx); err != nil {
		return Compacted{}, err
	}
	compacted := Compacted{File: path, BytesBefore: sizeWithLog(path)}
	if _, err := d.pool.ExecContext(ctx, "VACUUM; PRAGMA wal_checkpoint(TRUNCATE)"); err != nil {
		return Compacted{}, fmt.Errorf("cannot compact %s, which loses nothing by that; it takes room for the data "+
			"both beside the file and in the folder for temporary files: %w", path, explainFull(err))
	}
	compacted.BytesAfter = sizeWithLog(path)
	return compacted, nil
}

func sizeWithLog(path string) (size int64) {
	for _, name := range []string{path, path + "-wal"} {
		if file, err := os.Stat(name); err == nil {
			size += file.Size()
		}
	}
	return size
}

// bytesToResume is how much a disk that was full must accept before Ping succeeds again. A test commit would
// prove too little: a small one fits into the log space that the failed one left.
const bytesToResume = 1 << 20

// noteDiskFull remembers a full disk for Ping. It also truncates the log, in which a large
// transaction that failed would otherwise keep the disk full.
func (w *sqliteWriter) noteDiskFull(err error) {
	if errors.Is(err, ErrDiskFull) && !w.full.Swap(true) {
		w.truncateLog()
	}
}

func (w *sqliteWriter) truncateLog() {
	_, _ = checkpoint(context.Background(), w.checkpointConn(), "TRUNCATE") // a reader, or the lack of room, may prevent it
}

// checkDiskSpace fails after a write has met a full disk, until there is room again.
func (w *sqliteWriter) checkDiskSpace() error {
	if !w.full.Load() {
		return nil
	}
	w.truncateLog()
	if err := probeDisk(w.path); err != nil {
		return fmt.Errorf("%w: %w: %w", ErrUnavailable, ErrDiskFull, err)
	}
	w.full.Store(false)
	return nil
}

// probeDisk writes to a scratch file at the offset where the log ends, so that it hits a file size limit too.
func probeDisk(database string) error {
	database, err := realPath(database)
	if err != nil {
		return err
	}
	log, err := os.Stat(database + "-wal")
	if err != nil {
		return err
	}
	scratch, err := os.CreateTemp(filepath.Dir(database), filepath.Base(database)+".*.room")
	if err != nil {
		return err
	}
	_, err = scratch.WriteAt(make([]byte, bytesToResume), log.Size())
	return errors.Join(err, scratch.Close(), os.Remove(scratch.Name()))
}
