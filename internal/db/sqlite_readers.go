package db

import (
	"context"
	"database/sql"
	"sync"
)

// maxKeptReads bounds the statements that each reader holds. Queries beyond it are prepared every time.
const maxKeptReads = 512

// preparedReaders keeps the queries of SQLite's readers prepared, which halves the cost of a
// small read. They are freed with their connections.
type preparedReaders struct {
	*sql.DB
	mu   sync.Mutex
	kept map[string]*sql.Stmt
}

func (r *preparedReaders) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	r.mu.Lock()
	statement, full := r.kept[query], len(r.kept) >= maxKeptReads
	r.mu.Unlock()
	if statement != nil {
		return statement.QueryContext(ctx, args...)
	}
	if !full {
		if err := r.keep(ctx, query); err != nil {
			return nil, err
		}
	}
	return r.DB.QueryContext(ctx, query, args...)
}

func (r *preparedReaders) keep(ctx context.Context, query string) error {
	statement, err := r.PrepareContext(ctx, query) //nolint:sqlclosecheck // kept until the pool closes
	if err != nil {
		return err
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.kept[query] != nil {
		return statement.Close()
	}
	r.kept[query] = statement
	return nil
}
