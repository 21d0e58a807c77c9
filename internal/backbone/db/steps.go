package db

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/disk"
)

// A step is a few milliseconds long while others write. Otherwise it is longer, which saves syncs of the disk.
const contendedStepRows, loneStepRows = 48, 512

// Step handles up to rows rows that follow the first done, and returns how many it has handled.
type Step func(ctx context.Context, tx *Tx, done, rows int) (int, error)

// WriteInSteps does a long job in short transactions, until a step handles fewer rows than it was offered.
func (d *DB) WriteInSteps(ctx context.Context, step Step) error {
	for done, start := 0, time.Now(); ; {
		rows := loneStepRows
		if d.Contended() || time.Since(start) < contendedFor { // it takes a few steps to notice another process
			rows = contendedStepRows
		}
		handled, err := Returning(Bulk(ctx), d, func(ctx context.Context, tx *Tx) (int, error) {
			return step(ctx, tx, done, rows)
		})
		if done += handled; err != nil || handled < rows {
			return err
		}
	}
}

// HasRoomFor reports whether a SQLite database can grow by that much. It is true where that cannot be known.
func (d *DB) HasRoomFor(bytes uint64) bool {
	if d.writer == nil {
		return true
	}
	path, err := realPath(d.writer.path)
	if err != nil {
		return false
	}
	free, err := disk.WritableBytes(filepath.Dir(path))
	if errors.Is(err, errors.ErrUnsupported) {
		return true
	}
	bytes += heldLogBytes
	return err == nil && bytes <= free && uint64(sizeWithLog(path))+bytes <= disk.MaxFileBytes()
}
