package db

import (
	"context"
	"fmt"
	"os"
)

// heldLogBytes is twice what the log holds between two of the writer's own checkpoints.
const heldLogBytes = 32 << 20

// Log is the state of SQLite's write-ahead log.
type Log struct {
	// Bytes is the size of its file.
	Bytes int64
	// WaitingBytes is the part that cannot be moved into the database yet, because a read that began
	// before it is still open. The log starts over only when that part is empty.
	WaitingBytes int64
	// CopiedBytes is the part that has been moved. It does not grow while that read lasts.
	CopiedBytes int64
}

// Held reports whether an open read has made the log outgrow its usual size.
func (l Log) Held() bool { return l.WaitingBytes > heldLogBytes }

// InspectLog moves what it can of SQLite's log into the database, and reports on the rest. On a
// server it returns the zero value.
func (d *DB) InspectLog(ctx context.Context) (Log, error) {
	if d.writer == nil {
		return Log{}, nil
	}
	size, err := d.writer.guard.allInPlace()
	if err != nil {
		return Log{}, err
	}
	outcome, err := checkpoint(ctx, d.writer.checkpointConn(), "PASSIVE")
	if err == nil && outcome.busy { // another checkpoint is under way
		outcome, err = checkpoint(ctx, d.writer.checkpointConn(), "NOOP")
	}
	page := d.writer.pageSize
	return Log{Bytes: size, WaitingBytes: (outcome.frames - outcome.copied) * page, CopiedBytes: outcome.copied * page}, err
}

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
