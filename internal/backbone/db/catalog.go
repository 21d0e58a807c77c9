package db

import (
	"context"
	"slices"
	"strings"
)

// StoredSchemas returns the names of the schemas that have been migrated into the database, sorted.
func (d *DB) StoredSchemas(ctx context.Context) ([]string, error) {
	tables, err := d.tables(ctx)
	var names []string
	for _, table := range tables {
		if name, isVersionTable := strings.CutPrefix(table, "schema_"); isVersionTable {
			names = append(names, name)
		}
	}
	slices.Sort(names)
	return names, err
}

// tables lists the tables; on SQLite in the order of their creation, and without SQLite's internal ones.
func (d *DB) tables(ctx context.Context) ([]string, error) {
	return Values[string](ctx, d, map[Dialect]string{
		SQLite:   "SELECT name FROM sqlite_master WHERE type = 'table' AND name NOT GLOB 'sqlite_*' ORDER BY rowid",
		Postgres: "SELECT tablename::text FROM pg_tables WHERE schemaname = current_schema()",
		MySQL:    "SELECT table_name FROM information_schema.tables WHERE table_schema = DATABASE()",
	}[d.dialect])
}

// sqliteObjects lists the indexes, triggers and views that a statement has created, each as "KIND NAME".
func (d *DB) sqliteObjects(ctx context.Context) ([]string, error) {
	return Values[string](ctx, d,
		"SELECT type || ' ' || name FROM sqlite_master WHERE type <> 'table' AND sql IS NOT NULL ORDER BY type, name")
}

// sqliteColumns lists a table's stored columns, and those of them that are its primary key.
func (d *DB) sqliteColumns(ctx context.Context, table string) (all, key []string, err error) {
	if all, err = Values[string](ctx, d, "SELECT name FROM pragma_table_info(?) ORDER BY cid", table); err != nil {
		return nil, nil, err
	}
	key, err = Values[string](ctx, d, "SELECT name FROM pragma_table_info(?) WHERE pk > 0 ORDER BY pk", table)
	return all, key, err
}

// serverColumnTypes returns the type of each of a table's columns, by name.
func (d *DB) serverColumnTypes(ctx context.Context, table string) (map[string]string, error) {
	schema := map[Dialect]string{Postgres: "current_schema()", MySQL: "DATABASE()"}[d.dialect]
	return Pairs[string, string](ctx, d, "SELECT column_name, data_type FROM information_schema.columns "+
		"WHERE table_schema = "+schema+" AND table_name = ?", table)
}

// quote returns names as a list for SQL.
func (d Dialect) quote(names ...string) string {
	mark := "`" // SQLite would take an unknown name in double quotes for a string
	if d == Postgres {
		mark = `"`
	}
	quoted := make([]string, len(names))
	for i, name := range names {
		quoted[i] = mark + strings.ReplaceAll(name, mark, mark+mark) + mark
	}
	return strings.Join(quoted, ", ")
}

func without(names []string, unwanted ...string) []string {
	return slices.DeleteFunc(slices.Clone(names), func(name string) bool { return slices.Contains(unwanted, name) })
}
