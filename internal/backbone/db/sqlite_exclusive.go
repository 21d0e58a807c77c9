package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"time"

	sqlitelib "modernc.org/sqlite/lib"
)

// ErrInUse means that another process has the SQLite database open.
var ErrInUse = errors.New("the database is in use")

func inUse(path string) error {
	return fmt.Errorf("%w: a server or another command has %s open; stop it, and run this again", ErrInUse, path)
}

// exclusivePatience is how long other processes are given to leave a database.
const exclusivePatience = 2 * time.Second

// openExclusively opens an existing SQLite database on one connection, which shuts out all others.
//
// The lock is SQLite's own, on the database file. So it dies with its holder, is the same through
// every link, needs no other file that could be deleted or unwritable, and binds other programs too.
func openExclusively(ctx context.Context, path string, patience time.Duration) (*DB, error) {
	for start := time.Now(); ; {
		pool, err := lockSQLiteFile(ctx, path)
		if err == nil {
			return &DB{dialect: SQLite, pool: pool, now: time.Now}, nil
		}
		if sqliteCode(err)&0xff != sqlitelib.SQLITE_BUSY {
			return nil, fmt.Errorf("cannot open the SQLite database %s for writing: %w", path, err)
		}
		if time.Since(start) > patience {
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
func lockSQLiteFile(ctx context.Context, path string) (*sql.DB, error) {
	pool, err := openSQLiteFile(path, "mode=rw&"+sqliteDurable)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1)
	if _, err := pool.ExecContext(ctx, "PRAGMA locking_mode = EXCLUSIVE; BEGIN IMMEDIATE; COMMIT"); err != nil {
		return nil, errors.Join(err, pool.Close())
	}
	return pool, nil
}

// requireExclusive fails if the pool has replaced the connection that took the lock.
func requireExclusive(ctx context.Context, tx *Tx) error {
	mode, err := Value[string](ctx, tx, "PRAGMA main.locking_mode")
	if err == nil && mode != "exclusive" {
		return errors.New("the lock on the database was lost")
	}
	return err
}
