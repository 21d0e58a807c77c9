package db

import (
	"context"
	"errors"
	"path/filepath"
	"time"

	"github.com/pabal-dev/pabal/internal/platform/disk"
)

const (
	// A step is a few milliseconds long while others write. Otherwise it is longer, which saves syncs of the disk.
	sharedStepRows, loneStepRows = 48, 512
	// aloneAfter is how long nobody else must have written before steps grow.
	aloneAfter = time.Second
	// loneStepPause lets in another process, which tries for SQLite's lock about every millisecond.
	loneStepPause = 2 * time.Millisecond
)

// Step handles up to rows rows that follow the first done, and returns how many it has handled.
type Step func(ctx context.Context, tx *Tx, done, rows int) (int, error)

// WriteInSteps does a long job in short transactions, until a step handles fewer rows than it was offered.
//
// SQLite's lock has no queue, so a process that always has another transaction ready would keep other processes out.
// While anybody else writes, each step is therefore followed by a pause that is twice as long.
func (d *DB) WriteInSteps(ctx context.Context, step Step) error {
	var last othersWrites
	othersWroteAt, own := time.Now(), int64(0)
	for done := 0; ; own++ {
		rows, shared := loneStepRows, d.writer != nil && time.Since(othersWroteAt) < aloneAfter
		if shared {
			rows = sharedStepRows
		}
		var (
			now   othersWrites
			begun time.Time
		)
		handled, err := Returning(Bulk(ctx), d, func(ctx context.Context, tx *Tx) (_ int, err error) {
			begun, now.here = time.Now(), d.commits.Load()-own
			if d.writer != nil {
				if now.elsewhere, err = Value[int64](ctx, tx, "PRAGMA data_version"); err != nil {
					return 0, err
				}
			}
			return step(ctx, tx, done, rows)
		})
		if done += handled; err != nil || handled < rows {
			return err
		}
		if now != last {
			last, othersWroteAt = now, time.Now()
		}
		pause := loneStepPause
		if shared {
			pause = 2 * time.Since(begun)
		}
		select {
		case <-ctx.Done():
			return ctx.Err()
		case <-time.After(pause):
		}
	}
}

// othersWrites changes whenever somebody else commits, in this process or in another.
type othersWrites struct{ here, elsewhere int64 }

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
