package db

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"strconv"
	"time"
)

// Tx is an open transaction, for use by one goroutine and only inside its Work.
//
// A failed statement aborts it on every database, as it does on PostgreSQL. Otherwise a
// swallowed deadlock on MySQL would let the later statements commit one by one.
type Tx struct {
	db         *DB
	executor   executor
	now        time.Time
	failure    error
	deferred   []deferredItem
	committed  []func()
	savepoints int
	queueing   bool // see QueueExecs
	queuedRows []queuedRows
	// uses counts what has been asked of the transaction, so that a Group can tell work that has left no trace.
	uses int
}

type transactionKey struct{}

// InTransaction reports whether ctx was handed to the body of a transaction.
func InTransaction(ctx context.Context) bool { return ctx.Value(transactionKey{}) != nil }

func (d *DB) newTx(e executor) *Tx { return &Tx{db: d, executor: e, now: d.Now()} }

func (tx *Tx) enter(ctx context.Context) context.Context {
	return context.WithValue(ctx, transactionKey{}, tx)
}

func (tx *Tx) run(ctx context.Context, work Work) error {
	err := work(tx.enter(ctx), tx)
	if err == nil {
		err = tx.InsertQueuedRows(ctx)
	}
	// A deadlock or an outage is returned as such, even if work replaced it with an error of its own.
	if err == nil || errors.Is(tx.failure, ErrUnavailable) && !errors.Is(err, tx.failure) {
		return tx.failure
	}
	return err
}

// complete runs work and what it has deferred, and commits.
func (tx *Tx) complete(ctx context.Context, work Work, commit func() error) error {
	if err := tx.run(ctx, work); err != nil {
		return err
	}
	tx.QueueExecs() // a deferred write that fails will fail the commit anyway
	if err := tx.run(ctx, flushDeferred); err != nil {
		return err
	}
	if err := commit(); err != nil {
		return classify(ctx, err)
	}
	tx.notifyCommitted()
	return nil
}

// Now is the one timestamp of this transaction.
func (tx *Tx) Now() time.Time { return tx.now }

// Dialect says which kind of database this is.
func (tx *Tx) Dialect() Dialect { return tx.db.dialect }

// Err returns the failed statement that aborted the transaction, if any.
func (tx *Tx) Err() error { return tx.failure }

// AfterCommit runs f once the transaction is durable, and never if it rolls back. f must not block.
func (tx *Tx) AfterCommit(f func()) {
	tx.uses++
	tx.committed = append(tx.committed, f)
}

func (tx *Tx) notifyCommitted() {
	for _, f := range tx.committed {
		f()
	}
}

// Exec runs a statement.
func (tx *Tx) Exec(ctx context.Context, query string, args ...any) error {
	if tx.queueing {
		return tx.Queue(ctx, query, args...)
	}
	_, err := tx.exec(ctx, query, args)
	return err
}

// Affect runs a statement and returns the number of rows that it matched.
func (tx *Tx) Affect(ctx context.Context, query string, args ...any) (int64, error) {
	result, err := tx.exec(ctx, query, args)
	if err != nil {
		return 0, err
	}
	return result.RowsAffected()
}

func (tx *Tx) exec(ctx context.Context, query string, args []any) (sql.Result, error) {
	if tx.uses++; tx.failure != nil {
		return nil, tx.failure
	}
	query, args, err := tx.db.bind(query, args)
	if err != nil {
		return nil, tx.fail(ctx, err)
	}
	result, err := tx.executor.exec(ctx, query, args)
	return result, tx.fail(ctx, err)
}

func (tx *Tx) each(ctx context.Context, query string, args []any, scan func(scanner) error) error {
	if tx.uses++; tx.InsertQueuedRows(ctx) != nil {
		return tx.failure
	}
	return tx.fail(ctx, tx.db.eachOn(ctx, tx.executor, query, args, scan))
}

func (tx *Tx) fail(ctx context.Context, err error) error {
	if err != nil {
		tx.failure = classify(ctx, err)
	}
	return tx.failure
}

// Try runs work so that its error undoes only its own writes and events; the transaction goes on.
func (tx *Tx) Try(ctx context.Context, work Work) error {
	if err := tx.InsertQueuedRows(ctx); err != nil {
		return err
	}
	deferred, committed := len(tx.deferred), len(tx.committed)
	tx.savepoints++
	savepoint := "SAVEPOINT try_" + strconv.Itoa(tx.savepoints)
	if _, err := tx.exec(ctx, savepoint, nil); err != nil {
		return err
	}
	err := tx.runUnqueued(ctx, work)
	if err == nil || errors.Is(tx.failure, ErrUnavailable) {
		return err
	}
	tx.failure, tx.deferred, tx.committed = nil, tx.deferred[:deferred], tx.committed[:committed]
	tx.queuedRows = nil
	if _, undo := tx.exec(ctx, "ROLLBACK TO "+savepoint, nil); undo != nil {
		return fmt.Errorf("undo after %q: %w", err.Error(), undo)
	}
	return err
}

// PreferIndexes tunes the rest of a PostgreSQL transaction for reading rows by their keys. Table scans are off, because
// a plan made while a table was empty would keep scanning it once it is full. JIT is off, because that penalty on
// scans would get each remaining one compiled. Each statement is planned once, and not for every set of arguments.
func (tx *Tx) PreferIndexes(ctx context.Context) error {
	if tx.Dialect() != Postgres {
		return nil
	}
	return tx.Queue(ctx, `SELECT set_config('enable_seqscan', 'off', true), set_config('enable_bitmapscan', 'off', true),
		set_config('jit', 'off', true), set_config('plan_cache_mode', 'force_generic_plan', true)`)
}
