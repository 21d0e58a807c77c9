package db

import (
	"context"
	"database/sql"
	"errors"
)

// Querier is somewhere to read from: a *DB, which sees what is committed, or a *Tx.
type Querier interface {
	each(ctx context.Context, query string, args []any, scan func(scanner) error) error
}

// Fields returns pointers into a row's struct, in the order of the query's columns.
type Fields[T any] func(*T) []any

// All returns every row of a query; never nil, so that it marshals as a list.
func All[T any](ctx context.Context, q Querier, fields Fields[T], query string, args ...any) ([]T, error) {
	all := []T{}
	var row, zero T
	targets := scanTargets(fields(&row))
	err := q.each(ctx, query, args, func(rows scanner) error {
		row = zero
		err := rows.Scan(targets...)
		all = append(all, row)
		return err
	})
	if err != nil {
		return nil, err
	}
	return all, nil
}

// One returns the first row of a query, or ErrNotFound.
func One[T any](ctx context.Context, q Querier, fields Fields[T], query string, args ...any) (row T, err error) {
	all, err := All(ctx, q, fields, query, args...)
	if err != nil {
		return row, err
	}
	if len(all) == 0 {
		return row, ErrNotFound
	}
	return all[0], nil
}

// Value returns the single column of the first row, or ErrNotFound.
func Value[T any](ctx context.Context, q Querier, query string, args ...any) (T, error) {
	return One(ctx, q, itself[T], query, args...)
}

// Values returns the single column of every row.
func Values[T any](ctx context.Context, q Querier, query string, args ...any) ([]T, error) {
	return All(ctx, q, itself[T], query, args...)
}

// Pairs returns the second column of every row, by its first.
func Pairs[K comparable, V any](ctx context.Context, q Querier, query string, args ...any) (map[K]V, error) {
	type pair struct {
		key   K
		value V
	}
	rows, err := All(ctx, q, func(p *pair) []any { return []any{&p.key, &p.value} }, query, args...)
	pairs := make(map[K]V, len(rows))
	for _, row := range rows {
		pairs[row.key] = row.value
	}
	return pairs, err
}

// IfMissing returns missing in place of ErrNotFound, and any other error as it is.
func IfMissing(err, missing error) error {
	if errors.Is(err, ErrNotFound) {
		return missing
	}
	return err
}

func itself[T any](value *T) []any { return []any{value} }

func (d *DB) each(ctx context.Context, query string, args []any, scan func(scanner) error) error {
	if InTransaction(ctx) {
		return errNested
	}
	return classify(ctx, d.connected(ctx, func() error { return d.eachOn(ctx, d.reader(), query, args, scan) }))
}

func (d *DB) reader() executor {
	if d.readers != nil {
		return sqlExecutor{d.readers}
	}
	return sqlExecutor{d.pool}
}

func (d *DB) eachOn(ctx context.Context, e executor, query string, args []any, scan func(scanner) error) error {
	query, args, err := d.bind(query, args)
	if err != nil {
		return err
	}
	return e.each(ctx, query, args, scan)
}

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
