package db

import (
	"database/sql"
	"sync"
)

const commitsPerCheckpoint = 64

// checkpointer copies the write-ahead log into the database beside the writer, whose own
// checkpoints then find little left to do and no longer hold every caller up.
type checkpointer struct {
	commits int // counted by the writer alone
	wake    chan struct{}
	running sync.WaitGroup
}

func startCheckpointer(pool *sql.DB) *checkpointer {
	c := &checkpointer{wake: make(chan struct{}, 1)}
	c.running.Go(func() {
		for range c.wake {
			// What this cannot do is left to the writer, whose commits report a failing disk.
			_, _ = pool.Exec("PRAGMA wal_checkpoint(PASSIVE)")
		}
	})
	return c
}

func (c *checkpointer) noteCommit() {
	if c.commits++; c.commits%commitsPerCheckpoint != 0 {
		return
	}
	select {
	case c.wake <- struct{}{}:
	default:
	}
}

func (c *checkpointer) stop() {
	close(c.wake)
	c.running.Wait()
}
