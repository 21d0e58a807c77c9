package db

import (
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"
)

// Work is the body of a transaction.
type Work func(ctx context.Context, tx *Tx) error

// Writer runs transactions: a *DB, or one caller's place in a Group.
type Writer interface {
	Write(ctx context.Context, work Work) error
}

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
func Returning[T any](ctx context.Context, w Writer, work func(context.Context, *Tx) (T, error)) (T, error) {
	var result T
	err := w.Write(ctx, func(ctx context.Context, tx *Tx) (err error) {
		result, err = work(ctx, tx)
		return err
	})
	return result, err
}

func (d *DB) exec(ctx context.Context, query string, args ...any) error {
	return d.Write(ctx, func(ctx context.Context, tx *Tx) error { return tx.Exec(ctx, query, args...) })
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

	switch d.dialect {
	case Postgres:
		err = d.transactOnPostgres(ctx, conn, work)
	case MySQL:
		err = d.transactOnMySQL(ctx, conn, work)
	case SQLite: // one that is held exclusively, and so has no shared writer
		native, refused := conn.BeginTx(ctx, nil)
		if refused != nil {
			return cannotBegin(ctx, refused)
		}
		err = d.transact(ctx, native, work)
	}
	if isReadOnly(err) {
		discard(conn)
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

// errReadOnly is what Ping finds on a standby, or on a server that has been set read-only.
var errReadOnly = errors.New("it is read-only, as a standby is")

func isReadOnly(err error) bool {
	switch mysqlCode(err) {
	case 1290, 1792, 1836: // by an option of the server, by the transaction's mode, by InnoDB's
		return true
	}
	return postgresCode(err) == "25006" || errors.Is(err, errReadOnly)
}

// requireWritable asks the server whether it is read-only, because an empty transaction commits on a standby
// too. On SQLite it is enough that the transaction began, which takes the write lock.
func requireWritable(ctx context.Context, tx *Tx) error {
	query, isServer := map[Dialect]string{
		Postgres: "SELECT current_setting('transaction_read_only') = 'on'",
		MySQL:    "SELECT @@read_only OR @@transaction_read_only",
	}[tx.Dialect()]
	if !isServer {
		return nil
	}
	readOnly, err := Value[bool](ctx, tx, query)
	if readOnly {
		return unavailable(errReadOnly)
	}
	return err
}

// writeOnPrimary survives a failover. A connection to a standby stays there when the host name points to the
// primary again. So after a read-only error, that connection and the idle ones are closed, and the
// transaction, which has stored nothing, runs once more on a new one.
func (d *DB) writeOnPrimary(ctx context.Context, work Work) error {
	err := d.writeOnServer(ctx, work)
	if !isReadOnly(err) {
		return err
	}
	d.size.dropIdle(d.pool)
	return d.writeOnServer(ctx, work)
}

const pruneStep = 500

// Prune deletes the rows of table that match where, a few in each transaction so that no
// other writer waits long. key is a column of type K that is unique among those rows.
func Prune[K any](ctx context.Context, d *DB, table, key, where string, args ...any) error {
	ctx, filter := Bulk(ctx), Filter{}.And(where, args...)
	for {
		keys, err := Values[K](ctx, d, "SELECT "+key+" FROM "+table+filter.Where()+" LIMIT ?", filter.Args(pruneStep)...)
		if err != nil || len(keys) == 0 {
			return err
		}
		step := filter.And(key+" IN (?)", List[K](keys))
		if err := d.exec(ctx, "DELETE FROM "+table+step.Where(), step.Args()...); err != nil {
			return err
		}
	}
}
