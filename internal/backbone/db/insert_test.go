package db_test

import (
	"context"
	"strconv"
	"sync/atomic"
	"testing"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"
	"golang.org/x/sync/errgroup"

	"github.com/pabal-dev/pabal/internal/backbone/db"
	"github.com/pabal-dev/pabal/internal/backbone/db/dbtest"
)

func numbered(count int) []string {
	names := make([]string, count)
	for i := range names {
		names[i] = "item " + strconv.Itoa(i)
	}
	return names
}

func TestInsertIDNeverReusesAnID(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		insert := func() int64 {
			id, err := db.Returning(t.Context(), d, func(ctx context.Context, tx *db.Tx) (int64, error) {
				return tx.InsertID(ctx, "INSERT INTO items (name) VALUES (?)", "a")
			})
			require.NoError(t, err)
			return id
		}
		first := insert()
		dbtest.Exec(t, d, "DELETE FROM items")
		second := insert()
		assert.Greater(t, second, first)
		assert.Equal(t, []int64{second}, values[int64](t, d, "SELECT id FROM items"))
	})
}

func TestInsertIfNewHasOneWinnerAndDoomsNoLoser(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		var winners atomic.Int32
		var group errgroup.Group
		for _, own := range numbered(8) {
			group.Go(func() error {
				return d.Write(t.Context(), func(ctx context.Context, tx *db.Tx) error {
					won, err := tx.InsertIfNew(ctx, "INSERT INTO items (name) VALUES (?)", "contested")
					if err != nil {
						return err
					}
					if won {
						tx.AfterCommit(func() { winners.Add(1) })
					}
					return add(ctx, tx, own)
				})
			})
		}
		require.NoError(t, group.Wait())
		assert.EqualValues(t, 1, winners.Load())
		assert.ElementsMatch(t, append(numbered(8), "contested"), names(t, d))
	})
}

func TestInsertIfNewHidesNoOtherError(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		_, err := db.Returning(t.Context(), d, func(ctx context.Context, tx *db.Tx) (bool, error) {
			return tx.InsertIfNew(ctx, "INSERT INTO items (name) VALUES (?)", nil)
		})
		assert.Error(t, err)
		assert.False(t, db.IsDuplicate(err))
	})
}

func TestInsertRowsKeepsTheOrderOverManyStatements(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d)
		store(t, d, numbered(301)...)
		assert.Equal(t, numbered(301), names(t, d))
	})
}

func TestUpsertRowsUpdatesThoseThatExist(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "a", "b")
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			return tx.UpsertRows(ctx, "items (name, n)", [][]any{{"b", 10}, {"c", 20}, {"d", 30}},
				db.Upsert{Key: "name", Set: "n = items.n + excluded.n"})
		})
		assert.Equal(t, []int{0, 11, 20, 30}, values[int](t, d, "SELECT n FROM items ORDER BY name"))
	})
}

func TestAffectCountsMatchedRowsThoughNoneChanges(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		store(t, d, "a", "b", "c")
		matched, err := db.Returning(t.Context(), d, func(ctx context.Context, tx *db.Tx) (int64, error) {
			return tx.Affect(ctx, "UPDATE items SET n = n WHERE n > ?", 0)
		})
		require.NoError(t, err)
		assert.EqualValues(t, 2, matched)
	})
}

func TestInsertNewRowsSaysWhichWereNew(t *testing.T) {
	dbtest.Each(t, func(t *testing.T, url string) {
		d := dbtest.Open(t, url, db.Options{},
			schemaOf("tags", "CREATE TABLE tags (id {{key}} PRIMARY KEY, name {{key}} NOT NULL UNIQUE) {{table}};"))
		insert := func(rows ...[]any) []bool {
			inserted, err := db.Returning(t.Context(), d, func(ctx context.Context, tx *db.Tx) ([]bool, error) {
				return tx.InsertNewRows(ctx, "tags (id, name)", rows)
			})
			require.NoError(t, err)
			return inserted
		}
		assert.Equal(t, []bool{true, true, true}, insert([]any{"1", "a"}, []any{"2", "b"}, []any{"3", "c"}))
		assert.Equal(t, []bool{false}, insert([]any{"4", "a"}))
		assert.Equal(t, []bool{false, true, false}, insert([]any{"5", "b"}, []any{"6", "d"}, []any{"7", "d"}))
		assert.Equal(t, []string{"1", "2", "3", "6"}, values[string](t, d, "SELECT id FROM tags ORDER BY id"))
	})
}

func TestQueuedRowsAreSeenByQueriesAndUndoneByTry(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		write(t, d, func(ctx context.Context, tx *db.Tx) error {
			tx.QueueRows("items (name)", []any{"read"})
			seen, err := db.Values[string](ctx, tx, "SELECT name FROM items")
			assert.Equal(t, []string{"read"}, seen)
			tx.QueueRows("items (name)", []any{"before"})
			assert.ErrorIs(t, tx.Try(ctx, func(_ context.Context, tx *db.Tx) error {
				tx.QueueRows("items (name)", []any{"undone"})
				return errRefused
			}), errRefused)
			tx.QueueRows("items (name)", []any{"last"})
			return err
		})
		assert.Equal(t, []string{"read", "before", "last"}, names(t, d))
	})
}
