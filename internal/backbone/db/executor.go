package db

import (
	"context"
	"database/sql"
)

// executor is what statements run on, once they are bound.
type executor interface {
	exec(ctx context.Context, query string, args []any) (sql.Result, error)
	each(ctx context.Context, query string, args []any, scan func(scanner) error) error
}

// scanner is the current row of a result.
type scanner interface {
	Scan(targets ...any) error
}

// sqlExecutor runs statements through database/sql: on a pool, a *sql.Tx, or SQLite's shared writer.
type sqlExecutor struct {
	on interface {
		ExecContext(ctx context.Context, query string, args ...any) (sql.Result, error)
		QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error)
	}
}

func (e sqlExecutor) exec(ctx context.Context, query string, args []any) (sql.Result, error) {
	return e.on.ExecContext(ctx, query, args...)
}

func (e sqlExecutor) each(ctx context.Context, query string, args []any, scan func(scanner) error) error {
	rows, err := e.on.QueryContext(ctx, query, args...)
	if err != nil {
		return err
	}
	defer func() { _ = rows.Close() }()
	for rows.Next() {
		if err := scan(rows); err != nil {
			return err
		}
	}
	return rows.Err()
}
