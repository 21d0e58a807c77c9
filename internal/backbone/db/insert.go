package db

import (
	"context"
	"math/bits"
	"slices"
	"strings"
)

// InsertID runs an INSERT into a table whose key is an {{id}} column named id, and returns it.
func (tx *Tx) InsertID(ctx context.Context, query string, args ...any) (int64, error) {
	if tx.db.dialect == Postgres {
		return Value[int64](ctx, tx, query+" RETURNING id", args...)
	}
	result, err := tx.exec(ctx, query, args)
	if err != nil {
		return 0, err
	}
	return result.LastInsertId()
}

// InsertIfNew runs a one-row INSERT and reports false if a unique constraint refused it. It
// waits for a concurrent transaction that holds the same key, and does not abort this one.
func (tx *Tx) InsertIfNew(ctx context.Context, query string, args ...any) (bool, error) {
	if tx.db.dialect != MySQL {
		inserted, err := tx.Affect(ctx, query+" ON CONFLICT DO NOTHING", args...)
		return inserted > 0, err
	}
	// A duplicate must be this statement's, and not a queued one's. INSERT IGNORE would hide every other error too.
	if err := tx.awaitQueued(ctx); err != nil {
		return false, err
	}
	_, err := tx.exec(ctx, query, args)
	if IsDuplicate(err) {
		tx.failure = nil
		return false, nil
	}
	return err == nil, err
}

// Upsert says what InsertRows does with a row whose key exists. In Set, excluded.column is
// the refused row's value, and the stored value must be written table.column.
type Upsert struct {
	Key, Set string
}

const (
	maxRowsPerInsert  = 128
	maxBytesPerInsert = 4 << 20
)

// InsertRows inserts rows in order, in few statements. into is "table (column, ...)".
func (tx *Tx) InsertRows(ctx context.Context, into string, rows [][]any) error {
	return tx.insertRows(ctx, into, rows, "")
}

type queuedRows struct {
	into string
	rows [][]any
}

// QueueRows is InsertRows that may wait, so that the rows of many calls share a statement. They are inserted before
// the transaction's next query, and at the latest when its work ends, which then reports their failure. An Exec in
// between does not see them. The rows must hold values, not pointers to what the caller goes on changing.
func (tx *Tx) QueueRows(into string, rows ...[]any) {
	tx.uses++
	i := slices.IndexFunc(tx.queuedRows, func(q queuedRows) bool { return q.into == into })
	if i < 0 {
		i, tx.queuedRows = len(tx.queuedRows), append(tx.queuedRows, queuedRows{into: into})
	}
	tx.queuedRows[i].rows = append(tx.queuedRows[i].rows, rows...)
}

// InsertQueuedRows inserts now what QueueRows has held back.
func (tx *Tx) InsertQueuedRows(ctx context.Context) error {
	queued := tx.queuedRows
	tx.queuedRows = nil
	for _, q := range queued {
		if err := tx.InsertRows(ctx, q.into, q.rows); err != nil {
			return err
		}
	}
	return tx.failure
}

// InsertNewRows is InsertIfNew for many small rows, in order. It reports which were inserted. The first column must
// be a string that differs from row to row, and every row must have a unique key.
func (tx *Tx) InsertNewRows(ctx context.Context, into string, rows [][]any) (inserted []bool, err error) {
	for some := range slices.Chunk(rows, maxRowsPerInsert) {
		fresh, err := tx.insertNew(ctx, into, some)
		if err != nil {
			return nil, err
		}
		inserted = append(inserted, fresh...)
	}
	return inserted, nil
}

func (tx *Tx) insertNew(ctx context.Context, into string, rows [][]any) (inserted []bool, err error) {
	if tx.db.dialect != MySQL && len(rows) > 1 {
		_, columns, _ := strings.Cut(into, "(")
		key, _, _ := strings.Cut(strings.TrimSuffix(columns, ")"), ",")
		padded := padToPowerOfTwo(rows) // the repeats conflict, and so do nothing
		keys, err := Values[string](ctx, tx, insertOf(into, padded)+" ON CONFLICT DO NOTHING RETURNING "+key,
			slices.Concat(padded...)...)
		for _, row := range rows {
			inserted = append(inserted, slices.Contains(keys, row[0].(string)))
		}
		return inserted, err
	}
	all, err := tx.InsertIfNew(ctx, insertOf(into, rows), slices.Concat(rows...)...)
	if err != nil || all || len(rows) == 1 {
		return slices.Repeat([]bool{all}, len(rows)), err
	}
	// MySQL has refused the whole statement, and does not say for which rows.
	for _, row := range rows {
		fresh, err := tx.insertNew(ctx, into, [][]any{row})
		if err != nil {
			return nil, err
		}
		inserted = append(inserted, fresh...)
	}
	return inserted, nil
}

// UpsertRows is InsertRows that updates, and so locks, the rows that exist. No key may repeat.
func (tx *Tx) UpsertRows(ctx context.Context, into string, rows [][]any, upsert Upsert) error {
	if tx.db.dialect == MySQL {
		return tx.insertRows(ctx, into, rows, " AS excluded ON DUPLICATE KEY UPDATE "+upsert.Set)
	}
	return tx.insertRows(ctx, into, rows, " ON CONFLICT ("+upsert.Key+") DO UPDATE SET "+upsert.Set)
}

func (tx *Tx) insertRows(ctx context.Context, into string, rows [][]any, tail string) error {
	for len(rows) > 0 {
		count := tx.rowsInNextInsert(rows)
		if err := tx.Exec(ctx, insertOf(into, rows[:count])+tail, slices.Concat(rows[:count]...)...); err != nil {
			return err
		}
		rows = rows[count:]
	}
	return nil
}

func insertOf(into string, rows [][]any) string {
	row := "(" + placeholders(len(rows[0])) + ")"
	return "INSERT INTO " + into + " VALUES " + strings.Repeat(row+",", len(rows)-1) + row
}

// rowsInNextInsert returns a power of two, which keeps the number of prepared statements small. MySQL prepares none.
func (tx *Tx) rowsInNextInsert(rows [][]any) int {
	count, size := 0, 0
	for count < min(len(rows), maxRowsPerInsert) && size < maxBytesPerInsert {
		for _, value := range rows[count] {
			size += lengthOf(value)
		}
		count++
	}
	if tx.db.dialect == MySQL {
		return count
	}
	return 1 << (bits.Len(uint(count)) - 1)
}

func lengthOf(value any) int {
	switch value := value.(type) {
	case string:
		return len(value)
	case []byte:
		return len(value)
	}
	return 0
}

// IfNewer is the Upsert for a replicated row: the columns change only if the new row's version column is
// greater than the stored one.
func IfNewer(table, key string, columns ...string) Upsert {
	var set []string
	// The version goes last, because in MySQL each assignment sees those before it.
	for _, column := range append(slices.Clip(columns), "version") {
		newer := "CASE WHEN excluded.version > " + table + ".version THEN excluded." + column
		set = append(set, column+" = "+newer+" ELSE "+table+"."+column+" END")
	}
	return Upsert{Key: key, Set: strings.Join(set, ", ")}
}
