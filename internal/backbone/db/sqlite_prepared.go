package db

import (
	"context"
	"database/sql"
	"database/sql/driver"
	"errors"
	"sync"
	"sync/atomic"
)

// preparedConn keeps every statement of one connection prepared.
//
// Statements run without the caller's context: interrupting one would roll back the whole
// shared transaction. Cancellation is noticed between statements.
type preparedConn struct {
	conn    *sql.Conn
	queries map[string]*sql.Stmt
	// Writes go straight to the driver. Their arguments are converted already, and doing so again
	// in database/sql would be time on the one goroutine that every writer waits for.
	writes    map[string]driver.Stmt
	arguments []driver.NamedValue
}

func (c *preparedConn) ExecContext(ctx context.Context, query string, args ...any) (result sql.Result, err error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	c.arguments = c.arguments[:0]
	for i, arg := range args {
		c.arguments = append(c.arguments, driver.NamedValue{Ordinal: i + 1, Value: arg})
	}
	defer clear(c.arguments)
	err = c.conn.Raw(func(conn any) (err error) {
		statement, known := c.writes[query]
		if !known {
			if statement, err = conn.(driver.Conn).Prepare(query); err != nil {
				return err
			}
			c.writes[query] = statement
		}
		result, err = statement.(driver.StmtExecContext).ExecContext(context.Background(), c.arguments)
		return err
	})
	return result, err
}

func (c *preparedConn) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	if c.queries[query] == nil {
		statement, err := c.conn.PrepareContext(context.Background(), query) //nolint:sqlclosecheck // kept until close
		if err != nil {
			return nil, err
		}
		c.queries[query] = statement
	}
	return c.queries[query].QueryContext(context.Background(), args...)
}

func (c *preparedConn) command(query string) error {
	_, err := c.ExecContext(context.Background(), query)
	return err
}

func (c *preparedConn) close() (err error) {
	for _, statement := range c.queries {
		err = errors.Join(err, statement.Close())
	}
	for _, statement := range c.writes {
		err = errors.Join(err, statement.Close())
	}
	return errors.Join(err, c.conn.Close())
}

// maxKeptReads bounds the statements that each reader holds. Queries beyond it are prepared every time.
const maxKeptReads = 512

// preparedReaders keeps the queries of SQLite's readers prepared, until their connections close.
type preparedReaders struct {
	*sql.DB
	kept     sync.Map // query -> *sql.Stmt
	prepared atomic.Int64
}

func (r *preparedReaders) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	if statement, known := r.kept.Load(query); known {
		return statement.(*sql.Stmt).QueryContext(ctx, args...)
	}
	if r.prepared.Add(1) > maxKeptReads {
		return r.DB.QueryContext(ctx, query, args...)
	}
	statement, err := r.PrepareContext(ctx, query) //nolint:sqlclosecheck // kept until the pool closes
	if err != nil {
		r.prepared.Add(-1)
		return nil, err
	}
	r.kept.Store(query, statement)
	return statement.QueryContext(ctx, args...)
}
