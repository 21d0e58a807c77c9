package db

import (
	"context"
	"fmt"
	"slices"
	"strings"
)

// UpdateRow is Exec for setting some columns, given as "a, b", of the row with an id. MySQL spends far more on a
// statement than on a row, so there a run of such updates that QueueExecs has queued becomes one statement.
func (tx *Tx) UpdateRow(ctx context.Context, table, id, columns string, values ...any) error {
	update := rowUpdates{table: table, columns: columns, ids: []string{id}, rows: [][]any{values}}
	p, isMySQL := tx.executor.(*mysqlPipeline)
	if !isMySQL || !tx.queueing || tx.failure != nil {
		query, args := update.statement()
		return tx.Exec(ctx, query, args...)
	}
	tx.uses++
	bound, err := tx.db.bindValues(values)
	if err == nil {
		update.rows[0] = bound
		err = p.queueUpdate(ctx, update)
	}
	return tx.fail(ctx, err)
}

// rowUpdates sets the same columns in different rows.
type rowUpdates struct {
	table, columns string
	ids            []string
	rows           [][]any
}

// join adds the one row of next, if they can share a statement.
func (u *rowUpdates) join(next rowUpdates) (joined bool) {
	if u.table != next.table || u.columns != next.columns || len(u.ids) == maxQueued || slices.Contains(u.ids, next.ids[0]) {
		return false
	}
	u.ids, u.rows = append(u.ids, next.ids[0]), append(u.rows, next.rows[0])
	return true
}

func (u *rowUpdates) statement() (query string, args []any) {
	var set []string
	for i, column := range strings.Split(u.columns, ",") {
		if !u.differs(i) {
			set, args = append(set, column+" = ?"), append(args, u.rows[0][i])
			continue
		}
		set = append(set, column+" = CASE id"+strings.Repeat(" WHEN ? THEN ?", len(u.ids))+" END")
		for nth, id := range u.ids {
			args = append(args, id, u.rows[nth][i])
		}
	}
	for _, id := range u.ids {
		args = append(args, id)
	}
	if len(u.ids) == 1 {
		return "UPDATE " + u.table + " SET " + strings.Join(set, ",") + " WHERE id = ?", args
	}
	// A scan of a small table would wait for rows that others have locked.
	return fmt.Sprintf("UPDATE %s FORCE INDEX (PRIMARY) SET %s WHERE id IN (%s)",
		u.table, strings.Join(set, ","), placeholders(len(u.ids))), args
}

func (u *rowUpdates) differs(column int) bool {
	first := u.rows[0][column]
	_, incomparable := first.([]byte)
	return slices.ContainsFunc(u.rows[1:], func(row []any) bool { return incomparable || row[column] != first })
}
