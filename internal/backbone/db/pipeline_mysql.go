package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"strings"
)

// maxScriptBytes keeps the values of a script far below any server's max_allowed_packet. A larger statement goes alone.
const maxScriptBytes = 256 << 10

// mysqlPipeline sends its statements as one script. The driver escapes their values, and reports on the last.
type mysqlPipeline struct {
	conn    sqlExecutor
	queries []string
	args    []any
	bytes   int
	// updates come after queries, and may still be joined by more.
	updates rowUpdates
	// begun says that the transaction's start has been sent.
	begun bool
}

func (d *DB) transactOnMySQL(ctx context.Context, conn *sql.Conn, work Work) (err error) {
	p, committed := &mysqlPipeline{conn: sqlExecutor{conn}}, false
	defer func() {
		if p.begun && !committed && !p.rollBack(ctx) {
			discard(conn)
		}
	}()
	p.queries = []string{"START TRANSACTION"}
	return d.newTx(p).complete(ctx, work, func() error {
		_, err := p.exec(ctx, "COMMIT", nil)
		committed = err == nil
		return err
	})
}

// discard makes the pool close a connection.
func discard(conn *sql.Conn) { _ = conn.Raw(func(any) error { return driver.ErrBadConn }) }

func (p *mysqlPipeline) queue(ctx context.Context, query string, args []any) error {
	if err := p.makeRoom(ctx, args); err != nil {
		return err
	}
	p.endUpdates()
	p.queries, p.args = append(p.queries, query), append(p.args, args...)
	return nil
}

func (p *mysqlPipeline) queueUpdate(ctx context.Context, update rowUpdates) error {
	if err := p.makeRoom(ctx, update.rows[0]); err != nil {
		return err
	}
	if !p.updates.join(update) {
		p.endUpdates()
		p.updates = update
	}
	return nil
}

func (p *mysqlPipeline) makeRoom(ctx context.Context, args []any) (err error) {
	bytes := 0
	for _, arg := range args {
		bytes += lengthOf(arg)
	}
	if len(p.queries) >= maxQueued || p.bytes+bytes > maxScriptBytes {
		err = p.send(ctx)
	}
	p.bytes += bytes
	return err
}

func (p *mysqlPipeline) endUpdates() {
	if len(p.updates.ids) > 0 {
		query, args := p.updates.statement()
		p.queries, p.args, p.updates = append(p.queries, query), append(p.args, args...), rowUpdates{}
	}
}

func (p *mysqlPipeline) take() (script string, args []any) {
	defer p.forget()
	p.begun = true
	return strings.Join(p.queries, "\n;"), p.args
}

func (p *mysqlPipeline) forget() { *p = mysqlPipeline{conn: p.conn, begun: p.begun} }

func (p *mysqlPipeline) send(ctx context.Context) error {
	if p.endUpdates(); len(p.queries) == 0 {
		return nil
	}
	script, args := p.take()
	_, err := p.conn.exec(ctx, script, args)
	return err
}

func (p *mysqlPipeline) exec(ctx context.Context, query string, args []any) (sql.Result, error) {
	if err := p.queue(ctx, query, args); err != nil {
		return nil, err
	}
	script, args := p.take()
	return p.conn.exec(ctx, script, args)
}

func (p *mysqlPipeline) each(ctx context.Context, query string, args []any, scan func(scanner) error) error {
	if err := p.queue(ctx, query, args); err != nil {
		return err
	}
	script, args := p.take()
	return p.conn.each(ctx, script, args, scan)
}

// rollBack reports whether the connection can serve another transaction.
func (p *mysqlPipeline) rollBack(ctx context.Context) (reusable bool) {
	ctx, cancel := context.WithTimeout(context.WithoutCancel(ctx), rollbackTimeout)
	defer cancel()
	_, err := p.conn.exec(ctx, "ROLLBACK", nil)
	return err == nil
}
