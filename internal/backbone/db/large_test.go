package db_test

import (
	"context"
	"testing"
	"testing/synctest"

	"github.com/stretchr/testify/assert"
	"github.com/stretchr/testify/require"

	"github.com/pabal-dev/pabal/internal/backbone/db"
)

func batchOfNames() *db.Batch[string] {
	return db.NewBatch(func(ctx context.Context, tx *db.Tx, names []string) error {
		rows := make([][]any, len(names))
		for i, name := range names {
			rows[i] = []any{name}
		}
		return tx.InsertRows(ctx, "items (name)", rows)
	})
}

func TestALargeWriteFlushesEarlyAndStaysAllOrNothing(t *testing.T) {
	eachDB(t, func(t *testing.T, d *db.DB) {
		batch := batchOfNames()
		for _, outcome := range []error{errRefused, nil} {
			assert.Empty(t, names(t, d))
			err := d.WriteLarge(t.Context(), func(ctx context.Context, tx *db.Tx, flush func() error) error {
				batch.Add(tx, "early")
				assert.NoError(t, flush())
				batch.Add(tx, "late")
				written, err := db.Values[string](ctx, tx, "SELECT name FROM items")
				assert.NoError(t, err)
				assert.Equal(t, []string{"early"}, written)
				return outcome
			})
			require.ErrorIs(t, err, outcome)
		}
		assert.Equal(t, []string{"early", "late"}, names(t, d))
	})
}

func TestG4ALargeWriteNeitherOvertakesNorUndoesItsNeighbours(t *testing.T) {
	inOneGroup(t, func(t *testing.T, g group) {
		batch := batchOfNames()
		small := func(name string) {
			g.join(t.Context(), func(_ context.Context, tx *db.Tx) error {
				batch.Add(tx, name)
				return nil
			})
		}
		large := func(name string, outcome error) {
			go func() {
				assert.ErrorIs(t, g.db.WriteLarge(t.Context(), func(_ context.Context, tx *db.Tx, flush func() error) error {
					batch.Add(tx, name)
					assert.NoError(t, flush())
					return outcome
				}), outcome)
			}()
			synctest.Wait()
		}
		small("a")
		large("b", nil)
		small("c")
		large("undone", errRefused)
		large("d", nil)
		small("e")
		g.run()

		assert.Equal(t, []string{"a", "b", "c", "d", "e"}, names(t, g.db))
	})
}
