package db

import (
	"context"
	"errors"
	"fmt"
	"time"
)

// ErrInUse means that another process has the SQLite database open.
var ErrInUse = errors.New("the database is in use")

func inUse(path string) error {
	return fmt.Errorf("%w: a server or another command has %s open; stop it, and run this again", ErrInUse, path)
}

// exclusiveWait is how long other processes are given to leave a database.
const exclusiveWait = 2 * time.Second

// openExclusively opens an existing SQLite database on one connection, which shuts out all others.
//
// The lock is SQLite's own, on the database file. So it dies with its holder, is the same through
// every link, needs no other file that could be deleted or unwritable, and holds for other programs too.
func openExclusively(ctx context.Context, path string, timeout time.Duration) (*DB, error) {
	for start := time.Now(); ; {
		d, err := lockSQLiteFile(ctx, path)
		if err == nil {
			return d, nil
		}
		if !isBusy(err) {
			return nil, fmt.Errorf("cannot open the SQLite database %s for writing: %w", path, err)
		}
		if time.Since(start) > timeout {
			return nil, inUse(path)
		}
		// A process that was just killed takes a moment to go.
		select {
		case <-ctx.Done():
			return nil, ctx.Err()
		case <-time.After(50 * time.Millisecond):
		}
	}
}

// lockSQLiteFile does not wait: a connection that waits for this lock holds up a live server's new readers.
func lockSQLiteFile(ctx context.Context, path string) (*DB, error) {
	d, err := openPlain(path, "mode=rw&"+sqliteDurable)
	if err != nil {
		return nil, err
	}
	d.pool.SetMaxOpenConns(1)
	if _, err := d.pool.ExecContext(ctx, "PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT"); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

// requireExclusive fails if the pool has replaced the connection that took the lock.
func requireExclusive(ctx context.Context, tx *Tx) error {
	mode, err := Value[string](ctx, tx, "PRAGMA main.locking_mode")
	if err == nil && mode != "exclusive" {
		return errors.New("the lock on the database was lost")
	}
	return err
}
