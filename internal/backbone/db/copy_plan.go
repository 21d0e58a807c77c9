package db

import (
	"context"
	"errors"
	"fmt"
	"strings"
	"time"
)

// copyTable is a table of the source whose rows are carried.
type copyTable struct {
	name         string
	columns, key []string
	rows         int
}

// plan migrates the source and lists what there is to carry. It refuses whatever would be left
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
		return fmt.Errorf("the source holds schemas that this release does not know: %s; upgrade pabal", strings.Join(stored, ", "))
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
	if err := c.refuseStrangers(ctx, model); err != nil {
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

// modelOf shows what the migrations create, by running them in memory.
func modelOf(ctx context.Context, schemas []Schema) (*DB, error) {
	pool, err := openSQLiteFile(":memory:", "")
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(1) // each connection would have a database of its own
	model := &DB{dialect: SQLite, pool: pool, now: time.Now}
	if _, err := model.migrateLocked(ctx, pool, schemas); err != nil {
		return nil, errors.Join(err, pool.Close())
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

func (c *copier) refuseStrangers(ctx context.Context, model *DB) error {
	tables, err := c.source.tables(ctx)
	if err != nil {
		return err
	}
	var strangers []string
	for _, name := range without(tables, append(c.ownTables(), movedTable)...) {
		strangers = append(strangers, "table "+name)
	}
	for _, table := range c.tables {
		columns, _, err := c.source.sqliteColumns(ctx, table.name)
		if err != nil {
			return err
		}
		for _, name := range without(columns, table.columns...) {
			strangers = append(strangers, "column "+table.name+"."+name)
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
	if strangers = append(strangers, without(found, own...)...); len(strangers) > 0 {
		return errors.New("the source holds what pabal did not create, and cannot carry: " + strings.Join(strangers, ", ") + "; save it elsewhere, and drop it")
	}
	return nil
}
