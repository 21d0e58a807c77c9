package db

import (
	"context"
	"errors"
	"fmt"
	"iter"
	"runtime/debug"
	"slices"
	"time"
)

// commit runs requests in one transaction. An error means that none of the group is stored, or,
// with ErrFileLost, that a restart may not find it.
func (w *sqliteWriter) commit(requests iter.Seq[*writeRequest]) (group []*writeRequest, err error) {
	if err := w.checkFiles(); err != nil {
		return slices.Collect(requests), err
	}
	if err := w.commandWhenFree("BEGIN IMMEDIATE"); err != nil {
		return slices.Collect(requests), unavailable(err)
	}
	w.lockedAt = time.Now()
	shared := w.db.newTx(sqlExecutor{&w.conn})
	stamp := w.prepareStamp(shared)
	for request := range requests {
		group = append(group, request)
		if err = w.runIsolated(request, shared); err != nil {
			break
		}
	}
	if err == nil {
		err = shared.run(context.Background(), flushDeferred)
	}
	if err == nil {
		err = shared.run(context.Background(), stamp)
	}
	if err == nil {
		err = classify(context.Background(), w.conn.command("COMMIT"))
	}
	if err != nil {
		_ = w.conn.command("ROLLBACK") // fails only if SQLite has rolled back by itself
		return group, err
	}
	if err := w.checkFiles(); err != nil {
		return group, err
	}
	shared.notifyCommitted()
	w.checkpoints.noteCommit(time.Since(w.lockedAt))
	return group, nil
}

// runIsolated runs one caller's work in a savepoint, so that its failure affects nobody else. It returns an
// error only if the shared transaction is lost, as after a full disk.
func (w *sqliteWriter) runIsolated(request *writeRequest, shared *Tx) error {
	if request.alone {
		request.runIn(shared)
		return request.err
	}
	if err := w.conn.command("SAVEPOINT caller"); err != nil {
		return unavailable(err)
	}
	tx := w.db.newTx(sqlExecutor{&w.conn})
	request.runIn(tx)
	if request.err == nil {
		shared.deferred = append(shared.deferred, tx.deferred...)
		shared.committed = append(shared.committed, tx.committed...)
	} else if err := w.conn.command("ROLLBACK TO caller"); err != nil {
		return unavailable(errors.Join(tx.failure, err))
	}
	if err := w.conn.command("RELEASE caller"); err != nil {
		return unavailable(err)
	}
	return nil
}

func (r *writeRequest) runIn(tx *Tx) {
	r.panicked = ""
	defer func() {
		if cause := recover(); cause != nil {
			r.panicked = fmt.Sprintf("%v\n\n%s", cause, debug.Stack())
			r.err = errors.New("panic")
		}
	}()
	if r.err = tx.run(r.ctx, r.work); r.err == nil {
		r.err = r.ctx.Err()
	}
}
