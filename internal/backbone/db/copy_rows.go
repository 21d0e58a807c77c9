package db

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// A transaction on the target ends at either limit, which bounds the memory of a copy.
const (
	copyBatchRows  = 2048
	copyBatchBytes = 4 << 20
)

func (c *copier) copyRows(ctx context.Context) error {
	done := 0
	advance := func(rows int) {
		done += rows
		c.Progress(CopyingRows, done, c.totalRows)
	}
	advance(0)
	for _, table := range c.tables {
		if err := c.copyTable(ctx, table, advance); err != nil {
			return fmt.Errorf("copy the table %s: %w", table.name, err)
		}
	}
	return c.copySequences(ctx)
}

func (c *copier) copyTable(ctx context.Context, table copyTable, advance func(rows int)) error {
	converters, err := c.converters(ctx, table)
	if err != nil {
		return err
	}
	into := c.target.dialect.quote(table.name) + " (" + c.target.dialect.quote(table.columns...) + ")"
	var batch [][]any
	size := 0
	flush := func() error {
		insert := func(ctx context.Context, tx *Tx) error { return tx.InsertRows(ctx, into, batch) }
		if err := c.target.Write(ctx, insert); err != nil {
			return err
		}
		advance(len(batch))
		batch, size = nil, 0
		return nil
	}
	err = c.source.eachRowOf(ctx, table, func(stored []any) (err error) {
		row := make([]any, len(stored))
		for i, value := range stored {
			if value == nil {
				continue
			}
			if row[i], err = converters[i](value); err != nil {
				return fmt.Errorf("%s of %s %w; mend it in the source", table.columns[i], table.describe(stored), err)
			}
			size += lengthOf(value)
		}
		if batch = append(batch, row); len(batch) < copyBatchRows && size < copyBatchBytes {
			return nil
		}
		return flush()
	})
	if err != nil || len(batch) == 0 {
		return err
	}
	return flush()
}

func (c *copier) converters(ctx context.Context, table copyTable) ([]converter, error) {
	types, err := c.target.serverColumnTypes(ctx, table.name)
	if err != nil {
		return nil, err
	}
	converters := make([]converter, len(table.columns))
	for i, column := range table.columns {
		if converters[i] = c.target.dialect.converterTo(types[column]); converters[i] == nil {
			return nil, fmt.Errorf("the column %s cannot be carried: its type on the target is %q", column, types[column])
		}
	}
	return converters, nil
}

// eachRowOf streams a table's rows as the driver gives them. visit must not keep the slice.
func (d *DB) eachRowOf(ctx context.Context, table copyTable, visit func(row []any) error) error {
	row, targets := make([]any, len(table.columns)), make([]any, len(table.columns))
	for i := range row {
		targets[i] = &row[i]
	}
	query := "SELECT " + d.dialect.quote(table.columns...) + " FROM " + d.dialect.quote(table.name)
	return d.each(ctx, query, nil, func(rows scanner) error {
		if err := rows.Scan(targets...); err != nil {
			return err
		}
		return visit(row)
	})
}

// describe names a row by its key alone, since another column may be a secret.
func (t copyTable) describe(row []any) string {
	if len(t.key) == 0 {
		return "a row"
	}
	var parts []string
	for _, column := range t.key {
		parts = append(parts, fmt.Sprintf("%s = %#v", column, row[slices.Index(t.columns, column)]))
	}
	return "the row with " + strings.Join(parts, " and ")
}

// copySequences starts generated ids past every one ever used: events still name those of deleted rows.
func (c *copier) copySequences(ctx context.Context) error {
	// sqlite_sequence exists only once some table has generated ids.
	_, err := Value[int](ctx, c.source, "SELECT 1 FROM sqlite_master WHERE name = 'sqlite_sequence'")
	if errors.Is(err, ErrNotFound) {
		return nil
	}
	for _, table := range c.tables {
		last, err := Value[int64](ctx, c.source, "SELECT seq FROM sqlite_sequence WHERE name = ? AND seq > 0", table.name)
		if errors.Is(err, ErrNotFound) {
			continue
		}
		if err == nil {
			err = c.target.generateIDsAfter(ctx, table, last)
		}
		if err != nil {
			return fmt.Errorf("carry the ids of %s: %w", table.name, err)
		}
	}
	return nil
}

func (d *DB) generateIDsAfter(ctx context.Context, table copyTable, last int64) error {
	if d.dialect == MySQL {
		return d.exec(ctx, fmt.Sprintf("ALTER TABLE %s AUTO_INCREMENT = %d", MySQL.quote(table.name), last+1))
	}
	// Without a sequence the result is NULL, which fails the scan.
	const setSequence = "SELECT setval(pg_get_serial_sequence(?, ?), ?)"
	_, err := Value[int64](ctx, d, setSequence, Postgres.quote(table.name), table.key[0], last)
	return err
}

// converter turns a value of SQLite, other than NULL, into an argument for a server's column.
// SQLite lets any column hold anything, so it may refuse. Its error never shows the value.
type converter func(stored any) (any, error)

// converterTo returns nil for a type that it does not know.
func (d Dialect) converterTo(dataType string) converter {
	switch dataType {
	case "bigint", "integer", "int", "smallint", "tinyint": // the last is MySQL's boolean
		return toNumber[int64]
	case "double precision", "double":
		return toNumber[float64]
	case "boolean":
		return toBoolean
	case "timestamp with time zone", "datetime":
		return d.toTime
	case "text", "longtext", "character varying", "varchar":
		return d.toText
	case "bytea", "longblob":
		return toBytes
	}
	return nil
}

func toNumber[N int64 | float64](stored any) (any, error) {
	if _, ok := stored.(N); !ok {
		return nil, errors.New("is not the kind of number that its column takes")
	}
	return stored, nil
}

func toBoolean(stored any) (any, error) {
	if stored != int64(0) && stored != int64(1) {
		return nil, errors.New("is neither true nor false")
	}
	return stored == int64(1), nil
}

func (d Dialect) toTime(stored any) (any, error) {
	micros, ok := stored.(int64)
	if !ok {
		return nil, errors.New("is not a time")
	}
	moment := time.UnixMicro(micros).UTC()
	if d == MySQL && (moment.Year() < 1 || moment.Year() > 9999) {
		return nil, fmt.Errorf("is in the year %d, which MySQL cannot store", moment.Year())
	}
	return moment, nil
}

func (d Dialect) toText(stored any) (any, error) {
	if bytes, ok := stored.([]byte); ok {
		stored = string(bytes)
	}
	text, ok := stored.(string)
	if !ok || !utf8.ValidString(text) {
		return nil, errors.New("is not UTF-8 text")
	}
	if d == Postgres && strings.ContainsRune(text, 0) {
		return nil, errors.New("holds a NUL character, which PostgreSQL cannot store")
	}
	return text, nil
}

func toBytes(stored any) (any, error) {
	switch stored := stored.(type) {
	case string:
		return append([]byte{}, stored...), nil
	case []byte:
		if stored == nil { // the driver's empty blob, which the others would write as NULL
			return []byte{}, nil
		}
		return stored, nil
	}
	return nil, errors.New("is not bytes")
}
