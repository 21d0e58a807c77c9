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
