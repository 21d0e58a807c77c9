package db

import (
	"context"
	"database/sql"
	"database/sql/driver"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
	"github.com/jackc/pgx/v5/stdlib"
)

// postgresPipeline sends its statements as a batch of the extended protocol.
type postgresPipeline struct {
	conn   *pgx.Conn
	queued pgx.Batch
}

func (d *DB) transactOnPostgres(ctx context.Context, conn *sql.Conn, work Work) error {
	err := unavailable(sql.ErrConnDone)
	// Raw's own error only decides whether the pool keeps the connection. After a panic it does not.
	_ = conn.Raw(func(native any) error {
		p := &postgresPipeline{conn: native.(*stdlib.Conn).Conn()}
		p.queued.Queue("BEGIN")
		err = d.newTx(p).complete(ctx, work, func() error { return p.commit(ctx) })
		if !p.rollBack(ctx) {
			return driver.ErrBadConn
		}
		return nil
	})
	return err
}

func (p *postgresPipeline) queue(ctx context.Context, query string, args []any) error {
	if p.queued.Queue(query, args...); p.queued.Len() < maxQueued {
		return nil
	}
	return p.send(ctx)
}

func (p *postgresPipeline) send(ctx context.Context) error {
	if p.queued.Len() == 0 {
		return nil
	}
	batch := p.queued
	p.forget()
	return p.conn.SendBatch(ctx, &batch).Close()
}

func (p *postgresPipeline) forget() { p.queued = pgx.Batch{} }

func (p *postgresPipeline) exec(ctx context.Context, query string, args []any) (_ sql.Result, err error) {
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

func (p *postgresPipeline) each(ctx context.Context, query string, args []any, scan func(scanner) error) error {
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

func (p *postgresPipeline) commit(ctx context.Context) error {
	p.queued.Queue("COMMIT").Exec(func(answer pgconn.CommandTag) error {
		if answer.String() != "COMMIT" {
			return pgx.ErrTxCommitRollback
		}
		return nil
	})
	return p.send(ctx)
}

// rollBack ends the transaction if it is still open, and reports whether the connection can serve another.
func (p *postgresPipeline) rollBack(ctx context.Context) (reusable bool) {
	const idle = 'I'
	if p.conn.PgConn().TxStatus() == idle {
		return !p.conn.IsClosed()
	}
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
	defer cancel()
	_, err := p.conn.Exec(ctx, "ROLLBACK")
	return err == nil
}
