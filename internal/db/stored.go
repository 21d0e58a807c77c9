package db

import (
	"context"
	"slices"
	"strings"
)

// StoredSchemas returns the names of the schemas that have been migrated into the database, sorted.
func (d *DB) StoredSchemas(ctx context.Context) ([]string, error) {
	tables, err := Values[string](ctx, d, map[Dialect]string{
		SQLite:   "SELECT name FROM sqlite_master WHERE type = 'table'",
		Postgres: "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
		MySQL:    "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()",
	}[d.dialect])
	var names []string
	for _, table := range tables {
		if name, isVersionTable := strings.CutPrefix(table, "schema_"); isVersionTable {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, err
}
