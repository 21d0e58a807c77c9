package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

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
