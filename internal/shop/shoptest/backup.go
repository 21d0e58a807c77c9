package shoptest

import (
	"context"
	"fmt"
	"slices"
	"strings"

	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

const savedPrefix = "saved_"

// Backup copies every table, and returns a function that puts all their rows back, as restoring a
// backup does on any database. The clock and Toss go on. Only the latest backup can be restored.
func (w *World) Backup() (restore func()) {
	w.T.Helper()
	all, err := db.Values[string](w.T.Context(), w.DB, map[db.Dialect]string{
		db.SQLite:   "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*'",
		db.Postgres: "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
		db.MySQL:    "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()",
	}[w.DB.Dialect()])
	require.NoError(w.T, err)
	tables := slices.DeleteFunc(slices.Clone(all), func(table string) bool {
		return strings.HasPrefix(table, savedPrefix) || strings.HasPrefix(table, "schema_")
	})
	forEachTable := func(statements ...string) {
		require.NoError(w.T, w.DB.Write(w.T.Context(), func(ctx context.Context, tx *db.Tx) error {
			for _, table := range tables {
				for _, statement := range statements {
					if err := tx.Exec(ctx, fmt.Sprintf(statement, table, savedPrefix+table)); err != nil {
						return err
					}
				}
			}
			return nil
		}))
	}
	if !slices.Contains(all, savedPrefix+tables[0]) {
		forEachTable("CREATE TABLE %[2]s AS SELECT * FROM %[1]s WHERE 1 = 0")
	}
	forEachTable("DELETE FROM %[2]s", "INSERT INTO %[2]s SELECT * FROM %[1]s")
	return func() { forEachTable("DELETE FROM %[1]s", "INSERT INTO %[1]s SELECT * FROM %[2]s") }
}
