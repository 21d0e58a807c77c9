package db

import (
	"context"
	"errors"
	"fmt"
	"strings"
)

// copyTable is a table of the source whose rows are copied.
type copyTable struct {
	name         string
	columns, key []string
	rows         int
}

// plan migrates the source and lists the tables to copy. It refuses whatever would be left
// behind, before the target is touched.
func (c *copier) plan(ctx context.Context) error {
	stored, err := c.source.StoredSchemas(ctx)
	if err != nil {
		return err
	}
	if len(stored) == 0 {
		return fmt.Errorf("%s is not a database of pabal; check database.url", c.mark.source)
	}
	c.schemas = c.Schemas(stored)
	for _, schema := range c.schemas {
		stored = without(stored, schema.Name)
	}
	if len(stored) > 0 {
		return fmt.Errorf("the source holds schemas that this release does not know: %s; upgrade pabal",
			strings.Join(stored, ", "))
	}
	if _, err := c.source.migrateLocked(ctx, c.source.pool, c.schemas); err != nil {
		return err
	}
	model, err := modelOf(ctx, c.schemas)
	if err != nil {
		return err
	}
	defer model.Close()
	if c.tables, err = tablesOf(ctx, model, c.schemas); err != nil {
		return err
	}
	if err := c.refuseUnknown(ctx, model); err != nil {
		return err
	}
	for i, table := range c.tables {
		if c.tables[i].rows, err = Value[int](ctx, c.source, "SELECT COUNT(*) FROM "+SQLite.quote(table.name)); err != nil {
			return fmt.Errorf("count the source's %s: %w", table.name, err)
		}
		c.totalRows += c.tables[i].rows
	}
	return nil
}

// modelOf returns an in-memory database that holds just what the migrations create.
func modelOf(ctx context.Context, schemas []Schema) (*DB, error) {
	model, err := openPlain(":memory:", "")
	if err != nil {
		return nil, err
	}
	model.pool.SetMaxOpenConns(1) // each connection would have a database of its own
	if _, err := model.migrateLocked(ctx, model.pool, schemas); err != nil {
		return nil, errors.Join(err, model.Close())
	}
	return model, nil
}

func tablesOf(ctx context.Context, model *DB, schemas []Schema) ([]copyTable, error) {
	names, err := model.tables(ctx)
	if err != nil {
		return nil, err
	}
	var tables []copyTable
	for _, name := range without(names, versionTables(schemas)...) {
		columns, key, err := model.sqliteColumns(ctx, name)
		if err != nil {
			return nil, err
		}
		tables = append(tables, copyTable{name: name, columns: columns, key: key})
	}
	return tables, nil
}

func versionTables(schemas []Schema) (names []string) {
	for _, schema := range schemas {
		names = append(names, "schema_"+schema.Name)
	}
	return names
}

// ownTables names every table that the migrations create.
func (c *copier) ownTables() []string {
	names := versionTables(c.schemas)
	for _, table := range c.tables {
		names = append(names, table.name)
	}
	return names
}

func (c *copier) refuseUnknown(ctx context.Context, model *DB) error {
	tables, err := c.source.tables(ctx)
	if err != nil {
		return err
	}
	var unknown []string
	for _, name := range without(tables, append(c.ownTables(), movedTable)...) {
		unknown = append(unknown, "table "+name)
	}
	for _, table := range c.tables {
		columns, _, err := c.source.sqliteColumns(ctx, table.name)
		if err != nil {
			return err
		}
		for _, name := range without(columns, table.columns...) {
			unknown = append(unknown, "column "+table.name+"."+name)
		}
	}
	found, err := c.source.sqliteObjects(ctx)
	if err != nil {
		return err
	}
	own, err := model.sqliteObjects(ctx)
	if err != nil {
		return err
	}
	if unknown = append(unknown, without(found, own...)...); len(unknown) > 0 {
		return fmt.Errorf("the source holds what pabal did not create, and cannot carry: %s; save it elsewhere, and drop it",
			strings.Join(unknown, ", "))
	}
	return nil
}
