package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// rollbackTimeout bounds a rollback on a server that has stopped answering. Dropping the
// connection then has the same effect.
const rollbackTimeout = time.Second

// pipeline is a transaction on PostgreSQL, where round trips are most of the cost. Statements whose
// result nobody needs, such as BEGIN, are sent together with the next one.
type pipeline struct {
	conn   *pgx.Conn
	queued pgx.Batch
}

func (d *DB) transactInPipeline(ctx context.Context, conn *sql.Conn, work Work) error {
	err := unavailable(sql.ErrConnDone)
	// Raw's own error only decides whether the pool keeps the connection. After a panic it does not.
	_ = conn.Raw(func(native any) error {
		p := &pipeline{conn: native.(*stdlib.Conn).Conn()}
		p.queued.Queue("BEGIN")
		err = d.newTx(p).complete(ctx, work, func() error { return p.commit(ctx) })
		if !p.rollBack(ctx) {
			return driver.ErrBadConn
		}
		return nil
	})
	return err
}

func (p *pipeline) send(ctx context.Context) error {
	if p.queued.Len() == 0 {
		return nil
	}
	batch := p.queued
	p.forget()
	return p.conn.SendBatch(ctx, &batch).Close()
}

func (p *pipeline) forget() { p.queued = pgx.Batch{} }

func (p *pipeline) exec(ctx context.Context, query string, args []any) (_ sql.Result, err error) {
	var tag pgconn.CommandTag
	// A statement without arguments, such as a savepoint, is not worth preparing.
	if p.queued.Len() == 0 || len(args) == 0 {
		if err = p.send(ctx); err == nil {
			tag, err = p.conn.Exec(ctx, query, args...)
		}
	} else {
		p.queued.Queue(query, args...).Exec(func(answer pgconn.CommandTag) error {
			tag = answer
			return nil
		})
		err = p.send(ctx)
	}
	return driver.RowsAffected(tag.RowsAffected()), err
}

func (p *pipeline) each(ctx context.Context, query string, args []any, scan func(scanner) error) error {
	p.queued.Queue(query, args...).Query(func(rows pgx.Rows) error {
		for rows.Next() {
			if err := scan(rows); err != nil {
				return err
			}
		}
		return nil
	})
	return p.send(ctx)
}

func (p *pipeline) commit(ctx context.Context) error {
	p.queued.Queue("COMMIT").Exec(func(answer pgconn.CommandTag) error {
		if answer.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	return p.send(ctx)
}

// rollBack ends the transaction if it is still open, and reports whether the connection can serve another.
func (p *pipeline) rollBack(ctx context.Context) (reusable bool) {
	const idle = 'I'
	if p.conn.PgConn().TxStatus() == idle {
		return !p.conn.IsClosed()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
	defer cancel()
	_, err := p.conn.Exec(ctx, "ROLLBACK")
	return err == nil
}

// maxQueued bounds a transaction's memory, and the work that one round trip can take.
const maxQueued = 64

// Queue is Exec for a caller that need not know which statement failed. On PostgreSQL it saves a
// round trip: the statement travels with a later one or with the commit, which reports its failure.
func (tx *Tx) Queue(ctx context.Context, query string, args ...any) error {
	p, pipelined := tx.executor.(*pipeline)
	if !pipelined || tx.failure != nil {
		_, err := tx.exec(ctx, query, args)
		return err
	}
	tx.uses++
	query, args, err := tx.db.bind(query, args)
	if err != nil {
		return tx.fail(ctx, err)
	}
	if p.queued.Queue(query, args...); p.queued.Len() < maxQueued {
		return nil
	}
	return tx.fail(ctx, p.send(ctx))
}

// QueueExecs turns each Exec into a Queue until SendQueued, except inside Try. It reports whether this
// database pipelines statements at all.
func (tx *Tx) QueueExecs() bool {
	_, tx.queueing = tx.executor.(*pipeline)
	return tx.queueing
}

// SendQueued waits for the queued statements, and ends QueueExecs.
func (tx *Tx) SendQueued(ctx context.Context) error {
	tx.queueing = false
	if p, pipelined := tx.executor.(*pipeline); pipelined && tx.failure == nil {
		return tx.fail(ctx, p.send(ctx))
	}
	return tx.failure
}

// runUnqueued suspends QueueExecs, so that work sees its own statements fail. It leaves nothing queued.
func (tx *Tx) runUnqueued(ctx context.Context, work Work) error {
	defer func(queueing bool) { tx.queueing = queueing }(tx.queueing)
	tx.queueing = false
	err := tx.run(ctx, work)
	if err == nil {
		return tx.SendQueued(ctx)
	}
	if p, pipelined := tx.executor.(*pipeline); pipelined {
		p.forget()
	}
	return err
}
