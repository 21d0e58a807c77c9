package main

import (
	"context"
	"database/sql"
	"fmt"
)

func (d database) count(ctx context.Context, from string, args ...any) (n int, err error) {
	err = d.QueryRowContext(ctx, "SELECT COUNT(*) FROM "+from, args...).Scan(&n)
	return n, err
}

// expect fails unless there are that many rows, which what describes.
func (d database) expect(ctx context.Context, want int, what, from string) error {
	got, err := d.count(ctx, from)
	if err == nil && got != want {
		err = fmt.Errorf("%s: %d, not %d", what, got, want)
	}
	return err
}

// expectRows fails unless the query's rows are those that want gives for count distinct keys.
func expectRows[T comparable](ctx context.Context, d database, query string, count int,
	scan func(*sql.Rows) (key int64, row T, err error), want func(key int64) (T, bool),
) error {
	rows, err := d.QueryContext(ctx, query)
	if err != nil {
		return err
	}
	defer rows.Close()
	seen := map[int64]bool{}
	for rows.Next() {
		key, got, err := scan(rows)
		if err != nil {
			return err
		}
		switch wanted, known := want(key); {
		case !known:
			return fmt.Errorf("%d is stored, but the source does not have it", key)
		case seen[key]:
			return fmt.Errorf("%d is stored twice", key)
		case got != wanted:
			return fmt.Errorf("%d is stored as %+v, but the source has %+v", key, got, wanted)
		}
		seen[key] = true
	}
	if err := rows.Err(); err != nil {
		return err
	}
	if len(seen) != count {
		return fmt.Errorf("%d of %d rows are stored", len(seen), count)
	}
	return nil
}
