package db_test

import (
	"context"
	"database/sql"
	"errors"
	"testing"
	"testing/fstest"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

var errRefused = errors.New("refused")

const createItems = `CREATE TABLE items (
	id   {{id}},
	name {{key}} NOT NULL UNIQUE,
	n    BIGINT NOT NULL DEFAULT 0,
	body {{text}},
	seen {{time}}
) {{table}};`

// schemaOf makes each script one migration, numbered from 1.
func schemaOf(name string, scripts ...string) db.Schema {
	files := fstest.MapFS{}
	for i, script := range scripts {
		files["migrations/000"+string(rune('1'+i))+"_step.sql"] = &fstest.MapFile{Data: []byte(script)}
	}
	return db.Schema{Name: name, Files: files}
}

func openItems(t *testing.T, url string) *db.DB {
	t.Helper()
	return dbtest.Open(t, url, db.Options{}, schemaOf("items", createItems))
}

// eachDB runs test on every database, with an empty table of items.
func eachDB(t *testing.T, test func(t *testing.T, d *db.DB)) {
	t.Helper()
	dbtest.Each(t, func(t *testing.T, url string) { test(t, openItems(t, url)) })
}

func add(ctx context.Context, tx *db.Tx, name string) error {
	return tx.Exec(ctx, "INSERT INTO items (name) VALUES (?)", name)
}

func adding(name string) db.Work {
	return func(ctx context.Context, tx *db.Tx) error { return add(ctx, tx, name) }
}

func write(t *testing.T, d *db.DB, work db.Work) {
	t.Helper()
	require.NoError(t, d.Write(t.Context(), work))
}

// store adds items whose n is their position.
func store(t *testing.T, d *db.DB, names ...string) {
	t.Helper()
	rows := make([][]any, len(names))
	for i, name := range names {
		rows[i] = []any{name, i}
	}
	write(t, d, func(ctx context.Context, tx *db.Tx) error { return tx.InsertRows(ctx, "items (name, n)", rows) })
}

func values[T any](t *testing.T, d *db.DB, query string, args ...any) []T {
	t.Helper()
	all, err := db.Values[T](t.Context(), d, query, args...)
	require.NoError(t, err)
	return all
}

func names(t *testing.T, d *db.DB) []string {
	t.Helper()
	return values[string](t, d, "SELECT name FROM items ORDER BY id")
}

func matching(t *testing.T, d *db.DB, filter db.Filter) []string {
	t.Helper()
	return values[string](t, d, "SELECT name FROM items"+filter.Where()+" ORDER BY id", filter.Args()...)
}

// beside opens a SQLite file as another program would.
func beside(t *testing.T, path string) *sql.DB {
	t.Helper()
	other, err := sql.Open("sqlite", "file:"+path+"?_pragma=busy_timeout(60000)")
	require.NoError(t, err)
	t.Cleanup(func() { require.NoError(t, other.Close()) })
	return other
}
