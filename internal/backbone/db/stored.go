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
