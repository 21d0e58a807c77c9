package db_test

import (
	"context"
	"errors"
	"testing"

	"github.com/stretchr/testify/assert"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func queue(ctx context.Context, tx *db.Tx, name string) error {
	return tx.Queue(ctx, "INSERT INTO items (name) VALUES (?)", name)
}

func TestQueuedStatementsRunInOrderAndBeforeWhatFollows(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			assert.NoError(t, errors.Join(queue(ctx, tx, "a"), queue(ctx, tx, "b")))
			seen, err := db.Values[string](ctx, tx, "SELECT name FROM items ORDER BY id")
			assert.NoError(t, err)
			assert.Equal(t, []string{"a", "b"}, seen)

			assert.NoError(t, queue(ctx, tx, "c"))
			matched, err := tx.Affect(ctx, "UPDATE items SET n = ?", 1)
			assert.NoError(t, err)
			assert.EqualValues(t, 3, matched)
			return queue(ctx, tx, "d")
		})
		assert.Equal(t, []string{"a", "b", "c", "d"}, names(t, d))
	})
}

func TestAQueuedStatementThatFailsStoresNothing(t *testing.T) {
	for name, statement := range map[string]string{
		"refused":   "INSERT INTO items (name) VALUES (?)",
		"malformed": "INSERT INTO no_such_table (name) VALUES (?)",
	} {
		t.Run(name, func(t *testing.T) {
			eachDB(t, func(t *testing.T, d *db.DB) {
				for _, next := range []db.Work{func(context.Context, *db.Tx) error { return nil }, adding("b")} {
					err := d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
						tx.AfterCommit(func() { t.Error("the commit was announced") })
						_, _, _ = queue(ctx, tx, "a"), tx.Queue(ctx, statement, "a"), next(ctx, tx)
						return nil
					})
					assert.Error(t, err)
					assert.NotErrorIs(t, err, db.ErrUnavailable)
				}
				write(t, d, adding("later"))
				assert.Equal(t, []string{"later"}, names(t, d))
			})
		})
	}
}

func TestTryAnswersForWhatItsWorkHasQueued(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			assert.NoError(t, queue(ctx, tx, "before"))
			assert.True(t, db.IsDuplicate(tx.Try(ctx, func(ctx context.Context, tx *db.Tx) error { return queue(ctx, tx, "before") })))
			assert.ErrorIs(t, tx.Try(ctx, func(ctx context.Context, tx *db.Tx) error {
				return errors.Join(queue(ctx, tx, "undone"), errRefused)
			}), errRefused)
			return queue(ctx, tx, "after")
		})
		assert.Equal(t, []string{"before", "after"}, names(t, d))
	})
}

func TestInsertIfNewDoesNotExcuseAQueuedDuplicate(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		write(t, d, adding("a"))
		err := d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
			_ = queue(ctx, tx, "a")
			_, _ = tx.InsertIfNew(ctx, "INSERT INTO items (name) VALUES (?)", "b")
			return nil
		})
		assert.True(t, db.IsDuplicate(err), err)
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			tx.QueueExecs()
			inserted, err := tx.InsertIfNew(ctx, "INSERT INTO items (name) VALUES (?)", "a")
			assert.False(t, inserted)
			return err
		})
		assert.Equal(t, []string{"a"}, names(t, d))
	})
}

func TestQueuedValuesStayValues(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		want := []string{`'); DELETE FROM items; -- `, `\'; ?`, "last"}
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			return errors.Join(queue(ctx, tx, want[0]), queue(ctx, tx, want[1]), queue(ctx, tx, want[2]))
		})
		assert.ElementsMatch(t, want, names(t, d))
	})
}

func TestWorkThatPanicsLeavesItsConnectionInNoTransaction(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		assert.Panics(t, func() {
			_ = d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
				assert.NoError(t, adding("undone")(ctx, tx))
				panic("halfway")
			})
		})
		write(t, d, adding("later")) // on MySQL, beginning a transaction commits one that is still open
		assert.Equal(t, []string{"later"}, names(t, d))
	})
}
