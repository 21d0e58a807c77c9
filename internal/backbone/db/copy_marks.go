package db

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"
)

var (
	// ErrMoved means that Copy has moved this database elsewhere.
	ErrMoved = errors.New("this database has moved")
	// ErrUnfinishedCopy means that Copy has begun to fill this database, and has not finished.
	ErrUnfinishedCopy = errors.New("this database is the target of a copy that has not finished")
)

// Each mark is a table. It counts even when it is empty, as MySQL cannot create a table and its row atomically.
const (
	movedTable      = "copy_moved"
	unfinishedTable = "copy_unfinished"
)

// copyMark is the row of either mark. The id ties a moved source to its own target, under any URL.
type copyMark struct {
	id, source, target string
}

func (d *DB) markTable() string {
	if d.dialect == SQLite {
		return movedTable
	}
	return unfinishedTable
}

func (d *DB) readMark(ctx context.Context) (mark copyMark, marked bool, err error) {
	tables, err := d.tables(ctx)
	if err != nil || !slices.Contains(tables, d.markTable()) {
		return mark, false, err
	}
	mark, err = One(ctx, d, func(m *copyMark) []any { return []any{&m.id, &m.source, &m.target} },
		"SELECT id, source, target FROM "+d.markTable())
	if errors.Is(err, ErrNotFound) {
		err = nil
	}
	return mark, true, err
}

func (d *DB) writeMark(ctx context.Context, tx *Tx, mark copyMark) error {
	create, err := d.dialect.statements("CREATE TABLE IF NOT EXISTS " + d.markTable() +
		" (id {{key 36}} PRIMARY KEY, source {{text}} NOT NULL, target {{text}} NOT NULL) {{table}}")
	if err != nil {
		return err
	}
	for _, statement := range append(create, "DELETE FROM "+d.markTable()) {
		if err := tx.Exec(ctx, statement); err != nil {
			return err
		}
	}
	return tx.InsertRows(ctx, d.markTable()+" (id, source, target)", [][]any{{mark.id, mark.source, mark.target}})
}

func (d *DB) refuseIfMarked(ctx context.Context) error {
	mark, marked, err := d.readMark(ctx)
	switch {
	case !marked:
		return err
	case d.dialect == SQLite:
		return mark.moved()
	}
	return fmt.Errorf("%w; if `pabal db copy` is no longer running, run it again, "+
		"with database.url naming the SQLite database %s", ErrUnfinishedCopy, mark.source)
}

func (m copyMark) moved() error {
	return fmt.Errorf("%w to %s; set database.url to that, or if `pabal db copy` was cut short, "+
		"run it again with that target\n"+
		"to go back to this file on purpose, stop all that uses the other database for good, "+
		"then run `DROP TABLE %s` on the file with sqlite3", ErrMoved, m.target, movedTable)
}

// checkMarks refuses a target that this copy may not overwrite. moved says that an earlier run
// stopped after marking the source, so that the target has never been used.
func (c *copier) checkMarks(ctx context.Context) (moved bool, err error) {
	onSource, moved, err := c.source.readMark(ctx)
	if err != nil {
		return false, err
	}
	onTarget, unfinished, err := c.target.readMark(ctx)
	switch {
	case err != nil:
		return false, err
	case moved && (!unfinished || onTarget.id != onSource.id):
		return false, onSource.moved()
	case moved:
		c.mark.id = onSource.id
		return true, nil
	case unfinished && onTarget.source != "" && onTarget.source != c.mark.source:
		return false, fmt.Errorf("the target holds an unfinished copy of another database, %s; "+
			"finish that one, or name an empty database", onTarget.source)
	case unfinished:
		return false, nil
	}
	// Even empty tables may be those of a server that is starting.
	tables, err := c.target.tables(ctx)
	if err == nil && len(tables) > 0 {
		err = notEmpty(tables)
	}
	return false, err
}

func notEmpty(tables []string) error {
	slices.Sort(tables)
	if len(tables) > 5 {
		tables = append(tables[:4], fmt.Sprintf("and %d more", len(tables)-4))
	}
	return fmt.Errorf("the target is not empty (its tables: %s); create a new database, "+
		"and run no other pabal command on it before the copy", strings.Join(tables, ", "))
}

func (c *copier) markTarget(ctx context.Context) error {
	// Rewriting it could lose the id by which a moved source knows its target.
	if stored, _, err := c.target.readMark(ctx); err != nil || stored.id == c.mark.id {
		return err
	}
	return c.target.Write(ctx, func(ctx context.Context, tx *Tx) error { return c.target.writeMark(ctx, tx, c.mark) })
}

func (c *copier) markSource(ctx context.Context) error {
	return c.source.Write(ctx, func(ctx context.Context, tx *Tx) error {
		if err := requireExclusive(ctx, tx); err != nil {
			return err
		}
		return c.source.writeMark(ctx, tx, c.mark)
	})
}

func (c *copier) unmarkTarget(ctx context.Context) error {
	// The target's lock goes with its connection, which a server may have closed for being idle.
	stored, _, err := c.target.readMark(ctx)
	if err != nil {
		return err
	}
	if stored.id != c.mark.id {
		return errors.New("another copy has taken the target over")
	}
	return c.target.exec(ctx, "DROP TABLE "+unfinishedTable)
}
