// Package db gives SQLite, PostgreSQL and MySQL one behaviour.
//
// Queries are written once, with ? for arguments. A locking clause, such as FOR UPDATE SKIP LOCKED,
// is dropped on SQLite, whose single writer makes it needless. Times are UTC, to the microsecond.
package db

import (
	"cmp"
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"fmt"
	"math/rand/v2"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// Dialect names a kind of database.
type Dialect string

// The supported databases.
const (
	SQLite   Dialect = "sqlite"
	Postgres Dialect = "postgres"
	MySQL    Dialect = "mysql"
)

// Options configure a DB. The zero value is usable.
type Options struct {
	// Now is the clock of everything built on this database.
	Now func() time.Time
	// MaxConnections must be at least 2: a migration holds its lock on one.
	MaxConnections int
	// LockWait is how long SQLite's writer waits for another process's write to end.
	LockWait time.Duration
}

// DB is an open database, safe for concurrent use.
type DB struct {
	dialect    Dialect
	pool       *sql.DB          // on SQLite, the readers
	readers    *preparedReaders // nil on a server
	writer     *sqliteWriter    // nil on a server
	size       poolSize
	now        func() time.Time
	commits    atomic.Int64
	translated sync.Map // query as written -> query in this dialect
}

// Open connects to sqlite:PATH, postgres://... or mysql://... . No error shows the password.
// It refuses a database that Copy has moved away, or has not finished filling.
func Open(ctx context.Context, url string, options Options) (*DB, error) {
	d, err := connect(ctx, url, options)
	if err != nil {
		return nil, err
	}
	if err := d.refuseIfMarked(ctx); err != nil {
		return nil, errors.Join(err, d.Close())
	}
	return d, nil
}

func connect(ctx context.Context, url string, options Options) (*DB, error) {
	if options.Now == nil {
		options.Now = time.Now
	}
	d := &DB{now: options.Now}
	var err error
	switch scheme, _, _ := strings.Cut(url, ":"); scheme {
	case "sqlite":
		d.dialect = SQLite
		path, _ := SQLitePath(url)
		err = d.openSQLite(ctx, path, cmp.Or(options.LockWait, 10*time.Second))
	case "postgres", "postgresql":
		d.dialect = Postgres
		d.pool, err = openPostgres(url)
	case "mysql":
		d.dialect = MySQL
		d.pool, err = openMySQL(url)
	default:
		err = badURLError("it must start with sqlite:, postgres:// or mysql://")
	}
	if err != nil {
		return nil, err
	}
	d.size.wanted = cmp.Or(options.MaxConnections, 16)
	d.size.apply(d.pool)
	d.pool.SetConnMaxIdleTime(idleTime)
	if err := d.connected(ctx, func() error { return d.pool.PingContext(ctx) }); err != nil {
		return nil, errors.Join(fmt.Errorf("cannot connect to the %s database: %w", d.dialect, err), d.Close())
	}
	return d, nil
}

// Close finishes the writes under way and disconnects.
func (d *DB) Close() error {
	err := d.pool.Close()
	if d.writer != nil {
		err = errors.Join(err, d.writer.close())
	}
	return err
}

// Dialect says which kind of database this is.
func (d *DB) Dialect() Dialect { return d.dialect }

// Now reads the clock at the precision that is stored.
func (d *DB) Now() time.Time { return d.now().UTC().Truncate(time.Microsecond) }

// Ping reports whether a write could be stored now. If it times out while other writes commit, the database is
// only busy, and Ping succeeds.
func (d *DB) Ping(ctx context.Context) error {
	before := d.commits.Load()
	err := d.Write(ctx, requireWritable)
	if errors.Is(err, context.DeadlineExceeded) && d.commits.Load() > before {
		err = nil
	}
	if err == nil && d.writer != nil {
		return d.writer.checkDiskSpace()
	}
	return err
}

// Work is the body of a transaction.
type Work func(ctx context.Context, tx *Tx) error

const maxDeadlockRetries = 20

// Write runs work in a transaction and returns once its commit is on disk. If work returns an
// error, panics or meets a failed statement, nothing of it is stored.
//
// After a deadlock, a failover, or a shared SQLite commit that was refused, work runs again from the
// start, so it must change nothing outside the transaction that a second run would not overwrite.
// ErrUnavailable, or the end of ctx, leaves it unknown whether the commit happened.
func (d *DB) Write(ctx context.Context, work Work) error { return d.write(ctx, work, false) }

// WriteLarge is Write for work that defers more to a Batch than memory should hold. Its flush
// writes what has been deferred so far, and must not be called inside Try. On a server, the locks
// that a flush takes are held from then on.
//
// On SQLite the work stays out of the group commit: a flush would overtake what the others in the group
// have deferred, and its savepoint would keep a copy of each changed page in memory.
func (d *DB) WriteLarge(ctx context.Context, work func(ctx context.Context, tx *Tx, flush func() error) error) error {
	return d.write(ctx, func(ctx context.Context, tx *Tx) error {
		return work(ctx, tx, func() error { return flushDeferred(ctx, tx) })
	}, true)
}

func (d *DB) write(ctx context.Context, work Work, alone bool) (err error) {
	if InTransaction(ctx) {
		return errNested
	}
	defer func() {
		if err == nil {
			d.commits.Add(1)
		}
	}()
	if d.writer != nil {
		return d.writer.submit(ctx, work, alone)
	}
	for try := 1; ; try++ {
		err := d.writeOnPrimary(ctx, work)
		if !isDeadlock(err) || try > maxDeadlockRetries {
			return err
		}
		time.Sleep(rand.N(time.Duration(try) * 2 * time.Millisecond))
	}
}

// Snapshot runs work on one unchanging, read-only view of the database.
func (d *DB) Snapshot(ctx context.Context, work Work) error {
	if InTransaction(ctx) {
		return errNested
	}
	var native *sql.Tx
	err := d.connected(ctx, func() (err error) {
		native, err = d.pool.BeginTx(ctx, &sql.TxOptions{Isolation: sql.LevelRepeatableRead, ReadOnly: true})
		return err
	})
	if err != nil {
		return cannotBegin(ctx, err)
	}
	return d.transact(ctx, native, work)
}

// Returning is Write for work that has a result.
func Returning[T any](ctx context.Context, d *DB, work func(context.Context, *Tx) (T, error)) (T, error) {
	var result T
	err := d.Write(ctx, func(ctx context.Context, tx *Tx) (err error) {
		result, err = work(ctx, tx)
		return err
	})
	return result, err
}

// writeOnServer runs work on a connection of its own, which it closes if that proves to be read-only.
func (d *DB) writeOnServer(ctx context.Context, work Work) error {
	var conn *sql.Conn
	err := d.connected(ctx, func() (err error) {
		conn, err = d.pool.Conn(ctx)
		return err
	})
	if err != nil {
		return cannotBegin(ctx, err)
	}
	defer func() { _ = conn.Close() }()

	if d.dialect == Postgres {
		err = d.transactInPipeline(ctx, conn, work)
	} else if native, refused := conn.BeginTx(ctx, nil); refused != nil {
		err = cannotBegin(ctx, refused)
	} else {
		err = d.transact(ctx, native, work)
	}
	if isReadOnly(err) {
		_ = conn.Raw(func(any) error { return driver.ErrBadConn }) // which makes the pool close it
	}
	return err
}

func (d *DB) transact(ctx context.Context, native *sql.Tx, work Work) error {
	defer func() { _ = native.Rollback() }()
	return d.newTx(sqlExecutor{native}).complete(ctx, work, native.Commit)
}

func cannotBegin(ctx context.Context, err error) error {
	if ctx.Err() != nil {
		return ctx.Err()
	}
	return unavailable(err)
}
