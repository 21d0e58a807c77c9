package db

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// roomToResume is what a disk that was full must take before Ping passes again. A commit would
// prove less: a small one fits into what a failed one left of the log.
const roomToResume = 1 << 20

// noteFull remembers a full disk for Ping. It also tries to hand back the log, in which a large
// transaction that failed would otherwise keep the disk full.
func (w *sqliteWriter) noteFull(err error) {
	if errors.Is(err, ErrDiskFull) && !w.full.Swap(true) {
		w.truncateLog()
	}
}

func (w *sqliteWriter) truncateLog() {
	_, _ = checkpoint(context.Background(), w.beside(), "TRUNCATE") // a reader, or the lack of room, may prevent it
}

// checkRoom fails from a write that met a full disk until there is room again.
func (w *sqliteWriter) checkRoom() error {
	if !w.full.Load() {
		return nil
	}
	w.truncateLog()
	if err := tryGrowing(w.path); err != nil {
		return fmt.Errorf("%w: %w: %w", ErrUnavailable, ErrDiskFull, err)
	}
	w.full.Store(false)
	return nil
}

// tryGrowing writes a scratch file from where the log ends, so it meets a limit on a file's size too.
func tryGrowing(database string) error {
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
	_, err = scratch.WriteAt(make([]byte, roomToResume), log.Size())
	return errors.Join(err, scratch.Close(), os.Remove(scratch.Name()))
}
