package db

import (
	"context"
	"database/sql"
	"sync"
	"sync/atomic"
)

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
