package db

import (
	"context"
	"sync"
	"time"
)

// workPerCheckpoint is how long the writer works between two checkpoints. Its time stands for the
// pages that it has written, which the driver does not report.
const workPerCheckpoint = 50 * time.Millisecond

// checkpointer copies the write-ahead log into the database beside the writer, whose own
// checkpoints then find little left to do and no longer hold every caller up.
type checkpointer struct {
	worked  time.Duration // counted by the writer alone
	wake    chan struct{}
	running sync.WaitGroup
}

func startCheckpointer(w *sqliteWriter) *checkpointer {
	c := &checkpointer{wake: make(chan struct{}, 1)}
	c.running.Go(func() {
		for range c.wake {
			// What this cannot do is left to the writer, whose commits report a failing disk.
			_, _ = checkpoint(context.Background(), w.beside(), "PASSIVE")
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

// checkpointed is SQLite's answer to a checkpoint. Each frame of the log is one page.
type checkpointed struct {
	busy           bool
	frames, copied int64
}

// checkpoint runs one in a mode of PRAGMA wal_checkpoint. NOOP only reports.
func checkpoint(ctx context.Context, q Querier, mode string) (checkpointed, error) {
	return One(ctx, q, func(c *checkpointed) []any { return []any{&c.busy, &c.frames, &c.copied} }, "PRAGMA wal_checkpoint("+mode+")")
}
