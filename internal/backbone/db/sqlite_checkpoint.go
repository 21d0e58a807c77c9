package db

import (
	"context"
	"sync"
	"time"
)

// workPerCheckpoint is how long the writer works between two checkpoints. Time is a proxy for the
// number of pages written, which the driver does not report.
const workPerCheckpoint = 50 * time.Millisecond

// checkpointer copies the write-ahead log into the database in the background. The writer's own
// checkpoints, which hold up every caller, then find little left to do.
type checkpointer struct {
	worked  time.Duration // counted by the writer alone
	wake    chan struct{}
	running sync.WaitGroup
}

func startCheckpointer(w *sqliteWriter) *checkpointer {
	c := &checkpointer{wake: make(chan struct{}, 1)}
	c.running.Go(func() {
		for range c.wake {
			// After a failure the writer's checkpoints do the rest, and its commits report a failing disk.
			_, _ = checkpoint(context.Background(), w.checkpointConn(), "PASSIVE")
		}
	})
	return c
}

func (c *checkpointer) noteCommit(took time.Duration) {
	if c.worked += took; c.worked < workPerCheckpoint {
		return
	}
	c.worked = 0
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *checkpointer) stop() {
	close(c.wake)
	c.running.Wait()
}

// checkpointResult is SQLite's answer to a checkpoint. Each frame of the log is one page.
type checkpointResult struct {
	busy           bool
	frames, copied int64
}

// checkpoint runs one in a mode of PRAGMA wal_checkpoint. NOOP only reports.
func checkpoint(ctx context.Context, q Querier, mode string) (checkpointResult, error) {
	fields := func(c *checkpointResult) []any { return []any{&c.busy, &c.frames, &c.copied} }
	return One(ctx, q, fields, "PRAGMA wal_checkpoint("+mode+")")
}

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
	if err == nil && outcome.busy { // the writer, or another process, is at a checkpoint
		outcome, err = checkpoint(ctx, d.writer.checkpointConn(), "NOOP")
	}
	page := d.writer.pageSize
	return Log{Bytes: size, WaitingBytes: (outcome.frames - outcome.copied) * page, CopiedBytes: outcome.copied * page}, err
}
